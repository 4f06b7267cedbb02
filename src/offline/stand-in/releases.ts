import { Hono } from 'hono';
import { sha256 } from '../../util/sha256.js';
import { listOf, parseJson } from '../../util/values.js';
import { bodyOf } from '../server/replies.js';
import { decode } from '../text.js';
import { standInScript, type StandInOptions } from './script.js';

/** Newest first. No real release has such a tag. */
const RELEASES = [
  { id: 2, tag: 'v0.0.2-stand-in', prerelease: true, date: '2026-01-02T00:00:00Z' },
  { id: 1, tag: 'v0.0.1-stand-in', prerelease: false, date: '2026-01-01T00:00:00Z' },
];

export const STAND_IN_TAGS = RELEASES.map(({ tag }) => tag);

/** Windows is absent because it would take a script named `.exe` for a broken program. */
const PLATFORMS = Object.entries({
  linux: ['amd64', 'arm64', '386', 'arm'],
  darwin: ['amd64', 'arm64'],
  freebsd: ['amd64', 'arm64', '386'],
}).flatMap(([os, architectures]) => architectures.map((arch) => `${os}-${arch}`));

const API = '/repos/github/gh-aw/releases';

/** `committed` are real releases that a suite's locks name. The stand-in takes their place too. */
export function releaseRoutes(options: StandInOptions, committed: string[]): Hono {
  const older = committed.map((tag, index) => ({
    id: 3 + index,
    tag,
    prerelease: false,
    date: '2025-01-01T00:00:00Z',
  }));
  const offered = [...RELEASES, ...older];
  const { apiUrl } = options;
  const assets = new Map(offered.map(({ tag }) => [tag, assetsOf(tag, options)]));
  const releases = offered.map(({ id, tag, prerelease, date }) => ({
    id,
    url: `${apiUrl}${API}/${id}`,
    tag_name: tag,
    name: tag,
    draft: false,
    prerelease,
    created_at: date,
    published_at: date,
    assets: [...(assets.get(tag) ?? [])].map(([name, content], index) => ({
      id: id * 100 + index,
      name,
      state: 'uploaded',
      content_type: 'application/octet-stream',
      size: Buffer.byteLength(content),
      browser_download_url: `${apiUrl}/github/gh-aw/releases/download/${tag}/${name}`,
    })),
  }));

  const app = new Hono();
  app
    // A suite that writes to github/gh-aw has releases of its own there.
    .get(API, async (context, next) => {
      await next();
      const others = context.res.ok ? listOf(parseJson(decode(await bodyOf(context)))) : [];
      context.res = Response.json([...releases, ...others]);
    })
    .get(`${API}/latest`, (context) => context.json(releases.find((one) => !one.prerelease)))
    .get(`${API}/tags/:tag`, (context, next) => {
      const release = releases.find(({ tag_name: tag }) => tag === context.req.param('tag'));
      return release ? context.json(release) : next();
    })
    .get('/github/gh-aw/releases/download/:tag/:name', (context) => {
      const { tag, name } = context.req.param();
      if (!assets.get(tag)?.has(name)) return context.text('Not Found', 404);
      return context.redirect(`${apiUrl}/_stand-in/assets/${tag}/${name}`);
    })
    .get('/_stand-in/assets/:tag/:name', (context) => {
      const content = assets.get(context.req.param('tag'))?.get(context.req.param('name'));
      if (!content) return context.text('Not Found', 404);
      return context.body(content, 200, { 'content-type': 'application/octet-stream' });
    });
  return app;
}

function assetsOf(tag: string, options: StandInOptions): Map<string, string> {
  const version = tag.replace(/(-stand-in)?$/, '-stand-in');
  const script = standInScript(options, { version, release: true });
  // Each differs, so that a client which takes another platform's checksum fails.
  const binaries = new Map(PLATFORMS.map((name) => [name, `${script}// ${name}\n`]));
  const checksums = [...binaries].map(([name, content]) => `${sha256(content)}  ${name}\n`);
  return binaries.set('checksums.txt', checksums.join(''));
}
