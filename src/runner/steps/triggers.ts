import { addLabels } from '../../github/any-item.js';
import { mutate } from '../../github/graphql.js';
import type { GitHub } from '../../github/client.js';
import { addComment, type Comment } from '../../github/comments.js';
import type { Item } from '../../github/items.js';
import { at } from '../../github/repository-name.js';
import type { RunPlan, Trigger } from '../../model/plan.js';
import type { ItemFixture } from '../../model/resources.js';
import { nameKey } from '../../outputs/gh-aw/text.js';
import type { FixtureFactory } from '../../sandbox/fixtures/factory.js';
import { assign, close, makeItem, makeRelease } from '../../sandbox/fixtures/items.js';
import {
  addReview,
  addReviewComment,
  pushAnotherCommit,
  pushOwnBranch,
} from '../../sandbox/fixtures/pulls.js';
import { addWikiPage } from '../../sandbox/fixtures/wiki.js';
import { mappingOf, type Mapping } from '../../util/values.js';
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

const REVIEW_EVENTS = {
  commented: 'COMMENT',
  approved: 'APPROVE',
  changes_requested: 'REQUEST_CHANGES',
} as const;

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
    const id = push && (await pushOwnBranch(factory, { ...push, contents: files }));
    raised.payload = { ...payload, after: id, head_commit: { id } };
  },
  gollum: ({ factory, trigger: { subject = '' } }) => addWikiPage(factory, subject),
  release: async ({ factory, run }) => run?.releases[0] && makeRelease(factory, run.releases[0]),

  '*.opened': createItem,
  'discussion.created': createItem,

  issue_comment: posting(addComment),
  discussion_comment: posting(addComment),
  pull_request_review: posting((github, item, text, { trigger }) =>
    addReview(github, item, REVIEW_EVENTS[trigger.review ?? 'commented'], text),
  ),
  pull_request_review_comment: posting(
    async (github, item, text, { spec, factory }) =>
      spec && addReviewComment(github, item, spec, factory.tag, text),
  ),

  '*.labeled': onItem(async (github, item, { trigger: { label = '' } }) => {
    await addLabels(github, item, [label]);
    item.labels.push(label);
  }),
  '*.unlabeled': onItem(async (github, item, { trigger: { label = '' } }) => {
    await github.rest.issues.removeLabel({ ...issueOf(item), name: label });
    item.labels = item.labels.filter((other) => nameKey(other) !== nameKey(label));
  }),
  '*.edited': onItem(async (github, item) => {
    const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
    if (item.kind === 'discussion') {
      await mutate(github, item.repository, [
        'updateDiscussion',
        { discussionId: item.nodeId, body },
      ]);
    } else await github.rest.issues.update({ ...issueOf(item), body });
    item.body = body;
  }),
  '*.assigned': onItem((github, item, { login }) => assign(github, item, login ? [login] : [])),
  '*.closed': onItem(close),
  '*.reopened': onItem(async (github, item) => {
    await close(github, item);
    await github.rest.issues.update({ ...issueOf(item), state: 'open' });
    item.state = 'open';
  }),
  '*.ready_for_review': onItem(async (github, item) => {
    await mutate(github, item.repository, [
      'markPullRequestReadyForReview',
      { pullRequestId: item.nodeId },
    ]);
    if (item.pull) item.pull.draft = false;
  }),
  '*.synchronize': onItem((github, item, { factory, trigger }) =>
    pushAnotherCommit(github, item, factory.tag, trigger.files),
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

function onItem(act: (github: GitHub, item: Item, context: RaiseContext) => Promise<void>): Raise {
  return async (context) => {
    const { github, fixtures } = context.factory;
    if (fixtures.triggering) await act(github, fixtures.triggering.item, context);
  };
}

function posting(
  post: (
    github: GitHub,
    item: Item,
    text: string,
    context: RaiseContext,
  ) => Promise<Comment | undefined>,
): Raise {
  return onItem(async (github, item, context) => {
    const { fixtures } = context.factory;
    fixtures.triggeringPost = await post(github, item, context.trigger.text ?? '', context);
    if (fixtures.triggeringPost) fixtures.posts.add(fixtures.triggeringPost.nodeId);
  });
}

async function createItem({ factory, spec }: RaiseContext): Promise<void> {
  factory.fixtures.triggering = spec && (await makeItem(factory, spec));
}

function issueOf({ repository, number }: Item): ReturnType<typeof at> & { issue_number: number } {
  return { ...at(repository), issue_number: number };
}
