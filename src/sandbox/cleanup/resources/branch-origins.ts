import { getItem } from '../../../github/any-item.js';
import { at, sameName } from '../../../github/repository-name.js';
import { branchName } from '../../../outputs/gh-aw/names.js';
import { unique } from '../../../util/values.js';
import { NO_MARKER } from '../../ownership-marker.js';
import type { Branch } from '../bulk-deleter.js';
import type { Verdict } from '../filter.js';
import type { RepositoryScope } from '../resource.js';
import { creatorOf, workflowOfLock, ANY_JOB } from '../run-history.js';

const FIXTURE_BRANCH = /^gh-aw-e2e\/e2e[\da-f]{12}-/;
export const FIXTURE_COMMIT = /^(Add|Extend) a fixture$/m;
/** Without gh-aw's random suffix, a branch may be older than its pull request. */
export const OUTPUT_BRANCH = /-[\da-f]{16}$/;
export const BOT_ADDRESS = 'github-actions[bot]@';
export const CHANGED = 'A test made it, but somebody has committed to it since.';
const ASSET_COMMIT = /^\[skip-ci] Add \d+ asset/;

/** Whether a test made a branch, by its name and its commits alone. */
export async function isOfAnyTest(branch: Branch, scope: RepositoryScope): Promise<Verdict> {
  if (FIXTURE_BRANCH.test(branch.name)) return isFixtureBranch(branch, scope);
  if (OUTPUT_BRANCH.test(branch.name)) return isOutputBranch(branch, scope);
  if (branch.name.startsWith('memory/')) {
    // Without our marker it is a workflow's own memory, which needs no mention.
    const verdict = await isFixtureBranch(branch, scope);
    return verdict !== NO_MARKER && verdict;
  }
  return branch.name.startsWith('assets/') && isAssetsBranch(branch, scope);
}

/** Its first commit has a marker for it, and the later ones are ours or a workflow's. */
async function isFixtureBranch(
  { repository, name, sha }: Branch,
  scope: RepositoryScope,
): Promise<Verdict> {
  const { data } = await scope.github.rest.repos.listCommits({
    ...at(repository),
    sha,
    per_page: 30,
  });
  let isUntouched = true;
  for (const { message, author } of data.map(({ commit }) => commit)) {
    const marker = scope.markerIn(message, `branch ${name}`);
    if (marker) return isUntouched ? scope.covers(marker) : CHANGED;
    isUntouched &&= FIXTURE_COMMIT.test(message) || (author?.email ?? '').includes(BOT_ADDRESS);
  }
  return NO_MARKER;
}

/** A test's run opened a pull request from it, and made its newest commit. */
async function isOutputBranch(
  { repository, name, sha }: Branch,
  scope: RepositoryScope,
): Promise<Verdict> {
  const { github, history } = scope;
  const where = at(repository);
  const query = { ...where, head: `${where.owner}:${name}`, state: 'all', per_page: 100 } as const;
  for (const { number } of await github.paginate(github.rest.pulls.list, query)) {
    const item = await getItem(github, { kind: 'pull request', repository, number });
    if (!item || !sameName(item.pull?.headRepository ?? '', repository)) continue;
    const run = await creatorOf(item, history);
    if (typeof run !== 'object') continue;
    const { data } = await github.rest.git.getCommit({ ...where, commit_sha: sha });
    const isByRun = await history.wasRunning(run, ANY_JOB, Date.parse(data.committer.date));
    return isByRun ? scope.covers({ time: item.createdAt, workflowRun: run }) : CHANGED;
  }
  return false;
}

/** gh-aw starts an assets branch with no history, so it is a test's if every commit is. */
async function isAssetsBranch(
  { repository, name, sha }: Branch,
  scope: RepositoryScope,
): Promise<Verdict> {
  const { github, history } = scope;
  const uploaders = await testsThatUploadTo(name, scope);
  if (uploaders.length === 0) return false;
  const query = { ...at(repository), sha, per_page: 100 };
  let verdict: Verdict = true;
  for (const { commit } of await github.paginate(github.rest.repos.listCommits, query)) {
    const time = Date.parse(commit.committer?.date ?? '');
    let workflowRun;
    for (const workflow of ASSET_COMMIT.test(commit.message) ? uploaders : []) {
      workflowRun ??= await history.writingAt(workflow, time);
    }
    if (!workflowRun) return 'It has a commit that no test made.';
    if (verdict === true) verdict = scope.covers({ time, workflowRun });
  }
  return verdict;
}

/** By the setting in the checkout, or by gh-aw's default, which is named after the workflow. */
async function testsThatUploadTo(branch: string, scope: RepositoryScope): Promise<string[]> {
  const { github, sandbox, plans, history } = scope;
  const query = { ...at(sandbox), per_page: 100 };
  const registered = await github.paginate(github.rest.actions.listRepoWorkflows, query);
  const workflows = unique([
    ...plans
      .filter(({ branches }) => branches.some(({ name }) => name === branch))
      .flatMap(({ workflows }) => workflows.map(({ name }) => name)),
    ...registered
      .filter(({ name }) => sameName(branchName(`assets/${name}`), branch))
      .flatMap(({ path }) => workflowOfLock(path) ?? []),
  ]);
  const areTests = await Promise.all(workflows.map((workflow) => history.isTest(workflow)));
  return workflows.filter((_, index) => areTests[index]);
}
