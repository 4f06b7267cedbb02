import { addLabels, mutateItem } from '../github/any-item.js';
import { addComment } from '../github/comments.js';
import type { Item } from '../github/items.js';
import { at } from '../github/repository-name.js';
import { ifFound, isTransient, statusOf } from '../github/status.js';
import { CLOCK_SLACK } from '../github/time.js';
import { dispatchWorkflow } from '../github/workflows.js';
import type { ItemFixture, Plan, Reference, TriggerPlan } from '../plan/plan.js';
import { firesOnCreation } from '../plan/trigger.js';
import { addReview, addReviewComment, pushAnotherCommit } from '../sandbox/fixture-pulls.js';
import { assign, close, makeItem, makeRelease, type Workshop } from '../sandbox/fixtures.js';
import { findMilestone } from '../sandbox/named.js';
import { messageOf } from '../support/errors.js';
import type { Sought } from './await-run.js';
import { onceKnown } from './deadlines.js';
import { TestFailure } from './failure.js';
import type { Session } from './session.js';

export interface Fired {
  sought: Sought;
  inputs: Record<string, string>;
}

interface Act {
  workshop: Workshop;
  item: Item;
  spec: ItemFixture;
  plan: Pick<Plan, 'trigger'>;
  actor?: string;
}

/** What raises each action on an item that exists. Each keeps our record of the item up to date. */
const ACTS: Record<string, (act: Act) => Promise<unknown>> = {
  async labeled({ workshop, item, plan: { trigger } }) {
    const label = trigger.label ?? '';
    await addLabels(workshop.github, item, [label]);
    item.labels.push(label);
  },
  async unlabeled({ workshop, item, plan: { trigger } }) {
    await workshop.github.rest.issues.removeLabel({ ...issueOf(item), name: trigger.label ?? '' });
    item.labels = item.labels.filter((label) => label !== trigger.label);
  },
  async edited({ workshop: { github }, item }) {
    const body = item.body.replace('gh-aw-e2e made', 'gh-aw-e2e made and edited');
    if (item.kind === 'discussion') {
      await mutateItem(github, item, 'updateDiscussion', { discussionId: item.nodeId, body });
    } else await github.rest.issues.update({ ...issueOf(item), body });
    item.body = body;
  },
  assigned: ({ workshop, item, actor }) => assign(workshop.github, item, actor ? [actor] : []),
  closed: ({ workshop, item }) => close(workshop.github, item),
  async reopened({ workshop: { github }, item }) {
    await close(github, item);
    await github.rest.issues.update({ ...issueOf(item), state: 'open' });
    item.state = 'open';
  },
  async ready_for_review({ workshop, item }) {
    await mutateItem(workshop.github, item, 'markPullRequestReadyForReview', {
      pullRequestId: item.nodeId,
    });
    if (item.pull) item.pull.draft = false;
  },
  synchronize: ({ workshop, item, plan: { trigger } }) =>
    pushAnotherCommit(workshop.github, item, workshop.tag, trigger.files),
};

/** Makes the fixtures that can be made while the workflow is still switched off. */
export async function makeFixtures(
  workshop: Workshop,
  { trigger, items, releases }: Plan,
): Promise<void> {
  const later = trigger.on === 'item' && firesOnCreation(trigger) ? 1 : 0;
  for (const spec of items.slice(later)) await makeItem(workshop, spec);
  for (const spec of releases.slice(trigger.on === 'release' ? 1 : 0)) {
    await makeRelease(workshop, spec);
  }
}

export async function fire(
  workshop: Workshop,
  plan: TriggerPlan,
  session: Session,
): Promise<Fired> {
  const { github, actor } = session;
  const { trigger, repository } = plan;
  const [spec, release] = [plan.items[0], plan.releases[0]];
  const sought = soughtOf(plan, {
    since: github.time() - CLOCK_SLACK,
    actor,
    branch: spec?.branch,
  });
  if (trigger.event === 'workflow_dispatch') {
    const inputs = await resolveInputs(workshop, plan);
    return { sought: { ...sought, id: await dispatch(plan, inputs, session) }, inputs };
  }

  if (trigger.on === 'item' && spec) await fireOnItem(workshop, plan, spec, actor);
  else if (trigger.on === 'release' && release) await makeRelease(workshop, release);
  else {
    await github.rest.repos.createDispatchEvent({
      ...at(repository),
      event_type: trigger.action ?? '',
    });
  }
  return { sought, inputs: {} };
}

/** What the run of a plan's trigger will look like. `branch` is that of the event's item. */
export function soughtOf(
  { scripts: [script], trigger: { event, routed } }: TriggerPlan,
  { since, actor, branch }: { since: number; actor?: string; branch?: string },
): Sought {
  if (routed) return { script, since, event: 'workflow_dispatch' };
  const headBranch = /^(pull_request|push)/.test(event) ? branch : undefined;
  return { script, since, event, actor, headBranch };
}

export async function fireOnItem(
  workshop: Workshop,
  plan: Pick<Plan, 'trigger'>,
  spec: ItemFixture,
  actor?: string,
): Promise<void> {
  const { github, fixtures, tag } = workshop;
  const { event, action = '', text } = plan.trigger;
  if (firesOnCreation(plan.trigger)) {
    fixtures.triggering = await makeItem(workshop, spec);
    return;
  }
  const item = (fixtures.triggering = fixtures.items[0])?.item;
  if (!item) return;
  if (text === undefined) {
    await ACTS[action]?.({ workshop, item, spec, plan, actor });
    return;
  }
  if (event === 'pull_request_review') {
    fixtures.triggeringPost = await addReview(github, item, 'COMMENT', text);
  } else if (event === 'pull_request_review_comment') {
    fixtures.triggeringPost = await addReviewComment(github, item, spec, tag, text);
  } else fixtures.triggeringPost = await addComment(github, item, text);
  fixtures.posts.add(fixtures.triggeringPost.nodeId);
}

async function dispatch(
  plan: TriggerPlan,
  inputs: Record<string, string>,
  session: Session,
): Promise<number | undefined> {
  const { github, published } = session;
  const { file } = plan.scripts[0];
  const send = async (): Promise<{ id?: number }> => ({
    id: await dispatchWorkflow(github, plan.repository, file, { ref: published.branch, inputs }),
  });
  try {
    return (await onceKnown(session, file, () => ifFound(send()))).id;
  } catch (error) {
    // It may have gone through. Sending it again could run the test twice, so look for the run.
    if (isTransient(error)) return undefined;
    if (statusOf(error) !== 422) throw error;
    throw new TestFailure('not-started', `GitHub refused the dispatch: ${messageOf(error)}`);
  }
}

async function resolveInputs(
  { github, fixtures }: Workshop,
  { trigger }: Plan,
): Promise<Record<string, string>> {
  const resolve = async (value: string | Reference): Promise<string> => {
    if (typeof value === 'string') return value;
    if ('index' in value) return fixtures.items[value.item]?.parts[value.index]?.id ?? '';
    if ('item' in value) {
      const item = fixtures.items[value.item]?.item;
      return String(value.part === 'number' ? item?.number : item?.pull?.head);
    }
    return String(await findMilestone(github, value.milestone.repository, value.milestone.name));
  };
  const inputs: Record<string, string> = {};
  for (const [name, value] of Object.entries(trigger.inputs)) inputs[name] = await resolve(value);
  return inputs;
}

function issueOf({ repository, number }: Item): {
  owner: string;
  repo: string;
  issue_number: number;
} {
  return { ...at(repository), issue_number: number };
}
