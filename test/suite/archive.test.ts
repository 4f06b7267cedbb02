import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { unpack, unpackNamed } from '../../src/github/archive.js';

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** Changes the size that the archive's directory gives for its first entry. */
function declaring(bytes: number, zip: Uint8Array): Buffer {
  const changed = Buffer.from(zip);
  changed.writeUInt32LE(bytes, changed.indexOf('PK\x01\x02') + 24);
  return changed;
}

describe('an artifact', () => {
  it('gives no entry that lies outside it', () => {
    const zip = zipOf({
      'logs/of/out.json': 'inside',
      '../out.json': 'above',
      '/out.json': 'absolute',
      'a\\..\\../out.json': 'above, on Windows',
      'C:/out.json': 'absolute, on Windows',
    });
    expect([...unpackNamed(zip, ['out.json'])]).toEqual([['out.json', 'inside']]);
    expect([...unpack(zip, () => true).keys()]).toEqual(['logs/of/out.json']);
  });

  it('is refused over 200 MB, before anything is unpacked', () => {
    const zip = declaring(201 * 2 ** 20, zipSync({ 'out.json': randomBytes(300_000) }));
    expect(() => unpackNamed(zip, ['out.json'])).toThrow('201 MB, and the limit is 200 MB');
  });

  it('cannot get past the limit by understating a size', () => {
    const zip = declaring(10, zipOf({ 'out.json': 'x'.repeat(100_000) }));
    expect(unpackNamed(zip, ['out.json']).get('out.json')).toHaveLength(10);
  });
});
