import { fromIssue, nameOf, type Item } from '../github/items.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { isFixtureLike } from '../sandbox/stamp.js';
import { authorshipOf } from './outputs.js';
import type { Survey } from './survey.js';

interface Named {
  kind: 'label' | 'milestone';
  name: string;
  description: string | null;
  isOn(item: Item): boolean;
  /** Narrows a list of issues to those that have it. */
  filter: { labels: string } | { milestone: string };
  remove: () => Promise<unknown>;
}

/** Labels and milestones. `staying` are the items that will stay open. */
export async function surveyNamed(survey: Survey, staying: Item[]): Promise<void> {
  for (const named of await listNamed(survey)) {
    const { kind, name, description, remove } = named;
    const what = `${kind} "${name}" in ${survey.repository.name}`;
    const stamp = survey.stampIn(description, `${kind} ${name}`);
    if (!stamp || !survey.wants(what, stamp)) continue;
    const user = staying.find((item) => named.isOn(item)) ?? (await closedUser(survey, named));
    if (user) survey.spare(what, `A test made it, but ${nameOf(user)} has it.`);
    else survey.litter.push({ action: 'delete', what, remove });
  }
}

async function listNamed({ ground: { github }, repository }: Survey): Promise<Named[]> {
  const { issues } = github.rest;
  const where = at(repository.name);
  const labels = await github.paginate(issues.listLabelsForRepo, { ...where, per_page: 100 });
  const milestones = await github.paginate(issues.listMilestones, {
    ...where,
    state: 'all',
    per_page: 100,
  });
  return [
    ...labels.map(({ name, description }): Named => ({
      kind: 'label',
      name,
      description,
      isOn: (item) => item.labels.some((label) => sameName(label, name)),
      filter: { labels: name },
      remove: () => ifFound(issues.deleteLabel({ ...where, name })),
    })),
    ...milestones.map(({ title, description, number }): Named => ({
      kind: 'milestone',
      name: title,
      description,
      isOn: (item) => item.milestone?.number === number,
      filter: { milestone: String(number) },
      remove: () => ifFound(issues.deleteMilestone({ ...where, milestone_number: number })),
    })),
  ];
}

/** Somebody's closed item would lose it for good. */
async function closedUser(survey: Survey, { filter }: Named): Promise<Item | undefined> {
  const { github, runs } = survey.ground;
  const { name } = survey.repository;
  const closed = await github.paginate(github.rest.issues.listForRepo, {
    ...at(name),
    ...filter,
    state: 'closed',
    per_page: 100,
  });
  for (const item of closed.map((issue) => fromIssue(name, issue))) {
    if (!isFixtureLike(item) && !('run' in ((await authorshipOf(item, runs)) ?? {}))) return item;
  }
  return undefined;
}
