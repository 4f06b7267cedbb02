import { MINUTE, SECOND, type Clock } from '../../util/clock.js';
import { ApiError } from './errors.js';
import type { Credential } from './tokens.js';

const HOUR = 60 * MINUTE;

const CREATION_LIMITS = [
  { span: MINUTE, most: 80 },
  { span: HOUR, most: 500 },
];

export type Resource = 'core' | 'graphql' | 'search';

export interface Quota {
  limit: number;
  used: number;
  /** In seconds since the epoch. */
  reset: number;
}

/** The harness's token and the one in secrets count apart, as if two users owned them. */
export class RateLimits {
  readonly #quotas = new Map<string, Quota>();
  readonly #creations = new Map<string, number[]>();

  constructor(private readonly clock: Clock) {}

  quota(by: Credential | undefined, resource: Resource): Quota {
    const key = `${resource} ${quotaOwnerOf(by)}`;
    const now = this.clock.now();
    const current = this.#quotas.get(key);
    if (current && now < current.reset * SECOND) return current;
    const reset = Math.ceil((now + (resource === 'search' ? MINUTE : HOUR)) / SECOND);
    const used = !current && resource === 'core' ? (by?.spent ?? 0) : 0;
    const fresh = { limit: limitOf(by, resource), used, reset };
    this.#quotas.set(key, fresh);
    return fresh;
  }

  /** Counts a request that creates content, or refuses it under the secondary limits. */
  countCreation(by: Credential): void {
    if (by.grant?.unmetered) return;
    const now = this.clock.now();
    const times = (this.#creations.get(quotaOwnerOf(by)) ?? []).filter((time) => time > now - HOUR);
    const waits = CREATION_LIMITS.map(
      ({ span, most }) => (times.at(-most) ?? -Infinity) + span - now,
    );
    const wait = Math.max(...waits);
    if (wait > 0) {
      throw new ApiError(
        403,
        'You have exceeded a secondary rate limit and have been temporarily blocked from content creation. Please retry your request again later.',
        { headers: { 'retry-after': String(Math.ceil(wait / SECOND)) } },
      );
    }
    this.#creations.set(quotaOwnerOf(by), [...times, now]);
  }
}

function quotaOwnerOf(by: Credential | undefined): string {
  if (!by) return 'anonymous';
  return by.grant?.repository.fullName ?? `${by.caller} ${by.user.login}`;
}

function limitOf(by: Credential | undefined, resource: Resource): number {
  if (resource === 'search') return by ? 30 : 10;
  if (!by) return 60;
  return by.grant ? 1000 : 5000;
}
