import type { Access } from '../access.js';
import type { Release } from '../model.js';
import { userJson } from './accounts.js';
import { apiUrl, htmlUrl } from './links.js';
import { timestamp, type Json } from './values.js';

export function isPublished(release: Release): boolean {
  return release.publishedAt !== undefined;
}

export function releaseJson({ world, repo }: Access, release: Release): Json {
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
