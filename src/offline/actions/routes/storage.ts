import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { MINUTE } from '../../../util/clock.js';
import type { ApiContext, ApiEnv, Routes } from '../../server/http.js';
import { reply } from '../../server/replies.js';
import type { World } from '../../world/world.js';
import type { Archive, Artifact } from '../model.js';

/** Azure's client reads the path on an IP address as account, container and blob. */
const BASE = '/_storage/results';
const DOWNLOAD_LIFETIME = MINUTE;

export interface Upload {
  url: string;
  /** Set once the blob is committed. */
  bytes?: Buffer;
  blocks: Map<string, Buffer>;
}

/** The blob storage behind logs and artifacts. A URL's signature is its only authentication. */
export class Storage {
  readonly #downloads = new Map<string, { archive: Archive; expiresAt: number }>();
  readonly #uploads = new Map<string, Upload>();

  constructor(private readonly world: World) {}

  downloadUrl(name: string, archive: Archive): string {
    const signature = randomUUID();
    const expiresAt = this.world.clock.now() + DOWNLOAD_LIFETIME;
    this.#downloads.set(signature, { archive, expiresAt });
    return this.#url(name, signature);
  }

  artifactUrl(artifact: Artifact): string {
    const archive = artifact.archive();
    const extension = archive.contentType === 'application/zip' ? '.zip' : '';
    return this.downloadUrl(artifact.name + extension, archive);
  }

  beginUpload(): Upload {
    const signature = randomUUID();
    const upload = { url: this.#url('upload', signature), blocks: new Map<string, Buffer>() };
    this.#uploads.set(signature, upload);
    return upload;
  }

  routes(): Routes {
    return new Hono<ApiEnv>()
      .get(`${BASE}/:name`, (c) => this.#download(c))
      .put(`${BASE}/:name`, (c) => this.#upload(c));
  }

  #url(name: string, signature: string): string {
    return `${this.world.urls.api}${BASE}/${encodeURIComponent(name)}?sig=${signature}`;
  }

  #download(c: ApiContext): Response {
    const download = this.#downloads.get(c.req.query('sig') ?? '');
    if (!download || download.expiresAt < this.world.clock.now()) {
      return refuse(c, 403, 'AuthenticationFailed');
    }
    const name = encodeURIComponent(c.req.param('name') ?? '');
    return reply(c, download.archive.bytes, {
      'content-type': download.archive.contentType,
      'content-disposition': `attachment; filename*=UTF-8''${name}`,
    });
  }

  async #upload(c: ApiContext): Promise<Response> {
    const upload = this.#uploads.get(c.req.query('sig') ?? '');
    if (!upload) return refuse(c, 403, 'AuthenticationFailed');
    const body = Buffer.from(await c.req.arrayBuffer());
    const { comp, blockid = '' } = c.req.query();
    if (comp === 'block') {
      upload.blocks.set(blockid, body);
    } else if (comp === 'blocklist') {
      const ids = [...body.toString().matchAll(/<(?:Latest|Uncommitted)>([^<]*)</g)];
      const blocks = ids.flatMap(([, id = '']) => upload.blocks.get(id) ?? []);
      if (blocks.length < ids.length) return refuse(c, 400, 'InvalidBlockList');
      upload.bytes = Buffer.concat(blocks);
    } else {
      upload.bytes = body;
    }
    return c.body(null, 201);
  }
}

function refuse(c: ApiContext, status: 400 | 403, code: string): Response {
  const body = `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code></Error>`;
  return c.body(body, status, { 'content-type': 'application/xml' });
}
