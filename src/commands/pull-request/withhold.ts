import type { Host } from '../../model/host.js';
import { secretsOf } from '../../model/settings.js';
import { includesAny } from '../../suite/changes.js';
import { gitIn } from '../../suite/git.js';
import { isProbe, pairSteps } from '../../suite/scenario/steps/pairs.js';
import { CONFIG_FILE } from '../../suite/config.js';
import type { Suite } from '../../suite/suite.js';
import { parseActionsWorkflow, tolerantly } from '../../suite/yaml.js';
import { UsageError } from '../../util/errors.js';
import { isMapping, mappingOf } from '../../util/values.js';
import type { Options } from '../options/options.js';
import { baseOfPullRequest } from './event.js';

/** A rehearsal reads these files, and executes nothing in them. */
const INERT = /^\.github\/(workflows\/.+\.(md|lock\.yml)|e2e\/[^/]+\.yml|aw\/actions-lock\.json)$/;
/** What GitHub gives a job. Any other token is a user's, whatever the job's permissions are. */
const JOB_TOKEN = 'ghs_';
const REMEDY = 'To run it, give the workflow only "read" permissions, and no token.';

/**
 * Keeps a pull request's commands from running beside a token that can write. They get no token,
 * but could read one from our process or from git's config.
 */
export async function withholdCommands(suite: Suite, options: Options, host: Host): Promise<void> {
  const event = host.job?.eventName ?? '';
  if (event === 'pull_request_target') {
    throw new UsageError(
      "pull_request_target would test a stranger's files with a token that can write. Use pull_request.",
    );
  }
  // A review's job checks out the pull request too. A run on GitHub was given the sandbox's token
  // in order to run the branch's workflows with it.
  if (!event.startsWith('pull_request') || !options.offline) return;
  const command = suite.config['compile-command'];
  const scenarios = [...suite.scenarios.values()].filter(({ definition }) =>
    pairSteps(definition).some(({ step }) => isProbe(step)),
  );
  if ((!command && scenarios.length === 0) || (await isReadOnly(options, host))) return;

  const changed = await changedByPullRequest(suite.directory, host).catch(unknown);
  // A command of the base branch could call any script or read any setting.
  const script = changed?.find((file) => file === CONFIG_FILE || !INERT.test(file));
  const isSuspect = !changed || script !== undefined;
  for (const scenario of scenarios) {
    if (!isSuspect && !includesAny(suite, new Set(changed), [scenario.file])) continue;
    scenario.skipReason = `It has shell, http or file steps, ${why(script ?? (changed && scenario.file))}`;
  }
  if (!command || !isSuspect) return;
  suite.withheld = `compile-command did not run, so the locks were tested unpatched, and one that grants too much only warns: ${why(script)}`;
  host.progress.warn(suite.withheld);
}

function why(changed?: string): string {
  const change = changed
    ? `the pull request changes ${changed}`
    : 'what the pull request changes is unknown';
  return `the job's token may be able to write, and ${change}. ${REMEDY}`;
}

/** A token cannot be asked what it may do, so this reads the workflow that the job runs in. */
async function isReadOnly(options: Options, host: Host): Promise<boolean> {
  const { sha, workflowPath: file = '' } = host.job ?? {};
  if (!sha || secretsOf(options).some((token) => !token.startsWith(JOB_TOKEN))) return false;
  // Not from the disk, which may have another commit, or a subfolder's file of the same name.
  const git = gitIn(options.workingDirectory, host, "Cannot read the job's workflow");
  const text = (await git.readFile(`${sha}:${file}`).catch(unknown)) ?? '';
  const workflow = tolerantly(() => parseActionsWorkflow(text, file)) ?? {};
  const jobs = Object.values(mappingOf(workflow.jobs));
  const cannotWrite = (permissions: unknown): boolean =>
    permissions === 'read-all' ||
    (isMapping(permissions) &&
      Object.values(permissions).every((to) => to === 'read' || to === 'none'));
  return (
    jobs.length > 0 &&
    jobs.every((one) => cannotWrite(mappingOf(one).permissions ?? workflow.permissions))
  );
}

/** By their paths from the repository's root. */
async function changedByPullRequest(directory: string, host: Host): Promise<string[] | undefined> {
  const base = await baseOfPullRequest(directory, host);
  const git = gitIn(directory, host, 'Cannot tell what the pull request changes');
  const names = await git('diff', '--name-only', '--no-renames', '-z', `${base}...HEAD`, '--');
  return names?.split('\0').filter(Boolean);
}

/** For what the checkout cannot tell. */
function unknown(error: unknown): undefined {
  if (!(error instanceof UsageError)) throw error;
}
