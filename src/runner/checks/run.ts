import { listArtifacts, readArtifact } from '../../github/artifacts.js';
import type { GitHub } from '../../github/client.js';
import { printedLines } from '../../github/job-log.js';
import { readJobLog } from '../../github/jobs.js';
import { excerptOf } from '../../github/log-excerpt.js';
import type { Matchers } from '../../model/matchers.js';
import { seeksSomething, stopsAgent, type RunChecks } from '../../model/run-checks.js';
import { artifactsNamed, type RunRecord } from '../../outputs/evidence/run-record.js';
import { hasForbidden, match } from '../../outputs/matchers/match.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';
import { derivedFailures, describeFailure, INCOMPLETE } from '../../outputs/verify/failures.js';
import { AGENT_OUTPUT } from '../../outputs/verify/read-run-record.js';
import {
  describeArtifact,
  describeEnding,
  describeFile,
  describeLog,
} from '../../plan/run-checks.js';
import { unique } from '../../util/values.js';

const LAST_LINES = 12;

/** Checks how the runs and their jobs ended, and the logs and artifacts of the awaited one. */
export async function checkRunExpectations(
  { github, rehearsal }: { github: GitHub; rehearsal?: boolean },
  expect: RunChecks,
  runResults: WorkflowRunResult[],
): Promise<CheckResult[]> {
  const derived = stopsAgent(expect) ? [] : runResults.flatMap(checkDerivedFailures);
  const awaited = runResults.find(({ workflow }) => !workflow.generated);
  if (!awaited) return derived;
  const { record } = awaited;
  const contents = [
    ...(await checkLogs(github, record, runResults, expect)),
    ...(await checkArtifacts(github, record, expect)),
  ];
  // A rehearsal has the whole of what the agent asked for.
  const ofAgent = describeFile('agent', AGENT_OUTPUT, []);
  const isPartial = ({ description }: CheckResult): boolean => !description.startsWith(ofAgent);
  return [
    ...derived,
    ...checkConclusions(awaited, expect),
    ...contents.map((check) => (rehearsal && isPartial(check) ? asRehearsed(check) : check)),
  ];
}

/** Why each job failed was checked when the run ended. Here it must have failed at all. */
function checkDerivedFailures({ workflow, record, requests }: WorkflowRunResult): CheckResult[] {
  return derivedFailures(workflow, requests)
    .filter(({ isCertain }) => isCertain)
    .map((failure) => {
      const check = checkJob(record, failure.job, 'failure');
      const outcome = check.outcome === 'failed' || failure.isProof ? check.outcome : 'held';
      return { ...check, description: describeFailure(failure), outcome };
    });
}

function checkConclusions(result: WorkflowRunResult, { run, jobs = {} }: RunChecks): CheckResult[] {
  const { record } = result;
  const ofJobs = Object.entries(jobs).map(([name, result]) => checkJob(record, name, result));
  if (!run) return ofJobs;
  const { url, conclusion } = record.run;
  const isUnintended = jobs[INCOMPLETE.job] !== 'failure' && failsOnlyForNoSamples(result);
  const found = isUnintended ? 'a failure only because it has no samples' : conclusion;
  const check = { description: describeEnding(run), url, expected: run, found };
  const ofRun: CheckResult =
    found === run
      ? { ...check, outcome: run === 'failure' ? 'proved' : 'held' }
      : { ...check, outcome: 'failed', cause: run === 'success' ? 'run-failed' : 'output-wrong' };
  return [ofRun, ...ofJobs];
}

/** gh-aw fails a run that replays nothing, whatever becomes of the workflow's own jobs and steps. */
function failsOnlyForNoSamples({ workflow, record, requests }: WorkflowRunResult): boolean {
  const failing = record.jobs.filter(({ conclusion }) => conclusion === 'failure');
  const isOnlyGhAw = failing.length > 0 && failing.every(({ name }) => name === INCOMPLETE.job);
  return workflow.replays && requests.length === 0 && isOnlyGhAw;
}

/** A matrix lists a job several times, and then each must end so. */
function checkJob(
  record: RunRecord,
  name: string,
  expected: NonNullable<RunChecks['jobs']>[string],
): CheckResult {
  const jobs = record.jobs.filter((job) => job.name === name);
  const check = { description: describeEnding(expected, name), expected };
  if (jobs.length === 0) return { ...check, ...noSuchJob(record) };
  const other = jobs.find(({ conclusion }) => conclusion !== expected);
  if (other) return { ...check, url: other.url, ...failed('output-wrong', other.conclusion) };
  return { ...check, outcome: 'proved', url: jobs[0]?.url };
}

function noSuchJob({ jobs, run }: RunRecord): Omit<CheckResult, 'description'> {
  const found = `no such job. The run has ${unique(jobs.map(({ name }) => name)).join(', ')}`;
  return { ...failed('output-missing', found), url: run.url };
}

async function checkLogs(
  github: GitHub,
  own: RunRecord,
  runResults: WorkflowRunResult[],
  { logs = {} }: RunChecks,
): Promise<CheckResult[]> {
  const checkLog = async ([key, matchers]: [string, Matchers]): Promise<CheckResult> => {
    const description = describeLog(key, matchers);
    const [, worker, name = key] = /^([^/ ]+)\/([\w-]+)$/.exec(key) ?? [];
    const ofWorker = runResults.find(
      ({ workflow }) => (workflow.original ?? workflow.name) === worker,
    );
    const record = worker === undefined ? own : ofWorker?.record;
    if (!record) return { description, ...failed('output-missing', 'no such run') };
    const jobs = record.jobs.filter((job) => job.name === name);
    if (jobs.length === 0) return { description, ...noSuchJob(record) };
    const ran = jobs.filter(({ conclusion }) => conclusion !== 'skipped');
    const texts = await Promise.all(
      ran.map((job) => readJobLog(github, record.run.repository, job)),
    );
    const check = { description, url: jobs[0]?.url };
    if (ran.length === 0 || texts.includes('')) {
      const found = ran.length === 0 ? 'no log, because the job was skipped' : 'no log';
      return { ...check, ...failed('output-missing', found) };
    }
    const lines = texts.flatMap(printedLines).filter(Boolean);
    const checked = checkText(matchers, lines.join('\n'));
    const offending = checked.forbidden ? lines.filter((line) => hasForbidden(matchers, line)) : [];
    const shown = offending.length > 0 ? offending : lines.slice(-LAST_LINES);
    return { ...check, ...checked, found: excerptOf(shown).join('\n') || 'nothing printed' };
  };
  return Promise.all(Object.entries(logs).map(checkLog));
}

async function checkArtifacts(
  github: GitHub,
  record: RunRecord,
  { artifacts }: RunChecks,
): Promise<CheckResult[]> {
  if (!artifacts) return [];
  // The record may have only gh-aw's own. It still knows those that have expired since.
  const all = [...(await listArtifacts(github, record.run)), ...record.artifacts];
  const where = { url: record.run.url, found: unique(all.map(({ name }) => name)).join(', ') };
  const checked: CheckResult[] = [];
  for (const [name, expected] of Object.entries(artifacts)) {
    const artifact =
      artifactsNamed(all, name, record.called === true)[0] ?? all.find((one) => one.name === name);
    if (expected === 'none') {
      const check = { ...where, description: describeArtifact(name, 'none') };
      const unwanted = { outcome: 'failed', cause: 'output-unexpected', forbidden: true } as const;
      checked.push(artifact ? { ...check, ...unwanted } : { ...check, outcome: 'held' });
    } else if (!artifact || expected === 'present') {
      const check = { ...where, description: describeArtifact(name, 'present') };
      const missing = { outcome: 'failed', cause: 'output-missing' } as const;
      checked.push(artifact ? { ...check, outcome: 'proved' } : { ...check, ...missing });
    } else {
      const files = await readArtifact(github, artifact, (path) => Object.hasOwn(expected, path));
      for (const [path, matchers] of Object.entries(expected)) {
        const check = { description: describeFile(name, path, matchers), url: where.url };
        checked.push({ ...check, ...checkText(matchers, files.get(path)) });
      }
    }
  }
  return checked;
}

function checkText(matchers: Matchers, text?: string): Omit<CheckResult, 'description'> {
  const { holds, ...sides } = match(matchers, text);
  if (holds) return { ...sides, outcome: seeksSomething(matchers) ? 'proved' : 'held' };
  if (text === undefined) return { ...sides, ...failed('output-missing', 'no such file') };
  const forbidden = hasForbidden(matchers, text);
  return { ...sides, outcome: 'failed', cause: 'output-wrong', forbidden };
}

/** A rehearsal has only a part of what a run prints and uploads, so what it lacks shows nothing. */
function asRehearsed(check: CheckResult): CheckResult {
  if (check.outcome === 'proved' || check.forbidden) return check;
  const found =
    'a rehearsal executes no steps, so it lacks what they print and upload. Run it on GitHub';
  return { description: check.description, outcome: 'unknown', found };
}
