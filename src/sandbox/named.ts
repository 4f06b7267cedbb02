import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import type { Named, Plan } from '../plan/plan.js';
import type { Journal } from './journal.js';

/* Labels and milestones go by name, so tests share them: they last as long as the whole run. */

type Missing = Named & { kind: 'label' | 'milestone' };

/** Finds those that do not exist yet, and writes down that they are to be removed. */
export async function journalNamed(
  github: GitHub,
  journal: Journal,
  plans: Plan[],
): Promise<Missing[]> {
  const wanted = plans.flatMap(({ labels, milestones }): Missing[] => [
    ...labels.map((label) => ({ ...label, kind: 'label' as const })),
    ...milestones.map((milestone) => ({ ...milestone, kind: 'milestone' as const })),
  ]);
  const key = ({ kind, repository, name }: Missing): string =>
    `${kind} ${repository} ${name}`.toLowerCase();
  // If one test needs it beforehand, it is made beforehand.
  const distinct = new Map(
    wanted
      .toSorted((a, b) => Number(b.createdByRun) - Number(a.createdByRun))
      .map((one) => [key(one), one]),
  );
  const missing: Missing[] = [];
  for (const named of distinct.values()) {
    const { kind, repository, name } = named;
    if (await exists(github, named)) continue;
    journal.add({ kind, repository, name });
    missing.push(named);
  }
  return missing;
}

export async function createNamed(
  github: GitHub,
  { kind, repository, name, createdByRun }: Missing,
): Promise<void> {
  if (createdByRun) return;
  const where = { ...at(repository), description: 'Made by gh-aw-e2e for one run' };
  const { createLabel, createMilestone } = github.rest.issues;
  await (kind === 'label'
    ? createLabel({ ...where, name })
    : createMilestone({ ...where, title: name }));
}

export async function findMilestone(
  github: GitHub,
  repository: string,
  title: string,
): Promise<number | undefined> {
  const milestones = await github.paginate(github.rest.issues.listMilestones, {
    ...at(repository),
    state: 'all',
    per_page: 100,
  });
  return milestones.find((milestone) => milestone.title.toLowerCase() === title.toLowerCase())
    ?.number;
}

async function exists(github: GitHub, { kind, repository, name }: Missing): Promise<boolean> {
  if (kind === 'milestone') return (await findMilestone(github, repository, name)) !== undefined;
  const labels = await github.paginate(github.rest.issues.listLabelsForRepo, {
    ...at(repository),
    per_page: 100,
  });
  return labels.some((label) => label.name.toLowerCase() === name.toLowerCase());
}
