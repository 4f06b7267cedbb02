import { ACTIONS_BOT } from '../../github/actions-bot.js';
import { getItem } from '../../github/any-item.js';
import { branchHead } from '../../github/files.js';
import { nameOf, type Item } from '../../github/items.js';
import { sameName } from '../../github/repository-name.js';
import { isTransient, statusOf } from '../../github/status.js';
import { CLOCK_SLACK } from '../../github/time.js';
import type { Fixture } from '../../model/fixtures.js';
import type { RunPlan, StepHeading, Trigger, TriggerOperation } from '../../model/plan.js';
import { nameKey } from '../../outputs/gh-aw/text.js';
import { isRaisedByCreation } from '../../plan/triggers/plan-trigger.js';
import { provideNamed } from '../../sandbox/named.js';
import { UnsetVariable } from '../../suite/scenario/steps/variables.js';
import { messageOf } from '../../util/errors.js';
import type { Mapping } from '../../util/values.js';
import { TestFailure } from '../failure.js';
import type { NamedItem, TestContext } from '../test-context.js';
import { raiseEvent, type RaisedEvent, type RaiseContext } from './triggers.js';

/** A step's operation with its variables filled in, and the step's id. */
export type TriggerStep = TriggerOperation & Pick<StepHeading, 'id'>;

/** Who raises an event. */
type Actor = Pick<RaiseContext, 'factory' | 'login'>;

/** Does all that has to come before the workflows are enabled. */
export async function prepareTrigger(test: TestContext, step: TriggerStep): Promise<Actor> {
  const { runContext, factory } = test;
  const { trigger, item: name } = step;
  if (trigger.on === 'item' && !isRaisedByCreation(trigger)) {
    const { fixtures } = factory;
    fixtures.triggering = name === undefined ? fixtures.items[0] : await currentItem(test, name);
    if (name !== undefined) await prepareLabel(test, trigger);
  }
  if (!trigger.as) return { factory, login: runContext.actor };
  if (trigger.as === 'bot') {
    const { secondUser } = runContext.sandbox;
    if (!secondUser) throw new Error('There is no github-token to act as the bot with.');
    return { factory: { ...factory, github: secondUser }, login: ACTIONS_BOT };
  }
  const outsider = await runContext.sandbox.outsider();
  if (outsider.obstacle !== undefined) throw new Error(outsider.obstacle);
  await test.cleanUpAfter(outsider.login, runContext.github.time() - CLOCK_SLACK);
  return { factory: { ...factory, github: outsider.github }, login: outsider.login };
}

/** Raises a step's event, and sets its variables. `run` is the first that the step awaits. */
export async function raise(
  { runContext, items, variables }: TestContext,
  { trigger, spec, item: name, id }: TriggerStep,
  actor: Actor,
  run?: RunPlan,
): Promise<RaisedEvent> {
  const raised = await raiseEvent({ ...actor, runContext, trigger, spec, run }).catch(
    (error: unknown) => {
      const isRefusal = !isTransient(error) && [403, 422].includes(statusOf(error) ?? 0);
      // In the short form we chose the action, so a refusal is not the fault of the test.
      if (!isRefusal || name === undefined) throw error;
      throw new TestFailure('step-failed', `GitHub refused it: ${messageOf(error)}`);
    },
  );
  const { tag, fixtures } = actor.factory;
  const { triggering: fixture, triggeringPost: post } = fixtures;
  if (name !== undefined && fixture && spec && isRaisedByCreation(trigger)) {
    items.set(name, { fixture, isStale: false, origin: { spec, tag } });
    variables.set(id, valuesOfItem(fixture.item));
  } else if (post) variables.set(id, { id: post.id, 'node-id': post.nodeId, url: post.url });
  else if (fixture) variables.set(id, { sha: fixture.item.pull?.headSha });
  return raised;
}

export function valuesOfItem({ number, nodeId, url, title, body, pull }: Item): Mapping {
  return { number, 'node-id': nodeId, url, title, body, branch: pull?.head };
}

export function itemNamed({ items }: TestContext, name: string): NamedItem {
  const named = items.get(name);
  if (named) return named;
  throw new UnsetVariable(`no step has made ${name.includes(' ') ? 'its item' : name}`);
}

/** An earlier step's item as it is now, which is what a run's changes are measured against. */
export async function currentItem(test: TestContext, name: string): Promise<Fixture> {
  const { github } = test.runContext;
  const { fixture, isStale } = itemNamed(test, name);
  if (!isStale) return fixture;
  const now = await getItem(github, fixture.item);
  if (!now) throw new TestFailure('step-failed', `${nameOf(fixture.item)} is gone`);
  // A pull request learns of a push to its branch only after a while.
  if (now.pull) {
    now.pull.headSha =
      (await branchHead(github, now.pull.headRepository ?? now.repository, now.pull.head)) ??
      now.pull.headSha;
  }
  fixture.item = now;
  return fixture;
}

/** Adding a label that is on raises no event, so it is removed first. The same goes for removing. */
async function prepareLabel({ runContext, factory }: TestContext, trigger: Trigger): Promise<void> {
  const { sandbox } = runContext;
  const { label, action } = trigger;
  const item = factory.fixtures.triggering?.item;
  if (label === undefined || !item) return;
  // Planning provides it in the sandbox, and cannot know where a run creates an item.
  if (!sameName(item.repository, sandbox.name)) {
    const labels = [{ repository: item.repository, name: label, createdByRun: false }];
    await provideNamed(sandbox, [{ labels, milestones: [] }]);
  }
  const isOn = item.labels.map(nameKey).includes(nameKey(label));
  if (isOn !== (action === 'labeled')) return;
  await raiseEvent({
    runContext,
    factory,
    trigger: { ...trigger, action: isOn ? 'unlabeled' : 'labeled' },
  });
}
