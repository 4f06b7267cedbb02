import picocolors from 'picocolors';
import { describe, expect, it } from 'vitest';
import { renderReport } from '../../src/report/console/run.js';
import { toCtrf } from '../../src/report/ctrf.js';
import { renderHtml } from '../../src/report/html/page.js';
import { stateIn } from '../../src/report/issues/marker.js';
import { mergedOf } from '../../src/report/merge.js';
import { renderSummary } from '../../src/report/summary.js';
import { startHarness } from '../support/harness.js';
import { startFlakyProxy, type Outage } from '../support/proxy.js';
import { aFailure, aGuardrail, aTest, mergedWith, resultsOf } from './examples.js';
import { trackerOf } from './tracker.js';

const HOLE = 'triage/add-labels.blocked';
const OTHERS = [
  aTest('triage', { runs: [] }),
  aGuardrail('triage/add-labels.max', 'held'),
  aGuardrail('triage/add-comment.max', 'held'),
  aGuardrail('triage/roles', 'not-testable'),
];
const broken = [...OTHERS, aGuardrail(HOLE, 'broken')];
const held = [...OTHERS, aGuardrail(HOLE, 'held')];

describe('the table of guardrails', () => {
  const results = resultsOf([
    aFailure('another', { history: 'new' }),
    aGuardrail('docs/create-issue.max', 'held', 'compiler'),
    aGuardrail('docs/roles', 'not-testable'),
    ...broken,
  ]);

  it('is in the summary, after the broken ones and in place of a row for each test', () => {
    const summary = renderSummary(mergedOf(results));
    expect(summary.match(/^### .*/gm)?.slice(0, 3)).toEqual([
      '### Broken guardrails',
      '### Failed',
      '### Guardrails: 1 broken, 2 not testable, 3 held',
    ]);
    expect(summary).toContain(
      [
        '| Workflow | max | roles | blocked |',
        '| --- | --- | --- | --- |',
        '| triage | ✅ | ➖ | ❌ add-labels |',
        '| docs | ✅ create-issue by the compiler | ➖ |  |',
      ].join('\n'),
    );
    expect(summary).toContain('| roles | It needs a second user. | docs, triage |');
    expect(summary).not.toMatch(/guardrail\/(roles|add-labels\.max)/);
  });

  it('has one row for the refs that agree', () => {
    const summary = renderSummary(mergedWith({ main: broken, prerelease: held, latest: held }));
    expect(summary).toContain('| triage on main | ✅ | ❌ add-labels | ➖ |');
    expect(summary).toContain('| triage on prerelease, latest | ✅ | ✅ | ➖ |');
  });

  it('is in the console, the page and CTRF', () => {
    const text = renderReport(results, { colors: picocolors.createColors(false), verbose: false });
    expect(text.trim()).toMatch(/^✗ triage\/guardrail\/add-labels\.blocked failed/);
    expect(text).toContain('  triage  ✓ max  - roles  ✗ blocked (add-labels)\n');
    expect(text).toContain('- Not testable: roles in docs, triage. It needs a second user.');

    const page = renderHtml(mergedOf(results));
    const [, address] = /href="#([^"]+)" title="broken: add-labels"/.exec(page) ?? [];
    expect(page).toContain(`<details id="${address}">`);

    expect(toCtrf(mergedOf(results)).results.tests.at(-1)?.extra).toMatchObject({
      guardrail: { workflow: 'triage', output: 'add-labels', limit: 'blocked', verdict: 'broken' },
    });
  });
});

describe('the issue of a broken guardrail', () => {
  it.each<[string, Outage]>([
    ['is public', { status: 200, body: { private: false } }],
    ['may be public', { status: 404 }],
  ])('does not say what got through, if the repository %s', async (_, reply) => {
    const harness = await startHarness();
    const { file, failures, status, states } = trackerOf(harness);
    const github = await startFlakyProxy(harness.github.apiUrl, ({ url }) =>
      url === `/repos/${harness.repository}` ? reply : undefined,
    );
    const scenario = aFailure('by-hand', { cause: 'guardrail-broken' });
    const { merged } = await file(
      mergedWith({ main: [...broken, scenario], latest: broken }),
      {},
      { github },
    );
    await file(mergedWith({ latest: held }), {}, { github });

    expect(await states()).toEqual([
      'open: [e2e] by-hand fails on main',
      'open: [e2e] triage/guardrail fails on main, latest',
    ]);
    const issues = [...(await failures()), await status()];
    const written = await Promise.all(
      issues.map(async ({ number, title, body }) => [
        title,
        body.replace(/^<!--.*/, ''),
        [...(stateIn(body)?.failing ?? [])],
        (await harness.api(`GET issues/${number}/comments`)).map((comment) => comment.body),
      ]),
    );
    expect(JSON.stringify(written)).not.toMatch(/add-labels|blocked|\bmax|roles|Goodbye|33587/);
    expect(issues[1].body).toContain('run --repository acme/sandbox --guardrails triage\n');
    expect(merged.cells('failed')[0]?.test).toMatchObject({
      name: 'triage/guardrail/add-labels.blocked',
      history: 'new',
      issue: issues[1].html_url,
    });
  });

  it('has the details in a private one, and closes when all limits of its test hold', async () => {
    const { file, failures, states } = trackerOf(await startHarness());
    await file(mergedWith({ main: broken }));
    expect((await failures())[0].body).toContain('add-labels.blocked let Goodbye through');

    await file(mergedWith({ main: [aTest('triage')] }));
    await file(mergedWith({ main: OTHERS.slice(1) }));
    expect(await states()).toEqual(['open: [e2e] triage/guardrail fails on main']);
    await file(mergedWith({ main: held }));
    expect(await states()).toEqual(['closed: [e2e] triage/guardrail fails on main']);
  });
});
