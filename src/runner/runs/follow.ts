import type { Artifact } from '../../github/artifacts.js';
import type { PlannedWorkflow, RunPlan } from '../../model/plan.js';
import type { RunRecord } from '../../outputs/evidence/run-record.js';
import { workerOf, type Request } from '../../outputs/gh-aw/request.js';
import { callsWorker, outputType } from '../../outputs/index.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { readRecord } from '../../outputs/verify/read-run-record.js';
import { workerContextOf } from '../../plan/context.js';
import { requestOf, requestsOf, startsWorker } from '../../plan/requests.js';
import { isAwaited } from '../../plan/run-checks.js';
import { interpolate, type Context } from '../../suite/expressions.js';
import { neverAsked } from '../checks/agent-output.js';
import { withUnknownsFilled } from '../checks/samples.js';
import { calledJobs } from '../checks/side-effects.js';
import type { TestContext } from '../test-context.js';
import { awaitRun, type FinishedRun } from './await-run.js';
import { checkFailures, checkJobs, checkLock, checkStarted } from './check-run.js';

interface WorkflowRun extends FinishedRun {
  workflow: PlannedWorkflow;
  context: Context;
  startedBy?: Request;
  /** Some or all of the run's. */
  artifacts?: Artifact[];
}

/**
 * Checks a finished run and reads its record. Then it waits for each worker that the run should have
 * started, and does the same. Gives `results` with theirs added, the run's own first.
 */
export async function followRun(
  test: TestContext,
  plan: RunPlan,
  { run, jobs, workflow, context, startedBy, artifacts }: WorkflowRun,
  results: WorkflowRunResult[] = [],
): Promise<WorkflowRunResult[]> {
  const { github } = test.runContext;
  const called = callsWorker(startedBy);
  test.addRun(run);
  if (!called) await checkLock(test.runContext, run, workflow);
  checkStarted(test.runContext, run, workflow);
  const record = await readRecord(github, { run, jobs, workflow, startedBy, called }, artifacts);
  const expect = isAwaited(workflow, plan.workflows) ? plan.expect : {};
  const asked = workflow.replays
    ? withUnknownsFilled(requestsOf(workflow, context, plan.repository), record.agent?.items ?? [])
    : askedByEngine(workflow, record, context, plan.repository);
  const requests = neverAsked(expect, record) ? [] : asked;
  const calls = requests.filter(startsWorker).filter(callsWorker).map(workerOf);
  const result = { workflow, record, requests };
  const callees = plan.workflows.filter(({ name }) => calls.includes(name));
  const theirJobs = callees.flatMap((worker) => calledJobs(jobs, worker));
  await checkFailures(github, result, expect, theirJobs);
  checkJobs(result, expect);
  results.push(result);

  for (const request of requests.filter(startsWorker)) {
    const worker = plan.workflows.find(({ name }) => name === workerOf(request));
    if (!worker) continue;
    const ownJobs = calledJobs(jobs, worker);
    const finished = callsWorker(request)
      ? ownJobs.length > 0 && { run, jobs: ownJobs }
      : await awaitRun(test, {
          workflow: worker,
          since: run.createdAt,
          event: 'workflow_dispatch',
          except: results.map((result) => result.record.run.id),
          oneOfSeveral: true,
        });
    // The request's own expectation reports a worker that never ran.
    if (!finished) continue;
    const workerContext = workerContextOf(worker, request, context, finished.run);
    const next = { ...finished, workflow: worker, context: workerContext, startedBy: request };
    await followRun(test, plan, next, results);
  }
  return results;
}

/** What the agent asked for takes the place of samples. An undeclared type is left for the invariants. */
function askedByEngine(
  workflow: PlannedWorkflow,
  { agent }: RunRecord,
  context: Context,
  sandbox: string,
): Request[] {
  return (agent?.items ?? []).flatMap(({ type, args }) => {
    const declared = workflow.outputs.find((output) => output.type === type);
    if (!declared && !outputType(type).reports) return [];
    return [
      requestOf(workflow, type, interpolate(declared?.settings ?? {}, context), args, sandbox),
    ];
  });
}
