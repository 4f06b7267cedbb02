import { readFileSync } from 'node:fs';
import {
  BISECTION_FILE,
  bisectionSchema,
  type Bisected,
  type Bisection,
  type Culprit,
  type Unresolved,
} from '../model/bisection.js';
import type { Progress } from '../model/host.js';
import type { Results } from '../model/results.js';
import { decodeText } from '../util/encoding.js';
import { indent, labelled } from '../util/printable.js';
import { clip, oneLine, plural, shortSha } from '../util/text.js';
import { parseJson } from '../util/values.js';
import { parentOf } from './issues/guardrails.js';
import { block, inline } from './markdown.js';
import type { MergedResults } from './merged-results.js';
import { filesNamed } from './read.js';
import { ICONS } from './table.js';
import { joinGiven } from './text.js';
import { EXIT, type ExitCode } from './verdict.js';

const LINE_LIMIT = 200;
const SUMMARY_LIMIT = 100_000;
const TITLES = {
  range: 'No single commit',
  'not-reproducible': 'Not reproducible',
  unfinished: 'Unfinished',
};

export function exitCodeOfBisection({ unresolved }: Bisection): ExitCode {
  if (unresolved.some(({ outcome }) => outcome === 'unfinished')) return EXIT.aborted;
  return unresolved.length > 0 ? EXIT.failed : EXIT.success;
}

export function presentBisection(answer: Bisection): {
  code: ExitCode;
  headline: string;
  paragraphs: string[][];
  markdown: string;
} {
  const [code, headline] = [exitCodeOfBisection(answer), headlineOf(answer)];
  const paragraphs = linesOfBisection(answer);
  const text = joinGiven(
    '\n\n',
    paragraphs.map((lines) => lines.join('\n')),
  );
  const title = `## ${ICONS[code]} gh-aw-e2e bisect · ${inline(headline)}`;
  const markdown = `${title}\n${text && `\n${block(text, SUMMARY_LIMIT)}\n`}`;
  return { code, headline, paragraphs, markdown };
}

/** Such as "1 culprit, in 12 probes (21 runs)". */
function headlineOf(answer: Bisection): string {
  const { culprits, unresolved, probes, runs, rehearsals, nothingToBisect } = answer;
  if (nothingToBisect !== undefined) return `Nothing to bisect. ${nothingToBisect}`;
  const found = culprits.length > 0 ? plural(culprits.length, 'culprit') : 'No culprit';
  const others = unresolved.flatMap(({ tests }) => tests).length;
  return joinGiven(' ', [
    `${found}${others > 0 ? `, ${plural(others, 'test')} without one,` : ''}`,
    `in ${plural(probes, 'probe')} (${plural(runs, 'run')}${rehearsals?.runs ? `, after ${plural(rehearsals.runs, 'rehearsal')}` : ''}).`,
    exitCodeOfBisection(answer) === EXIT.aborted && 'Run the same command again to resume.',
  ]);
}

/** Paragraphs of printable lines. */
function linesOfBisection({ culprits, unresolved, steppedOver }: Bisection): string[][] {
  return [
    steppedOver.flatMap(({ commit, reason }) =>
      labelled(`Stepped over ${shortSha(commit)}: `, brief(reason)),
    ),
    ...culprits.map((culprit) => [
      ...labelled(culprit.isFix ? 'Fixed by: ' : 'Culprit: ', culprit.commit),
      ...indent([
        ...labelled('subject    ', culprit.subject),
        ...labelled('pull       ', culprit.pullRequest?.toString()),
        ...labelled('release    ', culprit.release),
        ...labelled('see        ', culprit.url),
        ...culprit.changes.flatMap(({ test, cause, check, expected, found }) => [
          ...labelled('changes    ', `${test} (${cause}): ${check}`),
          ...labelled('  expected ', expected),
          ...labelled('  found    ', found),
        ]),
        ...labelled('reproduce  ', culprit.reproduce),
      ]),
    ]),
    ...unresolved.map(({ outcome, tests, reason, range }) => [
      ...labelled(`${TITLES[outcome]}: `, tests.join(', ')),
      ...indent([reason, range?.url].flatMap((text) => labelled('', text))),
    ]),
  ];
}

function describeCulprit({ commit, subject, pullRequest, changes }: Culprit): string {
  const pull = pullRequest === undefined ? '' : ` (pull request ${pullRequest})`;
  const [change] = publishable(changes).map(
    ({ test, check }) => ` What changed in ${test}: ${brief(check)}`,
  );
  return `Bisected to gh-aw commit ${commit}${pull}, ${JSON.stringify(brief(subject))}.${change ?? ''}`;
}

function describeUnresolved({ outcome, reason }: Unresolved): string {
  return `Bisection: ${TITLES[outcome].toLowerCase()}. ${brief(reason)}`;
}

/** An issue withholds what a guardrail test found, so the issue of another test must not tell it. */
export function publishable(changes: Culprit['changes']): Culprit['changes'] {
  const others = changes.filter(
    ({ test, cause }) => !parentOf({ name: test }) && cause !== 'guardrail-broken',
  );
  return others.length > 0 ? others : changes;
}

function brief(text: string): string {
  return clip(oneLine(text), LINE_LIMIT);
}

/** Finds answers in a folder and its subfolders. One that cannot be read must not stop a report. */
export function bisectionsIn(folder: string, { warn }: Progress): Bisection[] {
  return filesNamed(BISECTION_FILE, folder).flatMap((file) => {
    const { data } = bisectionSchema.safeParse(parseJson(decodeText(readFileSync(file))));
    if (!data) warn(`${file} is left out, because it is damaged or from a newer gh-aw-e2e.`);
    return data ?? [];
  });
}

/** Gives each failed test what a bisection of that very commit found. */
export function withBisections(
  merged: MergedResults,
  answers: readonly Bisection[],
): MergedResults {
  return merged.mapTests(({ column, test }) => {
    const [bisected] = answers
      .filter((answer) => column.records.some((record) => isAbout(answer, record)))
      .flatMap((answer) => bisectedIn(answer, test.name));
    return bisected && test.status === 'failed' ? { ...test, bisected } : test;
  });
}

export function isAbout({ bad, offline, useSamples }: Bisection, results: Results): boolean {
  return bad === shaOf(results) && offline === results.offline && useSamples === results.useSamples;
}

/** The commit of gh-aw that a run tested. */
export function shaOf({ entry, compiler }: Results): string | undefined {
  return compiler?.sha ?? entry?.sha;
}

function bisectedIn({ culprits, unresolved }: Bisection, test: string): Bisected[] {
  return [
    ...culprits
      .filter(({ tests, isFix }) => !isFix && tests.includes(test))
      .map((culprit) => {
        const { commit, url, reproduce } = culprit;
        return { message: describeCulprit(culprit), commit, url, reproduce };
      }),
    ...unresolved
      .filter(({ tests }) => tests.includes(test))
      .map((one) => ({ message: describeUnresolved(one), url: one.range?.url })),
  ];
}
