import { sameName } from '../../text.js';
import { nodeIdOf } from '../../world/ids.js';
import type { IssueField, Organization } from '../../world/model.js';
import type { World } from '../../world/world.js';
import type { Prerequisites } from './prerequisites.js';

const ISSUE_TYPES = ['Task', 'Bug', 'Feature'];

export function seedPlanning({ ids }: World, owner: Organization, needs: Prerequisites): void {
  owner.teams = needs.teams.map((slug) => {
    const id = ids.next();
    return { id, nodeId: nodeIdOf('T', id), slug };
  });
  owner.issueTypes = distinct([...ISSUE_TYPES, ...needs.issueTypes]).map((name) =>
    ids.create('IssueType', { name }),
  );
  owner.issueFields = [...needs.fields].map(([name, values]) => {
    const dataType = dataTypeOf(values);
    const options = distinct(dataType === 'single_select' ? values : []).map((option) =>
      ids.create('IssueFieldSingleSelectOption', { name: option }),
    );
    return ids.create('IssueField', { name, dataType, options });
  });
}

export function dataTypeOf(values: string[]): IssueField['dataType'] {
  if (values.length === 0) return 'text';
  if (values.every((value) => /^-?\d+(\.\d+)?$/.test(value))) return 'number';
  return values.every((value) => /^\d{4}-\d\d-\d\d$/.test(value)) ? 'date' : 'single_select';
}

export function distinct(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => sameName(name, other)) === index);
}
