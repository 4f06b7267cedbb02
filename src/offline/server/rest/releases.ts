import { z } from 'zod';
import { isAllowed, type Access } from '../../world/access.js';
import { invalid, notFound } from '../../world/errors.js';
import { emit } from '../../world/events.js';
import { isRefName } from '../../world/git/formats.js';
import { apiUrl, htmlUrl, timestamp, userJson, type Json } from '../../world/json/accounts.js';
import type { Release } from '../../world/model.js';
import { updateRef } from '../../world/refs.js';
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
      const { world, repo, by } = access;
      const request = bodyOf(c, draft);
      const {
        tag_name: tag,
        target_commitish: target = repo.defaultBranch,
        name,
        body = '',
        prerelease = false,
      } = request;
      checkTag(access, tag, target);
      const now = world.clock.now();
      const fields = {
        repo,
        tag,
        target,
        name,
        body,
        prerelease,
        author: by.user,
        createdAt: now,
        updatedAt: now,
      };
      const release = world.ids.create<Release>({ kind: 'Release', ...fields });
      repo.releases.push(release);
      if (!request.draft) publish(access, release, ['created']);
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
      update(access, release, bodyOf(c, draft.partial()));
      return c.json(releaseJson(access, release));
    })
    .delete('/releases/:id', (c) => {
      const access = accessTo(c, 'contents');
      const release = byId(c, access.repo.releases);
      // The tag stays.
      access.repo.releases = access.repo.releases.filter((other) => other !== release);
      access.world.ids.forget(release);
      if (isPublished(release)) announce(access, release, 'deleted');
      return c.body(null, 204);
    });
}

function update(access: Access, release: Release, request: Partial<z.infer<typeof draft>>): void {
  const { tag_name: tag = release.tag, target_commitish: target = release.target } = request;
  const { name = release.name, body = release.body, prerelease = release.prerelease } = request;
  checkTag(access, tag, target, release);
  Object.assign(release, {
    tag,
    target,
    name,
    body,
    prerelease,
    updatedAt: access.world.clock.now(),
  });
  if (!isPublished(release)) {
    if (request.draft === false) publish(access, release, []);
  } else if (request.draft) {
    release.publishedAt = undefined;
    announce(access, release, 'unpublished');
  } else {
    ensureTag(access, release);
    announce(access, release, 'edited');
  }
}

function publish(access: Access, release: Release, firstActions: string[]): void {
  ensureTag(access, release);
  release.publishedAt = access.world.clock.now();
  for (const action of [
    ...firstActions,
    'published',
    release.prerelease ? 'prereleased' : 'released',
  ]) {
    announce(access, release, action);
  }
}

function ensureTag(access: Access, { tag, target }: Release): void {
  const { git } = access.repo;
  if (!git.refs.has(`refs/tags/${tag}`)) updateRef(access, `refs/tags/${tag}`, git.resolve(target));
}

function checkTag({ repo }: Access, tag: string, target: string, self?: Release): void {
  const resource = 'Release';
  if (!isRefName(`refs/tags/${tag}`)) {
    invalid({
      resource,
      code: 'custom',
      field: 'tag_name',
      message: 'tag_name is not a valid tag',
    });
  }
  if (repo.releases.some((other) => other !== self && isPublished(other) && other.tag === tag)) {
    invalid({ resource, code: 'already_exists', field: 'tag_name' });
  }
  if (!repo.git.refs.has(`refs/tags/${tag}`) && !repo.git.resolve(target)) {
    invalid({ resource, code: 'invalid', field: 'target_commitish' });
  }
}

function announce(access: Access, release: Release, action: string): void {
  const ref = `refs/tags/${release.tag}`;
  const sha = access.repo.git.resolve(ref);
  if (sha) emit(access, 'release', { action, release: releaseJson(access, release) }, { ref, sha });
}

function isPublished(release: Release): boolean {
  return release.publishedAt !== undefined;
}

function visibleTo(access: Access): Release[] {
  return access.repo.releases.filter(
    (release) => isPublished(release) || isAllowed(access, 'contents', 'write'),
  );
}

function releaseJson({ world, repo }: Access, release: Release): Json {
  return {
    id: release.id,
    node_id: release.nodeId,
    url: apiUrl(world, repo, `/releases/${release.id}`),
    html_url: htmlUrl(world, repo, `/releases/tag/${encodeURIComponent(release.tag)}`),
    tag_name: release.tag,
    target_commitish: release.target,
    name: release.name ?? null,
    body: release.body || null,
    draft: !isPublished(release),
    prerelease: release.prerelease,
    author: userJson(world, release.author),
    created_at: timestamp(release.createdAt),
    updated_at: timestamp(release.updatedAt),
    published_at: timestamp(release.publishedAt),
    assets: [],
  };
}
