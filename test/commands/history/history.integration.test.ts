import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { requestOf } from '../../../src/commands/bisect/request.js';
import { isTrusted } from '../../../src/commands/history/artifact.js';
import { openHistory } from '../../../src/commands/history/index.js';
import type { Options } from '../../../src/commands/options/options.js';
import { reportCommand } from '../../../src/commands/report/index.js';
import type { Results } from '../../../src/model/results.js';
import { writeReports } from '../../../src/report/files.js';
import { readSuite } from '../../../src/suite/read-suite.js';
import { MINUTE } from '../../../src/util/clock.js';
import { LIMITS } from '../../../src/util/limits.js';
import { aFailure, anEntry, aNight, aTest } from '../../report/examples.js';
import { commitAll, jobOnMain } from '../../report/tracker.js';
import { startHarness, workflow } from '../../support/harness.js';
import { IDLE_WORKFLOW, runtimeTokenOf } from '../../support/outside-runs.js';

const OURS = '{"format":"gh-aw-e2e history","version":';

async function start(files: Record<string, string> = {}) {
  const harness = await startHarness({ files });
  const job = jobOnMain(harness.repository);
  /** Reports one night, and gives its first test. */
  async function report(results: Results, options: Partial<Options>) {
    const folder = join(harness.temp, 'night');
    rmSync(harness.out, { recursive: true, force: true });
    writeReports(folder, results);
    const host = harness.hostWith({ job });
    const { merged } = await reportCommand([folder], harness.optionsWith(options), host);
    return merged.columns[0]!.records[0]!.tests[0]!;
  }
  return { ...harness, job, report, history: join(harness.temp, 'history.json') };
}

describe('a local history', () => {
  it('is read and updated by a run, and counts its results once', async () => {
    const outputs = {
      'create-issue': { samples: [{ title: 'Hi', body: 'Twenty letters or more.' }] },
    };
    const files = workflow('test-copilot-a', { on: 'workflow_dispatch', 'safe-outputs': outputs });
    const { run, report, history, warnings } = await start(files);
    await report(aNight(0, [aFailure('test-copilot-a')]), { history });
    const results = await run({ history });
    const [test] = results.tests;
    expect(test).toMatchObject({ status: 'passed', history: 'fixed' });
    const { runningMs, queuedMs } = test!.timing!;
    expect(Math.min(runningMs, queuedMs)).toBeGreaterThan(0);
    expect(runningMs + queuedMs).toBeLessThan(test!.durationMs);

    const stored = readFileSync(history, 'utf8');
    expect(await report(results, { history })).toEqual(test);
    expect(readFileSync(history, 'utf8')).toBe(stored);
    expect(warnings).toEqual([]);
  });

  it('gives bisect the commit of the handlers on which a test last passed', async () => {
    const files = workflow('test-copilot-a', { on: 'workflow_dispatch' });
    const { report, history, directory, optionsWith, hostWith } = await start(files);
    const options = { history, offline: true, runtime: directory };
    const good = commitAll(directory);
    const green = aNight(0, [aTest('test-copilot-a')], { offline: true });
    await report(green, options);
    await report(green, { history });
    commitAll(directory);
    await report(aNight(1, [aFailure('test-copilot-a')], { offline: true }), options);
    const request = await requestOf(optionsWith(options), readSuite(directory), hostWith({}));
    expect(request).toMatchObject({ good, bad: 'HEAD' });
  });

  it('never fails a report, and is never destroyed', async () => {
    const { report, history, warnings } = await start();
    const survives = async (warning: string, keptAs = history) => {
      const before = readFileSync(history);
      expect(await report(aNight(0, [aTest('a')]), { history })).toMatchObject({
        status: 'passed',
      });
      expect(warnings.splice(0)).toEqual([expect.stringContaining(warning)]);
      expect(readFileSync(keptAs).equals(before)).toBe(true);
    };
    for (const [text, warning, keptAs] of [
      [`${OURS}2,"runs":{}}`, 'has version 2'],
      [`${OURS}2,"ru`, 'has version 2'],
      ['{"name":"some package"}', 'is not a history'],
      [`${OURS}1,"ru`, 'is damaged: not valid JSON', `${history}.damaged`],
      [`${OURS}1,"runs":[7]}`, 'is damaged at runs[0]', `${history}.damaged-2`],
    ]) {
      writeFileSync(history, text!);
      await survives(warning!, keptAs);
    }
    expect(await report(aNight(1, [aFailure('a')]), { history })).toHaveProperty('trend.lastPass');
    truncateSync(history, LIMITS.historyBytes + 1);
    await survives('the limit is');
  });
});

describe("the action's history", () => {
  it('comes from the last trusted run that left a readable one', async () => {
    const { api, commit, clock, github, job, out, report, warnings, optionsWith, hostWith } =
      await start();
    const other = '.github/workflows/other.yml';
    await commit({ [job.workflowPath]: IDLE_WORKFLOW, [other]: IDLE_WORKFLOW });
    await commit({ 'a.txt': 'a' }, 'topic');
    await clock.sleep(10 * MINUTE);

    /** Raises an event, and uploads a history to the run of `file` that it starts. */
    async function upload(text: string, raise: () => Promise<unknown>, file = 'nightly.yml') {
      await raise();
      await clock.sleep(5 * MINUTE);
      const [{ id }] = (await api(`GET actions/workflows/${file}/runs`)).workflow_runs;
      const call = async (method: string): Promise<any> => {
        const url = `${github.apiUrl}/twirp/github.actions.results.api.v1.ArtifactService/${method}`;
        const ids = { workflow_run_backend_id: String(id), workflow_job_run_backend_id: '1' };
        const headers = { authorization: `Bearer ${runtimeTokenOf(id)}` };
        const body = JSON.stringify({ ...ids, name: 'e2e-results' });
        return (await fetch(url, { method: 'POST', headers, body })).json();
      };
      await clock.busy(async () => {
        const body = zipSync({ 'history.json': strToU8(text) });
        await fetch((await call('CreateArtifact')).signed_upload_url, { method: 'PUT', body });
        expect(await call('FinalizeArtifact')).toMatchObject({ ok: true });
      });
    }
    const dispatch = (file: string, ref: string) => () =>
      api(`POST actions/workflows/${file}/dispatches`, { ref });
    const options = { historyArtifact: 'e2e-results' };
    const file = join(out, 'history.json');

    await report(aNight(0, [aTest('a')]), options);
    const genuine = readFileSync(file, 'utf8');
    const forged = genuine.replace('v1.0.0', 'forged');
    await upload(genuine, dispatch('nightly.yml', 'main'));
    await upload(`${OURS}1,"ru`, dispatch('nightly.yml', 'main'));
    await upload(forged, dispatch('nightly.yml', 'topic'));
    await upload(forged, dispatch('other.yml', 'main'), 'other.yml');
    await upload(forged, () => api('POST issues', { title: 'Anybody can open one' }));

    const red = aNight(1, [aFailure('a')]);
    const found = { history: 'new', trend: { lastPass: { ghAw: 'v1.0.0' } } };
    expect(await report(red, options)).toMatchObject(found);
    expect(JSON.parse(readFileSync(file, 'utf8')).runs).toHaveLength(2);
    expect(warnings.splice(0)).toEqual([expect.stringContaining('is passed over: it is damaged')]);

    // These compare with the history, but add nothing to it.
    expect(await report({ ...red, defaultBranch: undefined }, options)).toMatchObject(found);
    expect(existsSync(file)).toBe(false);
    expect(await report(red, { ...options, entry: anEntry('main') })).toMatchObject(found);
    expect(existsSync(file)).toBe(false);

    // A history that began again here would hide the real one from the next night.
    expect(await report(red, { ...options, githubToken: 'expired' })).not.toHaveProperty('trend');
    expect(existsSync(file)).toBe(false);
    const rehearsal = optionsWith({ ...options, offline: true });
    expect((await openHistory(rehearsal, hostWith({ job }))).earlier).toEqual([]);
  });

  const run = { event: 'schedule', head_branch: 'main', repository: { id: 1 } };
  it.each([
    [{}, true],
    [{ event: 'pull_request' }, false],
    [{ event: 'pull_request_target' }, false],
    [{ event: 'workflow_run' }, false],
    [{ head_repository: { id: 2 } }, false],
    [{ head_repository: null }, false],
  ])('trusts a run with %j: %s', (changes, trusted) => {
    expect(isTrusted({ ...run, head_repository: { id: 1 }, ...changes }, 'main')).toBe(trusted);
  });
});
