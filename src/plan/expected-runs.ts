import { Untestable, type PlannedWorkflow, type RunPlan } from '../model/plan.js';
import { UNKNOWN } from '../model/workflow.js';
import { workerOf, type Request } from '../outputs/gh-aw/request.js';
import { callsWorker, namesWorker } from '../outputs/index.js';
import { interpolate, type Context } from '../suite/expressions.js';
import { textsOf, mapValues } from '../util/values.js';
import { workerContextOf } from './context.js';
import { requestOf, requestsOf, startsWorker } from './requests.js';

/** One run that an event leads to: the awaited workflow's, or a worker's. */
export interface ExpectedRun {
  workflow: PlannedWorkflow;
  context: Context;
  requests: Request[];
  seesTrigger: boolean;
  /** If not, nothing is expected of it. It is enabled all the same, so it must do no harm. */
  isExpected: boolean;
}

type RunStart = Omit<ExpectedRun, 'requests'>;

/** Follows samples into the workers that they start, and an engine into all that it may start. */
export function expectedRunsOf(
  workflows: RunPlan['workflows'],
  context: Context,
  sandbox: string,
): ExpectedRun[] {
  const runs: ExpectedRun[] = [];
  const follow = (start: RunStart, callers: PlannedWorkflow[]): void => {
    if (callers.includes(start.workflow)) {
      if (!start.isExpected) return;
      throw new Untestable(`${start.workflow.name} starts itself, so its runs would never end.`);
    }
    const hasSamples = start.isExpected || start.workflow.replays;
    const requests = hasSamples ? requestsOf(start.workflow, start.context, sandbox) : [];
    checkWorkers(workflows, start, sandbox);
    const run = { ...start, requests };
    runs.push(run);
    const sampled = requests.filter(namesWorker);
    for (const request of [...sampled, ...unsampledStarts(workflows, run, sandbox)]) {
      const workflow = workflows.find(({ name }) => name === workerOf(request));
      // gh-aw refuses one that the settings do not list, and the run will show that.
      if (!workflow) continue;
      const own = workerContextOf(workflow, request, start.context);
      const seesTrigger = start.seesTrigger && callsWorker(request);
      const isExpected = start.isExpected && sampled.includes(request) && startsWorker(request);
      follow({ workflow, context: own, seesTrigger, isExpected }, [...callers, start.workflow]);
    }
  };
  follow({ workflow: workflows[0], context, seesTrigger: true, isExpected: true }, []);
  return runs;
}

/** An engine may start any worker that the settings list, with inputs of its own choosing. */
function unsampledStarts(
  workflows: PlannedWorkflow[],
  { workflow, context, requests }: ExpectedRun,
  sandbox: string,
): Request[] {
  if (workflow.replays) return [];
  return workflow.outputs.filter(namesWorker).flatMap(({ type, settings: declared }) => {
    const settings = interpolate(declared, context);
    return workflows
      .filter(({ name }) => textsOf(settings.workflows).includes(name))
      .filter(({ name }) => !requests.some((one) => one.type === type && workerOf(one) === name))
      .map((worker) => {
        const inputs = mapValues(worker.inputs, () => UNKNOWN);
        return requestOf(workflow, type, settings, { workflow_name: worker.name, inputs }, sandbox);
      });
  });
}

/** A worker may only run as we published it. Any other lock of it might call an engine. */
function checkWorkers(
  workflows: PlannedWorkflow[],
  { workflow, context }: RunStart,
  sandbox: string,
): void {
  for (const declared of workflow.outputs.filter(namesWorker)) {
    const settings = interpolate(declared.settings, context);
    const unknown = textsOf(settings.workflows).find(
      (worker) => !workflows.some(({ name }) => name === worker),
    );
    if (unknown) {
      throw new Untestable(
        `Only a remote import names its worker ${unknown}. Declare that in the workflow itself.`,
      );
    }
    const [elsewhere] = [{}, ...declared.samples].flatMap((sample) => {
      const given = interpolate(sample, context);
      const { repository, args } = requestOf(workflow, declared.type, settings, given, sandbox);
      return textsOf([
        repository === sandbox ? undefined : repository,
        settings['target-ref'],
        args.ref,
      ]);
    });
    if (elsewhere) {
      throw new Untestable(
        `It dispatches from ${elsewhere}, where the worker need not be the one under test.`,
      );
    }
  }
}
