import type { Organization, Repository, Team, User } from '../model.js';
import { timestamp, type Json } from './values.js';

const COPILOT = /^copilot-(swe-agent|pull-request-reviewer)\[bot]$/;

export function userJson(account: User | Organization): Json {
  const { urls } = account;
  const login = COPILOT.test(account.login) ? 'Copilot' : account.login;
  return {
    login,
    id: account.id,
    node_id: account.nodeId,
    avatar_url: `${urls.server}/avatars/${account.id}`,
    url: `${urls.api}/users/${encodeURIComponent(login)}`,
    html_url: `${urls.server}/${encodeURIComponent(login)}`,
    type: account.kind,
    site_admin: false,
  };
}

export function teamJson({ login, urls }: Organization, { id, nodeId, slug }: Team): Json {
  const url = `${urls.api}/orgs/${login}/teams/${slug}`;
  return {
    id,
    node_id: nodeId,
    name: slug,
    slug,
    description: null,
    permission: 'push',
    type: 'organization',
    parent: null,
    url,
    html_url: `${urls.server}/orgs/${login}/teams/${slug}`,
    members_url: `${url}/members{/member}`,
    repositories_url: `${url}/repos`,
  };
}

export function repositoryJson(repo: Repository): Json {
  return {
    id: repo.id,
    node_id: repo.nodeId,
    name: repo.name,
    full_name: repo.fullName,
    private: repo.isPrivate,
    visibility: repo.isPrivate ? 'private' : 'public',
    owner: userJson(repo.owner),
    description: null,
    fork: repo.parent !== undefined,
    archived: false,
    disabled: false,
    url: repo.apiUrl,
    html_url: repo.htmlUrl,
    clone_url: `${repo.owner.urls.api}/${repo.fullName}.git`,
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
