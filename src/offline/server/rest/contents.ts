import { posix } from 'node:path';
import { z } from 'zod';
import { commitEdits } from '../../world/commits.js';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { isTreePath, TREE_MODE, type Entry } from '../../world/git/formats.js';
import { gitCommitJson } from '../../world/json/git.js';
import type { Json } from '../../world/json/values.js';
import type { Repository } from '../../world/model.js';
import { updateRef } from '../../world/refs.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';

/** Larger files come only as raw media. */
const MOST_INLINE_BYTES = 1024 * 1024;

const change = z.object({
  message: z.string(),
  sha: z.string().optional(),
  branch: z.string().optional(),
});

export const contentRoutes = repositoryRoutes('contents', {
  'GET /contents': (req) => contentAt(req, ''),
  'GET /contents/': (req) => contentAt(req, ''),
  'GET /contents/:path{.+}': (req) => contentAt(req, req.param('path').replace(/\/$/, '')),
  'PUT /contents/:path{.+}'(req) {
    const { content, ...request } = req.body(change.extend({ content: z.string() }));
    if (!/^[\w+/=\s]*$/.test(content)) unprocessable('content is not valid Base64');
    return commitFile(req, request, req.repo.git.writeFile(Buffer.from(content, 'base64')));
  },
  'DELETE /contents/:path{.+}': (req) => commitFile(req, req.body(change.required({ sha: true }))),
});

function contentAt(req: RepoRequest, path: string): object {
  const { repo } = req;
  const { git } = repo;
  const { ref = repo.defaultBranch } = req.query;
  if (!git.resolve(ref)) notFound(`No commit found for the ref ${ref}`);
  const entry = git.entry(ref, path) ?? notFound();
  if (entry.mode === TREE_MODE) {
    const children = [...git.tree(entry.sha)];
    return children.map(([name, child]) => entryJson(repo, ref, posix.join(path, name), child));
  }
  const content = git.readFile(ref, path) ?? notFound();
  return fileReply(req, entryJson(repo, ref, path, entry), content, MOST_INLINE_BYTES);
}

/** A file's bytes if the client asks for raw media, or else `json` with them in Base64. */
export function fileReply(req: RepoRequest, json: Json, content: Buffer, most = Infinity): object {
  if (req.accepts(/\.raw\b/)) {
    const headers = { 'content-type': 'application/vnd.github.raw; charset=utf-8' };
    return req.c.body(new Uint8Array(content), 200, headers);
  }
  if (content.length > most) return { ...json, encoding: 'none', content: '' };
  const wrapped = content.toString('base64').replace(/.{1,60}/g, '$&\n');
  return { ...json, encoding: 'base64', content: wrapped };
}

function commitFile(req: RepoRequest, request: z.infer<typeof change>, entry?: Entry): Response {
  const { repo } = req;
  const { message, sha, branch = repo.defaultBranch } = request;
  const path = req.param('path');
  if (!isTreePath(path)) unprocessable('path contains a malformed path component');
  const ref = `refs/heads/${branch}`;
  const parent = repo.git.refs.get(ref) ?? notFound(`Branch ${branch} not found`);
  const old = repo.git.entry(parent, path);
  if (!old && !entry) notFound();
  if (old && !sha) unprocessable(`Invalid request.\n\n"sha" wasn't supplied.`);
  if (old && old.sha !== sha) throw new ApiError(409, `${path} does not match ${sha ?? ''}`);
  const commit = commitEdits(req, parent, new Map([[path, entry]]), message);
  updateRef(req, ref, commit);
  const body = {
    content: entry ? entryJson(repo, branch, path, entry) : null,
    commit: gitCommitJson(repo, repo.git.commit(commit)),
  };
  return req.json(body, old ? 200 : 201);
}

function entryJson(repo: Repository, ref: string, path: string, { mode, sha }: Entry): Json {
  const isFolder = mode === TREE_MODE;
  return {
    type: isFolder ? 'dir' : 'file',
    name: posix.basename(path),
    path,
    sha,
    size: isFolder ? 0 : (repo.git.objects.read(sha)?.content.length ?? 0),
    url: `${repo.apiUrl}/contents/${encodeURI(path)}?ref=${encodeURIComponent(ref)}`,
    html_url: repo.htmlUrl + encodeURI(`/${isFolder ? 'tree' : 'blob'}/${ref}/${path}`),
  };
}
