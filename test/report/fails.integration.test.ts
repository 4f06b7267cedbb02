import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reportFailsCommand } from '../../src/commands/report/fails.js';
import { rerunCommand } from '../../src/commands/rerun.js';
import { readFails, selectFails, updateFails } from '../../src/report/fails.js';
import { exitCodeOf } from '../../src/report/verdict.js';
import { startHarness, verdicts, workflow } from '../support/harness.js';
import { SIMPLE } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { aFailure, aSkip, aTest } from './examples.js';
import { commitAll, jobOnMain, trackerOf } from './tracker.js';

const RUN = 33587922577;

function fileWith(content?: string | Buffer): string {
  const path = join(scratchFolder(), 'fails.txt');
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

describe('fails.txt', () => {
  it.each([
    ['as e2e.sh writes it', 'one 1 2\ntwo\n'],
    ['with a BOM', '\ufeffone 1 2\ntwo\n'],
    ['with CRLF', 'one 1 2\r\ntwo\r\n'],
    ['with blank lines, tabs and no last newline', '\n one\t1  2 \n \n\ntwo'],
    ['with comments', '# Since March\none 1 2 # see 3\n  #two 4\ntwo\n'],
    ['with a test on two lines', 'one 1\ntwo\none 2\n'],
    ['with all of these', '\ufeff# Notes\r\n\r\none 1 2\t# 3\r\ntwo'],
  ])('is read and kept alike %s', (_, content) => {
    const path = fileWith(content);
    expect([...readFails(path)!]).toEqual([
      ['one', ['1', '2']],
      ['two', []],
    ]);
    updateFails(path, [aTest('one'), aFailure('two')]);
    expect([...readFails(path)!]).toEqual([['two', [`${RUN}`]]]);
  });

  it('gains each run once, loses what passed, and keeps the rest', () => {
    const path = fileWith('# Notes\nold 1\nbad 2 # why\nbad-too 3\nidle 4\n');
    const tests = [aFailure('bad'), aTest('bad-too'), aSkip('idle'), aFailure('new', { runs: [] })];
    updateFails(path, tests);
    updateFails(path, tests);
    expect(readFileSync(path, 'utf8')).toBe(`# Notes\nold 1\nbad 2 ${RUN} # why\nidle 4\nnew\n`);
  });

  it('goes with its last line, and is not made for nothing', () => {
    for (const path of [fileWith('one 1\r\n\r\n'), fileWith()]) {
      updateFails(path, [aTest('one')]);
      expect(existsSync(path)).toBe(false);
    }
  });

  it.each([
    [undefined, [], 'does not exist'],
    ['# Nothing\n', [], 'lists no test'],
    ['test-one\n', ['test-ome'], /"test-ome" matches no test.*test-one/],
    ['one\n', ['!o*'], 'exclude every test'],
    ['<<<<<<< HEAD\none\n', [], 'merge conflict'],
    [Buffer.from('one\n', 'utf16le'), [], 'Save it as UTF-8'],
  ])('gives a clear error when there is nothing to work from (%#)', (content, filters, error) => {
    expect(() => selectFails(fileWith(content), filters)).toThrow(error);
  });
});

it('carries failures from run to rerun and report', async () => {
  const [good, bad, other] = ['test-copilot-good', 'test-copilot-bad', 'test-copilot-other'];
  const harness = await startHarness({
    faults: [`no-effects:${bad}`],
    files: { ...workflow(good, SIMPLE), ...workflow(bad, SIMPLE), ...workflow(other, SIMPLE) },
  });
  const [options, host] = [harness.optionsWith({}), harness.hostWith({})];
  const fails = () => readFileSync(options.failsFile, 'utf8');
  const tracker = trackerOf(harness);
  const before = `${good} 1\n${bad} 2\ntest-copilot-gone 3\n`;
  writeFileSync(options.failsFile, before);

  expect(exitCodeOf(await harness.run({ filters: [other] }))).toBe(0);
  const rehearsal = await rerunCommand(
    { ...options, offline: true, reportIssues: true, filters: [good] },
    host,
  );
  expect(verdicts(rehearsal)).toEqual({ [good]: 'passed' });
  expect([fails(), await harness.api('GET issues?state=all&labels=e2e-report')]).toEqual([
    before,
    [],
  ]);

  await expect(reportFailsCommand([bad], options, host)).rejects.toThrow('has no remote');

  const job = jobOnMain(harness.repository, commitAll(harness.directory));
  const { tests } = await rerunCommand(options, { ...host, job });
  expect(tests).toMatchObject([
    { name: bad, status: 'failed', history: 'known' },
    { name: good, status: 'passed', history: 'fixed' },
  ]);
  expect(fails()).toBe(`${bad} 2 ${tests[0]!.runs[0]!.id}\ntest-copilot-gone 3\n`);
  expect(harness.warnings).toEqual([expect.stringContaining('no longer has: test-copilot-gone')]);
  expect(await tracker.failures()).toEqual([]);

  await reportFailsCommand([bad], options, host);
  const changes = await reportFailsCommand([], options, host);
  expect(changes.map(({ action }) => action)).toEqual(['updated', 'opened']);
  const [detailed, bare] = await tracker.failures();
  expect(detailed.body).toContain('`output-missing`');
  expect(bare.body).toContain('/acme/sandbox/actions/runs/3)');

  const filed = await harness.run({ filters: [bad], reportIssues: true }, { job });
  expect(filed.tests).toMatchObject([{ history: 'known', issue: detailed.html_url }]);
  expect(readFileSync(join(harness.out, 'summary.md'), 'utf8')).toContain(detailed.html_url);
});
