import type { Expect } from '../model/expect.js';
import {
  awaitedRuns,
  Untestable,
  type Plan,
  type PlannedWorkflow,
  type RunPlan,
} from '../model/plan.js';
import type { Declared } from '../model/workflow.js';
import { OUTPUT_TYPES, outputType, toolKey } from '../outputs/index.js';
import { CONFIG_FILE } from '../suite/config.js';
import { lockFileOf, ROUTER_FILE, type Lock } from '../suite/lock.js';
import { isTool } from '../suite/safe-outputs.js';
import { sourcesOf, withWorkers, type Suite } from '../suite/suite.js';
import type { Workflow } from '../suite/workflow.js';
import { textOf, unique } from '../util/values.js';
import type { PlanOptions } from './options.js';

/** A workflow, then its workers. Throws `Untestable` if they cannot be run. */
export function plannedWorkflowsOf(
  suite: Suite,
  name: string,
  { useSamples, locks, compile, otherRuntime }: PlanOptions,
  expect?: Expect,
): RunPlan['workflows'] {
  const [, ...workers] = withWorkers(suite, name);
  const sources = [name, ...workers].flatMap((one) => sourcesOf(suite, one));
  const one = (workflow: string): PlannedWorkflow => ({
    ...plannedWorkflowOf(suite, workflow, useSamples, locks?.get(workflow)),
    version: otherRuntime ? undefined : locks?.get(workflow)?.compilerVersion,
    expect,
  });
  const workflows: RunPlan['workflows'] = [one(name), ...workers.map(one)];
  if (!compile && sources.some((file) => suite.renamed.has(file))) {
    throw new Untestable(
      `Its committed lock names a repository that ${CONFIG_FILE} renames. Run it without --no-compile.`,
    );
  }
  if (suite.workflows.get(name)?.triggers.needsApproval) {
    throw new Untestable('It waits for a person\'s approval. Remove "manual-approval" to test it.');
  }
  return workflows;
}

function plannedWorkflowOf(
  suite: Suite,
  name: string,
  useSamples: boolean,
  lock?: Lock,
): PlannedWorkflow {
  const workflow = suite.workflows.get(name);
  if (!workflow) {
    const file = suite.plainWorkflows.get(name);
    if (!file) {
      throw new Untestable(`Its worker ${name} is not in .github/workflows. Add it there.`);
    }
    return { name, file, title: name, agentic: false, replays: false, inputs: {}, outputs: [] };
  }
  const replays = lock ? lock.samples !== undefined : useSamples || workflow.alwaysReplays;
  if (useSamples && !replays) {
    throw new Untestable(
      `${lockFileOf(name)} would call the engine. Compile it with samples, or allow that with --live (use-samples: false).`,
    );
  }
  if (!useSamples && replays && !workflow.alwaysReplays) {
    throw new Untestable(
      `${lockFileOf(name)} replays samples, so no engine would be called. Compile it without samples, or drop --live.`,
    );
  }
  return {
    name,
    original: suite.originals.get(name),
    file: lockFileOf(name),
    title: lock?.title ?? name,
    agentic: true,
    timeoutMinutes: workflow.timeoutMinutes,
    replays,
    inputs: workflow.triggers.inputs,
    outputs: lock ? [...certainOutputs(workflow), ...filledInBy(lock, workflow)] : workflow.outputs,
  };
}

/** Says which declared samples the compiler left out of a lock that replays samples. */
export function droppedSamples(
  workflow: Workflow,
  { samples: compiled }: Lock,
): string | undefined {
  if (!compiled) return undefined;
  const dropped = certainOutputs(workflow).flatMap(({ type, samples }) => {
    // Later versions give each worker a tool of its own.
    const workers = outputType(type).worker
      ? samples.map((sample) => textOf(sample.workflow_name))
      : [];
    const tools = [type, ...workers.map((worker) => worker?.replace(/[-.]/g, '_'))];
    const missing = samples.length - compiled.filter(({ tool }) => tools.includes(tool)).length;
    return missing > 0 ? [`${missing} of ${samples.length} ${toolKey(type)}`] : [];
  });
  if (dropped.length === 0) return undefined;
  return `The compiler dropped declared samples (${dropped.join(', ')}): ${lockFileOf(workflow.name)} does not replay them.`;
}

/** A remote branch may have moved since its import was cached, and then only the lock knows. */
function certainOutputs({ outputs, provisionalTypes }: Workflow): Declared[] {
  return outputs.filter(({ type }) => !provisionalTypes.includes(type));
}

/** What the source cannot show: a remote import's outputs, and for an engine those that gh-aw adds. */
function filledInBy(lock: Lock, workflow: Workflow): Declared[] {
  if (lock.samples && workflow.unresolvedImports.length === 0) return [];
  const mayBeImported = (output: Declared): boolean =>
    !lock.samples &&
    workflow.unresolvedImports.length > 0 &&
    isTool(output) &&
    // gh-aw's own handler for report-incomplete.
    output.type !== 'create_report_incomplete_issue';
  return Object.entries(lock.settings)
    .filter(([type]) => !certainOutputs(workflow).some((declared) => declared.type === type))
    .map(([type, settings]) => ({
      type,
      settings,
      samples: (lock.samples ?? []).filter(({ tool }) => tool === type).map(({ args }) => args),
    }))
    .filter((one) => one.type in OUTPUT_TYPES || one.samples.length > 0 || mayBeImported(one));
}

export function workflowFilesOf(plan: Plan): string[] {
  return filesOfRuns(awaitedRuns(plan));
}

/** The files that must be enabled for the runs' triggers to reach their workflows. */
export function filesOfRuns(runs: RunPlan[]): string[] {
  return unique([
    ...runs.flatMap(({ workflows }) => workflows.map(({ file }) => file)),
    ...(runs.some(({ trigger }) => trigger.routed) ? [ROUTER_FILE] : []),
  ]);
}
