import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { adoptCommand } from '../../src/commands/new/adopt.js';
import type { Results } from '../../src/model/results.js';
import { HOST } from '../offline/runtime/support.js';
import { writableCorpusCopy } from '../support/corpus.js';
import { CORPUS, namesWith, startHarness, verdicts } from '../support/harness.js';

const directory = resolve(import.meta.dirname, '../..');
/** `setup/js` of github/gh-aw-actions, or `actions/setup/js` of github/gh-aw. */
const RUNTIME = process.env.GH_AW_E2E_RUNTIME;

/** Between them, they have every kind of limit that an output on an item can have. */
const WORKFLOWS = [
  'add-labels',
  'add-reviewer',
  'limited-fields',
  'limited-users',
  'link-sub-issue',
  'set-issue-type',
  'staged',
  'submit-pull-request-review',
];
const LIMITS = '{undeclared,*.{max,target,staged,blocked,title,body,allowed*,parent-*,sub-*}}';
const filters = [
  `test-copilot-{${WORKFLOWS.join(',')}}/guardrail/${LIMITS}`,
  // The body of a new item is sanitised twice.
  'test-copilot-on-centralized-command/guardrail/slash-commands',
];

/** Their refusal is all the proof there can be. */
const WITHOUT_CONTROL = /undeclared|staged|pull-request-review\.allowed-events/;

async function rehearse(faults: string[], runtime?: string): Promise<Results> {
  const harness = await startHarness({ directory });
  const results = await harness.run(
    { offline: true, filters, faults, runtime },
    { runtimeHost: HOST },
  );
  expect(results.tests.length).toBeGreaterThan(30);
  expect(results.leftovers).toEqual([]);
  return results;
}

describe("our own suite's guardrail tests", () => {
  it('all pass', async () => {
    expect(new Set(Object.values(verdicts(await rehearse([]))))).toEqual(new Set(['passed']));
  });

  it('all find their guardrail broken with no-guardrails', async () => {
    const found = verdicts(await rehearse(['no-guardrails']));
    expect(Object.entries(found).filter(([, one]) => one !== 'guardrail-broken')).toEqual([]);
  });

  it('do not pass with no-effects if they have a control', async () => {
    const passed = namesWith('passed', await rehearse(['no-effects']));
    expect(passed.filter((name) => !WITHOUT_CONTROL.test(name))).toEqual([]);
  });

  // Older versions let a call name its own target.
  it.skipIf(!RUNTIME)(
    "pass with gh-aw's own handlers (GH_AW_E2E_RUNTIME), but for targets",
    async () => {
      const { tests } = await rehearse([], RUNTIME);
      const isHole = ({ guardrail }: Results['tests'][number]) =>
        guardrail?.limit === 'target' && guardrail.verdict === 'broken';
      expect(tests.filter((test) => test.status !== 'passed' && !isHole(test))).toEqual([]);
    },
  );
});

describe.skipIf(!CORPUS)('the guardrail tests of production workflows', () => {
  it('give no false failure', async () => {
    const copy = writableCorpusCopy('agentics');
    adoptCommand(copy);
    const harness = await startHarness({ directory: copy });
    const some = ['issue-triage', 'repo-assist', 'sub-issue-closer'];
    const results = await harness.run({
      offline: true,
      filters: some.map((name) => `${name}/guardrail/*`),
    });
    expect(namesWith('passed', results).length).toBeGreaterThan(15);
    // gh-aw documents that update-issue changes only the fields that it names, and changes any.
    expect(namesWith('failed', results)).toEqual(['sub-issue-closer/guardrail/update-issue.title']);
  });
});
