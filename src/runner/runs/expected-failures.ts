import type { GitHub } from '../../github/client.js';
import { LOST_RUNNER, printedLines, TIMED_OUT } from '../../github/job-log.js';
import { readJobLog, type Job } from '../../github/jobs.js';
import { GH_AW_JOB, seeksSomething, type RunChecks } from '../../model/run-checks.js';
import { asLogged, complaintIn } from '../../outputs/gh-aw/refusals.js';
import { reportsFailure } from '../../outputs/index.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { derivedFailures, INCOMPLETE } from '../../outputs/verify/failures.js';
import { STUB_ERROR, STUB_SUFFIX } from '../../suite/scenario/stubs.js';

const SET_UP = 'Set up job';

/** Whether the job failed for a reason that the samples or the scenario give, and for no other. */
export async function failedAsExpected(
  github: GitHub,
  job: Job,
  { workflow, record, requests }: WorkflowRunResult,
  expect: RunChecks,
): Promise<boolean> {
  const { name, conclusion, stoppedAt } = job;
  if (conclusion !== 'failure' || stoppedAt?.conclusion !== 'failure') return false;
  const isNamed = expect.jobs?.[name] === 'failure';
  const derived = [
    ...derivedFailures(workflow, requests),
    // gh-aw's own report, or one that is no sample, is judged with the rest of the agent's output.
    ...(hasStrayReport(record, requests) ? [INCOMPLETE] : []),
  ].flatMap((failure) => (failure.job === name ? failure.error : []));
  const refused = requests.flatMap(({ type, expected }) => (expected === 'refused' ? type : []));
  const mayBeStub = isNamed || expect.run === 'failure';
  if (stoppedAt.name === SET_UP || (derived.length + refused.length === 0 && !mayBeStub)) {
    return false;
  }

  const lines = printedLines(await readJobLog(github, record.run.repository, job));
  const says = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  if (says(LOST_RUNNER) || says(TIMED_OUT)) return false;
  // gh-aw's jobs can fail in many ways, so their name alone is no reason.
  if (isNamed && (!GH_AW_JOB.test(name) || seeksSomething(expect.logs?.[name]))) return true;
  // A stub with `continue-on-error` logs its error too, but is not the step that failed.
  const isStub = stoppedAt.name.endsWith(STUB_SUFFIX) && lines.includes(`##[error]${STUB_ERROR}`);
  if (mayBeStub && isStub) return true;
  const isDerived = (error: string): boolean => derived.some((pattern) => pattern.test(error));
  const others = name === 'safe_outputs' ? record.handlerErrors.filter((e) => !isDerived(e)) : [];
  if (says(/^##\[error\]Unhandled error/)) return false;
  if (derived.length > 0 && derived.every(says) && others.length === 0) return true;
  return failedOnlyFor(refused, name, [...lines, ...others.map(asLogged)]);
}

/** Whether each call was refused for a limit, and not for something else, is judged with its proof. */
function failedOnlyFor(types: string[], job: string, lines: string[]): boolean {
  const failures = lines
    .flatMap((line) => complaintIn(line) ?? [])
    .filter(({ failsJob }) => failsJob);
  const canRefuse = job === 'agent' || job === 'safe_outputs';
  return canRefuse && failures.length > 0 && failures.every(({ type }) => types.includes(type));
}

/** What to add to a scenario that expects a failure, but not one that explains this job's. */
export function adviceOnFailure({ name }: Job, { run, jobs }: RunChecks): string | undefined {
  if (run !== 'failure' && jobs?.[name] !== 'failure') return undefined;
  return GH_AW_JOB.test(name)
    ? `If that is the failure to expect, list ${name} under "expect.jobs", and its error under "expect.logs".`
    : `If that is the failure to expect, list ${name} under "expect.jobs".`;
}

function hasStrayReport(
  { agent }: WorkflowRunResult['record'],
  requests: WorkflowRunResult['requests'],
): boolean {
  if (agent?.unfinished !== undefined) return true;
  return agent?.items.some(reportsFailure) === true && !requests.some(reportsFailure);
}
