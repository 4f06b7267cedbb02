import { isRepositoryName } from '../github/repository-name.js';
import { exec } from '../support/exec.js';
import type { Host } from './host.js';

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
  return [...(job ? [job.repository] : []), ...remotes].filter(isRepositoryName);
}
