import { mappingOf } from '../../../util/values.js';
import { sameName } from '../../text.js';
import { nodeIdOf } from '../../world/ids.js';
import type { IssueField, Organization } from '../../world/model.js';
import { addField, createProject } from '../../world/projects.js';
import type { World } from '../../world/world.js';
import type { Prerequisites } from './prerequisites.js';
import type { Suite } from './suite.js';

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

function dataTypeOf(values: string[]): IssueField['dataType'] {
  if (values.length === 0) return 'text';
  if (values.every((value) => /^-?\d+(\.\d+)?$/.test(value))) return 'number';
  return values.every((value) => /^\d{4}-\d\d-\d\d$/.test(value)) ? 'date' : 'single_select';
}

function distinct(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => sameName(name, other)) === index);
}

/** Creates the projects that the config lists, each with every field that a sample sets. */
export function seedProjects(world: World, { config, settings }: Suite): void {
  const values = new Map<string, string[]>();
  for (const [, fields] of settings.filter(([path]) => /update-project\/.*fields$/.test(path))) {
    for (const [key, value] of Object.entries(mappingOf(fields))) {
      const name = key.replace(/[_-]/g, ' ').toLowerCase();
      values.set(name, [...(values.get(name) ?? []), String(value)]);
    }
  }
  for (const url of new Set(config['sandbox-projects'])) {
    const [, scope, login, number] = /\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.exec(url) ?? [];
    if (!login) continue;
    const { accounts } = world;
    const owner =
      scope === 'orgs' ? accounts.ensureOrganization(login) : accounts.ensureUser(login);
    const project = createProject(world, owner, 'Sandbox', Number(number));
    project.fields = project.fields.filter(({ name }) => !values.has(name.toLowerCase()));
    for (const [name, given] of values) {
      const isComputed = given.some((value) => value.includes('${{'));
      const type = isComputed ? 'TEXT' : dataTypeOf(given).toUpperCase();
      addField(world, project, name, type, type === 'SINGLE_SELECT' ? distinct(given) : []);
    }
  }
}
