import { isRepositoryName } from '../github/repository-name.js';
import type { Host } from '../host/host.js';
import { MARKER_FILE } from '../sandbox/repositories.js';
import { readTolerantly } from '../suite/files.js';
import { exec } from '../support/exec.js';

/** The repositories that the suite lives in: the job's, then those of the checkout's remotes. */
export async function currentRepositories(
  directory: string,
  { job, clock, env }: Host,
): Promise<string[]> {
  const { stdout } = await exec('git', ['remote', '--verbose'], {
    clock,
    env,
    cwd: directory,
  }).catch(() => ({ stdout: '' }));
  const remotes = stdout
    .split('\n')
    .map((line) => line.split(/\s+/))
    .toSorted(([one], [other]) => Number(other === 'origin') - Number(one === 'origin'))
    .filter(([, url = '']) => /^[\w+]+:\/\/.|^[^/]+:/.test(url))
    .flatMap(([, url = '']) => /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1] ?? []);
  const known = [...(job ? [job.repository] : []), ...remotes].filter(isRepositoryName);
  return known.length > 0 ? known : namedByMarker(directory);
}

/** Nothing for a detached head, or for a folder that is no checkout. */
export async function currentBranch(
  directory: string,
  { clock, env }: Host,
): Promise<string | undefined> {
  const { stdout } = await exec('git', ['branch', '--show-current'], {
    clock,
    env,
    cwd: directory,
  }).catch(() => ({ stdout: '' }));
  return stdout.trim() || undefined;
}

/** A download of a repository has no remote, and must not be taken for a stranger to it. */
function namedByMarker(directory: string): string[] {
  const lines = readTolerantly(directory, MARKER_FILE)?.split('\n') ?? [];
  return lines.map((line) => line.trim()).filter(isRepositoryName);
}
