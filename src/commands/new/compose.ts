import { ITEM_KEYS } from '../../model/expect.js';
import { attempt, Untestable, type RunPlan } from '../../model/plan.js';
import type { Declared } from '../../model/workflow.js';
import { STEM } from '../../outputs/definition/samples.js';
import { NOOP, OUTPUT_TYPES, outputType, toolKey } from '../../outputs/index.js';
import { starterStubs } from '../../plan/needed-stubs.js';
import type { PlanOptions } from '../../plan/options.js';
import { starterSample, type SampleContext } from '../../plan/starter-samples.js';
import { usableCandidates } from '../../plan/triggers/item-events.js';
import { pathPassingFilter } from '../../plan/triggers/paths.js';
import type { Candidate } from '../../suite/candidates.js';
import { parseCondition } from '../../suite/expressions.js';
import { requirementsOf } from '../../suite/requirements.js';
import { nameOf } from '../../suite/scenario/fitting.js';
import type { Given, GivenItem } from '../../suite/scenario/given.js';
import type { Definition } from '../../suite/scenario/schema.js';
import type { Suite } from '../../suite/suite.js';
import type { Workflow } from '../../suite/workflow.js';
import { listOf, mappingOf } from '../../util/values.js';
import { literalsOf } from './literals.js';
import { planOf } from './trial.js';

/** A first scenario for a workflow, which is known to have a plan. */
export interface Starter {
  definition: Definition;
  plan: RunPlan;
  /** What its samples were made to fit. */
  context: SampleContext;
  /** Why a safe output has no sample, by its key. */
  leftOut: Map<string, string>;
}

interface Task {
  suite: Suite;
  workflow: Workflow;
  planOptions: PlanOptions;
}

interface Trial extends Starter {
  sampled: Declared[];
}

const ONLY_NOOP: Declared = { type: NOOP, settings: {}, samples: [] };

/**
 * Of the ways to start the workflow, takes the first with which the most safe outputs can have a
 * sample. Throws `Untestable` if there is none.
 */
export function composeStarter(task: Task): Starter {
  const { workflow, planOptions } = task;
  if (workflow.problem) throw new Untestable(workflow.problem);
  const outputs = workflow.outputs.filter(
    ({ type, settings }) => (type in OUTPUT_TYPES || settings.custom) && !outputType(type).reports,
  );
  let best: Trial | undefined;
  const refusals: Untestable[] = [];
  for (const candidate of usableCandidates(workflow, planOptions)) {
    const trial = attempt(() => tryOutputs(task, candidate, outputs));
    if (trial instanceof Untestable) refusals.push(trial);
    else if (!best || trial.sampled.length > best.sampled.length) best = trial;
    if (best?.leftOut.size === 0) break;
  }
  if (!best) throw refusals[0] ?? new Untestable('Nothing can start it.');
  const definition = { ...best.definition, given: givenOf(task, best), expect: expectOf(best) };
  return { ...best, definition: withCommand(task, best, definition) };
}

/** Writes the command down, unless a condition asks for more of its text. */
function withCommand(task: Task, { context, plan }: Trial, definition: Definition): Definition {
  const { opening, kind } = context.candidate;
  if (!opening || !kind) return definition;
  const { given } = definition;
  const item = { [ITEM_KEYS[kind]]: { ...given?.[ITEM_KEYS[kind]], body: opening } };
  const text = plan.trigger.text === undefined ? item : { comment: opening };
  const commanded = { ...definition, given: { ...given, ...text } };
  const outcome = attempt(() => planOf(task.suite, commanded, task.planOptions));
  return outcome instanceof Untestable ? definition : commanded;
}

/** Adds one output after another, as long as there is a plan. With none, a noop shows that it starts. */
function tryOutputs(task: Task, candidate: Candidate, outputs: Declared[]): Trial {
  const leftOut = new Map<string, string>();
  let trial: Trial = { ...trySamples(task, candidate, [ONLY_NOOP]), sampled: [], leftOut };
  const rank = (output: Declared): number =>
    specialRequirement(output) ? 2 : Number(!outputType(output.type).creates);
  for (const output of outputs.toSorted((one, other) => rank(one) - rank(other))) {
    const sampled = [...trial.sampled, output];
    const demand = trial.sampled.length > 0 ? specialRequirement(output) : undefined;
    const next = demand
      ? new Untestable(demand)
      : attempt(() => trySamples(task, candidate, sampled));
    if (next instanceof Untestable) leftOut.set(toolKey(output.type), next.message);
    else trial = { ...trial, ...next, sampled };
  }
  return trial;
}

/** Such a sample would have the whole test skipped in many a sandbox, so it is the last resort. */
function specialRequirement({ type, settings }: Declared): string | undefined {
  if (settings['target-repo']) {
    return 'It writes to another repository, which must be a sandbox too.';
  }
  return outputType(type).sampleDrawback;
}

function trySamples(
  { suite, workflow, planOptions }: Task,
  candidate: Candidate,
  outputs: Declared[],
): Pick<Starter, 'definition' | 'plan' | 'context'> {
  const context = {
    workflow: workflow.name,
    candidate,
    types: outputs.map(({ type }) => type),
    changedFile: fileMatching(candidate) ?? `${STEM}.txt`,
    read: suite.read,
  };
  const samples = outputs.map((output) => [
    toolKey(output.type),
    output.samples.length > 0 ? output.samples : [starterSample(output, context)],
  ]);
  const { kind } = candidate;
  const definition: Definition = {
    workflow: workflow.name,
    event: nameOf(candidate),
    // The sandbox's token is nearly always an admin's.
    as: kind && workflow.triggers.skipRoles.includes('admin') ? 'outsider' : undefined,
    given: kind && { [ITEM_KEYS[kind]]: {} },
    samples: Object.fromEntries(samples) as Definition['samples'],
    stubs: starterStubs(workflow),
  };
  return { definition, context, plan: planOf(suite, definition, planOptions) };
}

/** Writes down what makes the event fit, so that the test fails if one day it no longer does. */
function givenOf({ workflow }: Task, { context, plan }: Trial): Given | undefined {
  const { candidate } = context;
  const [item] = plan.items;
  if (!candidate.kind || !item) return undefined;
  const asked = workflow.conditions
    .flatMap((condition) => requirementsOf(parseCondition(condition)))
    .map(({ literal }) => literal);
  const file = fileMatching(candidate);
  const given: GivenItem = {
    title: item.title.replace(/Fixture for .* \(\w+\)/, () => `A test of ${workflow.name}`),
    ...(item.labels.some((label) => asked.includes(label)) && { labels: item.labels }),
    ...(file && { files: [file] }),
  };
  return { [ITEM_KEYS[candidate.kind]]: given, label: plan.trigger.label };
}

function expectOf({ definition, context, sampled }: Trial): Definition['expect'] {
  const entries = sampled.flatMap((output) => {
    const key = toolKey(output.type);
    const [sample, another] = listOf(definition.samples?.[key]);
    const literals = literalsOf(output, mappingOf(sample), context.candidate.kind);
    return literals && !another ? [[key, literals] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function fileMatching({ filter }: Candidate): string | undefined {
  return filter && pathPassingFilter(filter, STEM);
}
