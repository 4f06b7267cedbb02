import { createGitHub, type GitHubOptions } from '../../github/create-client.js';
import { WriteGuard } from '../../github/guard.js';
import { sameName } from '../../github/repository-name.js';
import type { Host } from '../../model/host.js';
import type { Results } from '../../model/results.js';
import { foldGuardrails, hasGuardrails, unfoldGuardrails } from '../../report/issues/guardrails.js';
import { fileIssues, type Filed } from '../../report/issues/sync.js';
import { Tracker } from '../../report/issues/tracker.js';
import type { MergedResults } from '../../report/merged-results.js';
import { messageOf } from '../../util/errors.js';
import { currentRepositories } from '../current-repository.js';
import type { Options } from '../options/options.js';

interface Request {
  withStatus?: boolean;
  observe?: GitHubOptions['observe'];
}

/** `declined` says why no issue was changed, such as results from another branch. */
type Reported = Filed & { declined?: string };

/** Files issues in the current repository. Errors become warnings, and are in `problems`. */
export async function reportIssues(
  merged: MergedResults,
  options: Options,
  host: Host,
  { withStatus = true, observe }: Request = {},
): Promise<Reported> {
  const { clock, signal, progress, job } = host;
  const decline = (declined: string): Reported => {
    progress.phase(`Issues are left alone, because ${declined}.`);
    return { merged, changes: [], problems: [], declined };
  };
  const records = merged.records;
  const [current] = await currentRepositories(options.workingDirectory, host);
  const repository = current ?? records[0]?.defaultBranch?.repository;
  const reason = records.map((record) => whyNotToFile(record, repository)).find(Boolean);
  if (reason !== undefined) return decline(reason);
  if (repository === undefined || (!job && records.length === 0)) {
    return decline('no results say what was tested');
  }
  const token = options.githubToken ?? options.token;
  if (token === undefined) {
    const problem =
      'No issues were filed, because there is no token. Set GITHUB_TOKEN, or log in with "gh auth login".';
    progress.warn(problem);
    return { merged, changes: [], problems: [problem] };
  }

  const guard = new WriteGuard();
  guard.allowReportIssues(repository);
  const access = { ...host.github, clock, signal, guard, warn: progress.warn, observe };
  const tracker = new Tracker(createGitHub({ ...access, token }), repository);
  if (job) {
    const name = records[0]?.defaultBranch?.name ?? (await tracker.describe())?.default_branch;
    if (!name || job.branch !== name) return decline('this job is not for the default branch');
  }
  const time = new Date(clock.now()).toISOString();
  const isPrivate = hasGuardrails(merged) && (await tracker.describe())?.private === true;
  const folded = foldGuardrails(merged, isPrivate);
  const filed = await fileIssues(tracker, folded, { time, runUrl: job?.runUrl, withStatus });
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
  if (options.assignCopilot) {
    // That needs a user's token. If it fails, the issues stay unassigned.
    const asUser = new Tracker(
      createGitHub({ ...access, token: options.token ?? token }),
      repository,
    );
    try {
      for (const { action, issue } of filed.changes) {
        if (action === 'opened') await asUser.assignCopilot(issue);
      }
    } catch (error) {
      progress.warn(
        `The new issues stay unassigned, because Copilot could not be assigned: ${messageOf(error)}\n` +
          `That needs a user's "token", and Copilot's coding agent turned on in ${repository}.`,
      );
    }
  }
  return { ...filed, merged: unfoldGuardrails(filed.merged, merged) };
}

/** Why these results must not change the issues, which describe the default branch on GitHub. */
function whyNotToFile(record: Results, repository = ''): string | undefined {
  const { offline, dryRun, defaultBranch, offDefaultBranch } = record;
  if (offline || dryRun) return `this was a ${dryRun ? 'dry run' : 'rehearsal'}`;
  if (!defaultBranch) return offDefaultBranch ?? 'the results do not say which commit was tested';
  const tested = defaultBranch.repository;
  return sameName(tested, repository) ? undefined : `the results are those of ${tested}`;
}
