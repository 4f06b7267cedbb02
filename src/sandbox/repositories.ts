import type { GitHub } from '../github/client.js';
import { getFile, type RemoteFile } from '../github/files.js';
import type { WriteGuard } from '../github/guard.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import type { Repository } from '../model/fixtures.js';
import { CONFIG_FILE } from '../suite/config.js';
import { decodeText } from '../util/encoding.js';
import { AbortedError } from '../util/errors.js';
import { memoized } from '../util/memoized.js';

export const MARKER_FILE = '.github/e2e-sandbox';

/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
export class OutOfReach extends AbortedError {}

/** The only way past the write guard: a repository must say itself that it is a sandbox. */
export class Repositories {
  readonly #github: GitHub;
  readonly #guard: WriteGuard;
  /** The config's `sandboxes`. */
  readonly #listed?: string[] | null;

  /** Describes a repository, whether or not it is a sandbox, and allows nothing. */
  readonly describe = memoized(
    (name) => this.#read(name),
    (error) => error instanceof OutOfReach,
  );
  readonly requireSandbox = memoized((name) => this.#verify(name));

  constructor(github: GitHub, guard: WriteGuard, listed?: string[] | null) {
    this.#github = github;
    this.#guard = guard;
    this.#listed = listed;
  }

  async #read(name: string): Promise<Repository> {
    const found = (await ifFound(this.#github.rest.repos.get(at(name))))?.data;
    if (!found) {
      throw new OutOfReach(
        `${name} does not exist, or the token cannot see it. If it is yours to make: gh-aw-e2e setup --create --repository ${name}`,
      );
    }
    if (!sameName(found.full_name, name)) {
      throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
    }
    if (found.archived) throw new OutOfReach(`${name} is archived.`);
    // An App's token has every permission flag off, whatever it may do.
    if (found.permissions?.pull && !found.permissions.push) {
      throw new OutOfReach(`The token may not write to ${name}.`);
    }
    return {
      name,
      defaultBranch: found.default_branch,
      cloneUrl: found.clone_url,
      isPrivate: found.private,
      parent: found.parent?.full_name,
      hasIssues: found.has_issues,
      hasDiscussions: found.has_discussions,
    };
  }

  async #verify(name: string): Promise<Repository> {
    const repository = await this.describe(name);
    const marker = await getFile(this.#github, name, MARKER_FILE);
    if (!marks(marker, name)) {
      const problem = marker
        ? `its ${MARKER_FILE} names another repository`
        : `it has no ${MARKER_FILE}`;
      throw new AbortedError(
        `${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and disable and enable workflows. To make it a sandbox:\n  gh-aw-e2e setup --repository ${name}\nOr commit this to its ${repository.defaultBranch} branch:\n  ${markByHand(name)}`,
      );
    }
    if (this.#listed?.some((one) => sameName(one, name)) === false) {
      throw new AbortedError(
        `${name} is not among the sandboxes in ${CONFIG_FILE}, so nothing was written to it. Add it to that list.`,
      );
    }
    this.#guard.allowSandbox(name, repository.defaultBranch);
    return repository;
  }
}

export function marks(marker: RemoteFile | undefined, name: string): boolean {
  const lines = decodeText(marker?.bytes ?? new Uint8Array()).split('\n');
  return lines.some((line) => sameName(line.trim(), name));
}

export function markByHand(name: string): string {
  return `mkdir -p .github && echo ${name} > ${MARKER_FILE}`;
}
