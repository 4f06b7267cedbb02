import { textsOf } from '../util/values.js';
import type { GitHub } from './client.js';
import { NODE, select, selectAll } from './graphql.js';

export interface Project {
  /** As `owner/number`, in lower case. */
  name: string;
  id: string;
  title: string;
  url: string;
  createdAt: number;
  viewerCanUpdate: boolean;
  fields: string[];
}

export interface ProjectItem {
  id: string;
  createdAt: number;
  title: string;
  body: string;
  /** A draft has neither. */
  repository?: string;
  number?: number;
  /** By the name of the field. */
  values: [string, string][];
}

export interface StatusUpdate {
  id: string;
  createdAt: string;
  body: string | null;
  status: string | null;
  startDate: string | null;
  targetDate: string | null;
}

interface ProjectNode extends Omit<Project, 'name' | 'createdAt' | 'fields'> {
  number: number;
  createdAt: string;
  fields: { nodes: { name: string }[] };
}

interface ItemNode {
  id: string;
  createdAt: string;
  /** Null if the token may not see it. */
  content: { title: string; body: string; number?: number; home?: { name: string } } | null;
  fieldValues: { nodes: { field?: { name: string } }[] };
}

const OWNER = ['repositoryOwner(login: $owner)', '... on ProjectV2Owner'];
const NAME = '... on ProjectV2FieldCommon { name }';
/** A project has at most 50 fields. */
const PROJECT = `id number title url createdAt viewerCanUpdate fields(first: 50) { nodes { ${NAME} } }`;
const CONTENT = 'title body number home: repository { name: nameWithOwner }';
const VALUES = Object.entries({
  Text: 'text',
  Number: 'number',
  Date: 'date',
  SingleSelect: 'name',
  Iteration: 'title',
}).map(([type, value]) => `... on ProjectV2ItemField${type}Value { ${value} field { ${NAME} } }`);

/** The name of the project at an address. gh-aw ignores the host too. */
export function projectNameOf(url: string): string | undefined {
  const address = /^https:\/\/[^/]+\/(?:orgs|users)\/([\w-]+)\/projects\/(\d+)(?:[/?#]|$)/;
  const [, owner, number] = address.exec(url.trim()) ?? [];
  return owner && `${owner.toLowerCase()}/${Number(number)}`;
}

export async function getProject(github: GitHub, name: string): Promise<Project | undefined> {
  const [owner = '', number] = name.split('/');
  const path = [...OWNER, 'projectV2(number: $number)'];
  const found = await select<ProjectNode>(github, path, PROJECT, { owner, number: Number(number) });
  return found && projectOf(owner, found);
}

export async function projectsSince(
  github: GitHub,
  owner: string,
  since: number,
): Promise<Project[]> {
  const nodes = await selectAll<ProjectNode | null>(
    github,
    [...OWNER, 'projectsV2(first: 20, after: $after, orderBy: { field: NUMBER, direction: DESC })'],
    PROJECT,
    { owner },
    (node) => !node || Date.parse(node.createdAt) >= since,
  );
  // A project that the token may not see is listed as null.
  return nodes.flatMap((node) => (node ? projectOf(owner, node) : []));
}

export async function listProjectItems(github: GitHub, project: Project): Promise<ProjectItem[]> {
  const fields = `id createdAt fieldValues(first: 50) { nodes { ${VALUES.join(' ')} } }
    content { ... on DraftIssue { title body } ... on Issue { ${CONTENT} } ... on PullRequest { ${CONTENT} } }`;
  const nodes = await selectAll<ItemNode>(github, pathTo('items'), fields, { id: project.id });
  return nodes.map(({ id, createdAt, content, fieldValues }) => ({
    id,
    createdAt: Date.parse(createdAt),
    title: content?.title ?? '',
    body: content?.body ?? '',
    repository: content?.home?.name,
    number: content?.number,
    values: fieldValues.nodes.flatMap(({ field, ...value }): [string, string][] =>
      field ? [[field.name, textsOf(Object.values(value)).join()]] : [],
    ),
  }));
}

export function statusUpdatesSince(
  github: GitHub,
  project: Project,
  since: number,
): Promise<StatusUpdate[]> {
  // They are listed newest first.
  return selectAll<StatusUpdate>(
    github,
    pathTo('statusUpdates'),
    'id createdAt body status startDate targetDate',
    { id: project.id },
    ({ createdAt }) => Date.parse(createdAt) >= since,
  );
}

function pathTo(list: string): string[] {
  return [NODE, '... on ProjectV2', `${list}(first: 100, after: $after)`];
}

function projectOf(owner: string, { number, createdAt, fields, ...rest }: ProjectNode): Project {
  return {
    ...rest,
    name: `${owner.toLowerCase()}/${number}`,
    createdAt: Date.parse(createdAt),
    fields: fields.nodes.map(({ name }) => name),
  };
}
