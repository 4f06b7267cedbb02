import { z } from 'zod';
import { WORKFLOWS_FOLDER } from '../../paths.js';
import { signatureOf } from '../../world/commits.js';
import { notFound, unprocessable } from '../../world/errors.js';
import { isTreePath, TREE_MODE, type Entry } from '../../world/git/formats.js';
import type { GitRepository } from '../../world/git/repository.js';
import { gitCommitJson } from '../../world/json/git.js';
import type { Json } from '../../world/json/values.js';
import type { Repository } from '../../world/model.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { fileReply } from './contents.js';
import { instant, objectName } from './lookups.js';

const SUBMODULE_MODE = '160000';

const blob = z.object({
  content: z.string(),
  encoding: z.enum(['utf-8', 'base64']).default('utf-8'),
});

const treeItem = z.object({
  path: z.string(),
  mode: z.enum(['100644', '100755', '040000', SUBMODULE_MODE, '120000']),
  sha: z.string().nullish(),
  content: z.string().optional(),
});

const newTree = z.object({ base_tree: z.string().optional(), tree: z.array(treeItem) });

const signature = z
  .object({ name: z.string(), email: z.string(), date: instant.optional() })
  .optional();

const commit = z.object({
  message: z.string(),
  tree: objectName,
  parents: z.array(objectName).default([]),
  author: signature,
  committer: signature,
});

export const gitDataRoutes = repositoryRoutes('contents', {
  'POST /git/blobs'(req) {
    const { content, encoding } = req.body(blob);
    const { sha } = req.repo.git.writeFile(Buffer.from(content, encoding));
    return { sha, url: `${req.repo.apiUrl}/git/blobs/${sha}` };
  },
  'GET /git/blobs/:sha'(req) {
    const sha = objectAt(req, 'blob');
    const content = req.repo.git.content(sha);
    const url = `${req.repo.apiUrl}/git/blobs/${sha}`;
    return fileReply(req, { sha, url, size: content.length }, content);
  },
  'POST /git/trees'(req) {
    const { git } = req.repo;
    const { base_tree: name, tree } = req.body(newTree);
    if (tree.length === 0) unprocessable('Invalid tree info');
    if (req.by.grant && tree.some(({ path }) => path.startsWith(`${WORKFLOWS_FOLDER}/`))) {
      notFound();
    }
    const base =
      name && (findTree(git, name) ?? unprocessable('base_tree is not a valid tree oid'));
    const edits = new Map(tree.map((item) => [item.path, entryFor(git, item)]));
    return treeJson(req.repo, git.writeTree(base, edits), false);
  },
  'GET /git/trees/:tree{.+}'(req) {
    const sha = findTree(req.repo.git, req.param('tree')) ?? notFound();
    return treeJson(req.repo, sha, req.query.recursive !== undefined);
  },
  'POST /git/commits'(req) {
    const { git } = req.repo;
    const { author, committer = author, ...request } = req.body(commit);
    if (typeOf(git, request.tree) !== 'tree') unprocessable('Tree SHA does not exist');
    if (request.parents.some((parent) => typeOf(git, parent) !== 'commit')) {
      unprocessable('Parent SHA does not exist or is not a commit object');
    }
    const own = signatureOf(req);
    const signed = (given: typeof author) => ({ ...own, ...given, time: given?.date ?? own.time });
    const sha = git.writeCommit({
      ...request,
      author: signed(author),
      committer: signed(committer),
    });
    return gitCommitJson(req.repo, git.commit(sha));
  },
  'GET /git/commits/:sha': (req) =>
    gitCommitJson(req.repo, req.repo.git.commit(objectAt(req, 'commit'))),
});

function objectAt(req: RepoRequest, type: string): string {
  return typeOf(req.repo.git, req.param('sha')) === type ? req.param('sha') : notFound();
}

function typeOf(git: GitRepository, sha: string): string | undefined {
  return git.objects.read(sha)?.type;
}

/** A tree by its own SHA, by a revision, or as `revision:folder`. */
function findTree(git: GitRepository, name: string): string | undefined {
  if (typeOf(git, name) === 'tree') return name;
  const [revision = '', folder = ''] = name.split(/:(.*)/);
  const entry = git.entry(revision, folder);
  return entry?.mode === TREE_MODE ? entry.sha : undefined;
}

function entryFor(git: GitRepository, item: z.infer<typeof treeItem>): Entry | undefined {
  const { path, sha, content } = item;
  const mode = item.mode.replace(/^0/, '');
  if (!isTreePath(path)) unprocessable('tree.path contains a malformed path component');
  if ((sha === undefined) === (content === undefined)) {
    unprocessable(
      'Must supply either tree.sha or tree.content. Request will be rejected if both are present.',
    );
  }
  if (content !== undefined) return { ...git.writeFile(content), mode };
  if (!sha) return undefined;
  const type = typeFor(mode);
  if (type !== 'commit' && typeOf(git, sha) !== type) {
    unprocessable(`tree.sha ${sha} is not a valid ${type}`);
  }
  return { mode, sha };
}

function typeFor(mode: string): string {
  if (mode === TREE_MODE) return 'tree';
  return mode === SUBMODULE_MODE ? 'commit' : 'blob';
}

function treeJson(repo: Repository, root: string, recursive: boolean): Json {
  const list = (tree: string, prefix: string): Json[] =>
    [...repo.git.tree(tree)].flatMap(([name, { mode, sha }]) => {
      const type = typeFor(mode);
      const size = type === 'blob' ? repo.git.content(sha).length : undefined;
      const item = { path: prefix + name, mode: mode.padStart(6, '0'), type, sha, size };
      return [item, ...(recursive && type === 'tree' ? list(sha, `${item.path}/`) : [])];
    });
  const url = `${repo.apiUrl}/git/trees/${root}`;
  return { sha: root, url, tree: list(root, ''), truncated: false };
}
