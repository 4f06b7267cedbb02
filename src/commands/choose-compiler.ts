import { createGitHub } from '../github/create-client.js';
import type { Progress } from '../model/host.js';
import { findInstalled } from '../sandbox/compiler/executable.js';
import { obtainCompiler } from '../sandbox/compiler/index.js';
import {
  describeRefusal,
  isRefused,
  LAST_KNOWN_REFUSED,
  isRelease,
} from '../sandbox/compiler/refused.js';
import type { Compiler, CompilerServices } from '../sandbox/compiler/types.js';
import { readTolerantly } from '../suite/files.js';
import { compilerVersionOf, lockFileOf } from '../suite/lock.js';
import type { Suite } from '../suite/suite.js';
import { originalsOf, workflowsOf } from '../suite/tests.js';
import { UsageError } from '../util/errors.js';
import type { Backend } from './backend.js';
import type { Options } from './options/options.js';
import type { Traffic } from './traffic.js';

/** Returns nothing if the committed locks are to be used. `names` are the selected tests. */
export async function chooseCompiler(
  options: Options,
  suite: Suite,
  names: string[],
  { compilerSource }: Backend,
  { count }: Traffic,
): Promise<Compiler | undefined> {
  if (!options.compile) return undefined;
  const { host, token } = compilerSource;
  const bin = options.ghAwBin;
  const isChosen = bin !== undefined || options.ghAwRef !== undefined;
  const { clock, signal } = host;
  const github = createGitHub({ ...host.github, token, clock, signal, observe: count });
  const services = { ...host, github, ghAwVariables: compilerSource.variables };
  const obstacle = options.offline ? needsNetwork(suite, workflowsOf(suite, names)) : undefined;
  if (options.offline && !isChosen && !options.standIn) {
    const installed = await installedCompiler({ ...options, obstacle }, services, host.progress);
    if (installed) return installed;
  }
  if (isChosen && obstacle) host.progress.warn(`A rehearsal keeps gh-aw offline, but ${obstacle}`);
  const committed = isChosen ? undefined : committedVersion(suite, originalsOf(suite, names));
  // The stand-in takes the place of this release, so no lock of the offline run will show it.
  if (options.offline && committed && isRefused(committed, LAST_KNOWN_REFUSED)) {
    host.progress.warn(describeRefusal(committed, 'the locks that it compiled'));
  }
  const ref = compilerSource.ref ?? committed;
  host.progress.phase(`Getting gh-aw ${bin ?? ref ?? ''}`);
  return obtainCompiler({ ref, bin }, services);
}

/** The newest release that compiled a committed lock: the selected tests' if they have any. */
export function committedVersion(suite: Suite, names: string[]): string {
  const newest = (workflows: string[]): string | undefined =>
    workflows
      .map((name) => compilerVersionOf(readTolerantly(suite.directory, lockFileOf(name)) ?? ''))
      .filter(isRelease)
      .sort((one, other) => other.localeCompare(one, 'en', { numeric: true }))[0];
  return newest(names) ?? newest([...suite.workflows.keys()]) ?? 'latest';
}

/** Why gh-aw cannot compile these workflows without the network, if it cannot. */
function needsNetwork(suite: Suite, workflows: string[]): string | undefined {
  for (const name of workflows) {
    const [spec] = suite.workflows.get(name)?.unresolvedImports ?? [];
    if (spec === undefined) continue;
    return `${name} imports ${spec}, which gh-aw would have to ask GitHub for. Import a full SHA, and commit its copy in .github/aw/imports.`;
  }
  return undefined;
}

/** The user's own gh-aw, if there is one and it can do this rehearsal. Otherwise it says why not. */
async function installedCompiler(
  { useSamples, obstacle }: { useSamples: boolean; obstacle?: string },
  services: CompilerServices,
  progress: Progress,
): Promise<Compiler | undefined> {
  const bin = findInstalled(services);
  if (bin === undefined) return undefined;
  try {
    if (obstacle) throw new UsageError(obstacle);
    const compiler = await obtainCompiler({ bin }, services);
    if (useSamples && !(await compiler.hasSamples())) {
      throw new UsageError(
        `gh-aw ${compiler.info.version ?? ''} cannot replay samples. Get v0.79.8 or later with "gh extension upgrade aw".`,
      );
    }
    progress.phase(`Using gh-aw ${compiler.info.version ?? ''} from ${bin}`);
    return compiler;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    progress.warn(`The stand-in compiles in place of ${bin}: ${error.message}`);
    return undefined;
  }
}
