import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { unless } from '../github/status.js';
import { WORKFLOWS_FOLDER } from '../suite/files.js';
import { PUBLISHING_SUBJECT } from './publish.js';

/** What templates and tools put into any repository, so that a sandbox may share it with any folder. */
const COMMONPLACE =
  /^((README|LICEN[CS]E)(\.\w+)?|\.[^/]+|(\.github\/)?CODEOWNERS|\.github\/dependabot\.ya?ml)$/i;
/** Each takes a request. */
const MOST_COMMITS = 20;

/**
 * A file of the folder that somebody has committed to the sandbox. A separate sandbox gets the
 * folder's files only by publishing, so with one of these the folder is a copy of the sandbox.
 */
export async function findSharedFile(
  github: GitHub,
  sandbox: string,
  folder: string,
): Promise<string | undefined> {
  // The newest commits of a busy repository may all lie outside a partial or an old copy.
  for (const path of [undefined, WORKFLOWS_FOLDER]) {
    const commits = (await unless([409], commitsByOthers(github, sandbox, path))) ?? [];
    for (const ref of commits) {
      const { files = [] } = (await github.rest.repos.getCommit({ ...at(sandbox), ref })).data;
      const shared = files
        .filter(({ filename, status }) => status !== 'removed' && !COMMONPLACE.test(filename))
        .find(({ filename }) => existsSync(join(folder, filename)));
      if (shared) return shared.filename;
    }
    if (commits.length < MOST_COMMITS) break;
  }
  return undefined;
}

/** The newest. A merge is left out, since it repeats what others did, our publishing included. */
async function commitsByOthers(github: GitHub, sandbox: string, path?: string): Promise<string[]> {
  const found: string[] = [];
  const request = { ...at(sandbox), path, per_page: 100 };
  for await (const { data } of github.paginate.iterator(github.rest.repos.listCommits, request)) {
    for (const { sha, commit, parents } of data) {
      if (parents.length < 2 && !commit.message.startsWith(PUBLISHING_SUBJECT)) found.push(sha);
    }
    if (found.length >= MOST_COMMITS) break;
  }
  return found.slice(0, MOST_COMMITS);
}
