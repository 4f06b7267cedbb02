import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ghAw } from '../offline/stand-in/support.js';
import { startHarness, workflow } from '../support/harness.js';
import { DISPATCH } from '../support/samples.js';

/** What the result must match. A text is the cause of a failure. */
export type Row = [what: string, declared: object, compiled: object, result: string | object];

/** Plays a compiler with a fault: each lock is made from one source, and judged against another. */
export async function expectOfMiscompiled(
  rows: Row[],
  options = {},
  edit = (lock: string) => lock,
) {
  const nameOf = (what: string) => `test-copilot-${what.replaceAll(' ', '-')}`;
  const files = Object.assign(
    { '.github/e2e/config.yml': 'allow-foreign-changes: [test-copilot-another-argument-*]' },
    ...rows.map(([what, , compiled]) => workflow(nameOf(what), compiled)),
  );
  const harness = await startHarness({ files });
  const { write } = ghAw(['compile', '--use-samples'], files);
  for (const [what, declared] of rows) {
    const lock = `.github/workflows/${nameOf(what)}.lock.yml`;
    const texts = { ...workflow(nameOf(what), declared), [lock]: edit(write[lock]!) };
    for (const [path, text] of Object.entries(texts)) {
      writeFileSync(join(harness.directory, path), text);
    }
  }
  const before = await harness.traces();
  const { tests } = await harness.run({ compile: false, ...options });
  expect(Object.fromEntries(tests.map((test) => [test.name, test]))).toMatchObject(
    Object.fromEntries(
      rows.map(([what, , , result]) => [
        nameOf(what),
        typeof result === 'string' ? { cause: result } : result,
      ]),
    ),
  );
  expect(await harness.traces()).toEqual(before);
}

export const withOutputs = (outputs: object, on: object = { on: DISPATCH }) => ({
  ...on,
  'safe-outputs': outputs,
});
export const failure = (cause: string, words: string) => ({
  cause,
  message: expect.stringContaining(words),
});
export const passWith = (description: string) => ({
  status: 'passed',
  checks: expect.arrayContaining([expect.objectContaining({ description })]),
});
