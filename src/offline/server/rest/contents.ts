import { posix } from 'node:path';
import { z } from 'zod';
import type { Access } from '../../world/access.js';
import { commitEdits } from '../../world/commits.js';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { TREE_MODE, isTreePath, type Entry } from '../../world/git/formats.js';
import { gitCommitJson } from '../../world/json/git.js';
import { apiUrl, htmlUrl } from '../../world/json/links.js';
import type { Json } from '../../world/json/values.js';
import { updateRef } from '../../world/refs.js';
import {
  accessTo,
  bodyOf,
  param,
  repositoryRoutes,
  type ApiContext,
  type Routes,
} from '../http.js';
import { wantsRaw, raw, wrappedBase64 } from './media.js';

/** Larger files come only as raw media. */
const MOST_INLINE_BYTES = 1024 * 1024;

const change = z.object({
  message: z.string(),
  sha: z.string().optional(),
  branch: z.string().optional(),
});

export function contentRoutes(): Routes {
  return repositoryRoutes()
    .on('GET', ['/contents', '/contents/', '/contents/:path{.+}'], (c: ApiContext) => {
      const access = accessTo(c, 'contents');
      const { git, defaultBranch } = access.repo;
      const path = (c.req.param('path') ?? '').replace(/\/$/, '');
      const ref = c.req.query('ref') ?? defaultBranch;
      if (!git.resolve(ref)) notFound(`No commit found for the ref ${ref}`);
      const entry = git.entry(ref, path) ?? notFound();
      if (entry.mode === TREE_MODE) {
        return c.json(
          [...git.tree(entry.sha)].map(([name, child]) =>
            entryJson(access, ref, posix.join(path, name), child),
          ),
        );
      }
      const content = git.readFile(ref, path) ?? notFound();
      if (wantsRaw(c)) return raw(c, content);
      const fits = content.length <= MOST_INLINE_BYTES;
      return c.json({
        ...entryJson(access, ref, path, entry),
        encoding: fits ? 'base64' : 'none',
        content: fits ? wrappedBase64(content) : '',
      });
    })
    .put('/contents/:path{.+}', (c) => {
      const access = accessTo(c, 'contents');
      const { content, ...request } = bodyOf(c, change.extend({ content: z.string() }));
      if (!/^[\w+/=\s]*$/.test(content)) unprocessable('content is not valid Base64');
      const entry = access.repo.git.writeFile(Buffer.from(content, 'base64'));
      return commitFile(c, access, request, entry);
    })
    .delete('/contents/:path{.+}', (c) =>
      commitFile(c, accessTo(c, 'contents'), bodyOf(c, change.required({ sha: true })), undefined),
    );
}

function commitFile(
  c: ApiContext,
  access: Access,
  request: z.infer<typeof change>,
  entry: Entry | undefined,
): Response {
  const { world, repo } = access;
  const { message, sha, branch = repo.defaultBranch } = request;
  const path = param(c, 'path');
  if (!isTreePath(path)) unprocessable('path contains a malformed path component');
  const ref = `refs/heads/${branch}`;
  const parent = repo.git.refs.get(ref) ?? notFound(`Branch ${branch} not found`);
  const old = repo.git.entry(parent, path);
  if (!old && !entry) notFound();
  if (old && !sha) unprocessable(`Invalid request.\n\n"sha" wasn't supplied.`);
  if (old && old.sha !== sha) throw new ApiError(409, `${path} does not match ${sha ?? ''}`);
  const commit = commitEdits(access, parent, new Map([[path, entry]]), message);
  updateRef(access, ref, commit);
  const body = {
    content: entry ? entryJson(access, branch, path, entry) : null,
    commit: gitCommitJson(world, repo, repo.git.commit(commit)),
  };
  return c.json(body, old ? 200 : 201);
}

function entryJson({ world, repo }: Access, ref: string, path: string, { mode, sha }: Entry): Json {
  const isFolder = mode === TREE_MODE;
  return {
    type: isFolder ? 'dir' : 'file',
    name: posix.basename(path),
    path,
    sha,
    size: isFolder ? 0 : (repo.git.objects.read(sha)?.content.length ?? 0),
    url: apiUrl(world, repo, `/contents/${encodeURI(path)}?ref=${encodeURIComponent(ref)}`),
    html_url: htmlUrl(world, repo, encodeURI(`/${isFolder ? 'tree' : 'blob'}/${ref}/${path}`)),
  };
}
