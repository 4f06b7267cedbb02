import { branchHead } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { runsSince, type Run } from '../../github/runs.js';
import { CLOCK_SLACK, LONGEST_JOB } from '../../github/time.js';
import { Untestable, type RunPlan } from '../../model/plan.js';
import { stopsAgent } from '../../model/run-checks.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';
import { RUNS_IN_TURN } from '../../plan/steps/repeats.js';
import { SKIP_CI } from '../../sandbox/publish/commit.js';
import { MINUTE } from '../../util/clock.js';
import { TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';

const LONGEST_WAIT = 15 * MINUTE;

/**
 * An earlier run's cooldown would fail a test that expects its agent to run, and pass one that
 * expects it not to. So only the test's own may still last, and only for the second kind.
 */
export async function waitOutCooldown(test: TestContext, plan: RunPlan): Promise<void> {
  const { github, jobLists, clock, signal } = test.runContext;
  const { cooldown, repository, workflows } = plan;
  if (!cooldown) return;
  const isTurnedAway = plan.expect.notActivated === true || stopsAgent(plan.expect);
  const ours = isTurnedAway ? test.runs.map(({ id }) => id) : [];
  const endOf = (run: Run): number => run.updatedAt + cooldown + CLOCK_SLACK;
  const since = github.time() - cooldown - LONGEST_JOB;
  const recent = (await runsSince(github, repository, workflows[0].file, since)).filter(
    (run) => run.conclusion !== 'skipped' && endOf(run) > github.time() && !ours.includes(run.id),
  );
  for (const run of recent.toSorted((one, other) => other.updatedAt - one.updatedAt)) {
    if (!(await jobLists.of(run)).some(({ name, span }) => name === 'agent' && span)) continue;
    const wait = endOf(run) - github.time();
    if (wait > LONGEST_WAIT) {
      const end = new Date(endOf(run)).toISOString();
      throw new Untestable(`The cooldown after ${run.url} lasts until ${end}. Run it after that.`);
    }
    test.report('waiting for its cooldown to end');
    return clock.sleep(Math.max(wait, 0), signal);
  }
}

/** A run that we started too late for the cooldown activates through no fault of the workflow. */
export function checkWithinCooldown(test: TestContext, plan: RunPlan, late: Run): void {
  const { cooldown, workflows } = plan;
  const earlier = test.runs.findLast(
    ({ id, file }) => id !== late.id && file === workflows[0].file,
  );
  if (!cooldown || !earlier || late.createdAt + MINUTE < earlier.updatedAt + cooldown) return;
  const message = 'The cooldown was over before the next run could start.';
  throw new TestFailure('infrastructure', message, { isTransient: true });
}

/** Makes the branches of a repo-memory. One that exists is not ours to write to. */
export async function makeMemories(test: TestContext, plan: RunPlan): Promise<void> {
  const { github, sandbox, undoLater } = test.factory;
  const { repository, memories = [] } = plan;
  const { git } = github.rest;
  const where = at(repository);
  for (const { branch: name, path, text: content } of memories) {
    if (await branchHead(github, repository, name)) {
      throw new Untestable(
        `${repository} already has the branch ${name}, so nothing shows where the run's memory comes from. Delete the branch, or give the test a scenario.`,
      );
    }
    const file = { path, content, mode: '100644', type: 'blob' } as const;
    const tree = (await git.createTree({ ...where, tree: [file] })).data.sha;
    const message = `Add a fixture\n\n${sandbox.marker(repository, `branch ${name}`)}${SKIP_CI}`;
    const { sha } = (await git.createCommit({ ...where, message, tree, parents: [] })).data;
    undoLater({ kind: 'branch', repository, name, sha });
    await git.createRef({ ...where, ref: `refs/heads/${name}`, sha });
  }
}

export function checkTurns(results: WorkflowRunResult[]): CheckResult {
  const [first, second] = results
    .map(({ record: { jobs, run } }) => {
      const spans = jobs.flatMap(({ span }) => span ?? []);
      const end = Math.max(...spans.map((span) => span.end ?? Infinity));
      return { run, start: Math.min(...spans.map(({ start }) => start)), end };
    })
    .toSorted((one, other) => one.start - other.start);
  const check = { description: RUNS_IN_TURN, url: second?.run.url };
  if (first && second && second.start < first.end) {
    return {
      ...check,
      ...failed('output-wrong', 'they ran at the same time', 'one after the other'),
    };
  }
  return { ...check, outcome: 'held' };
}
