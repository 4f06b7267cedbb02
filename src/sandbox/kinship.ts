import type { GitHub } from '../github/client.js';
import { at, sameName } from '../github/repository-name.js';
import { unless } from '../github/status.js';
import { UsageError } from '../support/errors.js';
import type { Repository } from './repositories.js';

/**
 * Whether the sandbox is the repository that the suite lives in. Names do not settle that: a remote
 * can be a former name of it, or a fork. If it is not, it will get the suite's files.
 */
export async function isOwnRepository(
  github: GitHub,
  sandbox: Repository,
  current: string[],
): Promise<boolean> {
  if (current.some((name) => sameName(name, sandbox.name))) return true;
  const replies = await Promise.all(
    current.map((name) => unless([403, 404], github.rest.repos.get(at(name)))),
  );
  const homes = replies.flatMap((reply) => reply?.data ?? []);
  const names = homes.flatMap(({ full_name, parent, source }) => [
    full_name,
    parent?.full_name,
    source?.full_name,
  ]);
  if (names.some((name) => sameName(name ?? '', sandbox.name))) return true;

  // Any token can see a public repository, so one that we cannot see is not.
  const secret = current.find((_, index) => replies[index]?.data.private !== false);
  if (sandbox.isPrivate || (current.length > 0 && !secret)) return false;
  const source = secret
    ? `${secret}, which is not`
    : 'a folder that has no remote, and so may never have been public';
  throw new UsageError(
    `${sandbox.name} is public, and would get the files of ${source}. Use a private sandbox.`,
  );
}
