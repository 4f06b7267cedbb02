import type { GitHub } from '../github/client.js';
import { at, sameName } from '../github/repository-name.js';
import { unless } from '../github/status.js';
import type { Plan } from '../model/plan.js';
import type { Named } from '../model/resources.js';
import type { Sandbox } from './sandbox.js';

interface NamedRef {
  kind: 'label' | 'milestone';
  repository: string;
  name: string;
}

/** A label or a milestone that a repository has. */
export interface Existing extends NamedRef {
  description: string | null;
  /** Only a milestone has one. */
  number?: number;
}

type Shared = Named & NamedRef;

/**
 * Tests share labels and milestones, which therefore last as long as the whole run. Those that do
 * not exist yet are created, here or by a workflow, and are removed in the end.
 */
export async function provideNamed(
  { github, journal, marker }: Sandbox,
  plans: Pick<Plan, 'labels' | 'milestones'>[],
): Promise<void> {
  const wanted = plans.flatMap(({ labels, milestones }): Shared[] => [
    ...labels.map((label) => ({ ...label, kind: 'label' as const })),
    ...milestones.map((milestone) => ({ ...milestone, kind: 'milestone' as const })),
  ]);
  const key = ({ kind, repository, name }: Shared): string =>
    `${kind} ${repository} ${name}`.toLowerCase();
  // If one test needs it beforehand, it is made beforehand.
  const prerequisitesLast = wanted.toSorted(
    (one, other) => Number(other.createdByRun) - Number(one.createdByRun),
  );
  const lists = new Map<string, Existing[]>();
  for (const named of new Map(prerequisitesLast.map((one) => [key(one), one])).values()) {
    const { kind, repository, name, createdByRun } = named;
    const place = `${kind} ${repository}`;
    if (!lists.has(place)) lists.set(place, await listNamed(github, kind, repository));
    if (lists.get(place)?.some((one) => sameName(one.name, name))) continue;
    const entry = journal.add({ kind, repository, name, since: github.time() });
    if (createdByRun) continue;
    const description = `For one test run. ${marker(repository, `${kind} ${name}`)}`;
    const where = { ...at(repository), description };
    const creation: Promise<unknown> =
      kind === 'label'
        ? github.rest.issues.createLabel({ ...where, name })
        : github.rest.issues.createMilestone({ ...where, title: name });
    // Somebody else has just created it, or the name is invalid, which its test will show.
    if (!(await unless([422], creation))) journal.settle(entry);
  }
}

export async function listNamed(
  github: GitHub,
  kind: NamedRef['kind'],
  repository: string,
): Promise<Existing[]> {
  const { listLabelsForRepo, listMilestones } = github.rest.issues;
  const where = { ...at(repository), per_page: 100 };
  if (kind === 'label') {
    const labels = await github.paginate(listLabelsForRepo, where);
    return labels.map(({ name, description }) => ({ kind, repository, name, description }));
  }
  const milestones = await github.paginate(listMilestones, { ...where, state: 'all' });
  return milestones.map(({ title: name, description, number }) => ({
    kind,
    repository,
    name,
    description,
    number,
  }));
}

export async function findNamed(
  github: GitHub,
  { kind, repository, name }: NamedRef,
): Promise<Existing | undefined> {
  return (await listNamed(github, kind, repository)).find((one) => sameName(one.name, name));
}
