import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UnusableGhAw, UsageError } from '../../util/errors.js';
import { executableName, findInCache, addToCache } from './executable.js';
import { outputTail, runProgram } from './program.js';
import { GH_AW } from './release.js';
import type { Binary, CompilerServices } from './types.js';

const OR_DOWNLOAD = 'or choose a release, which is downloaded.';
const PREREQUISITES = `Building gh-aw takes git, make and Go. Install them, ${OR_DOWNLOAD}`;

/** `sha` is a full one. */
export async function buildSource(sha: string, services: CompilerServices): Promise<Binary> {
  const key = `0.0.0-g${sha}`;
  const path = findInCache(key, services) ?? (await build(sha, key, services));
  // Without the flag its locks would use `./actions/setup`, which only gh-aw's own repository has.
  return { kind: 'source', path, sha, flags: ['--gh-aw-ref', sha] };
}

async function build(sha: string, key: string, services: CompilerServices): Promise<string> {
  const { clock, tempDirectory } = services;
  const cwd = await clock.busy(() => mkdtemp(join(tempDirectory, 'gh-aw-source-')));
  try {
    await fetchCommit(sha, cwd, services);
    const made = await runProgram(['make', 'build'], { cwd, remedy: PREREQUISITES }, services);
    if (made.exitCode !== 0) {
      const advice = await adviceOnGo(cwd, services);
      throw new UnusableGhAw(
        `"make build" failed for gh-aw ${sha}:\n${outputTail(made)}\n${advice}`,
      );
    }

    const name = executableName(services);
    if (!existsSync(join(cwd, name))) {
      throw new UnusableGhAw(`"make build" wrote no ${name} at ${sha}. Choose another gh-aw ref.`);
    }
    return await clock.busy(() => addToCache(join(cwd, name), key, services));
  } finally {
    await clock.busy(() => rm(cwd, { recursive: true, force: true }));
  }
}

async function fetchCommit(sha: string, cwd: string, services: CompilerServices): Promise<void> {
  const { clone_url: url } = (await services.github.rest.repos.get(GH_AW)).data;
  for (const args of [
    ['init', '--quiet', '--template='],
    ['fetch', '--quiet', '--depth=1', '--', url, sha],
    ['checkout', '--quiet', '--detach', sha],
  ]) {
    const output = await runProgram(['git', ...args], { cwd, remedy: PREREQUISITES }, services);
    if (output.exitCode !== 0) {
      throw new UsageError(
        `Could not fetch gh-aw ${sha} from ${url}:\n${outputTail(output)}\nTry again, ${OR_DOWNLOAD}`,
      );
    }
  }
}

/** Tells a machine that cannot build any commit from a commit that no machine can build. */
async function adviceOnGo(cwd: string, services: CompilerServices): Promise<string> {
  const module = join(cwd, 'go.mod');
  const version = existsSync(module) && /^go (\S+)/m.exec(readFileSync(module, 'utf8'))?.[1];
  const wanted = version ? `Go ${version}` : 'Go';
  // Outside the source, where Go would first try to download the version in go.mod.
  const place = { cwd: services.tempDirectory, remedy: '' };
  const printed = await runProgram(['go', 'version'], place, services).catch(() => undefined);
  services.signal.throwIfAborted();
  return printed?.exitCode === 0
    ? `This commit asks for ${wanted}, and the machine has "${printed.stdout.trim()}". If that is not the cause, the commit is broken: choose another.`
    : `There is no Go on this machine. Install ${wanted} (in a job, with actions/setup-go), ${OR_DOWNLOAD}`;
}
