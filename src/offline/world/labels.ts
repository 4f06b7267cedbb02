import { sameName } from '../text.js';
import type { Access } from './access.js';
import { invalid } from './errors.js';
import { emit } from './events.js';
import { emitListChanges } from './items.js';
import { labelJson } from './json/posts.js';
import type { Item, Label, Repository } from './model.js';

const LONGEST_NAME = 50;

export interface LabelFields {
  name: string;
  color?: string;
  description?: string;
}

export function findLabel(repo: Repository, name: string): Label | undefined {
  return repo.labels.find((label) => sameName(label.name, name));
}

export function createLabel(access: Access, fields: LabelFields): Label {
  const { world, repo } = access;
  checkLabel(repo, fields);
  const { name, color = 'ededed', description } = fields;
  const label = world.ids.create('Label', { repo, name, color, description, isDefault: false });
  repo.labels.push(label);
  emit(access, 'label', { action: 'created', label: labelJson(label) });
  return label;
}

export function editLabel(access: Access, label: Label, fields: Partial<LabelFields>): void {
  const { name = label.name, color = label.color, description = label.description } = fields;
  checkLabel(access.repo, { name, color }, label);
  Object.assign(label, { name, color, description });
  emit(access, 'label', { action: 'edited', label: labelJson(label) });
}

export function deleteLabel(access: Access, label: Label): void {
  const { world, repo } = access;
  for (const holder of [repo, ...repo.items.values()]) {
    holder.labels = holder.labels.filter((other) => other !== label);
  }
  world.ids.forget(label);
  emit(access, 'label', { action: 'deleted', label: labelJson(label) });
}

/** REST creates a label that it is asked to use and does not know. */
export function labelsNamed(access: Access, names: readonly string[]): Label[] {
  return names.map((name) => findLabel(access.repo, name) ?? createLabel(access, { name }));
}

export function setLabels(access: Access, item: Item, wanted: readonly Label[]): void {
  const before = item.labels;
  item.labels = [...new Set(wanted)];
  emitListChanges(access, item, before, item.labels);
}

function checkLabel(repo: Repository, { name, color }: LabelFields, self?: Label): void {
  const resource = 'Label';
  if (name.trim() === '' || Array.from(name).length > LONGEST_NAME) {
    invalid({ resource, code: 'invalid', field: 'name', value: name });
  }
  if (color !== undefined && !/^[\da-f]{6}$/i.test(color)) {
    invalid({ resource, code: 'invalid', field: 'color' });
  }
  if ((findLabel(repo, name) ?? self) !== self) {
    invalid({ resource, code: 'already_exists', field: 'name' });
  }
}
