import { describe, expect, it } from 'vitest';
import { renderCoverage } from '../../src/report/coverage.js';
import type { Results } from '../../src/report/results.js';
import { nightOf } from '../../src/report/merge.js';
import { renderSummary as renderNight } from '../../src/report/summary.js';
import { aFailure, aFailureSaying, aSkip, aTest, resultsOf, RUN_URL } from './examples.js';

const renderSummary = (results: Results): string => renderNight(nightOf(results));

const assumptions: Results['assumptions'] = [
  { id: 'order', belief: 'Newest come first', status: 'contradicted', evidence: 'Oldest did' },
  { id: 'ids', belief: 'Ids grow', status: 'confirmed' },
];

describe('the summary', () => {
  it('puts failures first, with expected, found and the link to the run', () => {
    const summary = renderSummary(resultsOf([aTest('good'), aSkip('idle'), aFailure('bad')]));
    expect(summary.match(/^#+ .*/gm)).toEqual([
      '## ❌ gh-aw-e2e · Failed: 1 failed, 1 passed, 1 skipped',
      '### Failed',
      '#### bad',
      '### Skipped',
      '### Passed',
      '### Prompt for a coding agent',
    ]);
    expect(summary).toContain(
      'Expected:\n\n<pre>\n[bot] Hello\n</pre>\n\nFound:\n\n<pre>\nGoodbye',
    );
    expect(summary).toContain(`in run [33587922577](${RUN_URL})`);
    expect(summary).toContain('| idle | It has no samples |');
    expect(summary).not.toContain('rehearsal');
  });

  it('names the checks that were not read back', () => {
    const checks = [{ description: 'A noop is recorded', status: 'not-read-back' as const }];
    expect(renderSummary(resultsOf([aTest('noop', { checks })]))).toContain(
      'A noop is recorded **(not read back)**',
    );
  });

  it('says what a rehearsal used, and links to nothing', () => {
    const handlers = [{ type: 'noop', handler: 'built-in' as const }];
    const summary = renderSummary(
      resultsOf([aFailure('bad'), aTest('good', { handlers })], {
        offline: true,
        compiler: { kind: 'stand-in' },
        runtime: '/opt/js',
        assumptions,
      }),
    );
    expect(summary).toContain('This is a rehearsal');
    expect(summary).toContain('**Compiler:** the stand-in, not gh-aw');
    expect(summary).toContain("**Handlers:** gh-aw's own, from /opt/js; built-in for noop");
    expect(summary).not.toMatch(/https?:|Contradicted/);
  });

  it('shows the assumptions that a live run contradicted', () => {
    const summary = renderSummary(resultsOf([aTest('good')], { assumptions }));
    expect(summary).toContain('| order | Newest come first | Oldest did |');
    expect(summary).not.toContain('Ids grow');
  });

  it('shows what a dry run would create, fire and check', () => {
    const test = aTest('plan', { status: 'planned', fixtures: ['an issue'], trigger: 'a comment' });
    expect(renderSummary(resultsOf([test], { dryRun: true }))).toContain(
      '| plan | an issue | a comment | An issue is created |',
    );
  });

  it('keeps foreign text as text, in every field', () => {
    const text = '</pre><img src=x> [a](https://evil.example) @octocat\n# Heading';
    const summary = renderSummary(
      resultsOf([aFailureSaying(text), aSkip(text, text), aTest(text, { notes: [text] })], {
        aborted: text,
        faults: [text],
        leftovers: [{ what: text, reason: text }],
      }),
    );
    expect(summary).not.toContain('<img');
    expect(summary.replace(/<pre>[^<]*<\/pre>/g, '')).not.toMatch(/\[a\]|@octocat|^# Heading/m);
  });

  it('stays under 1 MiB, and a flood of failures hides no other section', () => {
    const failures = Array.from({ length: 500 }, (_, index) =>
      aFailureSaying(`${index}${'<語'.repeat(5000)}`),
    );
    const leftovers = [{ what: 'branch x', reason: 'protected' }];
    const summary = renderSummary(resultsOf([...failures, aTest('good')], { leftovers }));
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(summary).toContain('500 failed');
    expect(summary).toMatch(/… and \d+ more/);
    expect(summary).toContain('| branch x | protected |');
    expect(summary).toContain('| good |');
    expect(summary.split('<pre>')).toHaveLength(summary.split('</pre>').length);
  });
});

describe('the coverage table', () => {
  it('marks what no test covers', () => {
    const table = renderCoverage({
      outputs: [
        { name: 'create-issue', tests: ['a', 'b'] },
        { name: 'noop', tests: [] },
      ],
      triggers: [{ name: 'issues', tests: ['a'] }],
    });
    expect(table).toContain('Safe outputs: 1 of 2 covered');
    expect(table).toContain('| create-issue | a, b |\n| noop | **not covered** |');
    expect(table).toContain('Triggers: 1 of 1 covered');
  });
});
