import { Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createDisplay } from '../../../src/entry/cli/display.js';
import type { Results } from '../../../src/model/results.js';
import { renderMergedReport } from '../../../src/report/console/merged.js';
import { renderReport } from '../../../src/report/console/run.js';
import { renderPlainCoverage } from '../../../src/report/coverage.js';
import {
  aFailure,
  aFailureSaying,
  mixedResults,
  aSkip,
  mergedWith,
  aTest,
  resultsOf,
  RUN_URL,
} from '../../report/examples.js';

const HOSTILE = 'a\u001b]0;title\u0007\u001b[2J\r\u009b\n::error::b ##[error]c';
const HARMFUL = /(?!\n)\p{Cc}|^\s*::|##\[/mu;

const report = (results: Results): string =>
  renderReport(results, { colors: picocolors.createColors(false), verbose: false, out: 'out' });

function screen(isTTY: boolean) {
  const writes: string[] = [];
  const stream = new Writable({
    write(chunk: Buffer, _encoding, done) {
      writes.push(chunk.toString());
      done();
    },
  });
  return { stream: Object.assign(stream, { isTTY, columns: 80 }), text: () => writes.join('') };
}

describe('the report', () => {
  it('has failures first, then skips, leftovers and totals', () => {
    const noop = aTest('noop', { checks: [{ description: 'A noop', status: 'not-read-back' }] });
    const leftovers = [{ what: 'branch x', reason: 'protected' }];
    expect(report(resultsOf([aTest('good'), noop, aSkip('idle'), aFailure('bad')], { leftovers })))
      .toBe(`
✗ bad failed (output-wrong, 2m 5s)
    The issue has the wrong title
    ✗ An issue is created
      expected [bot] Hello
      found    Goodbye
      see      https://github.example/acme/sandbox/issues/7
    run      ${RUN_URL}

- idle skipped
    It has no samples

✓ noop passed (2m 5s)
    ~ A noop (not read back)

Left behind in the sandbox:
  branch x: protected

Sandbox   acme/sandbox
Compiler  gh-aw release (latest = v0.85.0)
Agent     samples replayed
Took      4m 0s, 40 requests
Reports   out
Next      "gh-aw-e2e rerun" runs the failed tests again

Failed: 1 failed, 2 passed, 1 skipped
`);
  });

  it('shows what a dry run would create, fire and check', () => {
    const test = aTest('plan', {
      status: 'planned',
      fixtures: ['an issue'],
      trigger: 'a comment',
      checks: [{ description: 'a label', status: 'planned' }],
    });
    expect(report(resultsOf([test], { dryRun: true }))).toMatch(
      /creates +an issue\n +fires +a comment\n +checks +a label/,
    );
  });

  it('calls a rehearsal one, and shows none of its links', () => {
    const text = report(resultsOf([aFailure('bad')], { offline: true }));
    expect(text).toMatch(/This is a rehearsal.*Compiler.*Handlers/s);
    expect(text).not.toContain('https:');
  });

  it('prints foreign text harmlessly', () => {
    const leftovers = [{ what: HOSTILE, reason: HOSTILE }];
    const results = resultsOf([aFailureSaying(HOSTILE)], { aborted: HOSTILE, leftovers });
    expect(report(results)).not.toMatch(HARMFUL);
  });
});

describe('in a terminal', () => {
  const view = { colors: picocolors.createColors(true), verbose: false, out: 'out', columns: 80 };

  it('folds long lines under their start, and keeps addresses whole', () => {
    const url = `https://github.example/${'a'.repeat(80)}`;
    const description = 'word '.repeat(20).trim();
    const checks = [{ description, status: 'failed' as const, found: description, url }];
    const text = stripVTControlCharacters(
      renderReport(resultsOf([aFailure('bad', { checks })]), view),
    );
    expect(text).toMatch(/\n {4}✗ (word ){14}word\n {6}word/);
    expect(text).toMatch(/\n {6}found {4}(word ){12}word\n {15}word/);
    expect(text.split('\n').filter((line) => line.length > 80)).toEqual([`      see      ${url}`]);
  });

  it('keeps a command on one line, to be copied', () => {
    const command = 'gh secret set ANTHROPIC_API_KEY --repo acme/sandbox';
    const message = `The secret ANTHROPIC_API_KEY is not set. Set it: ${command}`;
    const text = renderReport(resultsOf([aTest('idle', { status: 'skipped', message })]), view);
    expect(text).toContain(`Set it:\n    ${command}\n`);
  });

  it('shows coverage as a short list', () => {
    const outputs = [
      { name: 'noop', tests: ['a', 'b', 'c', 'd'] },
      { name: 'add-labels', tests: [] },
    ];
    const triggers = [{ name: 'issues', tests: ['a'] }];
    expect(renderPlainCoverage({ outputs, triggers }, picocolors.createColors(false))).toBe(`
Safe outputs: 1 of 2 covered
✓ noop: 4 tests
- Not covered: add-labels

Triggers: 1 of 1 covered
✓ issues: a
`);
  });

  it('counts many tests that were aborted for one reason', () => {
    const cut = (name: string) => aTest(name, { status: 'aborted', message: 'Interrupted' });
    expect(report(resultsOf(['a', 'b', 'c', 'd', 'e', 'f'].map(cut)))).toContain(
      '! 6 tests aborted\n    Interrupted\n\n',
    );
  });

  it('shows a merged as a table, its causes and what each ref came to', () => {
    const text = stripVTControlCharacters(renderMergedReport(mixedResults(), view));
    expect(text).toMatch(/^main +latest +prerelease +Test\n✗ new +✓ +comment$/m);
    expect(text).toMatch(/Likely a gh-aw regression.*says +Processing.*also +label/s);
    expect(text).toMatch(
      /branch topic.*Contradicted.*Prompt.*v0.86.0\): Missing.*at least \$0.04/s,
    );
    expect(text.split('\n').filter((line) => line.length > 80 && !line.includes('https:'))).toEqual(
      [],
    );
  });

  it('prints the foreign text of merged results harmlessly', () => {
    const merged = mergedWith({ main: [aFailureSaying(HOSTILE)], latest: [aTest(HOSTILE)] });
    const piped = { ...view, colors: picocolors.createColors(false), columns: undefined };
    expect(renderMergedReport(merged, piped)).not.toMatch(HARMFUL);
  });
});

describe('progress', () => {
  it('is plain lines outside a terminal, with details only when verbose', async () => {
    const texts = [false, true].map(async (verbose) => {
      const { stream, text } = screen(false);
      const display = await createDisplay(stream, {}, verbose);
      display.selected(['good']);
      display.phase('Compiling');
      display.stage('good', 'waiting');
      display.finished(aTest('good'));
      display.close();
      return text();
    });
    expect(await Promise.all(texts)).toEqual([
      'Compiling\n[1/1] ✓ good passed (2m 5s)\n',
      'Compiling\n  good: waiting\n[1/1] ✓ good passed (2m 5s)\n',
    ]);
  });

  it('prints foreign text harmlessly', async () => {
    const { stream, text } = screen(false);
    const display = await createDisplay(stream, {}, true);
    for (const kind of ['phase', 'detail', 'warn'] as const) display[kind](HOSTILE);
    display.stage(HOSTILE, HOSTILE);
    display.finished(aFailureSaying(HOSTILE));
    expect(text()).not.toMatch(HARMFUL);
  });

  it('redraws the running tests in a terminal, until it is closed', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { stream, text } = screen(true);
    const display = await createDisplay(stream, { NO_COLOR: '1' }, false);
    display.selected(['one', 'two']);
    display.stage('one', 'waiting for its run');
    vi.advanceTimersToNextTimer();
    expect(text()).toMatch(/one: waiting for its run\n. 0 of 2 done, 1 running/);
    display.finished(aTest('one'));
    vi.advanceTimersToNextTimer();
    expect(text()).toMatch(/one passed.*1 of 2 done, 0 running/s);
    display.close();
    expect(vi.getTimerCount()).toBe(0);
  });
});
