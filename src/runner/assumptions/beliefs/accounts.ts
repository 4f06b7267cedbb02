import { z } from 'zod';
import { MINUTE } from '../../../util/clock.js';
import { textOf } from '../../../util/values.js';
import { checked } from '../assumption.js';
import type { Observation } from '../observations.js';
import { refusal } from '../shapes.js';

const CREATIONS_PER_HOUR = 500;

const repository = z.object({
  owner: z.object({ login: z.string(), type: z.string() }),
  permissions: z.record(z.string(), z.boolean()).optional(),
});

export const accounts = {
  'user-has-no-issue-types': checked({
    belief: "An organisation's lists of issue types and fields answer 404 for a user.",
    ifFalse: "In a user's repository, tests of types and fields fail instead of being skipped.",
    state: { users: new Set<string>() },
    repository(seen, { users }) {
      const { login, type } = seen.read(repository).owner;
      if (type === 'User') users.add(login.toLowerCase());
    },
    issuePlanning(seen, { users, decide }) {
      const { owner, name, status } = seen;
      if (users.has(owner) && status < 500 && !refusesForRate(seen)) {
        decide(status === 404, `The ${name} of ${owner} answered ${status}.`);
      }
    },
  }),

  'app-permissions-all-false': checked({
    belief: "To an App's token, a repository's permissions all read false.",
    ifFalse: 'An App that may write could be refused.',
    state: { token: { isApp: false } },
    user(seen, { token }) {
      token.isApp = seen.status === 403 && !refusesForRate(seen);
    },
    repository(seen, { token, decide }) {
      const permissions = token.isApp ? seen.read(repository).permissions : undefined;
      if (!permissions) return;
      const held = Object.keys(permissions).filter((name) => permissions[name]);
      decide(
        held.length === 0,
        `An App's permissions in ${seen.owner} read: ${held.join(', ') || 'none'}.`,
      );
    },
  }),

  'only-creation-is-limited': checked({
    belief:
      'At our pace only creating content meets a secondary limit: no dispatch, enable, disable or 304.',
    ifFalse: 'A large suite waits for the limit, and aborts after an hour of that.',
    state: { writes: [] as number[] },
    any(seen, { writes, confirm, contradict }) {
      if (refusesForRate(seen) && /secondary|too quickly/i.test(seen.read(refusal))) {
        if (!createsContent(seen)) contradict(`${seen.request} met a secondary limit.`);
      } else if (seen.isWrite && seen.ok) {
        if (seen.time - (writes.at(-CREATIONS_PER_HOUR) ?? -Infinity) < 60 * MINUTE) {
          confirm(`More than ${CREATIONS_PER_HOUR} writes went through within an hour.`);
        }
        writes.push(seen.time);
      }
    },
  }),
};

function createsContent(seen: Observation): boolean {
  if (seen.route === 'graphql') {
    return seen.isWrite && /\{\s*(create|add)/.test(textOf(seen.sent().query) ?? '');
  }
  return seen.request.startsWith('POST ') && !/\/(dispatches|(force-)?cancel)$/.test(seen.request);
}

function refusesForRate(seen: Observation): boolean {
  if (seen.status === 429) return true;
  return seen.status === 403 && /rate.limit|too quickly/i.test(seen.read(refusal));
}
