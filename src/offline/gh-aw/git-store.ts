import type { Environment } from '../../util/exec.js';
import { isAllowed, type Access } from '../world/access.js';
import { isTreePath } from '../world/git/formats.js';
import { isAncestor } from '../world/git/history.js';
import { applyPatch } from '../world/git/patch.js';
import { refusalOf, updateRef } from '../world/refs.js';
import type { Level } from '../world/tokens.js';
import type { World } from '../world/world.js';

/** A repository's full name, and the token that a job reaches it with. */
interface Remote {
  name: string;
  token: string;
}

export interface Change {
  message: string;
  patch?: string;
  files?: Record<string, Uint8Array>;
}

const BOT = { name: 'github-actions[bot]', email: 'github-actions[bot]@users.noreply.github.com' };

/** Commits and pushes for jobs. It needs no clone, and is held to the rules of any other push. */
export class GitStore {
  constructor(
    private readonly world: World,
    private readonly env: Environment,
  ) {}

  /** Without a parent, the commit starts a history. */
  async commit(remote: Remote, parent: string | undefined, change: Change): Promise<string> {
    const { message, patch, files = {} } = change;
    const { git } = this.#accessTo(remote, 'read').repo;
    const { clock } = this.world;
    let tree = parent && git.commit(parent).tree;
    if (patch) tree = await applyPatch(git, tree, patch, { clock, env: this.env });
    const edits = Object.entries(files).map(([path, bytes]) => {
      if (!isTreePath(path)) throw new Error(`git add failed: invalid path '${path}'`);
      return [path, git.writeFile(Buffer.from(bytes))] as const;
    });
    const author = { ...BOT, time: clock.now() };
    return git.writeCommit({
      tree: git.writeTree(tree, new Map(edits)),
      parents: parent ? [parent] : [],
      author,
      committer: author,
      message,
    });
  }

  push(remote: Remote, sha: string, branch: string): void {
    const access = this.#accessTo(remote, 'write');
    const { git } = access.repo;
    const ref = `refs/heads/${branch}`;
    const tip = git.refs.get(ref);
    const reason =
      tip && !isAncestor(git, tip, sha) ? 'non-fast-forward' : refusalOf(access, ref, sha)?.git;
    if (reason) throw new Error(`git push failed: ! [rejected] ${sha} -> ${branch} (${reason})`);
    updateRef(access, ref, sha);
  }

  #accessTo({ name, token }: Remote, level: Level): Access {
    const { world } = this;
    const [repo, by] = [world.findRepository(name), world.tokens.find(token)];
    if (repo && level === 'write') repo.writes++;
    if (repo && by && isAllowed({ world, repo, by }, 'contents', level)) return { world, repo, by };
    throw new Error(`Permission to ${name}.git denied to ${by?.user.login ?? 'this token'}.`);
  }
}
