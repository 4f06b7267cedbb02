import type { Access } from './access.js';
import { repositoryJson, userJson } from './json/accounts.js';
import type { Repository, User } from './model.js';

export interface WebhookEvent {
  /** Such as `issues`. Its activity type is `payload.action`. */
  name: string;
  repository: Repository;
  payload: Record<string, unknown>;
  actor: User;
  /** GITHUB_REF and GITHUB_SHA. Workflow files are read at that commit. */
  ref: string;
  sha: string;
  byGitHubToken: boolean;
  /** For `paths` filters: what a push or a pull request changes. */
  changedPaths?: string[];
}

/** Listeners are called at once, when the change has been made and before its request ends. */
export class EventBus {
  readonly #listeners: ((event: WebhookEvent) => void)[] = [];

  subscribe(listener: (event: WebhookEvent) => void): void {
    this.#listeners.push(listener);
  }

  publish(event: WebhookEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}

type Origin = Pick<WebhookEvent, 'ref' | 'sha' | 'changedPaths'>;

/** Adds what every payload has. Unless told otherwise, the event runs from the default branch. */
export function eventOf(
  { world, repo, by }: Access,
  name: string,
  payload: Record<string, unknown>,
  origin: Origin = defaultOrigin(repo),
): WebhookEvent {
  return {
    name,
    repository: repo,
    payload: {
      ...payload,
      repository: repositoryJson(world, repo),
      organization: userJson(world, repo.owner),
      sender: userJson(world, by.user),
    },
    actor: by.user,
    byGitHubToken: by.grant !== undefined,
    ...origin,
  };
}

export function emit(
  access: Access,
  name: string,
  payload: Record<string, unknown>,
  origin?: Origin,
): void {
  access.world.events.publish(eventOf(access, name, payload, origin));
}

export function defaultOrigin(repo: Repository): Origin {
  const ref = `refs/heads/${repo.defaultBranch}`;
  return { ref, sha: repo.git.resolve(ref) ?? '' };
}
