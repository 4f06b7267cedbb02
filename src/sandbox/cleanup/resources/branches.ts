import type { GitHub } from '../../../github/client.js';
import { branchesStartingWith, branchHead, deleteRef } from '../../../github/files.js';
import { at, sameName } from '../../../github/repository-name.js';
import { isBranchOf } from '../../../outputs/gh-aw/names.js';
import { fixtureBranchPrefix } from '../../../plan/builder.js';
import { MINUTE } from '../../../util/clock.js';
import type { Branch } from '../bulk-deleter.js';
import type { Verdict } from '../filter.js';
import type { Resource, Scope, TestScope } from '../resource.js';
import {
  FIXTURE_COMMIT,
  OUTPUT_BRANCH,
  BOT_ADDRESS,
  CHANGED,
  isOfAnyTest,
} from './branch-origins.js';
import { fixturesOfTest, isOutputOfTest } from './items.js';

/** What follows the tag in a fixture's branch. */
const FIXTURE_SUFFIX = /^\d+(-\d+)*(-base)?$/;
/** A commit is dated by the clock of the runner that made it. */
const RUNNER_SKEW = MINUTE;

/** The branches of fixtures, of pull requests that runs opened, and of assets. */
export const branches: Resource<Branch> = {
  name: 'branches',
  describe: describeBranch,
  remove: (branch, { deleter }) => deleter.deleteBranch(branch),
  test: {
    list: async (scope) => [...(await outputBranches(scope)), ...(await fixtureBranches(scope))],
    // Only after the test has ended can somebody else have begun to use one.
    isOurs: (branch, scope) => scope.undo.until === undefined || isOnlyUsedByTest(branch, scope),
  },
  repository: {
    list: async ({ github, repository }) =>
      (await listBranches(github, repository.name, '')).filter(
        ({ name }) => name !== repository.defaultBranch,
      ),
    async isOurs(branch, scope) {
      const verdict = await isOfAnyTest(branch, scope);
      const staying = [...scope.open].filter(({ kind }) => kind === 'pull request');
      if (verdict !== true || staying.length === 0) return verdict;
      const pulls = await pullsUsing(scope.github, branch);
      return unlessItCloses(
        pulls.find(({ number }) => staying.some((one) => one.number === number)),
      );
    },
  },
};

/** Assets, preserved names, and what was pushed for a pull request that was never opened. */
export const namedBranches: Resource<Branch> = {
  name: 'named branches',
  describe: describeBranch,
  remove: ({ repository, name }, { github }) => deleteRef(github, repository, `heads/${name}`),
  test: {
    async list({ github, undo, runIds }) {
      const found = new Map<string, Branch>();
      for (const wanted of runIds.length > 0 ? undo.branches : []) {
        for (const branch of await listBranches(github, wanted.repository, wanted.name)) {
          if (wanted.keep.includes(branch.name) || !isBranchOf(branch.name, wanted)) continue;
          found.set(describeBranch(branch).what, branch);
        }
      }
      return [...found.values()];
    },
    // Anybody can have chosen the same name, so these are always checked.
    isOurs: async (branch, scope) =>
      (await openPulls(scope.github, branch, 'head')).length === 0 &&
      isOnlyUsedByTest(branch, scope),
  },
};

/** A base for pull requests is ours only while it is at the commit that we gave it. */
export async function removeBaseBranch(branch: Branch, { github, keep }: Scope): Promise<void> {
  const head = await branchHead(github, branch.repository, branch.name);
  if (head === undefined) return;
  const verdict =
    head === branch.sha ? unlessItCloses((await openPulls(github, branch, 'base'))[0]) : CHANGED;
  if (verdict === true) await deleteRef(github, branch.repository, `heads/${branch.name}`);
  else keep(describeBranch(branch).what, verdict);
}

export function describeBranch({ repository, name }: Branch): { what: string } {
  return { what: `branch ${name} in ${repository}` };
}

interface Pull {
  number: number;
  created_at: string;
}

export function openPulls(
  github: GitHub,
  { repository, name }: Branch,
  end: 'head' | 'base',
): Promise<Pull[]> {
  const where = { ...at(repository), state: 'open', per_page: 100 } as const;
  const filter = end === 'head' ? { head: `${where.owner}:${name}` } : { base: name };
  return github.paginate(github.rest.pulls.list, { ...where, ...filter });
}

async function pullsUsing(github: GitHub, branch: Branch): Promise<Pull[]> {
  return [
    ...(await openPulls(github, branch, 'base')),
    ...(await openPulls(github, branch, 'head')),
  ];
}

function unlessItCloses(pull: Pull | undefined): true | string {
  return pull ? `Deleting it would close pull request #${pull.number}.` : true;
}

async function listBranches(github: GitHub, repository: string, prefix: string): Promise<Branch[]> {
  const heads = await branchesStartingWith(github, repository, prefix);
  return [...heads].map(([name, sha]) => ({ repository, name, sha }));
}

async function outputBranches(scope: TestScope): Promise<Branch[]> {
  const fixtures = fixturesOfTest(scope);
  const found: Branch[] = [];
  for (const item of scope.items) {
    if (item.kind !== 'pull request' || fixtures.has(item) || !isOutputOfTest(item, scope)) {
      continue;
    }
    const { repository } = item;
    const pull = (await scope.snapshot.item(item))?.pull;
    if (pull && OUTPUT_BRANCH.test(pull.head) && sameName(pull.headRepository ?? '', repository)) {
      found.push({ repository, name: pull.head, sha: pull.headSha });
    }
  }
  return found;
}

async function fixtureBranches({ snapshot, undo }: TestScope): Promise<Branch[]> {
  const prefix = fixtureBranchPrefix(undo.tag);
  const found: Branch[] = [];
  for (const repository of undo.fixtureBranches) {
    for (const [name, sha] of await snapshot.branches(repository, prefix)) {
      if (FIXTURE_SUFFIX.test(name.slice(prefix.length))) found.push({ repository, name, sha });
    }
  }
  return found;
}

/** The test made its newest commit, and no pull request has been opened with it since. */
async function isOnlyUsedByTest(branch: Branch, scope: TestScope): Promise<Verdict> {
  const { github, undo, runsEnded } = scope;
  const { since, until = Infinity } = undo;
  // A closed pull request still names the commit that its branch had then.
  const head = await branchHead(github, branch.repository, branch.name);
  if (head === undefined) return false;
  const { data } = await github.rest.git.getCommit({ ...at(branch.repository), commit_sha: head });
  const time = Date.parse(data.committer.date);
  // The runs of a killed test can go on for hours, in which people commit too.
  const isInTime = time <= until || data.author.email.includes(BOT_ADDRESS);
  // A fixture's branch is pushed before its test begins.
  const isOurs =
    FIXTURE_COMMIT.test(data.message) ||
    (isInTime && time >= since - RUNNER_SKEW && time <= runsEnded + RUNNER_SKEW);
  if (!isOurs) return 'Its newest commit was not made by the test.';
  const pulls = until === Infinity ? [] : await pullsUsing(github, branch);
  return unlessItCloses(
    pulls.find(({ created_at }) => Date.parse(created_at) > Math.max(until, runsEnded)),
  );
}
