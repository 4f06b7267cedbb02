import type { GitHub } from './client.js';
import { REPOSITORY, select } from './graphql.js';
import { at } from './repository-name.js';
import { ifFound, unless } from './status.js';

/* What a repository and a token can do. `undefined` means that the token may not ask. */

interface IssueField {
  name: string;
  node_id: string;
}

export function exists(request: Promise<unknown>): Promise<boolean | undefined> {
  return unless([403], ifFound(request).then(Boolean));
}

export async function isAllowed(request: Promise<unknown>): Promise<boolean> {
  return (await exists(request)) !== undefined;
}

/** Bots such as Copilot are listed only here. */
export async function assignableActors(
  github: GitHub,
  repository: string,
): Promise<string[] | undefined> {
  const path = [
    REPOSITORY,
    'suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100)',
    'nodes',
  ];
  const request = select<{ login: string }[]>(github, path, 'login', at(repository));
  return (await unless([403], request))?.map(({ login }) => login);
}

/** A user's role, and the base permission that it includes. */
export async function rolesOf(
  github: GitHub,
  repository: string,
  username: string,
): Promise<string[] | undefined> {
  const request = github.rest.repos.getCollaboratorPermissionLevel({ ...at(repository), username });
  const reply = await unless([403, 404], request);
  return reply && [reply.data.role_name, reply.data.permission];
}

/** The names of the repository's secrets and its organisation's, in upper case. */
export async function secretNames(
  github: GitHub,
  repository: string,
): Promise<string[] | undefined> {
  const where = { ...at(repository), per_page: 100 };
  const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
  const own = await unless([403, 404], github.paginate(listRepoSecrets, where));
  const shared = await ofOrganisation(github.paginate(listRepoOrganizationSecrets, where));
  return own && shared && [...own, ...shared].map(({ name }) => name.toUpperCase());
}

export async function actionsAreOn(
  github: GitHub,
  repository: string,
): Promise<boolean | undefined> {
  const request = github.rest.actions.getGithubActionsPermissionsRepository(at(repository));
  return (await unless([403, 404], request))?.data.enabled;
}

export async function actionsMayOpenPullRequests(
  github: GitHub,
  repository: string,
): Promise<boolean | undefined> {
  const request = github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(
    at(repository),
  );
  return (await unless([403, 404], request))?.data.can_approve_pull_request_reviews;
}

/** Repository variables override organisation ones. Undefined if the token may not list them. */
export async function readVariables(
  github: GitHub,
  repository: string,
): Promise<Record<string, string> | undefined> {
  const where = { ...at(repository), per_page: 30 };
  const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
  const own = await unless([403, 404], github.paginate(listRepoVariables, where));
  const shared = await ofOrganisation(github.paginate(listRepoOrganizationVariables, where));
  const all = own && [...(shared ?? []), ...own];
  return all && Object.fromEntries(all.map(({ name, value }) => [name.toUpperCase(), value]));
}

export async function issueTypes(
  github: GitHub,
  repository: string,
): Promise<string[] | undefined> {
  const request = github.request('GET /orgs/{org}/issue-types', { org: at(repository).owner });
  const types = await ofOrganisation(request.then(({ data }) => data));
  return types?.flatMap((type) => (!type || type.is_enabled === false ? [] : type.name));
}

export function issueFields(github: GitHub, repository: string): Promise<IssueField[] | undefined> {
  const request = github.request('GET /orgs/{org}/issue-fields', { org: at(repository).owner });
  return ofOrganisation(request.then(({ data }) => data as IssueField[]));
}

/** The list is empty if the owner is a user. */
function ofOrganisation<T>(list: Promise<T[]>): Promise<T[] | undefined> {
  const orNone = unless([404, 422], list).then((found) => found ?? []);
  return unless([403], orNone);
}
