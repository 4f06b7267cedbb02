import { MINUTE, SECOND } from '../../util/clock.js';
import type { HttpReply } from '../../util/http.js';
import { oneLine } from '../../util/text.js';
import { textOf, type Mapping } from '../../util/values.js';
import type { GitHub } from '../client.js';
import type { HttpRequest } from '../exchange.js';
import { unless } from '../status.js';

/** How long after its creation a thing may still be missing from GitHub's replies. */
export const LAG = { byName: 5 * SECOND, inList: 30 * SECOND, run: 3 * MINUTE };

/** What is needed to search for the thing that a request may have created. */
export interface Search {
  github: GitHub;
  request: HttpRequest;
  /** The request's body, or a mutation's input. */
  sent: Mapping;
  where: { owner: string; repo: string };
  /** The route's last parameter after the repository, such as an issue's number. */
  subject: string;
  /** On GitHub's clock. Nothing older can have come from the request. */
  since: number;
  /** What this client has created, so that an earlier create is not mistaken for an equal one. */
  created: { ids: Set<unknown>; withoutId: { path: string; at: number }[] };
}

export interface Create {
  lag: number;
  /** The request only sets a state, so resending it may fail but does no harm. */
  setsState?: boolean;
  /** Rebuilds the lost reply, if the request took effect. */
  look: (search: Search) => Promise<HttpReply | undefined>;
}

/** Marks a request that has the same effect however often it is sent. */
export const REPEATABLE = 'repeatable';

export type Table = Record<string, Create | typeof REPEATABLE>;

export interface Identity {
  id: string | number;
  createdAt?: string | null;
  author?: string;
}

/** Keeps the things that are new, were made by our user, and belong to no other request. */
export async function ours<T>(
  { github, since, created }: Search,
  things: T[],
  describe: (thing: T) => Identity,
): Promise<T[]> {
  const fresh = things.filter((thing) => {
    const { id, createdAt } = describe(thing);
    return !created.ids.has(id) && (!createdAt || Date.parse(createdAt) >= since);
  });
  if (fresh.length === 0) return [];
  // An App's token cannot ask who it is.
  const login = (await unless([403], github.rest.users.getAuthenticated()))?.data.login;
  const isOurs = (author?: string): boolean => !login || !author || author === login;
  return fresh.filter((thing) => isOurs(describe(thing).author));
}

/** GitHub trims texts, and may change their line ends. */
export function hasFields(thing: object, sent: Mapping, fields: string[]): boolean {
  const plain = (value: unknown): string => oneLine(textOf(value) ?? '');
  return fields.every((field) => plain((thing as Mapping)[field]) === plain(sent[field]));
}
