import { pageOfRuns, type Run } from '../../github/runs.js';
import { ifFound } from '../../github/status.js';
import { CLOCK_SLACK } from '../../github/time.js';
import { listWorkflows } from '../../github/workflows.js';
import { follows } from '../../plan/bystanders.js';
import { passesBranchFilter } from '../../plan/triggers/paths.js';
import { filesIn } from '../../suite/files.js';
import { readListener } from '../../suite/listener.js';
import { TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';

/** GitHub does not say whose `workflow_run` event started a run, so ours must be the only one that could have. */
export async function checkNoOtherLeader(
  test: TestContext,
  run: Run,
  since: number,
): Promise<void> {
  if (run.event !== 'workflow_run') return;
  const { github, workspace, plans } = test.runContext;
  const listener = readListener(run.file, filesIn(workspace.clone.directory)(run.file) ?? '');
  const filter = listener.events?.workflow_run;
  if (!filter) return;
  const couldHave = ({ conclusion, createdAt, updatedAt, headBranch }: Run): boolean => {
    const end = conclusion === undefined ? Infinity : updatedAt;
    const firstEvent = filter.types.join() === 'completed' ? end : createdAt;
    const isInTime = end >= since && firstEvent <= run.createdAt + CLOCK_SLACK;
    return isInTime && passesBranchFilter(filter, headBranch);
  };
  // No other test runs meanwhile.
  const ours = plans.flatMap(({ workflows }) => workflows.map(({ file }) => file));
  for (const { id, name, path } of await listWorkflows(github, run.repository)) {
    if (ours.includes(path) || !follows(listener, name)) continue;
    const runs = await ifFound(
      pageOfRuns(github, run.repository, { page: 1, per_page: 50 }, `${id}`),
    );
    const other = runs?.find(couldHave);
    if (!other) continue;
    test.addRun(run);
    throw new TestFailure(
      'infrastructure',
      `${run.workflow} also follows "${name}", whose run ${other.url} could have started it in place of the test's. Run the test again. If the test itself starts ${path}, list that under "pause".`,
    );
  }
}
