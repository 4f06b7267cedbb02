import { exec, type Environment, type ExecRequest } from '../../../util/exec.js';
import type { GitRepository } from './repository.js';

interface GitCall extends Pick<ExecRequest, 'clock' | 'env' | 'input'> {
  args: string[];
  variables?: Environment;
}

/** Runs git in a repository, without the user's configuration. */
export async function runGit(
  { directory }: GitRepository,
  { clock, env, args, input, variables }: GitCall,
): Promise<{ output: Buffer; failure?: string }> {
  const inherited = Object.entries(env).filter(([name]) =>
    /^(PATH|SYSTEMROOT|GIT_EXEC_PATH)$/i.test(name),
  );
  const own = { GIT_DIR: '.', GIT_CONFIG_NOSYSTEM: '1', ...variables };
  const { exitCode, bytes, stderr } = await exec('git', args, {
    clock,
    cwd: directory,
    env: { ...Object.fromEntries(inherited), ...own },
    input,
  });
  return { output: bytes, failure: exitCode === 0 ? undefined : stderr.trim() || 'git failed' };
}
