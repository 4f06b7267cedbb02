import { listCheckRuns } from '../github/check-runs.js';
import type { GitHub } from '../github/client.js';
import { branchesStartingWith } from '../github/files.js';
import type { Baseline } from '../model/fixtures.js';
import { awaitedRuns, type Plan } from '../model/plan.js';
import type { TestUndo } from '../model/undo.js';
import { unique } from '../util/values.js';

export async function takeBaseline(github: GitHub, plan: Plan, branch: string): Promise<Baseline> {
  const branches = await Promise.all(
    plan.branches.map(async (one) => ({
      ...one,
      heads: await branchesStartingWith(github, one.repository, one.name),
    })),
  );
  const checkRuns = await Promise.all(
    plan.checkRuns.map((name) => listCheckRuns(github, plan.repository, branch, name)),
  );
  return { branches, checkRuns: new Set(checkRuns.flat().map(({ id }) => id)) };
}

/** Without a baseline, branches that a run pushes cannot be told from older ones, and are left. */
export function undoOf(
  plan: Plan,
  actor: string | undefined,
  since: number,
  baseline?: Baseline,
): TestUndo {
  const older = plan.searches.flatMap(({ fixture }) => fixture ?? []);
  const pulls = [...plan.items, ...older].filter(({ kind }) => kind === 'pull request');
  const pushes = awaitedRuns(plan).filter(({ trigger }) => trigger.push);
  return {
    kind: 'test',
    repository: plan.repository,
    name: plan.name,
    tag: plan.tag,
    actor,
    since,
    repositories: Object.keys(plan.raises),
    workflows: plan.workflows.map(({ name, file, title }) => ({ name, file, title })),
    branches: (baseline?.branches ?? []).map(({ heads, ...branch }) => ({
      ...branch,
      keep: [...heads.keys()],
    })),
    fixtureBranches: unique([
      ...pulls.map(({ fork, repository }) => fork ?? repository),
      ...pushes.map(({ repository }) => repository),
    ]),
    releases: plan.releases,
    analyses: plan.uploadsAnalyses,
    caches: plan.savesCaches || undefined,
    projects: unique(plan.prerequisites.flatMap((one) => (one.kind === 'project' ? one.name : []))),
    trackers: unique(plan.prerequisites.flatMap((one) => (one.kind === 'tracker' ? one.name : []))),
    createsProjects: plan.prerequisites.some(({ kind }) => kind === 'new-project'),
  };
}
