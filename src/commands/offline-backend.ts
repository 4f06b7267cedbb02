import { join } from 'node:path';
import type { Host } from '../model/host.js';
import type { CompilerInfo } from '../model/results.js';
import { checkFaultsApply } from '../offline/faults.js';
import { startOfflineGitHub } from '../offline/index.js';
import { SimulatedClock } from '../offline/simulated-clock.js';
import { JIRA_PATH, LINEAR_PATH } from '../offline/paths.js';
import { isolatingVariables } from '../sandbox/compiler/isolation.js';
import { obtainRuntime } from '../sandbox/runtime/index.js';
import { describePin, pinOf } from '../sandbox/runtime/pin.js';
import type { Lock } from '../suite/lock.js';
import { messageOf } from '../util/errors.js';
import { folderCache } from '../util/tool-cache.js';
import { unique } from '../util/values.js';
import type { Backend } from './backend.js';
import type { Options } from './options/options.js';

/** All that `--offline` changes. From here on the harness cannot tell the difference. */
export async function offlineBackend(
  options: Options,
  host: Host,
  repository: string,
): Promise<Backend> {
  checkFaultsApply(options.faults, options.workingDirectory);
  const clock = new SimulatedClock(Math.floor(host.clock.now() / 1000) * 1000);
  const bypassed = [host.env.no_proxy ?? host.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
  const env = { ...host.env, no_proxy: bypassed, NO_PROXY: bypassed };
  const { tempDirectory } = host;
  const world = await startOfflineGitHub({
    ...offlineOptions(options, { ...host, clock, env }),
    repository,
    lentSecret: options.lendToken,
  });
  const { apiUrl, graphqlUrl, serverUrl, token, jobToken } = world;
  const inside = { ...host, clock, env, job: undefined, github: { apiUrl, graphqlUrl, serverUrl } };
  const outside = { ...host, clock };
  // The stand-in works only with the world that served it, so it is not cached for later runs.
  const toolCache = folderCache((tool, version) =>
    join(tempDirectory, tool, encodeURIComponent(version)),
  );
  const wantsRealCompiler = options.ghAwRef !== undefined || options.ghAwBin !== undefined;
  return {
    host: inside,
    token,
    secondUserToken: jobToken,
    outsiderToken: world.outsiderToken,
    trackers: {
      jira: { url: apiUrl + JIRA_PATH, user: 'e2e-user', token },
      linear: { url: apiUrl + LINEAR_PATH, token },
    },
    // A journal in `out` belongs to a real sandbox.
    journalFolder: tempDirectory,
    compilerSource: {
      ...(wantsRealCompiler
        ? { host: outside, token: options.githubToken, ref: options.ghAwRef }
        : { host: { ...inside, toolCache }, token }),
      variables: isolatingVariables(apiUrl, tempDirectory),
    },
    chooseHandlers: (locks, compiler) =>
      chooseHandlers(options, { locks, compiler }, outside, (setupAction, directory) =>
        world.hostRuntime(setupAction, {
          directory,
          host: host.runtimeHost,
          fallsBack: options.ghAwRef === undefined,
        }),
      ),
    describeRun: (runId) => world.describeRun(runId),
    close: () => world.close(),
  };
}

/** What `--offline` and `serve` both tell the offline GitHub. */
export function offlineOptions(
  { workingDirectory: directory, faults, runtime }: Options,
  { clock, env, tempDirectory, platform, runtimeHost }: Host,
): Omit<Parameters<typeof startOfflineGitHub>[0], 'repository'> {
  const handlers = runtime === undefined ? undefined : { directory: runtime, host: runtimeHost };
  return { clock, env, tempDirectory, directory, faults, node: platform.node, runtime: handlers };
}

/**
 * Gets the runtime that each lock pins, and passes its folder to `use`. A lock whose runtime cannot
 * be had keeps the built-in handlers. Returns the names of those in use.
 */
export async function chooseHandlers(
  { runtime, standIn, download }: Options,
  { locks, compiler }: { locks: Lock[]; compiler?: CompilerInfo },
  host: Host,
  use: (setupAction: string, directory: string) => void,
): Promise<string[]> {
  if (runtime !== undefined) return [runtime];
  if (standIn) return [];
  const real = locks.filter(({ compilerVersion }) => !compilerVersion?.includes('stand-in'));
  const names = await Promise.all(
    unique(real.flatMap(({ setupAction }) => setupAction ?? [])).map(async (setupAction) => {
      const pin = pinOf(setupAction);
      try {
        if (!pin) throw new Error("it names no release or commit of gh-aw's own repositories");
        const isChosen = compiler?.kind === 'source' && compiler.sha === pin.ref;
        use(setupAction, await obtainRuntime(pin, { isChosen, mayDownload: download }, host));
        return [describePin(pin)];
      } catch (error) {
        host.signal.throwIfAborted();
        const say = pin && !download ? 'detail' : 'warn';
        host.progress[say](
          `The built-in handlers run in place of those of ${setupAction}: ${messageOf(error)}`,
        );
        return [];
      }
    }),
  );
  return names.flat();
}
