import { isAbsolute, relative, resolve, sep } from 'node:path';
import * as core from '@actions/core';
import type { Options } from '../../commands/options/options.js';
import type { Progress } from '../../model/host.js';
import {
  describeFinding,
  type LocatedFinding,
  type Results,
  type TestResult,
} from '../../model/results.js';
import { describeUntested } from '../../report/changes.js';
import { detailsOf, titleOf } from '../../report/plain.js';
import { printable, labelled } from '../../util/printable.js';
import { oneLine, plural } from '../../util/text.js';

/** A step shows ten error annotations, and the last is kept for the verdict. */
const ANNOTATED_FAILURES = 9;

interface Annotation extends Partial<Pick<LocatedFinding, 'file' | 'line'>> {
  level: 'error' | 'warning' | 'notice';
  title: string;
  text: string;
}

/** How our messages about a file start. */
const LOCATION = /^(\.(?:github|agents)\/[^\n:]+):(\d+): /;

/** Log groups cannot interleave, so each test's lines are buffered until it has finished. */
export function createDisplay(
  { offline, workingDirectory }: Pick<Options, 'offline' | 'workingDirectory'>,
  workspace: string,
): Progress {
  const stages = new Map<string, string[]>();
  let failures = 0;

  return {
    phase: (text) => core.info(printable(text)),
    detail: (text) => core.debug(printable(text)),
    warn: (text) => core.warning(printable(text)),
    selected: (names) => core.info(`Selected ${plural(names.length, 'test')}`),
    stage(name, text) {
      stages.set(name, [...(stages.get(name) ?? []), ...labelled('', text)]);
    },
    finished(test) {
      core.startGroup(titleOf(test));
      for (const line of [...(stages.get(test.name) ?? []), ...detailsOf(test, offline)]) {
        core.info(line);
      }
      core.endGroup();
      for (const one of test.status === 'failed' ? annotationsOfFailure(test, offline) : []) {
        if (++failures <= ANNOTATED_FAILURES) annotate(one, { workingDirectory }, workspace);
      }
    },
  };
}

export function annotate(
  { level, title, text, file, line }: Annotation,
  { workingDirectory }: Pick<Options, 'workingDirectory'>,
  workspace: string,
): void {
  const path = file && relative(workspace, resolve(workingDirectory, file));
  const isInside = path && !path.startsWith(`..${sep}`) && !isAbsolute(path);
  core[level](printable(text), {
    title: printable(oneLine(title)),
    ...(isInside && { file: printable(core.toPosixPath(path)), startLine: line }),
  });
}

/** One for each line that is to blame, or else one for the test. */
function annotationsOfFailure(test: TestResult, offline: boolean): Annotation[] {
  const { name, findings = [], message = '', cause } = test;
  const base = {
    level: 'error',
    title: `${name} failed${offline ? ' in a rehearsal' : ''}`,
  } as const;
  const lines = findings.map((one) => ({ ...base, ...one, text: sentenceOf(one) }));
  if (lines.length > 0 && (cause === 'contract-changed' || cause === 'lock-wrong')) {
    // The message lists the findings, and ends with what to do.
    const remedy = message.split('\n').at(-1) ?? '';
    return lines.map((one) => ({ ...one, text: `${one.text}\n${remedy}` }));
  }
  const checks = test.checks.filter(({ status }) => status === 'failed');
  const text = detailsOf({ ...test, checks, notes: [] }, offline).join('\n');
  const [, file = test.file, line] = LOCATION.exec(message) ?? [];
  return [{ ...base, text, file, line: Number(line) || undefined }, ...lines];
}

/** What a reviewer should see besides the tests' failures. */
export function annotationsOfChanges({ changes, tests }: Results): Annotation[] {
  const failed = new Set(tests.flatMap(({ findings = [] }) => findings.map(describeFinding)));
  return [
    ...(changes?.problems ?? []).map((one): Annotation => ({
      ...one,
      level: 'error',
      title: 'This change breaks a workflow',
      text: one.sentence,
    })),
    ...(changes?.contracts ?? []).flatMap(({ name, findings }) =>
      findings
        .filter((one) => !failed.has(describeFinding(one)))
        .map((one): Annotation => ({
          ...one,
          level: one.direction === 'wider' ? 'warning' : 'notice',
          title: `The contract of ${name} changes`,
          text: sentenceOf(one),
        })),
    ),
    ...(changes?.untested ?? []).map((one): Annotation => ({
      level: 'warning',
      title: `${one.name} has no test`,
      text: describeUntested(one),
      file: one.file,
    })),
  ];
}

function sentenceOf({ sentence, direction }: LocatedFinding): string {
  return direction ? `${sentence} (${direction})` : sentence;
}
