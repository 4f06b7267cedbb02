import { createGitHub } from '../github/client.js';
import { WriteGuard } from '../github/guard.js';
import type { Host } from '../host/host.js';
import type { Options } from '../options/options.js';
import { fileIssues, type Filed } from '../report/issues/file.js';
import { Tracker } from '../report/issues/tracker.js';
import { recordsOf, type Night } from '../report/night.js';
import { messageOf } from '../support/errors.js';
import { currentBranch, currentRepositories } from './current-repository.js';

/**
 * A rehearsal or a dry run says nothing about GitHub, and a pull request's job nothing about the
 * default branch, whose issues its passes would close.
 */
export function mayFileIssues(night: Night, { job }: Host): boolean {
  if (/^(pull_request|merge_group)/.test(job?.eventName ?? '')) return false;
  return recordsOf(night).every(({ offline, dryRun }) => !offline && !dryRun);
}

/** Files in the current repository. What goes wrong is a warning, and in `problems`. */
export async function reportIssues(
  night: Night,
  options: Options,
  host: Host,
  { withStatus } = { withStatus: true },
): Promise<Filed> {
  const { clock, progress, job } = host;
  const [current] = await currentRepositories(options.workingDirectory, host);
  const repository = current ?? options.repository ?? recordsOf(night)[0]?.repository;
  const token = options.githubToken ?? options.token;
  if (repository === undefined || token === undefined) {
    const problem = token
      ? 'No issues were filed, because the working directory has no remote on GitHub.'
      : 'No issues were filed, because there is no token. Set GITHUB_TOKEN, or log in with "gh auth login".';
    progress.warn(problem);
    return { night, changes: [], problems: [problem] };
  }

  const tracker = trackerAt(repository, token, host);
  // What passes on another branch may still be broken on the default one. A suite that belongs
  // to no repository has no such branch.
  const passesCount = current === undefined || (await isOnDefaultBranch(tracker, options, host));
  if (!passesCount) progress.phase('Only a pass on the default branch closes an issue.');
  const filed = await fileIssues(tracker, night, {
    time: new Date(clock.now()).toISOString(),
    runUrl: job?.runUrl,
    withStatus: withStatus && passesCount,
    passesCount,
  });
  for (const { action, issue } of filed.changes) {
    progress.phase(`Issue ${action}: ${issue.url} ${issue.title}`);
  }
  if (filed.status) progress.phase(`Status: ${filed.status.url}`);
  if (filed.problems.length > 0) {
    progress.warn(
      `Could not report every failure as an issue in ${repository}: ${filed.problems.join('\n')}\n` +
        'Check that the repository has issues on and that the token has "issues: write", or turn report-issues off.',
    );
  }
  if (options.assignCopilot) await assignCopilot(filed, repository, options, host);
  return filed;
}

async function isOnDefaultBranch(tracker: Tracker, options: Options, host: Host): Promise<boolean> {
  if (host.job) return !host.job.isOffDefaultBranch;
  const branch = await currentBranch(options.workingDirectory, host);
  // A repository that cannot be read is reported when its issues are listed.
  return branch === undefined || branch === (await tracker.defaultBranch().catch(() => undefined));
}

/** Only a user's token can, so this is a request of its own. A refusal leaves the issues unassigned. */
async function assignCopilot(
  { changes }: Filed,
  repository: string,
  { token, githubToken }: Options,
  host: Host,
): Promise<void> {
  const tracker = trackerAt(repository, token ?? githubToken, host);
  try {
    for (const { action, issue } of changes) {
      if (action === 'opened') await tracker.assignCopilot(issue);
    }
  } catch (error) {
    host.progress.warn(
      `The new issues stay unassigned, because Copilot could not be assigned: ${messageOf(error)}\n` +
        `That needs a user's "token", and Copilot's coding agent turned on in ${repository}.`,
    );
  }
}

function trackerAt(repository: string, token: string | undefined, host: Host): Tracker {
  const { clock, signal, progress } = host;
  const guard = new WriteGuard();
  guard.allowReportIssues(repository);
  const warn = (text: string): void => progress.warn(text);
  return new Tracker(
    createGitHub({ ...host.github, token, clock, signal, guard, warn }),
    repository,
  );
}
