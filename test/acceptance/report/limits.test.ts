import { describe, expect, it } from 'vitest';
import { resultsSchema, type TestResult } from '../../../src/model/results.js';
import { toCtrf } from '../../../src/report/ctrf.js';
import { renderHtml } from '../../../src/report/html/page.js';
import { renderSummary } from '../../../src/report/summary.js';
import { aCrash, aTest, mergedWith } from '../../report/examples.js';
import { trackerOf } from '../../report/tracker.js';
import { startHarness } from '../../support/harness.js';

const MIB = 1024 * 1024;
const CAUSES = resultsSchema.shape.tests.element.shape.cause.unwrap().options;
/** Characters that grow when they are escaped or encoded. */
const NOISE = '<&語@😀|'.repeat(20);
const MANY_LINES = Array.from({ length: Math.ceil(MIB / NOISE.length) }, () => NOISE);
const LOG = MANY_LINES.join(' ');
const NAMES = Array.from({ length: 500 }, (_, index) => `test-copilot-feature-${wordFor(index)}`);

/** In letters, because failures that differ only in numbers count as one. */
function wordFor(index: number): string {
  return `word${String(index).replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)))}`;
}

/** Uncut, although a run keeps only a few lines: results may come from anywhere. */
function failureOf(name: string, index: number, fault: number): TestResult {
  const error = `##[error]Cannot read ${wordFor(fault)}`;
  return {
    ...aCrash(name, ...(index % 2 ? MANY_LINES : [LOG]), error),
    cause: CAUSES[fault % CAUSES.length],
    message: LOG,
    checks: [{ description: LOG, status: 'failed', expected: LOG, found: LOG }],
  };
}

describe('500 failures with 1 MB of log each', () => {
  it('meet an offline GitHub that enforces the limits', async () => {
    const { request } = await startHarness();
    const statusOf = async (route: string, body: object) => (await request(route, body)).status;
    expect([
      await statusOf('POST issues', { title: 'x'.repeat(256), body: 'x'.repeat(65_536) }),
      await statusOf('POST issues', { title: 'x'.repeat(257) }),
      await statusOf('POST issues', { title: 'x', body: 'x'.repeat(65_537) }),
      await statusOf('PATCH issues/1', { body: 'x'.repeat(65_537) }),
      await statusOf('POST issues/1/comments', { body: 'x'.repeat(65_537) }),
    ]).toEqual([201, 422, 422, 422, 422]);
  });

  it.each([
    { faults: 1, issues: 1 },
    { faults: 50, issues: 20 },
    { faults: 500, issues: CAUSES.length },
  ])('give $issues issues for $faults faults, and all fits', async ({ faults, issues }) => {
    const harness = await startHarness();
    const tracker = trackerOf(harness);
    const passes = NAMES.map((name) => aTest(name));
    const failures = NAMES.map((name, index) => failureOf(name, index, index % faults));

    const { merged, problems } = await tracker.file(mergedWith({ main: failures, latest: passes }));
    expect(problems).toEqual([]);
    expect(await tracker.failures()).toHaveLength(issues);
    expect(merged.cells('failed').filter(({ test }) => test.issue)).toHaveLength(500);
    expect((await tracker.status()).body).toContain('500 failed');

    const summary = renderSummary(merged);
    expect(Buffer.byteLength(summary)).toBeLessThan(MIB);
    expect(NAMES.filter((name) => !summary.includes(`| ${name} |`))).toEqual([]);
    expect(summary).toMatch(/##\[error\]Cannot read word.*### Prompt for a coding agent/s);
    expect(summary.split('<pre>')).toHaveLength(summary.split('</pre>').length);

    // The issues remember every test, also those that their text had no room for.
    const { merged: next } = await tracker.file(mergedWith({ main: passes }));
    expect(next.cells().filter(({ test }) => test.history === 'fixed')).toHaveLength(500);
    expect((await tracker.failures()).filter(({ state }) => state === 'open')).toEqual([]);
    expect(harness.warnings).toEqual([]);
  });

  it('are cut in the other reports too', () => {
    const merged = mergedWith({ main: [failureOf('one', 0, 0), failureOf('other', 1, 1)] });
    expect(renderHtml(merged).length).toBeLessThan(MIB / 2);
    expect(JSON.stringify(toCtrf(merged)).length).toBeLessThan(MIB / 10);
  });
});
