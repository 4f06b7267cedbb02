import type { GitHub } from '../../github/client.js';
import { getFile } from '../../github/files.js';
import type { Job } from '../../github/jobs.js';
import type { Run } from '../../github/runs.js';
import type { PlannedWorkflow } from '../../model/plan.js';
import { stopsAgent, type RunChecks } from '../../model/run-checks.js';
import { has } from '../../outputs/gh-aw/versions.js';
import { callsWorker } from '../../outputs/index.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { NO_OUTPUT } from '../../outputs/verify/read-run-record.js';
import type { RunContext } from '../context.js';
import { TestFailure } from '../failure.js';
import { explainFailedRun } from './diagnosis.js';
import { adviceOnFailure, failedAsExpected } from './expected-failures.js';

/** A run of any other version of the workflow would prove nothing about the one under test. */
export async function checkLock(
  { github, published, workspace }: RunContext,
  run: Run,
  { file }: PlannedWorkflow,
): Promise<void> {
  if (run.headSha === published.commit) return;
  // The clone has what we pushed from it, which includes most fixtures.
  const commits = [published.commit, run.headSha];
  const input = commits.map((commit) => `${commit}:${file}\n`).join('');
  const local = (await workspace.clone.git(['cat-file', '--batch-check'], { input })).split('\n');
  const blobAt = async (commit: string, index: number): Promise<string | undefined> =>
    /^(\w+) blob /.exec(local[index] ?? '')?.[1] ??
    (await getFile(github, run.repository, file, commit))?.sha;
  const [ours, theirs] = await Promise.all(commits.map(blobAt));
  if (ours && ours === theirs) return;
  throw new TestFailure(
    'infrastructure',
    `The run used another ${file} than the one published: commit ${run.headSha} changed it. Run the test again.`,
  );
}

/** Such a run has no job, and so no log that would say why. */
export function checkStarted(
  { describeRun }: RunContext,
  run: Run,
  { name }: PlannedWorkflow,
): void {
  if (run.conclusion !== 'startup_failure') return;
  const reason =
    describeRun?.(run.id).startupError ??
    `GitHub refused it before any job started, and gives the reason at ${run.url}. Common ones are a called workflow that asks for more permissions than its caller has, which --offline finds too, and an action that the repository does not allow.`;
  throw new TestFailure('run-failed', `The run of ${name} ended as startup_failure. ${reason}`);
}

/** A run is green even if only `pre_activation` ran, so its jobs have to be checked. */
export function checkJobs(result: WorkflowRunResult, expect: RunChecks): void {
  const { record } = result;
  const { agentic, version } = result.workflow;
  const { run, jobs, workflow } = record;
  const { conclusion } = run;
  // Whether its jobs ended as the scenario says is judged with its other expectations.
  if (conclusion !== 'skipped' && stopsAgent(expect)) return;
  // That it failed for a refusal, and for nothing else, has been checked.
  const hasFailed = jobs.some((job) => job.name === 'agent' && job.conclusion === 'failure');
  if (hasFailed && result.requests.some(({ expected }) => expected === 'refused')) return;
  const { unfinished } = record.agent ?? {};
  if (unfinished && !NO_OUTPUT.includes(unfinished)) {
    throw new TestFailure('run-failed', `The agent of ${workflow.name} broke down: ${unfinished}.`);
  }
  if (unfinished && conclusion === 'success' && has(version, 'incompleteRunFails')) {
    throw new TestFailure(
      'output-wrong',
      `The run of ${workflow.name} succeeded without an output, though this gh-aw fails such a run.`,
    );
  }
  const succeeded = (name: string): boolean =>
    jobs.some((job) => job.name === name && job.conclusion === 'success');
  if (conclusion === 'skipped' || (agentic && !succeeded('agent'))) {
    throw new TestFailure(
      'not-activated',
      conclusion === 'failure'
        ? `The agent of ${workflow.name} did not succeed. If it should not, say so under "expect.jobs".`
        : `${workflow.name} did not activate: ${whyInactive(succeeded)}.`,
    );
  }
  const handlers = jobs.find(({ name }) => name === 'safe_outputs');
  if (handlers?.conclusion === 'skipped' && expect.jobs?.safe_outputs !== 'skipped') {
    throw new TestFailure(
      'run-failed',
      `The run of ${workflow.name} skipped its safe_outputs job.`,
    );
  }
}

/**
 * Throws unless every job that did not succeed has failed for a reason that the test expects. The
 * jobs of the workflows that it calls are checked with their own agent's output.
 */
export async function checkFailures(
  github: GitHub,
  result: WorkflowRunResult,
  expect: RunChecks,
  calledJobs: Job[],
): Promise<void> {
  const { run, jobs, startedBy } = result.record;
  const isGreen = run.conclusion === 'success' || run.conclusion === 'skipped';
  // In a green run a job may fail by `continue-on-error`.
  const failed = jobs
    .filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped')
    .filter(({ name }) => !isGreen || expect.jobs?.[name] === 'failure');
  // A caller's jobs have been checked already, and may be why the run failed.
  const hasCause = failed.length > 0 || callsWorker(startedBy);
  if (!isGreen && (run.conclusion !== 'failure' || !hasCause)) {
    throw await explainFailedRun(github, result.record);
  }
  for (const job of failed.filter(({ id }) => !calledJobs.some((one) => one.id === id))) {
    if (await failedAsExpected(github, job, result, expect)) continue;
    const failure = await explainFailedRun(github, result.record);
    const advice = failure.cause === 'run-failed' && adviceOnFailure(job, expect);
    if (advice) failure.message = `${failure.message.replace(/\.$/, '')}. ${advice}`;
    throw failure;
  }
}

function whyInactive(succeeded: (job: string) => boolean): string {
  if (succeeded('activation')) {
    return 'its agent job was skipped, by its own "if:", a job that it needs, or the daily cap on AI credits';
  }
  if (succeeded('pre_activation')) {
    return "its pre_activation job turned the event away. That job's log says why";
  }
  return 'every run since the trigger was skipped, so the event did not meet the condition in its lock';
}
