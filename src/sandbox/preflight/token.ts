import type { GitHub } from '../../github/client.js';
import { statusOf, unless } from '../../github/status.js';
import type { Finding } from '../../model/finding.js';
import { SECOND, MINUTE } from '../../util/clock.js';
import { AbortedError } from '../../util/errors.js';
import { plural } from '../../util/text.js';
import { mappingOf, textOf, type Mapping } from '../../util/values.js';

const DAY = 24 * 60 * MINUTE;
const EXPIRY_NOTICE = 7 * DAY;
/** Rounded up from what the suites in docs/offline.md take. */
const REQUESTS_PER_TEST = 30;

/** What GitHub says about a token. Times are on its clock. */
export interface Identity {
  /** An App's token has no user. */
  actor?: string;
  /** Only a classic token, and the GitHub CLI's, tell their scopes. */
  scopes?: string[];
  expiresAt?: number;
  /** Absent where the server has no rate limits, as GHES by default. */
  quota?: { remaining: number; resetsAt: number };
}

/** Takes one request. */
export async function readIdentity(github: GitHub): Promise<Identity> {
  try {
    const { data, headers } = await github.rest.users.getAuthenticated();
    return { actor: data.login, ...fromHeaders(headers) };
  } catch (error) {
    if (statusOf(error) === 403) {
      return fromHeaders(mappingOf((error as { response?: Mapping }).response?.headers));
    }
    if (statusOf(error) !== 401) throw error;
    throw new AbortedError(
      'GitHub does not accept the token. It may have expired: make a new one.',
    );
  }
}

/** For a token without a user: whether it is a job's GITHUB_TOKEN, and not another App's. */
export async function isJobToken(github: GitHub): Promise<boolean> {
  const query = github.query<{ viewer: { login: string } }>('query { viewer { login } }', {});
  return /^github-actions(\[bot])?$/.test((await unless([403], query))?.viewer.login ?? '');
}

function fromHeaders(headers: Mapping): Omit<Identity, 'actor'> {
  const scopes = textOf(headers['x-oauth-scopes']);
  const remaining = Number(headers['x-ratelimit-remaining']);
  const resetsAt = Number(headers['x-ratelimit-reset']) * SECOND;
  return {
    scopes: scopes ? scopes.split(/,\s*/) : undefined,
    expiresAt:
      Date.parse(textOf(headers['github-authentication-token-expiration']) ?? '') || undefined,
    quota: Number.isNaN(remaining + resetsAt) ? undefined : { remaining, resetsAt },
  };
}

export function kindOf({ actor, scopes }: Identity): Finding {
  const subject = 'Token';
  if (!actor) {
    const message =
      "It is an App's: it expires within an hour, and tests that check the actor's role are skipped. Prefer a personal access token.";
    return { subject, status: 'note', message };
  }
  if (scopes) return { subject, status: 'ok', message: `A classic token of ${actor}` };
  const message = `A fine-grained token of ${actor}, whose permissions GitHub does not tell. It needs write access to Actions, Contents, Workflows, Issues, Pull requests and Discussions.`;
  return { subject, status: 'note', message };
}

/** Before the sandbox is known to be private, `public_repo` may do. */
export function scopesOf({ scopes }: Identity, isPrivate: boolean): Finding[] {
  if (!scopes) return [];
  const has = (...anyOf: string[]): boolean => anyOf.some((scope) => scopes.includes(scope));
  const lacking = (status: Finding['status'], scope: string, use: string): Finding => ({
    subject: 'Scopes',
    status,
    message: `The token lacks the "${scope}" scope, which ${use}. Add it in the token's settings, or: gh auth refresh --scopes ${scope}`,
  });
  const findings = [
    !has('repo') &&
      (isPrivate || !has('public_repo')) &&
      lacking('blocking', 'repo', 'every test needs'),
    !has('workflow') && lacking('blocking', 'workflow', 'publishing needs'),
    !has('read:org', 'write:org', 'admin:org') &&
      lacking('note', 'read:org', 'issue types and fields need'),
  ].filter((finding) => finding !== false);
  return findings.length > 0
    ? findings
    : [{ subject: 'Scopes', status: 'ok', message: scopes.join(', ') }];
}

export function expiryOf({ actor, expiresAt }: Identity, now: number): Finding[] {
  if (!actor || expiresAt === undefined || expiresAt - now > EXPIRY_NOTICE) return [];
  const message = `The token expires within ${plural(Math.ceil((expiresAt - now) / DAY), 'day')}. Make a new one.`;
  return [{ subject: 'Token', status: 'warning', message }];
}

export function quotaOf({ quota }: Identity, tests: number, now: number): Finding[] {
  if (!quota) return [];
  const needed = tests * REQUESTS_PER_TEST;
  const left = `The token has ${plural(quota.remaining, 'request')} left this hour`;
  if (quota.remaining >= needed) return [{ subject: 'Quota', status: 'ok', message: left }];
  const wait = plural(Math.ceil((quota.resetsAt - now) / MINUTE), 'minute');
  const message = `${left}, and the tests take about ${needed}. They will pause until it refills, in ${wait}. Run fewer, or use a token that nothing else shares.`;
  return [{ subject: 'Quota', status: 'warning', message }];
}

export const JOB_TOKEN: Finding = {
  subject: 'Token',
  status: 'blocking',
  message:
    'The token is the job\'s GITHUB_TOKEN, which can neither push workflows nor fire events. Give a personal access token as the "token" input.',
};
