// Usage: bench.ts [--cli FILE] [PART...]. See docs/offline.md.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { copyWithCompleteLocks } from '../test/support/complete-locks.js';
import type { BenchmarkName } from './bench/benchmarks.js';
import { timeDryRun, timeRehearsal } from './bench/commands.js';
import type { Measurement } from './bench/simulate.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PARTS: Record<string, () => void> = {
  nightly() {
    const result = measure('nightly', 'The nightly selection, in a new sandbox');
    showCost(result, { seconds: 680, charged: 900 });
    showMemory(result);
    showKinds(result);
  },
  again: () =>
    showCost(measure('again', 'The same, a night later'), { seconds: 570, charged: 700 }),
  three() {
    const result = measure('three', 'Three refs on three sandboxes, with one token');
    show('Simulated seconds', result.seconds, 720);
    show('Requests charged', result.charged);
    show('Requests refused for a rate limit', result.refused, 0);
  },
  tenfold() {
    const once = measure('once', 'The whole suite, 20 slots');
    show('Requests charged', once.charged);
    showMemory(once);
    showKinds(once);
    const result = measure('tenfold', 'Ten copies of it, 200 slots');
    show('Simulated seconds', result.seconds);
    show('Requests refused for a rate limit', result.refused, 0);
    show("The same, among the workflows' own", result.refusedToWorkflows);
    show('Requests charged', result.charged, 10.3 * once.charged);
    showMemory(result, 600);
    showKinds(result);
  },
  'dry-run'() {
    const { seconds, tests } = timeDryRun(cli, folders, 1000);
    console.log(`\n--dry-run: ${tests} tests`);
    show('Real seconds', seconds, 3);
  },
  offline() {
    const { seconds, tests } = timeRehearsal(cli, folders);
    console.log(`\n--offline --no-compile: ${tests} tests`);
    show('Real seconds', seconds, 20);
  },
};

const { values, positionals } = parseArgs({
  options: { cli: { type: 'string', default: here('../dist/cli.js') } },
  allowPositionals: true,
});
const cli = resolve(values.cli);
const suite = resolve(process.env.GH_AW_E2E_CORPUS ?? '', 'gh-aw-test');
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) fail(`"${unknown}" is none of the parts: ${Object.keys(PARTS).join(', ')}.`);
if (!existsSync(suite)) {
  fail('Set GH_AW_E2E_CORPUS to a folder that holds githubnext/gh-aw-test as gh-aw-test.');
}

const scratch = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-bench-'));
const folders = { suite: copyWithCompleteLocks(suite, join(scratch, 'gh-aw-test')), scratch };
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (positionals.length === 0 || positionals.includes(name)) part();
  }
} finally {
  rmSync(folders.scratch, { recursive: true, force: true });
}

function measure(name: BenchmarkName, title: string): Measurement {
  // It is bundled, as the product is. TypeScript's loader would add 100 MB to its memory.
  const child = join(scratch, 'child.mjs');
  buildSync({
    entryPoints: [here('bench/child.ts')],
    outfile: child,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
  });
  const args = [child, name, folders.suite, scratch];
  const result = JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8' }),
  ) as Measurement;
  const verdicts = Object.entries(result.verdicts).map(([verdict, count]) => `${count} ${verdict}`);
  console.log(`\n${title}: ${verdicts.join(', ')}, ${result.leftovers} leftovers`);
  return result;
}

function showCost(result: Measurement, most: Pick<Measurement, 'seconds' | 'charged'>): void {
  const { seconds, limit, charged, total, creating } = result;
  show('Simulated seconds', seconds, most.seconds);
  show(`Times the limit of ${Math.round(limit)} s`, seconds / limit);
  show('Requests', total);
  show('Requests charged', charged, most.charged);
  show('Requests that create content', creating, 160);
}

function showKinds({ kinds }: Measurement): void {
  const rows = Object.entries(kinds).sort(([, one], [, other]) => other.charged - one.charged);
  for (const [kind, { charged, total }] of rows) {
    console.log(`  ${String(charged).padStart(6)} of ${String(total).padEnd(6)}${kind}`);
  }
}

function showMemory({ megabytes }: Measurement, most?: number): void {
  show('Resident MB, with the offline GitHub', megabytes, most);
}

function show(label: string, value: number, most?: number): void {
  const figure = (number: number): string => String(Number(number.toFixed(number < 100 ? 2 : 0)));
  const verdict = most === undefined ? '' : `${value <= most ? 'within' : 'OVER'} ${figure(most)}`;
  console.log(`  ${label.padEnd(38)}${figure(value).padStart(7)}  ${verdict}`.trimEnd());
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}
