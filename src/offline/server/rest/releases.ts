import { z } from 'zod';
import { isAllowed, type Access } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import type { Json } from '../../world/json/values.js';
import type { Release } from '../../world/model.js';
import {
  createRelease,
  deleteRelease,
  editRelease,
  isPublished,
  releaseJson,
} from '../../world/releases.js';
import { repositoryRoutes } from '../http.js';

const draft = z.object({
  tag_name: z.string(),
  target_commitish: z.string().optional(),
  name: z.string().optional(),
  body: z.string().max(125_000).optional(),
  draft: z.boolean().optional(),
  prerelease: z.boolean().optional(),
});

export const releaseRoutes = repositoryRoutes('contents', {
  'GET /releases': (req) => req.page(visibleTo(req).toReversed()).map(releaseJson),
  'POST /releases'(req) {
    const { tag_name: tag, target_commitish: target, ...rest } = req.body(draft);
    return releaseJson(createRelease(req, { tag, target, ...rest }));
  },
  'GET /releases/latest': (req) => newestPublished(req, ({ prerelease }) => !prerelease),
  'GET /releases/tags/:tag{.+}': (req) =>
    newestPublished(req, ({ tag }) => tag === req.param('tag')),
  'GET /releases/:id': (req) => releaseJson(req.byId(visibleTo(req))),
  'PATCH /releases/:id'(req) {
    const release = req.byId(req.repo.releases);
    const { tag_name: tag, target_commitish: target, ...rest } = req.body(draft.partial());
    editRelease(req, release, { tag, target, ...rest });
    return releaseJson(release);
  },
  'DELETE /releases/:id': (req) => deleteRelease(req, req.byId(req.repo.releases)),
});

function newestPublished({ repo }: Access, matches: (release: Release) => boolean): Json {
  return releaseJson(repo.releases.filter(isPublished).findLast(matches) ?? notFound());
}

function visibleTo(access: Access): Release[] {
  const { releases } = access.repo;
  return isAllowed(access, 'contents', 'write') ? releases : releases.filter(isPublished);
}
