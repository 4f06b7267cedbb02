import { existsSync } from 'node:fs';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../support/errors.js';
import { lastWords, runProgram } from './program.js';
import type { Binary, CompilerServices } from './types.js';
import { executableName, GH_AW, orUsageError, TOOL } from './upstream.js';

const PREREQUISITES =
  'Building gh-aw takes git, make and the Go version in its go.mod. Install them, or choose a release, which is downloaded.';

export async function buildSource(ref: string, services: CompilerServices): Promise<Binary> {
  const { data: commit } = await orUsageError(
    services.github.rest.repos.getCommit({ ...GH_AW, ref }),
    `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`,
  );
  const key = `0.0.0-g${commit.sha}`;
  const folder = services.toolCache.find(TOOL, key) ?? (await build(commit.sha, key, services));
  return {
    kind: 'source',
    path: join(folder, executableName(services)),
    // Otherwise its locks would use `./actions/setup`, which only gh-aw's own repository has.
    flags: ['--gh-aw-ref', commit.sha],
  };
}

async function build(sha: string, key: string, services: CompilerServices): Promise<string> {
  const { clock, github, tempDirectory, toolCache } = services;
  const { data: repository } = await github.rest.repos.get(GH_AW);
  const cwd = await clock.busy(() => mkdtemp(join(tempDirectory, 'gh-aw-source-')));
  const run = async (...command: [string, ...string[]]): Promise<void> => {
    const output = await runProgram(command, { cwd, remedy: PREREQUISITES }, services);
    if (output.exitCode === 0) return;
    throw new UsageError(
      `Could not build gh-aw at ${sha}: "${command.join(' ')}" failed.\n${lastWords(output)}\n${PREREQUISITES}`,
    );
  };

  try {
    await run('git', 'init', '--quiet');
    await run('git', 'fetch', '--quiet', '--depth=1', '--', repository.clone_url, sha);
    await run('git', 'checkout', '--quiet', '--detach', sha);
    await run('make', 'build');

    const name = executableName(services);
    if (!existsSync(join(cwd, name))) {
      throw new UsageError(`"make build" wrote no ${name} at ${sha}. Choose another gh-aw ref.`);
    }
    return await clock.busy(async () => {
      const folder = await toolCache.add(TOOL, key, join(cwd, name), name);
      await chmod(join(folder, name), 0o755);
      return folder;
    });
  } finally {
    await clock.busy(() => rm(cwd, { recursive: true, force: true }));
  }
}
