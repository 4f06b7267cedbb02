import { describe, expect, it } from 'vitest';
import { failuresOf } from '../../src/report/causes.js';
import { renderHtml } from '../../src/report/html/page.js';
import { bodyOf, rerunCommandsOf } from '../../src/report/issues/text.js';
import { aFailure, mergedWith } from './examples.js';

const ORIGIN = { time: '2026-03-01T03:17:45.678Z' };
const MEMORY = { key: '0'.repeat(32), title: '', failing: new Map() };

describe('a failure', () => {
  it('has its message as prose and its warning beside it, in its issue and on the page', () => {
    const message = 'It did not activate.';
    const warnings = ['Give it a title in a scenario.'];
    const merged = mergedWith({ main: [aFailure('a', { message, warnings, checks: [] })] });
    const body = bodyOf(MEMORY, failuresOf(merged), ORIGIN);
    expect(body).toContain(`\n\n${message}\n\n**Warning:** ${warnings[0]}\n\n`);
    expect(body).toContain('at 2026-03-01 03:17 UTC');
    const [cause] = /<details class="card cause".*?<\/details>/s.exec(renderHtml(merged))!;
    expect(cause.split(message)).toHaveLength(2);
    expect(cause).toContain(warnings[0]);
  });

  it('comes with a command that a shell reads as its name', () => {
    const merged = mergedWith({ main: [aFailure('a'), aFailure('b; $(c)')] });
    expect(rerunCommandsOf(failuresOf(merged))).toEqual([
      expect.stringMatching(/^gh-aw-e2e run --repository acme\/sandbox .*a 'b; \$\(c\)'$/),
    ]);
  });
});
