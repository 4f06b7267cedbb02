import type { GitHub } from '../github/client.js';
import { fromIssue, type Item } from '../github/items.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';

/** A label or a milestone that a repository has. */
export interface Existing {
  kind: 'label' | 'milestone';
  name: string;
  description: string | null;
  isOn(item: Item): boolean;
  /** The issues and pull requests that have it. */
  users(state: 'all' | 'closed'): Promise<Item[]>;
  remove: () => Promise<unknown>;
}

export async function listLabels(github: GitHub, repository: string): Promise<Existing[]> {
  const where = { ...at(repository), per_page: 100 };
  const labels = await github.paginate(github.rest.issues.listLabelsForRepo, where);
  return labels.map((label) => fromLabel(github, repository, label));
}

export async function findLabel(
  github: GitHub,
  repository: string,
  name: string,
): Promise<Existing | undefined> {
  const reply = await ifFound(github.rest.issues.getLabel({ ...at(repository), name }));
  return reply && fromLabel(github, repository, reply.data);
}

export async function listMilestones(
  github: GitHub,
  repository: string,
): Promise<(Existing & { number: number })[]> {
  const { issues } = github.rest;
  const where = at(repository);
  const all = await github.paginate(issues.listMilestones, {
    ...where,
    state: 'all',
    per_page: 100,
  });
  return all.map(({ title, description, number }) => ({
    kind: 'milestone',
    name: title,
    number,
    description,
    isOn: (item) => item.milestone?.number === number,
    users: (state) => itemsWith(github, repository, { milestone: String(number), state }),
    remove: () => ifFound(issues.deleteMilestone({ ...where, milestone_number: number })),
  }));
}

export async function findMilestone(
  github: GitHub,
  repository: string,
  title: string,
): Promise<(Existing & { number: number }) | undefined> {
  return (await listMilestones(github, repository)).find(({ name }) => sameName(name, title));
}

function fromLabel(
  github: GitHub,
  repository: string,
  { name, description }: Pick<Existing, 'name' | 'description'>,
): Existing {
  return {
    kind: 'label',
    name,
    description,
    isOn: (item) => item.labels.some((label) => sameName(label, name)),
    users: (state) => itemsWith(github, repository, { labels: name, state }),
    remove: () => ifFound(github.rest.issues.deleteLabel({ ...at(repository), name })),
  };
}

async function itemsWith(
  github: GitHub,
  repository: string,
  filter: { state: 'all' | 'closed'; labels?: string; milestone?: string },
): Promise<Item[]> {
  const request = { ...at(repository), ...filter, per_page: 100 };
  const issues = await github.paginate(github.rest.issues.listForRepo, request);
  return issues.map((issue) => fromIssue(repository, issue));
}
