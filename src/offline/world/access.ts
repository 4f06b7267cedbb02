import { ApiError, notFound } from './errors.js';
import type { Repository, Role, User } from './model.js';
import type { Credential, JobPermissions, Level, Permission } from './tokens.js';
import type { World } from './world.js';

/** Who is acting, and in which repository. */
export interface Access {
  world: World;
  repo: Repository;
  by: Credential;
}

const ROLES: readonly Role[] = ['read', 'triage', 'write', 'maintain', 'admin'];
const ADMINISTRATIVE: readonly Permission[] = ['administration', 'secrets', 'variables'];

export function hasRole(repo: Repository, user: User, least: Role): boolean {
  const role = repo.collaborators.get(user);
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
}

export function canSee(repo: Repository, by: Credential): boolean {
  if (!repo.isPrivate) return true;
  return by.grant ? by.grant.repository === repo : repo.collaborators.has(by.user);
}

export function isAllowed({ repo, by }: Access, permission: Permission, level: Level): boolean {
  if (ADMINISTRATIVE.includes(permission)) return !by.grant && hasRole(repo, by.user, 'admin');
  if (level === 'read' && (!repo.isPrivate || permission === 'metadata')) return canSee(repo, by);
  // A fine-grained token has no permission for checks.
  if (permission === 'checks' && !by.grant && !by.scopes) return false;
  if (!by.grant) return hasRole(repo, by.user, level);
  return by.grant.repository === repo && grants(by.grant.permissions, permission, level);
}

/** A person may comment, or open an issue or a discussion, wherever they can read. */
export function levelToPost(by: Credential | undefined): Level {
  return by?.scopes ? 'read' : 'write';
}

/** Any one of the permissions will do. A repository that the token cannot see does not exist. */
export function authorize(
  access: Access,
  permissions: Permission | readonly Permission[],
  level: Level,
): void {
  if (!canSee(access.repo, access.by)) notFound();
  const accepted = [permissions].flat();
  if (accepted.some((permission) => isAllowed(access, permission, level))) return;
  const holder = access.by.grant ? 'integration' : 'personal access token';
  const needs = accepted.map((permission) => `${permission.replace('-', '_')}=${level}`);
  throw new ApiError(403, `Resource not accessible by ${holder}`, {
    headers: { 'x-accepted-github-permissions': needs.join('; ') },
  });
}

function grants(permissions: JobPermissions, permission: Permission, level: Level): boolean {
  const granted =
    typeof permissions === 'string' ? permissions.replace('-all', '') : permissions[permission];
  return granted === 'write' || granted === level;
}
