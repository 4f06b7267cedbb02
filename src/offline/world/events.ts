import type { Access } from './access.js';
import { repositoryJson, userJson } from './json/accounts.js';
import type { Json } from './json/values.js';
import type { Repository, WebhookEvent } from './model.js';
import type { Credential } from './tokens.js';

type Origin = Pick<WebhookEvent, 'ref' | 'sha' | 'changedPaths' | 'fork'>;

/** Adds what every payload has. Unless told otherwise, the event runs from the default branch. */
export function eventOf(
  { repo, by }: { repo: Repository; by: Pick<Credential, 'user' | 'grant'> },
  name: string,
  payload: Json,
  origin: Origin = defaultOrigin(repo),
): WebhookEvent {
  return {
    name,
    repository: repo,
    payload: {
      ...payload,
      repository: repositoryJson(repo),
      organization: userJson(repo.owner),
      sender: userJson(by.user),
    },
    actor: by.user,
    byGitHubToken: by.grant !== undefined,
    ...origin,
  };
}

export function emit(access: Access, name: string, payload: Json, origin?: Origin): void {
  const event = eventOf(access, name, payload, origin);
  for (const listener of access.world.listeners) listener(event);
}

export function defaultOrigin(repo: Repository): Origin {
  const ref = `refs/heads/${repo.defaultBranch}`;
  return { ref, sha: repo.git.resolve(ref) ?? '' };
}
