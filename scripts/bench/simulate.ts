import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { resolveOptions } from '../../src/commands/options/resolve.js';
import { runCommand } from '../../src/commands/run.js';
import { parseArguments } from '../../src/entry/cli/arguments.js';
import type { Host } from '../../src/model/host.js';
import type { Results } from '../../src/model/results.js';
import { durationOf } from '../../src/offline/actions/timing.js';
import { startOfflineGitHub } from '../../src/offline/index.js';
import { SimulatedClock } from '../../src/offline/simulated-clock.js';
import type { OfflineGitHub } from '../../src/offline/types.js';
import { MINUTE, SECOND } from '../../src/util/clock.js';
import { count, emptyTally, type Tally } from './tally.js';

const START = Date.parse('2026-01-05T03:00:00Z');
const DAY = 24 * 60 * MINUTE;

/** One run of the harness. The entries of a benchmark start together and share one token. */
export interface Entry {
  directory: string;
  repository: string;
  slots: number;
  filters: string[];
}

export interface Measurement extends Tally {
  /** Simulated, from the first preflight to the end of the last cleanup. */
  seconds: number;
  /** The busiest entry's runs, end to end, divided among its slots. */
  limit: number;
  /** How many tests had each status, or each cause of failure. */
  verdicts: Record<string, number>;
  leftovers: number;
  /** The process's peak, with the offline GitHub in it. */
  megabytes: number;
}

/** The first entry's suite seeds the offline GitHub. Only the last of several days is measured. */
export async function simulate(
  entries: [Entry, ...Entry[]],
  parent: string,
  days = 1,
): Promise<Measurement> {
  // Its own folder, so that it does not learn from another benchmark's history.
  const scratch = mkdtempSync(join(parent, 'benchmark-'));
  const clock = new SimulatedClock(START);
  let tally = emptyTally();
  const env = { PATH: process.env.PATH ?? '', HOME: scratch };
  const github = await startOfflineGitHub({
    ...entries[0],
    clock,
    env,
    faults: [],
    node: process.execPath,
    tempDirectory: scratch,
    onExchange: (exchange) => count(tally, exchange),
  });
  try {
    const host = { clock, env, tempDirectory: scratch };
    const measure = (): Promise<Awaited<ReturnType<typeof run>>[]> =>
      Promise.all(entries.map((entry) => run(entry, github, host)));
    for (let day = 1; day < days; day++) {
      await measure();
      await clock.sleep(START + day * DAY - clock.now());
    }
    const start = clock.now();
    tally = emptyTally();
    const runs = await measure();
    const verdicts: Measurement['verdicts'] = {};
    for (const { status, cause } of runs.flatMap(({ results }) => results.tests)) {
      verdicts[cause ?? status] = (verdicts[cause ?? status] ?? 0) + 1;
    }
    return {
      ...tally,
      seconds: (clock.now() - start) / SECOND,
      limit: Math.max(...runs.map(({ results, slots }) => runningSeconds(results) / slots)),
      verdicts,
      leftovers: runs.flatMap(({ results }) => results.leftovers).length,
      megabytes: process.resourceUsage().maxRSS / 1024,
    };
  } finally {
    await github.close();
  }
}

async function run(
  { directory, repository, slots, filters }: Entry,
  { apiUrl, graphqlUrl, serverUrl, token }: OfflineGitHub,
  host: Pick<Host, 'clock' | 'env' | 'tempDirectory'>,
): Promise<{ results: Results; slots: number }> {
  const cwd = mkdtempSync(join(host.tempDirectory, 'entry-'));
  const history = join(host.tempDirectory, `history-${basename(directory)}.json`);
  const flags = ['--no-compile', '-C', directory, '--repository', repository];
  const { given = {} } =
    parseArguments([...flags, '--batch-size', String(slots), ...filters], ignore) ?? {};
  const options = resolveOptions('run', { shell: 'cli', given, env: { GH_TOKEN: token }, cwd });
  const results = await runCommand(
    { ...options, history, failsFile: join(cwd, 'fails.txt'), reportIssues: false },
    {
      ...host,
      signal: new AbortController().signal,
      progress: {
        phase: ignore,
        detail: ignore,
        warn: ignore,
        selected: ignore,
        stage: ignore,
        finished: ignore,
      },
      github: { apiUrl, graphqlUrl, serverUrl },
      platform: { os: process.platform, arch: process.arch, node: process.execPath },
      toolCache: { find: () => undefined, add: () => Promise.reject(new Error('No compiler.')) },
      runtimeHost: [],
    },
  );
  return { results, slots };
}

function runningSeconds({ tests }: Results): number {
  const runs = tests.flatMap((test) => test.runs);
  return runs.reduce((sum, { workflow }) => sum + durationOf(workflow), 0) / SECOND;
}

function ignore(): void {
  // Only the figures are wanted.
}
