import type { Access } from './access.js';
import { invalid } from './errors.js';
import { emit } from './events.js';
import { isRefName } from './git/formats.js';
import { newPost } from './items.js';
import { userJson } from './json/accounts.js';
import { timestamp, type Json } from './json/values.js';
import type { Release } from './model.js';
import { updateRef } from './refs.js';

type ReleaseDraft = Pick<Release, 'tag'> &
  Partial<Pick<Release, 'target' | 'name' | 'body' | 'prerelease'>> & { draft?: boolean };

export function createRelease(access: Access, request: ReleaseDraft): Release {
  const { world, repo } = access;
  const { tag, target = repo.defaultBranch, name, body = '', prerelease = false } = request;
  checkTag(access, tag, target);
  const fields = { ...newPost(access, body), tag, target, name, prerelease };
  const release = world.ids.create('Release', fields);
  repo.releases.push(release);
  if (!request.draft) publish(access, release, ['created']);
  return release;
}

export function editRelease(
  access: Access,
  release: Release,
  request: Partial<ReleaseDraft>,
): void {
  const { tag = release.tag, target = release.target } = request;
  const { name = release.name, body = release.body, prerelease = release.prerelease } = request;
  checkTag(access, tag, target, release);
  Object.assign(release, { tag, target, name, body, prerelease });
  release.updatedAt = access.world.clock.now();
  if (!isPublished(release)) {
    if (request.draft === false) publish(access, release, []);
  } else if (request.draft) {
    release.publishedAt = undefined;
    emitChange(access, release, 'unpublished');
  } else {
    ensureTag(access, release);
    emitChange(access, release, 'edited');
  }
}

/** GitHub keeps the tag. */
export function deleteRelease(access: Access, release: Release): void {
  access.repo.releases = access.repo.releases.filter((other) => other !== release);
  access.world.ids.forget(release);
  if (isPublished(release)) emitChange(access, release, 'deleted');
}

function publish(access: Access, release: Release, firstActions: string[]): void {
  ensureTag(access, release);
  release.publishedAt = access.world.clock.now();
  const last = release.prerelease ? 'prereleased' : 'released';
  for (const action of [...firstActions, 'published', last]) emitChange(access, release, action);
}

function ensureTag(access: Access, { tag, target }: Release): void {
  const { git } = access.repo;
  if (!git.refs.has(`refs/tags/${tag}`)) updateRef(access, `refs/tags/${tag}`, git.resolve(target));
}

function checkTag({ repo }: Access, tag: string, target: string, self?: Release): void {
  const resource = 'Release';
  if (!isRefName(`refs/tags/${tag}`)) {
    const message = 'tag_name is not a valid tag';
    invalid({ resource, code: 'custom', field: 'tag_name', message });
  }
  if (repo.releases.some((other) => other !== self && isPublished(other) && other.tag === tag)) {
    invalid({ resource, code: 'already_exists', field: 'tag_name' });
  }
  if (!repo.git.refs.has(`refs/tags/${tag}`) && !repo.git.resolve(target)) {
    invalid({ resource, code: 'invalid', field: 'target_commitish' });
  }
}

function emitChange(access: Access, release: Release, action: string): void {
  const ref = `refs/tags/${release.tag}`;
  const sha = access.repo.git.resolve(ref);
  if (sha) emit(access, 'release', { action, release: releaseJson(release) }, { ref, sha });
}

export function isPublished(release: Release): boolean {
  return release.publishedAt !== undefined;
}

export function releaseJson(release: Release): Json {
  const { repo } = release;
  return {
    id: release.id,
    node_id: release.nodeId,
    url: `${repo.apiUrl}/releases/${release.id}`,
    html_url: `${repo.htmlUrl}/releases/tag/${encodeURIComponent(release.tag)}`,
    tag_name: release.tag,
    target_commitish: release.target,
    name: release.name ?? null,
    body: release.body || null,
    draft: !isPublished(release),
    prerelease: release.prerelease,
    author: userJson(release.author),
    created_at: timestamp(release.createdAt),
    updated_at: timestamp(release.updatedAt),
    published_at: timestamp(release.publishedAt),
    assets: [],
  };
}
