import { createHash } from 'node:crypto';
import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { statusOf, unless } from '../github/status.js';
import { AbortedError, messageOf } from '../support/errors.js';
import { renderRuns } from './failure.js';
import { block, inline, link } from './markdown.js';
import type { Results, TestResult } from './results.js';
import { renderSetting } from './setting.js';
import { clip } from './text.js';

const TITLE_LIMIT = 256;
/** Refusals that the next issue would meet too: a bad token, no permission, issues turned off. */
const LASTING = [401, 403, 404, 410];

export interface IssueTarget {
  /** Receives the issues. */
  repository: string;
  /** The Actions run that ran the suite. */
  runUrl?: string;
}

export interface IssueChange {
  test: string;
  action: 'opened' | 'updated' | 'closed';
  url: string;
}

interface OpenIssue {
  number: number;
  html_url: string;
  body?: string | null;
}

/**
 * Keeps one issue open for each failing test. A test that was skipped, aborted or not selected
 * says nothing new, so its issue stays as it is.
 */
export async function reportIssues(
  github: GitHub,
  target: IssueTarget,
  results: Results,
): Promise<IssueChange[]> {
  const judged = results.tests.filter(({ status }) => status === 'failed' || status === 'passed');
  if (judged.length === 0) return [];

  const changes: IssueChange[] = [];
  const problems: string[] = [];
  try {
    const open = await ownOpenIssues(github, target.repository);
    for (const test of judged) {
      const marker = markerOf(test, results);
      const issues = open.filter(({ body }) => body?.startsWith(marker));
      const settle = test.status === 'failed' ? raise : close;
      try {
        changes.push(...(await settle(github, issues, { target, test, results })));
      } catch (error) {
        if (error instanceof AbortedError || LASTING.includes(statusOf(error) ?? 0)) throw error;
        problems.push(`${test.name}: ${messageOf(error)}`);
      }
    }
  } catch (error) {
    if (error instanceof AbortedError) throw error;
    problems.push(messageOf(error));
  }
  if (problems.length === 0) return changes;
  throw new Error(
    `${problems.join('\n')}\n` +
      'Check that the repository has issues on and that the token has "issues: write", or turn report-issues off.',
  );
}

/** Anyone can paste a marker into an issue of their own, so the author counts as well. */
async function ownOpenIssues(github: GitHub, repository: string): Promise<OpenIssue[]> {
  // An installation token, such as the job's, may not ask who it is. It writes as a bot.
  const creator = (await unless([403], github.rest.users.getAuthenticated()))?.data.login;
  const issues = await github.paginate(github.rest.issues.listForRepo, {
    ...at(repository),
    ...(creator !== undefined && { creator }),
    state: 'open',
    per_page: 100,
  });
  return issues
    .filter(({ pull_request }) => !pull_request)
    .filter(({ user }) => (creator === undefined ? user?.type === 'Bot' : user?.login === creator))
    .sort((one, other) => one.number - other.number);
}

/** Each leg of a matrix has its own. It counts only as the body's first line, which is ours. */
function markerOf({ name }: TestResult, { repository, compiler, useSamples }: Results): string {
  const key = JSON.stringify([name, repository?.toLowerCase(), compiler?.ref, useSamples]);
  const digest = createHash('sha256').update(key).digest('hex').slice(0, 32);
  return `<!-- gh-aw-e2e failure v1 ${digest} -->`;
}

interface Subject {
  target: IssueTarget;
  test: TestResult;
  results: Results;
}

async function raise(
  { rest }: GitHub,
  [existing]: readonly OpenIssue[],
  subject: Subject,
): Promise<IssueChange[]> {
  const { target, test, results } = subject;
  const issue = { ...at(target.repository), body: bodyOf(subject) };
  // An update leaves the title alone: whoever triaged the issue may have improved it.
  const { data } = existing
    ? await rest.issues.update({ ...issue, issue_number: existing.number })
    : await rest.issues.create({ ...issue, title: titleOf(test, results) });
  return [{ test: test.name, action: existing ? 'updated' : 'opened', url: data.html_url }];
}

async function close(
  { rest }: GitHub,
  issues: readonly OpenIssue[],
  { target, test }: Subject,
): Promise<IssueChange[]> {
  const where = test.runs.length > 0 ? ` in run ${renderRuns(test, false)}` : '';
  const body = `${inline(test.name)} passed${where}.\n\n${signature(target)}`;
  for (const { number } of issues) {
    const issue = { ...at(target.repository), issue_number: number };
    await rest.issues.createComment({ ...issue, body });
    await rest.issues.update({ ...issue, state: 'closed', state_reason: 'completed' });
  }
  return issues.map(({ html_url }) => ({ test: test.name, action: 'closed', url: html_url }));
}

function titleOf({ name }: TestResult, { compiler, useSamples }: Results): string {
  // A title cannot be escaped, so it keeps only characters that mean nothing to GitHub.
  const plain = (text: string): string => text.replace(/[^\p{L}\p{N}._/-]+/gu, ' ').trim();
  const ref = compiler?.ref === undefined ? '' : ` on gh-aw ${plain(compiler.ref)}`;
  return clip(`[e2e] ${plain(name)} fails${ref}${useSamples ? '' : ' (live)'}`, TITLE_LIMIT);
}

function bodyOf({ target, test, results }: Subject): string {
  return [
    markerOf(test, results),
    `**${inline(test.name)}** failed in the run that finished at ${results.finishedAt}.`,
    block(test.message ?? ''),
    renderSetting(results),
    `${signature(target)} It rewrites this description on each failure, and closes the issue when the test passes.`,
  ].join('\n\n');
}

function signature({ runUrl }: IssueTarget): string {
  return `Reported by ${link('gh-aw-e2e', runUrl)}.`;
}
