import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GitHub } from '../../github/client.js';
import { statusOf } from '../../github/status.js';
import { UsageError, messageOf } from '../../util/errors.js';
import { sha256 } from '../../util/sha256.js';
import { executableName, findInCache, addToCache } from './executable.js';
import type { CompilerServices, Binary } from './types.js';

export interface Release {
  tag_name: string;
  assets: { name: string; browser_download_url: string }[];
}

export class NoPrerelease extends UsageError {}

export const GH_AW = { owner: 'github', repo: 'gh-aw' };
const CHECKSUMS = 'checksums.txt';
const GO_NAMES: Partial<Record<string, string>> = { win32: 'windows', x64: 'amd64', ia32: '386' };

/** `name` is `latest`, `prerelease` or a tag. */
export async function findRelease(name: string, { rest }: GitHub): Promise<Release> {
  const advice = `github/gh-aw has no release "${name}". Name one that exists, or build a branch or tag with REF:source.`;
  if (name === 'latest') {
    return (await orUsageError(rest.repos.getLatestRelease(GH_AW), advice)).data;
  }
  if (name !== 'prerelease') {
    return (await orUsageError(rest.repos.getReleaseByTag({ ...GH_AW, tag: name }), advice)).data;
  }
  // Pre-releases have plain version tags, so only the flag tells them apart.
  const { data } = await orUsageError(rest.repos.listReleases({ ...GH_AW, per_page: 100 }), advice);
  const release = data.find(({ prerelease, draft }) => prerelease && !draft);
  if (!release) throw new NoPrerelease(advice);
  return release;
}

export async function downloadRelease(
  release: Release,
  services: CompilerServices,
): Promise<Binary> {
  const { clock, github } = services;
  const asset = assetName(services.platform);
  const url = assetUrl(release, asset);
  const expected = await publishedChecksum(release, asset, github);

  // With the checksum in the key, two servers' releases of one tag cannot be mistaken for each other.
  const key = `${release.tag_name.replace(/^v/, '')}-sha${expected.slice(0, 16)}`;
  const path = findInCache(key, services);
  const cached = path && (await clock.busy(() => readFile(path).catch(() => undefined)));
  if (cached && sha256(cached) === expected) return { kind: 'release', path, flags: [] };

  const bytes = await download(url, github);
  if (sha256(bytes) !== expected) {
    throw new UsageError(
      `${asset} of gh-aw ${release.tag_name} has the SHA-256 ${sha256(bytes)}, but ${CHECKSUMS} says ${expected}. It was not run. Try again, or choose another release.`,
    );
  }
  return { kind: 'release', path: await clock.busy(() => store(bytes, key, services)), flags: [] };
}

function assetName({ os, arch }: CompilerServices['platform']): string {
  return `${GO_NAMES[os] ?? os}-${GO_NAMES[arch] ?? arch}${os === 'win32' ? '.exe' : ''}`;
}

function assetUrl({ assets, tag_name: tag }: Release, name: string): string {
  const asset = assets.find((candidate) => candidate.name === name);
  if (!asset) {
    throw new UsageError(
      `gh-aw ${tag} has no ${name}. Choose another release, or build this one with ${tag}:source.`,
    );
  }
  return asset.browser_download_url;
}

async function publishedChecksum(release: Release, asset: string, github: GitHub): Promise<string> {
  const text = new TextDecoder().decode(await download(assetUrl(release, CHECKSUMS), github));
  for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\s*$/gim)) {
    if (checksum && name === asset) return checksum.toLowerCase();
  }
  throw new UsageError(
    `${CHECKSUMS} of gh-aw ${release.tag_name} does not list ${asset}, so it cannot be verified. Choose another release, or build this one with ${release.tag_name}:source.`,
  );
}

function download(url: string, github: GitHub): Promise<Uint8Array> {
  return orUsageError(github.download(url), `${url} is gone. Choose another release of gh-aw.`);
}

async function store(bytes: Uint8Array, key: string, services: CompilerServices): Promise<string> {
  const name = executableName(services);
  const scratch = await mkdtemp(join(services.tempDirectory, 'gh-aw-release-'));
  try {
    await writeFile(join(scratch, name), bytes);
    return await addToCache(join(scratch, name), key, services);
  } catch (error) {
    throw new UsageError(`Could not put gh-aw in the tool cache: ${messageOf(error)}`, {
      cause: error,
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Turns GitHub's ways of saying that a name is unknown into advice. */
export async function orUsageError<T>(request: Promise<T>, advice: string): Promise<T> {
  try {
    return await request;
  } catch (error) {
    const status = statusOf(error);
    if (status === 404 || status === 422) throw new UsageError(advice, { cause: error });
    throw error;
  }
}
