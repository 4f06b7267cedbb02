import type { Organization, Repository, User } from '../model.js';
import type { World } from '../world.js';

export type Json = Record<string, unknown>;

/** GitHub's times stop at the second. */
export function timestamp(time: number): string;
export function timestamp(time: number | undefined): string | null;
export function timestamp(time: number | undefined): string | null {
  return time === undefined ? null : new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}

export function apiUrl(world: World, repo: Repository, path = ''): string {
  return `${world.urls.api}/repos/${repo.fullName}${path}`;
}

export function htmlUrl(world: World, repo: Repository, path = ''): string {
  return `${world.urls.server}/${repo.fullName}${path}`;
}

export function userJson(world: World, account: User | Organization): Json {
  const { copilot, copilotReviewer } = world.accounts;
  const login = account === copilot || account === copilotReviewer ? 'Copilot' : account.login;
  return {
    login,
    id: account.id,
    node_id: account.nodeId,
    avatar_url: `${world.urls.server}/avatars/${account.id}`,
    url: `${world.urls.api}/users/${encodeURIComponent(login)}`,
    html_url: `${world.urls.server}/${encodeURIComponent(login)}`,
    type: account.kind,
    site_admin: false,
  };
}

export function repositoryJson(world: World, repo: Repository): Json {
  return {
    id: repo.id,
    node_id: repo.nodeId,
    name: repo.name,
    full_name: repo.fullName,
    private: repo.isPrivate,
    visibility: repo.isPrivate ? 'private' : 'public',
    owner: userJson(world, repo.owner),
    description: null,
    fork: false,
    archived: false,
    disabled: false,
    url: apiUrl(world, repo),
    html_url: htmlUrl(world, repo),
    clone_url: `${world.urls.git}/${repo.fullName}.git`,
    default_branch: repo.defaultBranch,
    has_issues: repo.hasIssues,
    has_discussions: repo.hasDiscussions,
    created_at: timestamp(repo.createdAt),
  };
}

export function associationOf(repo: Repository, user: User): string {
  const role = repo.collaborators.get(user);
  if (!role) return 'NONE';
  return role === 'admin' ? 'MEMBER' : 'COLLABORATOR';
}
