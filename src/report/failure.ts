import type { Attempt, Check, TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { labelled } from '../util/printable.js';
import { clip, plural } from '../util/text.js';
import type { Blame } from './blame.js';
import { blamesOf, shortReasonOf, type Failure, type Group } from './causes.js';
import { describeTrend } from './history/describe.js';
import { block, fit, inline, link, paragraph } from './markdown.js';
import type { Cell } from './merged-results.js';
import { ownMessageOf } from './plain.js';
import type { Flexible } from './sections.js';
import { excerpt, joinGiven } from './text.js';

const CHECKS_BYTES = 12_000;
const TESTS_BYTES = 12_000;
const WARNINGS_BYTES = 4000;
const SIDE_LIMIT = 1200;
const LISTED = 10;

/** Explains the failures of one cause, in the summary and in issues. Its brief form has no log. */
export function renderGroup({ failures, names }: Group, withRefs: boolean): Flexible {
  const [{ test, column, offline }] = failures;
  const byTest = groupBy(failures, (failure) => failure.test.name);
  const lines = [...byTest.values()].map((own) => renderTest(own, withRefs));
  const title =
    names.length === 1 ? test.name : `${plural(names.length, 'test')}: ${shortReasonOf(test)}`;
  const opening = [
    `#### ${inline(title)}`,
    ...blamesOf(failures).map(renderBlame),
    renderPlace(test, offline),
    fit(lines, '\n', TESTS_BYTES),
  ];
  const example = `From ${inline(test.name)}${withRefs ? ` on ${inline(column.title)}` : ''}:`;
  return {
    brief: opening.join('\n\n'),
    full: () =>
      joinGiven('\n\n', [
        ...opening,
        failures.length > 1 && example,
        ...renderDetails(test, offline),
      ]),
  };
}

function renderBlame({ message, compare, culprit }: Blame): string {
  return joinGiven('', [
    `**${inline(message)}**`,
    compare && ` ${link('Compare them', compare)}`,
    culprit?.url && ` ${link('See the change', culprit.url)}`,
    culprit?.reproduce && `\n\nTo reproduce it:\n\n${block(culprit.reproduce)}`,
  ]);
}

export function renderRuns({ runs }: Attempt, offline: boolean): string {
  return runs
    .slice(0, LISTED)
    .map(({ id, url }) => (offline ? `${id} (simulated)` : link(String(id), url)))
    .join(', ');
}

/** Such as "1: infrastructure in run 7, The runner was lost", one for each earlier attempt. */
export function renderAttempts({ test, offline }: Cell): string[] {
  return (test.attempts ?? []).map((attempt, index) => {
    const runs = renderRuns(attempt, offline);
    const outcome = `Attempt ${index + 1}: \`${attempt.cause ?? attempt.status}\``;
    return `${outcome}${runs && ` in run ${runs}`}. ${inline(attempt.message ?? '')}`;
  });
}

function renderPlace({ cause, evidence = { lines: [] } }: TestResult, offline: boolean): string {
  const { job, step, url } = evidence;
  return joinGiven(' · ', [
    `**Cause:** \`${cause ?? 'unknown'}\``,
    job && `**Job:** ${link(inline(job), offline ? undefined : url)}`,
    step && `**Step:** ${inline(step)}`,
  ]);
}

function renderTest(failures: [Failure, ...Failure[]], withRefs: boolean): string {
  const [{ test: first }] = failures;
  const places = failures.map(({ column, test, offline }) => {
    const runs = renderRuns(test, offline);
    const trend = describeTrend(test);
    return joinGiven(' ', [
      test.history && `**${test.history}**`,
      withRefs && `on ${inline(column.title)}`,
      runs && `in run ${runs}`,
      test.attempts?.length && `at attempt ${test.attempts.length + 1}`,
      trend && `— ${inline(trend)}`,
    ]);
  });
  const facts = [inline(first.name), ...places, first.issue && link('issue', first.issue)];
  return `- ${facts.filter(Boolean).join(' · ')}`;
}

function renderDetails(test: TestResult, offline: boolean): (string | undefined)[] {
  const { evidence, checks, warnings = [], file } = test;
  const message = ownMessageOf(test);
  const failed = checks.filter(({ status }) => status === 'failed');
  const source =
    evidence?.source === 'safe-output-errors.json' ? `\`${evidence.source}\`` : 'The log';
  const lines = excerpt(evidence?.lines ?? []);
  const warned = warnings.map((warning) => `**Warning:** ${inline(warning)}`);
  const checked = failed.map((check) => renderCheck(check, offline));
  return [
    message && paragraph(message),
    fit(warned, '\n\n', WARNINGS_BYTES),
    lines && `${source} says:\n\n${block(lines)}`,
    fit(checked, '\n\n', CHECKS_BYTES),
    `**Source:** ${inline(file)}`,
  ];
}

function renderCheck({ description, expected, found, url }: Check, offline: boolean): string {
  const title = `❌ ${link(inline(description), offline ? undefined : url)}`;
  const side = (label: string, text: string | undefined): string[] =>
    labelled(label, text && clip(text, SIDE_LIMIT));
  const sides = [...side('expected ', expected), ...side('found    ', found)];
  return sides.length > 0 ? `${title}\n\n${block(sides.join('\n'), CHECKS_BYTES / 3)}` : title;
}
