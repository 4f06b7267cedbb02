import type { ApiContext } from '../http.js';

export function wantsRaw(c: ApiContext): boolean {
  return /\.raw\b/.test(c.req.header('accept') ?? '');
}

export function raw(c: ApiContext, content: Buffer): Response {
  return c.body(new Uint8Array(content), 200, {
    'content-type': 'application/vnd.github.raw; charset=utf-8',
  });
}

export function wrappedBase64(content: Buffer): string {
  return content.toString('base64').replace(/.{1,60}/g, '$&\n');
}
