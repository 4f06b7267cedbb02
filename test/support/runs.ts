import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Options } from '../../src/commands/options/options.js';
import type { Results, TestResult } from '../../src/model/results.js';
import { mapValues } from '../../src/util/values.js';
import { startHarness, verdicts } from './harness.js';

type Files = Record<string, string>;

/** Runs a suite, which must leave its files and the repositories as they were. */
export async function runCleanly(
  files: Files[],
  faults: string[] = [],
  options: Partial<Options> = {},
): Promise<Results> {
  const suite: Files = Object.assign({}, ...files);
  const harness = await startHarness({ files: suite, faults });
  const before = await harness.traces();
  const results = await harness.run(options);
  expect(
    mapValues(suite, (_, path) => readFileSync(join(harness.directory, path), 'utf8')),
  ).toEqual(suite);
  // What the fault `leftovers` adds is not the run's to remove.
  if (!faults.some((fault) => fault.startsWith('leftovers'))) {
    expect(await harness.traces()).toEqual(before);
  }
  return results;
}

export function byName({ tests }: Results): Record<string, TestResult | undefined> {
  return Object.fromEntries(tests.map((test) => [test.name, test]));
}

interface Case {
  files: Files;
  /** They apply to the whole run, so scope them to this case's workflows. */
  faults?: string[];
  /** By the name of a test: its status or cause, or some fields of its result. */
  expected: Record<string, string | object>;
}

/**
 * Declares a test for each case, and runs the harness once for all of them. Starting a run costs
 * several times as much as another workflow in it.
 */
export function shareOneRun(
  cases: Record<string, Case>,
  { faults = [], ...options }: Partial<Options> = {},
): void {
  const all = Object.values(cases);
  let run: Promise<Results> | undefined;
  for (const [title, { expected }] of Object.entries(cases)) {
    it(title, async () => {
      const results = await (run ??= runCleanly(
        all.map((one) => one.files),
        [...faults, ...all.flatMap((one) => one.faults ?? [])],
        options,
      ));
      const found = Object.entries(expected).map(([name, wanted]) => [
        name,
        (typeof wanted === 'string' ? verdicts(results) : byName(results))[name],
      ]);
      expect(Object.fromEntries(found)).toMatchObject(expected);
    });
  }
}
