import { statusOf } from '../../github/status.js';
import type { TestResult } from '../../model/results.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import type { MergedResults } from '../merged-results.js';
import {
  culpritsAfter,
  isIn,
  issueUpdatesOf,
  stillFailing,
  withKnownCulprits,
  type IssueUpdate,
} from './assign.js';
import { stateIn, STATUS_MARKER, withState } from './marker.js';
import { bodyOf, commentOn, progressOf, statusBodyOf, titleOf, type Origin } from './text.js';
import type { Issue, Tracker } from './tracker.js';

/** Errors that every later request would get too: a bad token, no permission, issues off. */
const PERMANENT_STATUSES = [401, 403, 404, 410];

export interface Change {
  action: 'opened' | 'updated' | 'closed' | 'reopened';
  issue: Issue;
}

export interface Filed {
  /** With each failure marked as new or known, each fix as fixed, and both with their issue. */
  merged: MergedResults;
  changes: Change[];
  status?: Issue;
  problems: string[];
}

/**
 * Updates the issues from the results. A test that was skipped, aborted or not selected leaves its
 * issue unchanged. An error on one issue does not stop the others.
 */
export async function fileIssues(
  tracker: Tracker,
  results: MergedResults,
  { withStatus, ...origin }: Origin & { withStatus: boolean },
): Promise<Filed> {
  const problems: string[] = [];
  let isRefused = false;
  const attempt = async <T>(work: () => Promise<T>): Promise<T | undefined> => {
    try {
      return isRefused ? undefined : await work();
    } catch (error) {
      isRefused =
        error instanceof AbortedError || PERMANENT_STATUSES.includes(statusOf(error) ?? 0);
      problems.push(messageOf(error));
      return undefined;
    }
  };

  const issues = await attempt(() => tracker.list());
  if (!issues) return { merged: results, changes: [], problems };
  const merged = withKnownCulprits(results, issues);
  const changes: Change[] = [];
  const histories = new Map<TestResult, Pick<TestResult, 'history' | 'issue'>>();
  for (const each of issueUpdatesOf(merged, issues)) {
    const { known, fixes } = each;
    const failures = each.failures.map((failure) => {
      const history = isIn(known?.state.failing, failure) ? 'known' : 'new';
      return { ...failure, original: failure.test, test: marked(failure.test, { history }) };
    });
    const change = await attempt(() => applyUpdate(tracker, { ...each, failures }, origin));
    if (change) changes.push(change);
    const issue = (change ?? known)?.issue.url;
    for (const { original, test } of failures) {
      histories.set(original, { history: test.history, issue });
    }
    for (const { test } of fixes) histories.set(test, { history: 'fixed', issue });
  }

  const judged = merged.mapTests(({ test }) => marked(test, histories.get(test)));
  const open = openAfter(changes, issues);
  const status = withStatus
    ? await attempt(() => keepStatus(tracker, issues, statusBodyOf(judged, open, origin)))
    : undefined;
  return { merged: judged, changes, status, problems };
}

function openAfter(changes: readonly Change[], before: readonly Issue[]): Issue[] {
  const all = [...before.filter(({ body }) => stateIn(body)), ...changes.map(({ issue }) => issue)];
  const latest = new Map(all.map((issue) => [issue.number, issue]));
  return [...latest.values()].filter(({ isOpen }) => isOpen);
}

/** The issues know more than `fails.txt`, and less than a history that has the test. */
function marked(test: TestResult, remark: Pick<TestResult, 'history' | 'issue'> = {}): TestResult {
  return { ...test, history: test.trend ? test.history : remark.history, issue: remark.issue };
}

async function applyUpdate(tracker: Tracker, each: IssueUpdate, origin: Origin): Promise<Change> {
  const { key, known, failures, fixes } = each;
  const failing = stillFailing(each);
  if (known && failures.length === 0) {
    const { issue } = known;
    const closes = issue.isOpen && failing.size === 0;
    const body = withState(issue.body, { ...known.state, failing });
    await tracker.update(issue, { body }, closes ? 'closed' : undefined);
    if (issue.isOpen) await tracker.comment(issue, commentOn(fixes, progressOf(failing), origin));
    return {
      action: closes ? 'closed' : 'updated',
      issue: { ...issue, isOpen: issue.isOpen && !closes },
    };
  }

  const title = titleOf(failures);
  const body = bodyOf({ key, title, failing, culprits: culpritsAfter(each) }, failures, origin);
  if (!known) return { action: 'opened', issue: await tracker.open({ title, body }) };
  const { issue, state } = known;
  const text = issue.title === state.title ? { title, body } : { body };
  await tracker.update(issue, text, issue.isOpen ? undefined : 'open');
  if (!issue.isOpen) await tracker.comment(issue, commentOn(failures, 'Failing again.', origin));
  return {
    action: issue.isOpen ? 'updated' : 'reopened',
    issue: { ...issue, ...text, isOpen: true },
  };
}

/** A status issue that was closed by hand is still updated, but not reopened. */
async function keepStatus(tracker: Tracker, issues: Issue[], body: string): Promise<Issue> {
  const existing = issues.find((issue) => issue.body.startsWith(STATUS_MARKER));
  if (!existing) return tracker.open({ title: '[e2e] Status', body });
  await tracker.update(existing, { body });
  return existing;
}
