import { ITEM_KEYS } from '../../model/expect.js';
import type { Matchers } from '../../model/matchers.js';
import {
  attempt,
  Untestable,
  type Plan,
  type PlannedStep,
  type StepHeading,
  type TriggerOperation,
} from '../../model/plan.js';
import type { ProbeCheck } from '../../model/probe.js';
import type { ItemFixture, Resources } from '../../model/resources.js';
import { describeMatchers } from '../../outputs/matchers/match.js';
import {
  createdBy,
  isOnItem,
  isProbe,
  itemsFrom,
  pairSteps,
  type ItemStep,
  type LocatedStep,
  type StepPair,
} from '../../suite/scenario/steps/pairs.js';
import type { Step } from '../../suite/scenario/steps/schema.js';
import { namesIn } from '../../suite/scenario/variables.js';
import type { Suite } from '../../suite/suite.js';
import { testOf } from '../../suite/tests.js';
import { mappingOf, textsOf } from '../../util/values.js';
import { PlanBuilder } from '../builder.js';
import { applyGiven } from '../given.js';
import { mergeResources, planOf } from '../merge.js';
import type { PlanOptions } from '../options.js';
import { tagOf } from '../tag.js';
import { checkOutsiderCan } from '../triggers/filters.js';
import { eventOfStep, triggerOf } from '../triggers/item-events.js';
import { planAwait, type StepScope } from './await.js';
import { describePair, labelOf } from './describe.js';

/** Plans a scenario's `steps:` and `finally:`. Throws `Untestable` with the reason to skip the test. */
export function planLongForm(suite: Suite, name: string, planOptions: PlanOptions): Plan {
  const test = testOf(suite, name);
  const { scenario } = test;
  if (scenario?.skipReason) throw new Untestable(scenario.skipReason);
  const { repository, session } = planOptions;
  const tag = tagOf(session, name);
  const pairs = pairSteps(scenario?.definition ?? {});
  checkProvesSomething(pairs);

  const scope: StepScope = { suite, test, planOptions, items: new Map() };
  const planned = pairs.map((pair, index) => {
    const outcome = attempt(() => planStep(scope, pair, `${tag}-${index + 1}`));
    if (!(outcome instanceof Untestable)) return outcome;
    throw new Untestable(`${labelOf(pair.awaited ?? pair)}: ${outcome.message}`);
  });
  const steps = planned.map(({ step }) => step);
  const resources = planned.map((one) => one.resources);
  return {
    ...planOf(name, { repository, tag }, steps, resources, steps.flatMap(textsWrittenBy)),
    variables: { ...scenario?.definition.variables, engine: scenario?.engine },
  };
}

function checkProvesSomething(pairs: StepPair[]): void {
  const checks = ({ step, awaited, section }: StepPair): boolean =>
    section === 'steps' && (awaited !== undefined || (isProbe(step) && step.expect !== undefined));
  if (pairs.some(checks)) return;
  throw new Untestable(
    'None of its steps awaits a workflow or has "expect:", so it would prove nothing.',
  );
}

function planStep(
  scope: StepScope,
  pair: StepPair,
  tag: string,
): { step: PlannedStep; resources: Resources } {
  const { step, awaited, item } = pair;
  const builder = new PlanBuilder(scope.test.name, tag, scope.planOptions.repository);
  const onItem = isOnItem(step) ? planItemOperation(scope, step, item, builder) : undefined;
  const awaiting = awaited && planAwait(scope, { ...pair, awaited }, tag, onItem?.spec.kind);
  const [first] = awaiting?.runs ?? [];
  // An awaited workflow shapes the fixture that starts it, as in the short form.
  if (onItem && 'create' in step) onItem.spec = first?.items[0] ?? onItem.spec;
  if (onItem) checkOutsiderCan(onItem.trigger, onItem.spec);
  for (const [name, kind] of itemsFrom(pair)) {
    scope.items.set(name, { kind, spec: name === item ? onItem?.spec : undefined });
  }

  const created = onItem && 'create' in step ? [onItem.spec] : [];
  const items = first?.items.filter((_, at) => !awaiting?.existingItems[at]) ?? created;
  const resources = { ...mergeResources([builder.resources, ...(awaiting?.runs ?? [])]), items };
  checkNamesAreKnown(resources);
  return {
    resources,
    step: {
      ...headingOf(pair),
      summary: describePair(pair),
      isFinal: pair.section === 'finally',
      tag,
      operation:
        onItem ?? (first ? { kind: 'trigger', trigger: first.trigger } : probeOrSleep(step)),
      await: awaited && awaiting && { ...headingOf(awaited), ...awaiting },
      items,
    },
  };
}

function headingOf(located: LocatedStep): StepHeading {
  const { step } = located;
  return {
    label: labelOf(located),
    id: step.id,
    onlyIf: step['only-if'],
    skipIf: step['skip-if'],
    retry: 'retry' in step ? step.retry : undefined,
    timeout: 'timeout' in step ? step.timeout : undefined,
  };
}

function planItemOperation(
  { test, items }: StepScope,
  step: ItemStep,
  item: string | undefined,
  builder: PlanBuilder,
): TriggerOperation & { spec: ItemFixture } {
  const created = 'create' in step ? createdBy(step) : undefined;
  const kind = created?.kind ?? items.get(item ?? '')?.kind ?? 'issue';
  const spec = builder.addItem(kind, builder.sandbox);
  if (created) applyGiven(builder, spec, { ...test.given[ITEM_KEYS[kind]], ...created.given });
  const trigger = {
    ...triggerOf(eventOfStep(step, kind)),
    as: 'as' in step ? step.as : undefined,
    files: 'push' in step ? step.push.files : undefined,
  };
  if (trigger.label !== undefined) builder.addNamed('label', builder.sandbox, trigger.label);
  return { kind: 'trigger', trigger, spec, item };
}

function probeOrSleep(step: Step): PlannedStep['operation'] {
  if ('sleep' in step) return { kind: 'sleep', duration: step.sleep };
  if (!isProbe(step)) throw new Untestable('Nothing waits for its run.');
  const checksWith = (defaults: Record<string, Matchers>): ProbeCheck[] => {
    const written: Record<string, Matchers | undefined> = step.expect ?? {};
    return Object.entries({ ...defaults, ...written }).flatMap(([field, matchers]) => {
      if (matchers === undefined) return [];
      const description = `${field} ${describeMatchers(matchers)}`;
      return [{ description, field, matchers, isWritten: field in written }];
    });
  };
  if ('shell' in step) {
    const { shell: command, env, stdin } = step;
    return { kind: 'shell', command, env, stdin, checks: checksWith({ 'exit-code': 0 }) };
  }
  return 'http' in step
    ? { kind: 'http', ...step.http, checks: checksWith({ status: { matches: '^2' } }) }
    : { kind: 'file', ...step.file, checks: checksWith({ exists: true }) };
}

function textsWrittenBy({ operation }: PlannedStep): string[] {
  if (operation.kind !== 'trigger' || !operation.spec) return [];
  const { spec, trigger } = operation;
  return textsOf([spec.title, spec.body, ...spec.labels, trigger.text, trigger.label]);
}

/** Whatever has a name is created, or entered in the journal, before the first step. */
function checkNamesAreKnown(resources: Resources): void {
  const { labels, milestones, branches, releases, checkRuns, prerequisites } = resources;
  const names = [labels, milestones, branches, releases, prerequisites]
    .flat()
    .flatMap((named) => Object.values(mappingOf(named)));
  const [variable] = namesIn([...names, ...checkRuns].join('\n'));
  if (variable === undefined) return;
  throw new Untestable(
    `An input makes {{${variable}}} the name of something that has to be prepared beforehand. Write it out.`,
  );
}
