import { actionsAreOn } from '../github/capabilities.js';
import type { GitHub } from '../github/client.js';
import type { Host, Progress } from '../host/host.js';
import type { Suite } from '../suite/suite.js';
import { AbortedError, UsageError } from '../support/errors.js';
import type { Examiner, Finding } from './finding.js';
import { readIdentity, isJobToken } from './identity.js';
import { isOwnRepository } from './kinship.js';
import { MARKER_FILE, type Repository, type Sandboxes } from './repositories.js';
import { checkSelfHosting } from './self-hosting.js';
import { findSharedFile } from './shared-history.js';
import { expiryOf, kindOf, quotaOf, scopesOf } from './token-checks.js';

export interface Flight {
  github: GitHub;
  sandboxes: Sandboxes;
  repository: string;
  /** The repositories that the suite lives in. Absent where the sandbox is known to be none. */
  current?: string[];
  job: Host['job'];
  /** All that would be published. `doctor` also works without a suite. */
  suite?: Suite;
  workflows?: string[];
  tests: number;
}

export interface Clearance {
  actor?: string;
  sandbox: Repository;
  selfHosted: boolean;
}

/**
 * What must hold for any test to run, checked without a write. It throws, whoever the examiner is,
 * where nothing more can be learned: for a dead token, or a repository that is out of reach.
 */
export async function preflight(flight: Flight, examiner: Examiner): Promise<Clearance> {
  const { github, sandboxes, repository, current, job, suite, workflows = [] } = flight;
  const tell = (findings: Finding[]): void => {
    for (const finding of findings) {
      if (finding.status !== 'blocking') examiner.found(finding);
      else examiner.blocked(finding.subject, new AbortedError(finding.message));
    }
  };
  const examine = async (subject: string, check: () => Promise<string>): Promise<void> => {
    try {
      examiner.found({ subject, status: 'ok', message: await check() });
    } catch (error) {
      if (!(error instanceof AbortedError || error instanceof UsageError)) throw error;
      examiner.blocked(subject, error);
    }
  };

  const identity = await readIdentity(github);
  const { actor } = identity;
  tell([!actor && job && (await isJobToken(github)) ? JOB_TOKEN : kindOf(identity)]);
  const sandbox = await sandboxes.look(repository).catch((error: unknown) => {
    // Without its scope, a private repository looks as if it did not exist.
    tell(scopesOf(identity, true));
    throw error;
  });
  tell(scopesOf(identity, sandbox.isPrivate));
  tell([...expiryOf(identity, github.time()), ...quotaOf(identity, flight.tests, github.time())]);

  await examine('Marker', async () => {
    await sandboxes.admit(repository);
    return `${MARKER_FILE} names ${repository}`;
  });
  let selfHosted = false;
  await examine('Publishing', async () => {
    selfHosted = current !== undefined && (await isOwnRepository(github, sandbox, current));
    const folder = current?.length === 0 ? suite?.directory : undefined;
    const shared = folder && (await findSharedFile(github, repository, folder));
    if (shared) {
      selfHosted = true;
      tell([takenForCopy(repository, shared)]);
    }
    if (selfHosted && suite) checkSelfHosting(suite, workflows, job);
    return selfHosted
      ? 'The suite lives in the sandbox, so only its tests are published'
      : `The sandbox is a separate, ${sandbox.isPrivate ? 'private' : 'public'} repository, and gets a copy of the checkout`;
  });
  tell([actionsFinding(repository, await actionsAreOn(github, repository))]);
  return { actor, sandbox, selfHosted };
}

/** Stops at the first obstacle. */
export function runExaminer(progress: Progress): Examiner {
  return {
    found({ subject, status, message }) {
      if (status === 'warning') progress.warn(message);
      else progress.detail(`${subject}: ${message}`);
    },
    blocked(_subject, error) {
      throw error;
    },
  };
}

const JOB_TOKEN: Finding = {
  subject: 'Token',
  status: 'blocking',
  message:
    'The token is the job\'s GITHUB_TOKEN, which can neither push workflows nor fire events. Give a personal access token as the "token" input.',
};

function takenForCopy(repository: string, file: string): Finding {
  const message = `This folder has no remote, and is taken for a copy of ${repository}, where somebody has committed its ${file}. So only tests are published. If it comes from another repository, name that with "git remote add".`;
  return { subject: 'Checkout', status: 'warning', message };
}

function actionsFinding(repository: string, areOn: boolean | undefined): Finding {
  const subject = 'Actions';
  if (areOn) return { subject, status: 'ok', message: 'On' };
  if (areOn === undefined) {
    const message =
      'The token may not read whether they are on. Give it read access to Administration.';
    return { subject, status: 'note', message };
  }
  const message = `Actions are off in ${repository}, so no workflow would run. Turn them on under Settings, Actions, General.`;
  return { subject, status: 'blocking', message };
}
