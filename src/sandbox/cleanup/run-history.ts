import { posix } from 'node:path';
import type { GitHub } from '../../github/client.js';
import { getFile } from '../../github/files.js';
import type { Item } from '../../github/items.js';
import { JobLists, type Job } from '../../github/jobs.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { CLOCK_SLACK, LONGEST_JOB } from '../../github/time.js';
import { isOwnIssue, markedRuns, markedWorkflows } from '../../outputs/gh-aw/markers.js';
import { lockFileOf } from '../../suite/lock.js';
import { isOnlyForTests } from '../../suite/select.js';
import { memoized } from '../../util/memoized.js';
import { unique } from '../../util/values.js';

export const BOT = /^github-actions$|\[bot]$/;
const FENCED = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))/gm;
/** Shorter numbers are too common to look each up. */
const RUN_ID = /(?<!\d)\d{7,15}(?!\d)/g;
const PAGE_SIZE = 100;
const REPLAYS_SAMPLES = /^\s+GH_AW_SAMPLES:/m;

/** The jobs in which gh-aw writes. A called workflow's have its caller's name in front. */
const OUTPUT_JOBS = /(^|\/ )(safe_outputs|upload_\w+)$/;
const REPORTING_JOBS = /(^|\/ )(safe_outputs|conclusion)$/;
export const ANY_JOB = /./;

export type WorkflowRun = Awaited<ReturnType<GitHub['rest']['actions']['getWorkflowRun']>>['data'];

/** GitHub's record of the sandbox's runs. Unlike a marker, it cannot be copied. */
export class RunHistory {
  readonly #github: GitHub;
  readonly #sandbox: string;

  readonly byId = memoized(async (id) => {
    const where = { ...at(this.#sandbox), run_id: Number(id) };
    return (await ifFound(this.#github.rest.actions.getWorkflowRun(where)))?.data;
  });

  readonly #jobLists: JobLists;
  readonly #jobs = new Map<number, Job[]>();

  /** Unfiltered, because filtered lists come from an index that lags. */
  readonly #page = memoized(async (key) => {
    const [page, workflow = ''] = key.split(/ (.*)/);
    const request = this.#github.rest.actions.listWorkflowRuns({
      ...at(this.#sandbox),
      workflow_id: posix.basename(lockFileOf(workflow)),
      exclude_pull_requests: true,
      per_page: PAGE_SIZE,
      page: Number(page),
    });
    return (await ifFound(request))?.data.workflow_runs ?? [];
  });

  readonly #replaysSamples = memoized(async (key) => {
    const [commit, workflow = ''] = key.split(/ (.*)/);
    const lock = await getFile(this.#github, this.#sandbox, lockFileOf(workflow), commit);
    return REPLAYS_SAMPLES.test(lock?.bytes.toString() ?? '');
  });

  constructor(github: GitHub, sandbox: string) {
    this.#github = github;
    this.#sandbox = sandbox;
    this.#jobLists = new JobLists(github, sandbox);
  }

  /** A workflow is a test if it is named like one, or if its lock replays samples. */
  async isTest(workflow: string, commit?: string): Promise<boolean> {
    return isOnlyForTests(workflow) || this.#replaysSamples(`${commit ?? 'HEAD'} ${workflow}`);
  }

  async isOfTest({ path, head_sha: commit }: WorkflowRun): Promise<boolean> {
    const workflow = workflowOfLock(path);
    return workflow !== undefined && this.isTest(workflow, commit);
  }

  /** Whether one of these jobs of the run was running at a time. */
  async wasRunning(run: WorkflowRun, names: RegExp, time: number): Promise<boolean> {
    const { id, html_url: url, path, head_sha: headSha } = run;
    const jobs =
      this.#jobs.get(id) ??
      (await this.#jobLists.of({ id, url, file: path.replace(/@.*/, ''), headSha }, 'all'));
    this.#jobs.set(id, jobs);
    return jobs.some(
      ({ name, span }) =>
        names.test(name) &&
        span !== undefined &&
        time >= span.start - CLOCK_SLACK &&
        time <= (span.end ?? Infinity) + CLOCK_SLACK,
    );
  }

  /** The test run whose id is in a text, if one of these jobs of it was running when that was written. */
  async namedIn(text: string, time: number, jobs = OUTPUT_JOBS): Promise<WorkflowRun | undefined> {
    for (const id of unique(text.match(RUN_ID) ?? [])) {
      const run = await this.byId(id);
      if (run && (await this.isOfTest(run)) && (await this.wasRunning(run, jobs, time))) return run;
    }
    return undefined;
  }

  /** The run in which a workflow was being tested, and was writing its outputs at a time. */
  async writingAt(workflow: string, time: number): Promise<WorkflowRun | undefined> {
    for (let page = 1; ; page++) {
      const runs = await this.#page(`${page} ${workflow}`);
      for (const run of runs.filter((one) => spans(one, time))) {
        if ((await this.isOfTest(run)) && (await this.wasRunning(run, OUTPUT_JOBS, time))) {
          return run;
        }
      }
      const oldest = Date.parse(runs.at(-1)?.created_at ?? '');
      if (runs.length < PAGE_SIZE || oldest < time - LONGEST_JOB) return undefined;
    }
  }
}

/** From a run's path, or an analysis's key. */
export function workflowOfLock(path: string): string | undefined {
  return /^\.github\/workflows\/([^/]+)\.lock\.yml(?:$|[@:])/.exec(path)?.[1];
}

function spans({ status, conclusion, created_at, updated_at }: WorkflowRun, time: number): boolean {
  if (conclusion === 'skipped' || Date.parse(created_at) > time) return false;
  return status !== 'completed' || Date.parse(updated_at) + CLOCK_SLACK >= time;
}

/**
 * The test run that created an item, or the reason to doubt the item's markers. Markers can be
 * copied, so the run must have been writing its outputs when the item was created, as its author.
 */
export async function creatorOf(
  item: Item,
  runs: RunHistory,
): Promise<WorkflowRun | string | undefined> {
  const markers = markerLinesOf(item.body);
  const [runIds, workflows] = [unique(markedRuns(markers)), unique(markedWorkflows(markers))];
  const unproven = (doubt: string): string | undefined =>
    workflows.some(isOnlyForTests) ? doubt : undefined;
  if (runIds.length > 1 || workflows.length > 1) return unproven('It names several runs.');

  const [[runId], [workflow]] = [runIds, workflows];
  if (runId === undefined) {
    // With `footer: false`, the workflow's name is all there is.
    if (workflow === undefined || !(await runs.isTest(workflow))) return undefined;
    const run = BOT.test(item.author) ? await runs.writingAt(workflow, item.createdAt) : undefined;
    return run ?? `It names ${workflow}, but no run of that workflow created it.`;
  }

  const run = await runs.byId(String(runId));
  if (!run) return unproven(`It names run ${runId}, which the sandbox no longer has.`);
  if (!(await runs.isOfTest(run))) return undefined;
  // gh-aw's own issues are shared with production. Only a report on this one workflow is the test's.
  const isReport = isOwnIssue(item) && Boolean(run.name && item.title.includes(run.name));
  // An update leaves the run's marker, but not the workflow's.
  const isCreation = isReport || (workflow !== undefined && !isOwnIssue(item));
  const isAuthor = BOT.test(item.author) || item.author === run.actor?.login;
  const jobs = isReport ? REPORTING_JOBS : OUTPUT_JOBS;
  return isCreation && isAuthor && (await runs.wasRunning(run, jobs, item.createdAt))
    ? run
    : `It names the test run ${runId}, which did not create it.`;
}

/** The lines that hold only an HTML comment, which leaves out markers in quotes and code blocks. */
export function markerLinesOf(body: string): string {
  return body
    .replaceAll('\r\n', '\n')
    .replace(FENCED, '')
    .split('\n')
    .filter((line) => /^<!--.*-->\s*$/.test(line))
    .join('\n');
}
