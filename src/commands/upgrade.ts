import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { removeReports, writeMergedReports } from '../report/files.js';
import { merge } from '../report/merge.js';
import { compareUpgrade, type Upgrade } from '../report/upgrade.js';
import { readSuite } from '../suite/read-suite.js';
import { selectTests } from '../suite/select.js';
import { originalsOf } from '../suite/tests.js';
import { UsageError } from '../util/errors.js';
import { committedVersion } from './choose-compiler.js';
import type { Options } from './options/options.js';
import { runCommand } from './run.js';
import { baseFilters } from './selection.js';

type Compiler = Pick<Options, 'ghAwRef' | 'ghAwBin'>;

/** Rehearses the tests with two versions of gh-aw, and compares. It changes no file of the user's. */
export async function upgradeCommand(options: Options, host: Host, cwd: string): Promise<Upgrade> {
  const { candidate = 'latest' } = options;
  const isFile = statSync(resolve(cwd, candidate), { throwIfNoEntry: false })?.isFile();
  const rehearse = (source: string, compiler: Compiler): Promise<Results> => {
    const out = join(options.out, source);
    removeReports(out);
    return runCommand({ ...options, ...compiler, candidate, out }, host);
  };
  const pinned = await rehearse('pinned', pinnedCompiler(options));
  host.signal.throwIfAborted();
  const next = await rehearse(
    'candidate',
    isFile
      ? { ghAwRef: undefined, ghAwBin: resolve(cwd, candidate) }
      : { ghAwRef: candidate, ghAwBin: undefined },
  );
  const found = Object.entries({ pinned, candidate: next });
  writeMergedReports(options.out, merge(found.map(([source, results]) => ({ source, results }))));
  return compareUpgrade(pinned, next);
}

function pinnedCompiler({ ghAwRef, ghAwBin, workingDirectory, filters }: Options): Compiler {
  if (ghAwRef ?? ghAwBin) return { ghAwRef, ghAwBin };
  const suite = readSuite(workingDirectory);
  const tests = selectTests(suite, baseFilters(filters));
  const version = committedVersion(suite, originalsOf(suite, tests));
  if (version !== 'latest') return { ghAwRef: version, ghAwBin };
  throw new UsageError(
    'No committed lock says which gh-aw you use today. Name it with --gh-aw-ref or --gh-aw-bin.',
  );
}
