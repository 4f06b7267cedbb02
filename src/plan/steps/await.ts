import type { ItemKind } from '../../github/items.js';
import { ITEM_KEYS } from '../../model/expect.js';
import { Untestable, type Await, type RunPlan } from '../../model/plan.js';
import type { ItemFixture } from '../../model/resources.js';
import { NO_RUN_CHECKS } from '../../model/run-checks.js';
import { readExpect } from '../../suite/scenario/expect.js';
import { mergeGiven, type Given } from '../../suite/scenario/given.js';
import { publishedName } from '../../suite/scenario/read.js';
import { createdBy, isOnItem, type StepPair } from '../../suite/scenario/steps/pairs.js';
import { soleVariable } from '../../suite/scenario/variables.js';
import type { Suite } from '../../suite/suite.js';
import type { Test } from '../../suite/tests.js';
import { textsOf, type Mapping } from '../../util/values.js';
import type { PlanOptions } from '../options.js';
import { itemIndexOf } from '../placeholders.js';
import { eventOfStep } from '../triggers/item-events.js';
import { planDispatched, planStarted, withTest, type ListedWorkflow } from './awaited-run.js';
import { canOverlap } from './repeats.js';

/** What planning a step needs to know, of the test and of the steps before it. */
export interface StepScope {
  suite: Suite;
  test: Test;
  planOptions: PlanOptions;
  /** The items that earlier steps make, by name, oldest first. One that a run creates has no `spec`. */
  items: Map<string, { kind: ItemKind; spec?: ItemFixture }>;
}

type ExistingItems = Await['existingItems'];

/** Plans the runs that a step starts. `kind` is that of the item which the step acts on. */
export function planAwait(
  scope: StepScope,
  { step, item = '', awaited }: StepPair & Required<Pick<StepPair, 'awaited'>>,
  tag: string,
  kind?: ItemKind,
): Await {
  const { suite, planOptions } = scope;
  const { section, index } = awaited;
  const as = 'as' in step ? step.as : undefined;
  const test = { ...scope.test, expect: readExpect(awaited.step.expect), as };
  const [first, ...others] = textsOf(awaited.step.await)
    .flatMap((name) => suite.workflows.get(publishedName(test.scenario, name)) ?? [])
    .map((workflow, _, all): ListedWorkflow => {
      const callerName = `${test.name}${tag.replace(/^\w+/, '')}-${workflow.name}`;
      const listed = { path: [section, index, 'await'], isOneOfSeveral: all.length > 1 };
      return { suite, planOptions, test, workflow, tag, callerName, ...listed };
    });
  if (!first) throw new Untestable('It awaits no workflow.');
  const event = kind && isOnItem(step) ? eventOfStep(step, kind) : undefined;

  let spec = scope.items.get(item)?.spec;
  let run: RunPlan;
  let named: ExistingItems = [];
  if ('dispatch' in step) {
    const [inputs = {}, ...more] = [step.dispatch.inputs ?? {}].flat();
    [run, named] = planDispatch(scope, first, inputs);
    if (more.length > 0) {
      const later = more.map((one) => planDispatch(scope, first, one)[0]);
      return { ...atOnce(first, [run, ...later]), position: { section, index } };
    }
  } else if ('create' in step) {
    const created = createdBy(step);
    const given = mergeGiven([test.given, { [ITEM_KEYS[created.kind]]: created.given }]);
    run = planStarted(withTest(first, { given }), event, []);
    [spec] = run.items;
  } else {
    run = planStarted(withTest(first, { given: textsOfItem(spec) }), event, []);
    const subject = run.items.find((one) => one.kind === kind);
    named = run.items.map((one) => (one === subject ? item : undefined));
  }
  const runs: Await['runs'] = [run];
  // What is expected of a run itself is about the first.
  const expect = { ...test.expect, ...NO_RUN_CHECKS };
  for (const other of others) {
    runs.push(planStarted(withTest(other, { given: textsOfItem(spec), expect }), event, runs));
  }

  if (awaited.step.retry && run.releases.length > 0) {
    throw new Untestable('Its release can be made only once. Remove "retry:".');
  }
  const existingItems = withLatestItems(scope, run, named, 'create' in step);
  checkExpectedItemsExist(run, existingItems);
  checkCanBeMerged(scope, run, existingItems);
  return { runs, existingItems, position: { section, index } };
}

function atOnce({ isOneOfSeveral }: ListedWorkflow, runs: Await['runs']): Await {
  if (!isOneOfSeveral && runs.every(canOverlap)) {
    return { runs, existingItems: [], overlap: 'in any order' };
  }
  throw new Untestable(
    'Runs at the same time can be told apart only if they are of one workflow, need no fixture, and create issues or discussions. Dispatch them one by one.',
  );
}

/** Its labels are left to be derived, since runs change them in ways that we do not follow here. */
function textsOfItem(spec: ItemFixture | undefined): Given {
  return spec ? { [ITEM_KEYS[spec.kind]]: { title: spec.title, body: spec.body } } : {};
}

/**
 * Planning lets an output act only on a fixture that it has derived itself. So an input such as
 * `{{bug.number}}` is left for it to derive, and `bug` then serves as that fixture.
 */
function planDispatch(
  { items }: StepScope,
  listed: ListedWorkflow,
  given: Mapping,
): [RunPlan, ExistingItems] {
  const written = Object.entries(given).map(([name, value]) => {
    const [, item = '', part] =
      /^(.+)\.(number|branch)$/.exec(soleVariable(String(value)) ?? '') ?? [];
    return { name, value: String(value), item: items.has(item) ? item : undefined, part };
  });
  const planWithout = (left: typeof written): RunPlan => {
    const kept = written
      .filter((input) => !left.includes(input))
      .map(({ name, value }) => [name, value] as const);
    const inputs = { ...listed.test.inputs, ...Object.fromEntries(kept) };
    return planDispatched(withTest(listed, { inputs }));
  };
  const indexOf = ({ trigger }: RunPlan, { name, part }: (typeof written)[number]): number => {
    const derived = trigger.inputs[name];
    return typeof derived === 'object' && 'part' in derived && derived.part === part
      ? derived.item
      : -1;
  };
  const trial = planWithout(written.filter(({ item }) => item));
  const referring = written.filter((input) => input.item && indexOf(trial, input) >= 0);
  const run = planWithout(referring);

  const named = run.items.map(({ repository }, index) => {
    const input = referring.find((one) => indexOf(run, one) === index);
    if (!input || repository === run.repository) return input?.item;
    throw new Untestable(`Its input ${input.name} needs an item in ${repository}. Leave it out.`);
  });
  for (const { name, value } of referring) run.trigger.inputs[name] = value;
  return [run, named];
}

/** Where a run needs some item and the scenario has created one of that kind, it gets the last. */
function withLatestItems(
  { items }: StepScope,
  run: RunPlan,
  named: ExistingItems,
  createsFirst: boolean,
): ExistingItems {
  const existing = run.items.map((_, index) => named[index]);
  for (const [index, { kind, repository }] of run.items.entries()) {
    if (existing[index] || (createsFirst && index === 0) || repository !== run.repository) continue;
    const latest = [...items].findLast(([, item]) => item.spec?.kind === kind)?.[0];
    if (!existing.includes(latest)) existing[index] = latest;
  }
  return existing;
}

/** The short form makes an item for `expect` alone. Here that could only be a misunderstanding. */
function checkExpectedItemsExist(
  { items, trigger, expect }: RunPlan,
  existing: ExistingItems,
): void {
  const used = Object.values(trigger.inputs).map(itemIndexOf);
  if (trigger.on === 'item') used.push(0);
  for (const [index, { kind }] of items.entries()) {
    const key = ITEM_KEYS[kind];
    if (!expect[key] || existing[index] || used.includes(index)) continue;
    throw new Untestable(
      `No step has made the ${kind} of "expect.${key}". To check one that a run creates, use "expect.create-${key}".`,
    );
  }
}

function checkCanBeMerged({ items }: StepScope, run: RunPlan, existing: ExistingItems): void {
  const isUnfit = (name: string | undefined, index: number): boolean =>
    name !== undefined && run.items[index]?.stacked === true && !items.get(name)?.spec?.stacked;
  if (run.expect.notActivated || !existing.some(isUnfit)) return;
  throw new Untestable(
    'It merges a pull request that an earlier step made, and gh-aw merges none into the default branch. Test the merge in the short form, which stacks its own.',
  );
}
