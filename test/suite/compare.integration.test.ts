import { describe, expect, it } from 'vitest';
import { exitCodeOf, headline } from '../../src/report/verdict.js';
import { changedFiles } from '../../src/suite/changes.js';
import { compareWithBase } from '../../src/suite/compare.js';
import { readSuite } from '../../src/suite/read-suite.js';
import { systemClock } from '../../src/util/clock.js';
import { mapValues } from '../../src/util/values.js';
import { pullRequestsTo, save, type Edits } from '../support/pull-request.js';
import { scratchFolder } from '../support/scratch.js';
import { AGENT_WRITES, replacing, shipped } from './shipped/support.js';

const [SOURCE, LOCK] = ['.github/workflows/triage.md', '.github/workflows/triage.lock.yml'];
const SCENARIO = '.github/e2e/triage.yml';
const WITH_CONTRACT = { [SCENARIO]: 'workflow: triage\ncontract: { permissions: {} }' };

async function compare(edits: Edits, base: Edits = {}) {
  const folder = scratchFolder();
  save(folder, { ...shipped('triage'), ...base });
  pullRequestsTo(folder)(edits);
  const machine = { clock: systemClock, env: { PATH: process.env.PATH! } };
  const changed = await changedFiles(folder, 'HEAD^1', machine);
  const changes = await compareWithBase(readSuite(folder), changed);
  return { changes, tests: [], dryRun: false, nothingToTest: 'No test changed.' };
}

describe('a branch without a test to fail', () => {
  it.each<[string, Edits]>([
    ['the lock is unreadable', { [LOCK]: 'garbage' }],
    ['the lock is stale', shipped('triage', { source: replacing('max: 2', 'max: 50') })],
    ['the lock gives the job agent issues: write', shipped('triage', { lock: AGENT_WRITES })],
    ['triage.lock.yml is deleted', { [LOCK]: undefined }],
    ['the lock has no workflow triage.md', { [SOURCE]: undefined }],
    ['the lock has no workflow', { '.github/workflows/x.lock.yml': shipped('triage')[LOCK] }],
    ['', { [SOURCE]: '---\non: [\n---\nDo it.' }],
  ])('fails for a broken workflow: %s', async (text, edits) => {
    const outcome = await compare(edits);
    expect(outcome.changes.problems).toMatchObject([{ sentence: expect.stringContaining(text) }]);
    expect(exitCodeOf(outcome)).toBe(1);
    expect(headline(outcome)).toBe('Failed: 1 problem outside the tests');
  });

  it('says in its verdict that a sound change was not tested', async () => {
    const outcome = await compare(shipped('triage', { source: replacing('Do it.', 'Do more.') }));
    expect(exitCodeOf(outcome)).toBe(0);
    expect(headline(outcome)).toBe('No test changed. Not tested: 1 changed workflow.');
  });

  it.each<[string, Edits, Edits?]>([
    ['is no longer a workflow', { [SOURCE]: undefined, [LOCK]: undefined }],
    ['the test is gone', { [SCENARIO]: undefined }, { [SCENARIO]: 'workflow: triage' }],
    ['the contract is gone', { [SCENARIO]: 'workflow: triage' }, WITH_CONTRACT],
    ['compile-command changes', { '.github/e2e/config.yml': 'compile-command: sh patch.sh' }],
  ])('passes, and tells the reviewer: %s', async (text, edits, base) => {
    const { changes } = await compare(edits, base);
    expect(changes).toMatchObject({
      contracts: [{ findings: [{ sentence: expect.stringContaining(text) }] }],
      problems: [],
    });
  });

  it.each<[string, (text: string) => Buffer]>([
    ['UTF-8 with a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads a base that was saved as %s', async (_encoding, encode) => {
    const edits = {
      ...shipped('triage', { source: replacing('max: 2', 'max: 50') }),
      [SCENARIO]: 'workflow: triage',
    };
    const base = { [SOURCE]: shipped('triage')[SOURCE]!, ...WITH_CONTRACT };
    const { contracts } = (await compare(edits, mapValues(base, encode))).changes;
    expect(contracts).toMatchObject([
      { findings: [{ sentence: expect.stringMatching(/^up to 50 .*, was 2$/) }] },
      { findings: [{ sentence: 'the contract is gone' }] },
    ]);
  });
});
