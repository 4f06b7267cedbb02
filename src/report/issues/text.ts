import { groupBy } from '../../util/group-by.js';
import { clip, commandLine, oneLine, plural } from '../../util/text.js';
import { unique } from '../../util/values.js';
import { nameOf } from '../blame.js';
import { blamesOf, failuresOf, groupsOf, refsOf, shortReasonOf, type Failure } from '../causes.js';
import { renderGroup, renderRuns } from '../failure.js';
import { block, fit, inline, link, row } from '../markdown.js';
import type { Cell, MergedResults } from '../merged-results.js';
import { renderPage } from '../sections.js';
import { renderPrompt } from '../summary.js';
import { entriesSection, ICONS, tableSection } from '../table.js';
import { joinGiven, moment } from '../text.js';
import { EXIT } from '../verdict.js';
import { among } from './assign.js';
import { parentOf } from './guardrails.js';
import { markerOf, STATUS_MARKER, type Failing, type IssueState } from './marker.js';
import type { Issue } from './tracker.js';

/** GitHub's limit is 65,536 characters. Counting bytes stays on the safe side of it. */
const BODY_BYTES = 65_000;
const COMMENT_BYTES = 10_000;
const TITLE_LIMIT = 256;
const REASON_LIMIT = 100;

/** Where and when the report was made. */
export interface Origin {
  time: string;
  /** The Actions run that made it. */
  runUrl?: string;
}

const TESTS_NAMED = 5;

export function titleOf(failures: readonly Failure[]): string {
  const [group, ...otherGroups] = groupsOf(failures);
  const names = new Set(failures.map(({ test }) => test.name));
  const labels = new Set(failures.map(({ column }) => column.label));
  labels.delete('default');
  const blames = blamesOf(failures).map(({ kind }) => kind);
  const test = group?.failures[0].test;
  const fault = test && (otherGroups.length === 0 ? shortReasonOf(test) : test.cause);
  const title = joinGiven(' ', [
    blames.includes('regression') && 'Likely gh-aw regression:',
    names.size === 1 ? `${[...names].join('')} fails` : `${names.size} tests fail`,
    labels.size > 0 && `on ${[...labels].join(', ')}`,
    names.size > 1 && fault && `(${clip(fault, REASON_LIMIT)})`,
  ]);
  // A title cannot be escaped, so it keeps only characters that mean nothing to GitHub.
  const plain = title.replace(/[^\p{L}\p{N}._/,:()'…-]+|(?<=\bGH)-(?=\d)|:(?! )/giu, ' ');
  return clip(`[e2e] ${oneLine(plain)}`, TITLE_LIMIT);
}

export function bodyOf(state: IssueState, failures: readonly Failure[], origin: Origin): string {
  const groups = groupsOf(failures);
  const current = among(failures);
  const waiting = [...state.failing].flatMap(([name, labels]) => {
    const untested = labels.filter((label) => !current(name, label));
    return untested.length > 0 ? row([inline(name), inline(untested.join(', '))]) : [];
  });
  const refs = refsOf(failures);
  const head = [
    markerOf(state),
    `${signature(origin)} with gh-aw ${inline(refs)}. It rewrites this description on each failure, and closes the issue once each test has passed, from the default branch, on every ref on which it failed.`,
  ];
  const sections = [
    { title: 'Failed', items: groups.map((group) => renderGroup(group, true)) },
    { title: 'Failed before, and not judged since', columns: ['Test', 'On'], items: waiting },
    { title: 'To try a fix', items: rerunCommandsOf(failures).map((command) => block(command)) },
  ];
  return renderPage({ head: head.join('\n\n'), sections, foot: renderPrompt(groups) }, BODY_BYTES);
}

export function commentOn(cells: readonly Cell[], opening: string, origin: Origin): string {
  const lines = cells.map(({ column, test }) => {
    const runs = renderRuns(test, false);
    return `- ${inline(`${test.name} ${test.status} on ${nameOf(column)}`)}${runs && ` in run ${runs}`}`;
  });
  return `${opening}\n\n${fit(lines, '\n', COMMENT_BYTES)}\n\n${signature(origin)}.`;
}

export function progressOf(failing: Failing): string {
  if (failing.size === 0) return 'Fixed.';
  const waits = [...failing].map(([name, labels]) => `${name} on ${labels.join(', ')}`);
  return `Partly fixed. This still waits for a pass of ${inline(waits.join('; '))}.`;
}

/** A run of a few tests can pass while others still fail, so the status is red while any is `open`. */
export function statusBodyOf(
  merged: MergedResults,
  open: readonly Issue[],
  origin: Origin,
): string {
  const groups = groupsOf(failuresOf(merged));
  const code = merged.exitCode;
  const headline = inline(merged.headline);
  const head = [
    STATUS_MARKER,
    code === EXIT.success && open.length > 0
      ? `## ${ICONS[EXIT.failed]} ${plural(open.length, 'open failure issue')}. This run: ${headline}`
      : `## ${ICONS[code]} ${headline}`,
    `${signature(origin)}. It rewrites this description each time.`,
  ];
  // The details are in the failure issues.
  const causes = groups.map((group) => renderGroup(group, merged.hasRefs).brief);
  const sections = [
    entriesSection(merged),
    {
      title: 'Open failure issues',
      items: open.map(({ title, url }) => `- ${link(inline(title), url)}`),
    },
    tableSection(merged),
    { title: 'Failed', items: causes, minor: true },
  ];
  return renderPage({ head: head.join('\n\n'), sections, foot: renderPrompt(groups) }, BODY_BYTES);
}

function signature({ time, runUrl }: Origin): string {
  return `Reported by ${link('gh-aw-e2e', runUrl)} at ${moment(time)}`;
}

/** For each ref, the command that runs the first few of these tests as they ran. */
export function rerunCommandsOf(failures: readonly Failure[]): string[] {
  return [...groupBy(failures, ({ column }) => column.title).values()].map((own) => {
    const { live, records } = own[0].column;
    const { repository, ghAwRef, compiler, triggersLimitedBy: limit } = records[0] ?? {};
    const tests = own.slice(0, TESTS_NAMED).map(({ test }) => test);
    const words = [
      ...['gh-aw-e2e', 'run'],
      ...(repository ? ['--repository', repository] : []),
      ...(ghAwRef ? ['--gh-aw-ref', ghAwRef] : []),
      ...(compiler?.kind === 'committed-locks' ? ['--no-compile'] : []),
      ...(live ? ['--live'] : []),
      ...(limit === 'workflow-dispatch-only' ? [`--${limit}`] : []),
      ...(tests.some(parentOf) ? ['--guardrails'] : []),
      ...unique(tests.map((test) => parentOf(test) ?? test.name)),
    ];
    return commandLine(words);
  });
}
