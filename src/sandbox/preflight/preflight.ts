import { actionsAreOn, readVariables } from '../../github/capabilities.js';
import type { Finding } from '../../model/finding.js';
import type { Repository } from '../../model/fixtures.js';
import type { PlanOptions } from '../../plan/options.js';
import { usesVariables } from '../../plan/variables.js';
import { CONFIG_FILE } from '../../suite/config.js';
import { workflowsOf } from '../../suite/tests.js';
import { AbortedError, UsageError } from '../../util/errors.js';
import { Checkout } from '../git/checkout.js';
import { notOurs } from '../publish/commit.js';
import { readHistory, isBoilerplate, type History } from '../publish/history.js';
import {
  readProject,
  outgoingFiles,
  describeOutgoing,
  type Project,
  type Selection,
} from '../publish/outgoing.js';
import { checkSelfHosting } from '../publish/self-hosting.js';
import { MARKER_FILE, OutOfReach } from '../repositories.js';
import type { Sandbox } from '../sandbox.js';
import { relationOf, type Relation, type Remotes } from './relation.js';
import {
  readIdentity,
  isJobToken,
  JOB_TOKEN,
  kindOf,
  scopesOf,
  expiryOf,
  quotaOf,
} from './token.js';

/** What the preflight has learned. */
export interface Preflight {
  actor?: string;
  repository: Repository;
  relation: Relation;
  /** The suite lives in the sandbox, or in a copy of it. */
  selfHosted: boolean;
  /** For a separate sandbox. */
  separate?: { project: Project; history: History };
}

interface Subject {
  /** Absent where the sandbox is known to be a separate repository. */
  remotes?: Remotes;
  /** `doctor` also works without a suite. */
  selection?: Selection;
}

/** A run throws at the first finding that is blocking. `doctor` notes it, and goes on. */
type Report = (finding: Finding, error?: Error) => void;

const PUBLISHING: Record<Relation, string> = {
  own: 'The suite lives in the sandbox, so only its tests are published',
  copy: 'The checkout is a copy of the sandbox, so tests are added to it and nothing is replaced',
  separate: 'The sandbox is a separate repository, and gets the files that git tracks',
};

/**
 * Checks what must hold for any test to run, without a write. It throws where nothing more can be
 * learned: for a token that GitHub rejects, or a repository that is out of reach.
 */
export async function preflight(
  sandbox: Sandbox,
  { remotes, selection }: Subject,
  report: Report,
): Promise<Preflight> {
  const { github, repositories, name, host } = sandbox;
  const reportAll = (findings: Finding[]): void => findings.forEach((one) => report(one));
  const check = async (subject: string, work: () => Promise<string>): Promise<boolean> => {
    try {
      report({ subject, status: 'ok', message: await work() });
      return true;
    } catch (error) {
      if (!(error instanceof AbortedError || error instanceof UsageError)) throw error;
      report({ subject, status: 'blocking', message: error.message }, error);
      return false;
    }
  };

  const identity = await readIdentity(github);
  const { actor } = identity;
  report(!actor && host.job && (await isJobToken(github)) ? JOB_TOKEN : kindOf(identity));
  const repository = await repositories.describe(name).catch((error: unknown) => {
    // Without its scope, a private repository looks as if it did not exist.
    reportAll(scopesOf(identity, true));
    throw error;
  });
  reportAll(scopesOf(identity, repository.isPrivate));
  reportAll(expiryOf(identity, github.time()));
  reportAll(quotaOf(identity, selection?.tests.length ?? 0, github.time()));

  const isMarked = await check('Marker', async () => {
    await repositories.requireSandbox(name);
    return `${MARKER_FILE} names ${name}`;
  });
  const result: Preflight = { actor, repository, selfHosted: false, relation: 'separate' };
  await check('Publishing', async () => {
    if (remotes) result.relation = await relationOf(github, repository, remotes);
    // Only a verified sandbox can be cloned.
    if (result.relation === 'separate' && selection && isMarked) {
      const history = await readHistory(await sandbox.clone());
      const roots = remotes ? await new Checkout(selection.suite.directory, host).roots() : [];
      if (roots.some((commit) => history.commits.has(commit))) result.relation = 'copy';
      else result.separate = { history, project: await readProject(selection, host) };
    }
    const { relation, separate } = result;
    result.selfHosted = relation !== 'separate';
    if (selection) {
      const { suite, tests } = selection;
      if (result.selfHosted) checkSelfHosting(suite, workflowsOf(suite, tests), host.job);
      if (separate) {
        reportAll(checkForeign(name, outgoingFiles(selection, separate.project), separate.history));
      }
      if (isMarked) report(await describeOutgoing(selection, host, separate?.project));
    }
    return PUBLISHING[relation];
  });
  report(actionsFinding(name, await actionsAreOn(github, name)));
  return result;
}

/** The plan options that only the sandbox can tell. */
export async function planOptionsFor(
  { github, name }: Sandbox,
  { actor, selfHosted, repository }: Preflight,
  { suite, tests, settings }: Selection,
): Promise<Pick<PlanOptions, 'actor' | 'selfHosted' | 'variables' | 'baseBranch'>> {
  const outputs = workflowsOf(suite, tests).flatMap(
    (workflow) => suite.workflows.get(workflow)?.outputs ?? [],
  );
  const variables = usesVariables(outputs) ? await readVariables(github, name) : undefined;
  return { actor, selfHosted, variables, baseBranch: settings.branch ?? repository.defaultBranch };
}

/**
 * Says why one of a test's side repositories cannot be used. It throws for one that we could write
 * to but that is not marked as a sandbox, since that is a mistake.
 */
export async function whyUnreachable(
  { repositories }: Sandbox,
  names: string[],
): Promise<string | undefined> {
  try {
    for (const name of names) await repositories.requireSandbox(name);
    return undefined;
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
    return `${error.message} Map it to a repository of yours that has ${MARKER_FILE}, under "repositories:" in ${CONFIG_FILE}.`;
  }
}

/** A separate sandbox gets the checkout's files only from us. If others put them there, it is not one. */
function checkForeign(repository: string, files: string[], { foreign }: History): Finding[] {
  const shared = files.filter((file) => foreign.has(file));
  const evidence = shared.find((file) => !isBoilerplate(file));
  if (evidence !== undefined) throw notOurs(repository, evidence);
  if (shared.length === 0) return [];
  const message = `${repository} keeps its own ${shared.join(', ')}. For the checkout's to be published, delete the sandbox's.`;
  return [{ subject: 'Files', status: 'note', message }];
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
