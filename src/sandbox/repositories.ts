import type { GitHub } from '../github/client.js';
import { getFile } from '../github/files.js';
import type { WriteGuard } from '../github/guard.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { CONFIG_FILE } from '../suite/config.js';
import { decodeText } from '../suite/yaml.js';
import { AbortedError } from '../support/errors.js';

export const MARKER_FILE = '.github/e2e-sandbox';

export interface Repository {
  name: string;
  defaultBranch: string;
  cloneUrl: string;
  isPrivate: boolean;
  hasIssues: boolean;
  hasDiscussions: boolean;
}

/** The token cannot write to a repository at all, so whether it is a sandbox does not arise. */
export class OutOfReach extends AbortedError {}

/** The only way past the write guard: a repository must say itself that it is a sandbox. */
export class Sandboxes {
  readonly #github: GitHub;
  readonly #guard: WriteGuard;
  readonly #listed?: string[];
  readonly #admitted = new Map<string, Promise<Repository>>();

  constructor(github: GitHub, guard: WriteGuard, listed?: string[] | null) {
    this.#github = github;
    this.#guard = guard;
    this.#listed = listed ?? undefined;
  }

  admit(name: string): Promise<Repository> {
    const admitted = this.#admitted.get(name.toLowerCase()) ?? this.#verify(name);
    this.#admitted.set(name.toLowerCase(), admitted);
    return admitted;
  }

  async #verify(name: string): Promise<Repository> {
    const found = (await ifFound(this.#github.rest.repos.get(at(name))))?.data;
    if (!found) throw new OutOfReach(`${name} does not exist, or the token cannot see it.`);
    if (!sameName(found.full_name, name)) {
      throw new OutOfReach(`${name} is now ${found.full_name}. Use that name.`);
    }
    if (found.archived) throw new OutOfReach(`${name} is archived.`);
    // An App's token has every permission flag off, whatever it may do.
    if (found.permissions?.pull && !found.permissions.push) {
      throw new OutOfReach(`The token may not write to ${name}.`);
    }

    const marker = await getFile(this.#github, name, MARKER_FILE);
    const names = decodeText(marker?.bytes ?? new Uint8Array())
      .split('\n')
      .map((line) => line.trim());
    if (!names.some((line) => sameName(line, name))) {
      const problem = marker
        ? `its ${MARKER_FILE} names another repository`
        : `it has no ${MARKER_FILE}`;
      throw new AbortedError(
        `${name} is not a sandbox (${problem}), so nothing was written to it. Tests open and close issues, push branches and switch workflows off and on. To make it a sandbox, commit this to its ${found.default_branch} branch:\n  mkdir -p .github && echo ${name} > ${MARKER_FILE}`,
      );
    }
    if (this.#listed && !this.#listed.some((listed) => sameName(listed, name))) {
      throw new AbortedError(
        `${name} is not among the sandboxes in ${CONFIG_FILE}, so nothing was written to it. Add it to that list.`,
      );
    }
    this.#guard.allowSandbox(name);
    return {
      name,
      defaultBranch: found.default_branch,
      cloneUrl: found.clone_url,
      isPrivate: found.private,
      hasIssues: found.has_issues,
      hasDiscussions: found.has_discussions,
    };
  }
}
