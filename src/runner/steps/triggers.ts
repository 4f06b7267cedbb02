import { addLabels } from '../../github/any-item.js';
import type { GitHub } from '../../github/client.js';
import { addComment, type Comment } from '../../github/comments.js';
import { mutate } from '../../github/graphql.js';
import type { Item } from '../../github/items.js';
import type { RunPlan, Trigger } from '../../model/plan.js';
import type { ItemFixture } from '../../model/resources.js';
import { nameKey } from '../../outputs/gh-aw/text.js';
import type { FixtureFactory } from '../../sandbox/fixtures/factory.js';
import { assign, close, makeItem, makeRelease, issueOf } from '../../sandbox/fixtures/items.js';
import {
  addReview,
  addReviewComment,
  branchOff,
  extendPull,
} from '../../sandbox/fixtures/pulls.js';
import { addWikiPage } from '../../sandbox/fixtures/wiki.js';
import { mappingOf, textsOf, type Mapping } from '../../util/values.js';
import type { RunContext } from '../context.js';
import { resolveInputs, sendRepositoryDispatch, startWorkflow } from './dispatches.js';

/** What it takes to raise one event. An item that it acts on is `factory.fixtures.triggering`. */
export interface RaiseContext {
  runContext: RunContext;
  trigger: Trigger;
  /** Its `github` acts as whoever raises the event, whose `login` this is. */
  factory: FixtureFactory;
  login?: string;
  /** The plan of the item that the event is about. */
  spec?: ItemFixture;
  /** The first run that the step awaits. */
  run?: RunPlan;
}

/** What is known of an event only once it has been raised. */
export interface RaisedEvent {
  /** What a dispatch was sent with. */
  inputs: Record<string, string>;
  /** The run that GitHub says a `workflow_dispatch` started. */
  runId?: number;
  /** The trigger's `payload`, with what GitHub has added to it. */
  payload?: Mapping;
}

/** Raises an event, and writes into `raised` what it learns. */
type Raise = (context: RaiseContext, raised: RaisedEvent) => Promise<unknown>;

/** With the item that the event is about, and the client of whoever raises it. */
type OnItem<T> = (context: RaiseContext & { github: GitHub; item: Item }) => Promise<T>;

const REVIEW_EVENTS = {
  commented: 'COMMENT',
  approved: 'APPROVE',
  changes_requested: 'REQUEST_CHANGES',
} as const;

const comment = posting(({ github, item, trigger }) =>
  addComment(github, item, trigger.text ?? ''),
);

/**
 * How to raise each event that `EVENTS` in suite/raisable-events.ts lists: by `EVENT.ACTION`, `EVENT`
 * or `*.ACTION`. One that changes an item changes our copy too, which outputs are compared with.
 */
const RAISERS: Record<string, Raise> = {
  async workflow_dispatch({ runContext, factory, trigger, run }, raised) {
    raised.inputs = await resolveInputs(runContext, factory, trigger);
    raised.runId = await startWorkflow(runContext, run?.workflows[0].file ?? '', raised.inputs);
  },
  async repository_dispatch({ runContext, factory, trigger }, raised) {
    raised.inputs = await resolveInputs(runContext, factory, trigger);
    await sendRepositoryDispatch(factory, trigger, raised.inputs);
  },
  async workflow_run({ runContext, trigger: { subject = '', payload } }, raised) {
    const id = await startWorkflow(runContext, subject, {});
    raised.payload = { workflow_run: { ...mappingOf(payload?.workflow_run), id } };
  },
  async push({ factory, trigger: { push, files, payload } }, raised) {
    const spec = { repository: factory.sandbox.name, files: {}, contents: files };
    const id = push && (await branchOff(factory, factory.branch, { ...push, ...spec }));
    raised.payload = { ...payload, after: id, head_commit: { id } };
  },
  gollum: ({ factory, trigger: { subject = '' } }) => addWikiPage(factory, subject),
  release: async ({ factory, run }) => run?.releases[0] && makeRelease(factory, run.releases[0]),

  '*.opened': createItem,
  'discussion.created': createItem,

  issue_comment: comment,
  discussion_comment: comment,
  pull_request_review: posting(({ github, item, trigger: { review, text = '' } }) =>
    addReview(github, item, REVIEW_EVENTS[review ?? 'commented'], text),
  ),
  pull_request_review_comment: posting(
    async ({ factory, item, spec, trigger: { text = '' } }) =>
      spec && addReviewComment(factory, item, spec, text),
  ),

  '*.labeled': onItem(async ({ github, item, trigger: { label = '' } }) => {
    await addLabels(github, item, [label]);
    item.labels.push(label);
  }),
  '*.unlabeled': onItem(async ({ github, item, trigger: { label = '' } }) => {
    await github.rest.issues.removeLabel({ ...issueOf(item), name: label });
    item.labels = item.labels.filter((other) => nameKey(other) !== nameKey(label));
  }),
  '*.edited': onItem(async ({ github, item }) => {
    const { kind, repository, nodeId: discussionId } = item;
    const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
    await (kind === 'discussion'
      ? mutate(github, repository, ['updateDiscussion', { discussionId, body }])
      : github.rest.issues.update({ ...issueOf(item), body }));
    item.body = body;
  }),
  '*.assigned': onItem(({ github, item, login }) => assign(github, item, textsOf(login))),
  '*.closed': onItem(({ github, item }) => close(github, item)),
  '*.reopened': onItem(async ({ github, item }) => {
    await close(github, item);
    await github.rest.issues.update({ ...issueOf(item), state: 'open' });
    item.state = 'open';
  }),
  '*.ready_for_review': onItem(async ({ github, item }) => {
    const { repository, nodeId: pullRequestId, pull } = item;
    await mutate(github, repository, ['markPullRequestReadyForReview', { pullRequestId }]);
    if (pull) pull.draft = false;
  }),
  '*.synchronize': onItem(({ factory, item, spec, trigger }) =>
    extendPull(factory, item, trigger.files ?? (spec?.onlyTheseFiles ? {} : undefined)),
  ),
};

export function raiserOf({ event, action = '' }: Pick<Trigger, 'event' | 'action'>): Raise {
  const found = RAISERS[`${event}.${action}`] ?? RAISERS[event] ?? RAISERS[`*.${action}`];
  if (!found) throw new Error(`There is no way to raise ${event}.${action}.`);
  return found;
}

export async function raiseEvent(context: RaiseContext): Promise<RaisedEvent> {
  const raised: RaisedEvent = { inputs: {} };
  await raiserOf(context.trigger)(context, raised);
  return raised;
}

function onItem(act: OnItem<unknown>): Raise {
  return async (context) => {
    const { github, fixtures } = context.factory;
    if (fixtures.triggering) await act({ ...context, github, item: fixtures.triggering.item });
  };
}

function posting(post: OnItem<Comment | undefined>): Raise {
  return onItem(async (context) => {
    const { fixtures } = context.factory;
    fixtures.triggeringPost = await post(context);
    if (fixtures.triggeringPost) fixtures.posts.add(fixtures.triggeringPost.nodeId);
  });
}

async function createItem({ factory, spec }: RaiseContext): Promise<void> {
  factory.fixtures.triggering = spec && (await makeItem(factory, spec));
}
