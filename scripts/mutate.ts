// Usage: mutate.ts RUNTIME [FILTER...] [--only REGEX] [--count N] [--seed S] [--tries N]
//   [--skip-excluded] [--list] [--resume] [--cli FILE]
// Measures our own suite against mutants of gh-aw's handlers.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readRuntimeFolder } from '../src/offline/runtime/folder.js';
import { messageOf } from '../src/util/errors.js';
import { groupBy } from '../src/util/group-by.js';
import { measure, type Outcome } from './mutate/measure.js';
import { rehearse } from './mutate/rehearse.js';
import { copyWithSwitches, sampleOf } from './mutate/runtime.js';
import { describeScore, listUnreached, readFirstTries, readLabels } from './mutate/score.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-mutate-'));
try {
  main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function main(): void {
  const { values, positionals } = parseArgs({
    options: {
      count: { type: 'string', default: '300' },
      seed: { type: 'string', default: '1' },
      tries: { type: 'string', default: '3' },
      only: { type: 'string', default: '' },
      'skip-excluded': { type: 'boolean' },
      list: { type: 'boolean' },
      resume: { type: 'boolean' },
      cli: { type: 'string', default: here('../dist/cli.js') },
    },
    allowPositionals: true,
  });
  const [original, ...filters] = positionals;
  if (!original) throw new Error("Name gh-aw's scripts: npm run mutate -- PATH/setup/js");
  const [count, tries] = [positive('count', values.count), positive('tries', values.tries)];

  const runtime = copyWithSwitches(readRuntimeFolder(original).directory, scratch);
  for (const name of runtime.missing) console.log(`This version has no ${name}.cjs.`);
  for (const [filter, own] of groupBy(runtime.mutants, (one) => one.filter ?? 'to sample from')) {
    console.log(`Mutants, ${filter}: ${own.length}`);
  }

  const setup = {
    cli: resolve(values.cli),
    suite: here('..'),
    runtime: runtime.directory,
    scratch,
  };
  const baseline = rehearse(setup, { filters, guardrails: true, active: {} });
  for (const { name } of baseline.filter(({ status }) => status === 'failed')) {
    console.log(`${name} fails with no mutant, so it catches none.`);
  }

  const labels = readLabels(runtime.digest);
  const chosen = runtime.mutants.filter(({ id }) => new RegExp(values.only).test(id));
  const record = here(`../.cache/mutants-${runtime.digest}.json`);
  const earlier = values.resume ? caughtIn(record) : [];
  const isOpen = (id: string): boolean => !earlier.some((outcome) => outcome.id === id);
  if (values.list) {
    const open = chosen.filter(({ id, filter }) => !filter && isOpen(id));
    console.log(listUnreached(open, baseline, labels).join('\n'));
    return;
  }

  const sample = sampleOf(chosen, count, values.seed).filter(
    (id) => !values['skip-excluded'] || !labels.get(id)?.isExcluded,
  );
  const kept = earlier.filter(({ id }) => sample.includes(id));
  const open = sample.filter(isOpen);
  const measured = measure(
    open,
    baseline,
    { tries, first: readFirstTries(runtime.digest) },
    (request) => {
      console.error(`Trying ${new Set(Object.values(request.active)).size} mutants`);
      return rehearse(setup, request);
    },
  );
  const outcomes = [...kept, ...measured];
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, JSON.stringify([...earlier, ...measured], undefined, 2));
  console.log(describeScore(outcomes, labels).join('\n'));
  if (kept.length > 0) console.log(`${kept.length} were caught earlier, and did not run again.`);
}

function caughtIn(record: string): Outcome[] {
  if (!existsSync(record)) return [];
  return (JSON.parse(readFileSync(record, 'utf8')) as Outcome[]).filter(({ caughtBy }) => caughtBy);
}

function positive(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} needs a positive whole number.`);
  return Number(text);
}
