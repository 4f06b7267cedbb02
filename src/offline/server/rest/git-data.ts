import { z } from 'zod';
import { WORKFLOWS_FOLDER } from '../../workflow-paths.js';
import type { Access } from '../../world/access.js';
import { signatureOf } from '../../world/commits.js';
import { notFound, unprocessable } from '../../world/errors.js';
import { TREE_MODE, isTreePath, type Entry } from '../../world/git/formats.js';
import type { GitRepository } from '../../world/git/repository.js';
import { gitCommitJson } from '../../world/json/git.js';
import { apiUrl } from '../../world/json/links.js';
import type { Json } from '../../world/json/values.js';
import { accessTo, bodyOf, param, repositoryRoutes, type Routes } from '../http.js';
import { instant } from './lookups.js';
import { raw, wantsRaw, wrappedBase64 } from './media.js';
import { objectName } from './refs.js';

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

export function gitDataRoutes(): Routes {
  return repositoryRoutes()
    .post('/git/blobs', (c) => {
      const { world, repo } = accessTo(c, 'contents');
      const { content, encoding } = bodyOf(c, blob);
      const { sha } = repo.git.writeFile(Buffer.from(content, encoding));
      return c.json({ sha, url: apiUrl(world, repo, `/git/blobs/${sha}`) }, 201);
    })
    .get('/git/blobs/:sha', (c) => {
      const { world, repo } = accessTo(c, 'contents');
      const sha = param(c, 'sha');
      if (typeOf(repo.git, sha) !== 'blob') notFound();
      const content = repo.git.content(sha);
      if (wantsRaw(c)) return raw(c, content);
      const url = apiUrl(world, repo, `/git/blobs/${sha}`);
      return c.json({
        sha,
        url,
        size: content.length,
        encoding: 'base64',
        content: wrappedBase64(content),
      });
    })
    .post('/git/trees', (c) => {
      const access = accessTo(c, 'contents');
      const { git } = access.repo;
      const request = bodyOf(
        c,
        z.object({ base_tree: z.string().optional(), tree: z.array(treeItem) }),
      );
      if (request.tree.length === 0) unprocessable('Invalid tree info');
      if (
        access.by.grant &&
        request.tree.some(({ path }) => path.startsWith(`${WORKFLOWS_FOLDER}/`))
      ) {
        notFound();
      }
      const base =
        request.base_tree &&
        (findTree(git, request.base_tree) ?? unprocessable('base_tree is not a valid tree oid'));
      const edits = new Map(request.tree.map((item) => [item.path, entryFor(git, item)]));
      return c.json(treeJson(access, git.writeTree(base, edits), false), 201);
    })
    .get('/git/trees/:tree{.+}', (c) => {
      const access = accessTo(c, 'contents');
      const sha = findTree(access.repo.git, param(c, 'tree')) ?? notFound();
      return c.json(treeJson(access, sha, c.req.query('recursive') !== undefined));
    })
    .post('/git/commits', (c) => {
      const access = accessTo(c, 'contents');
      const { git } = access.repo;
      const { author, committer = author, ...request } = bodyOf(c, commit);
      if (typeOf(git, request.tree) !== 'tree') unprocessable('Tree SHA does not exist');
      if (request.parents.some((parent) => typeOf(git, parent) !== 'commit')) {
        unprocessable('Parent SHA does not exist or is not a commit object');
      }
      const own = signatureOf(access);
      const signed = (given: typeof author) => ({
        ...own,
        ...given,
        time: given?.date ?? own.time,
      });
      const sha = git.writeCommit({
        ...request,
        author: signed(author),
        committer: signed(committer),
      });
      return c.json(gitCommitJson(access.world, access.repo, git.commit(sha)), 201);
    })
    .get('/git/commits/:sha', (c) => {
      const { world, repo } = accessTo(c, 'contents');
      const sha = param(c, 'sha');
      if (typeOf(repo.git, sha) !== 'commit') notFound();
      return c.json(gitCommitJson(world, repo, repo.git.commit(sha)));
    });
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

function treeJson({ world, repo }: Access, root: string, recursive: boolean): Json {
  const list = (tree: string, prefix: string): Json[] =>
    [...repo.git.tree(tree)].flatMap(([name, { mode, sha }]) => {
      const type = typeFor(mode);
      const size = type === 'blob' ? repo.git.content(sha).length : undefined;
      const item = { path: prefix + name, mode: mode.padStart(6, '0'), type, sha, size };
      return [item, ...(recursive && type === 'tree' ? list(sha, `${item.path}/`) : [])];
    });
  return {
    sha: root,
    url: apiUrl(world, repo, `/git/trees/${root}`),
    tree: list(root, ''),
    truncated: false,
  };
}
