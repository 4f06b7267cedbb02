import { z } from 'zod';
import { isAllowed, type Access } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import { isPublished, releaseJson } from '../../world/json/releases.js';
import type { Release } from '../../world/model.js';
import { createRelease, editRelease, deleteRelease } from '../../world/releases.js';
import { accessTo, bodyOf, listOf, param, repositoryRoutes, type Routes } from '../http.js';
import { byId } from './lookups.js';

const draft = z.object({
  tag_name: z.string(),
  target_commitish: z.string().optional(),
  name: z.string().optional(),
  body: z.string().max(125_000).optional(),
  draft: z.boolean().optional(),
  prerelease: z.boolean().optional(),
});

export function releaseRoutes(): Routes {
  return repositoryRoutes()
    .get('/releases', (c) => {
      const access = accessTo(c, 'contents');
      return listOf(c, visibleTo(access).toReversed(), (release) => releaseJson(access, release));
    })
    .post('/releases', (c) => {
      const access = accessTo(c, 'contents');
      const { tag_name: tag, target_commitish: target, ...rest } = bodyOf(c, draft);
      const release = createRelease(access, { tag, target, ...rest });
      return c.json(releaseJson(access, release), 201);
    })
    .get('/releases/latest', (c) => {
      const access = accessTo(c, 'contents');
      const latest = access.repo.releases.findLast(
        (release) => isPublished(release) && !release.prerelease,
      );
      return c.json(releaseJson(access, latest ?? notFound()));
    })
    .get('/releases/tags/:tag{.+}', (c) => {
      const access = accessTo(c, 'contents');
      const found = access.repo.releases.find(
        (release) => isPublished(release) && release.tag === param(c, 'tag'),
      );
      return c.json(releaseJson(access, found ?? notFound()));
    })
    .get('/releases/:id', (c) => {
      const access = accessTo(c, 'contents');
      return c.json(releaseJson(access, byId(c, visibleTo(access))));
    })
    .patch('/releases/:id', (c) => {
      const access = accessTo(c, 'contents');
      const release = byId(c, access.repo.releases);
      const { tag_name: tag, target_commitish: target, ...rest } = bodyOf(c, draft.partial());
      editRelease(access, release, { tag, target, ...rest });
      return c.json(releaseJson(access, release));
    })
    .delete('/releases/:id', (c) => {
      const access = accessTo(c, 'contents');
      deleteRelease(access, byId(c, access.repo.releases));
      return c.body(null, 204);
    });
}

function visibleTo(access: Access): Release[] {
  return access.repo.releases.filter(
    (release) => isPublished(release) || isAllowed(access, 'contents', 'write'),
  );
}
