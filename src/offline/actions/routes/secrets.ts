import { z } from 'zod';
import { accessTo, bodyOf, param, repositoryRoutes, type Routes } from '../../server/http.js';
import { notFound, unprocessable } from '../../world/errors.js';
import type { Repository } from '../../world/model.js';

const KEY_ID = '3380204578043523366';

const sealed = z.object({ encrypted_value: z.string(), key_id: z.string() });

type Sodium = (typeof import('libsodium-wrappers'))['default'];
type KeyPair = Record<'publicKey' | 'privateKey', Uint8Array>;

/** Writing secrets. Each repository has its own key, and a value sealed with another is refused. */
export function secretRoutes(): Routes {
  const pairs = new Map<Repository, KeyPair>();
  const keysOf = (sodium: Sodium, repo: Repository): KeyPair => {
    const pair = pairs.get(repo) ?? sodium.crypto_box_keypair();
    pairs.set(repo, pair);
    return pair;
  };

  return repositoryRoutes()
    .get('/actions/secrets/public-key', async (c) => {
      const { repo } = accessTo(c, 'secrets');
      const { publicKey } = keysOf(await loadSodium(), repo);
      return c.json({ key_id: KEY_ID, key: Buffer.from(publicKey).toString('base64') });
    })
    .put('/actions/secrets/:name', async (c) => {
      const { world, repo } = accessTo(c, 'secrets');
      const name = param(c, 'name').toUpperCase();
      const { encrypted_value: box, key_id: keyId } = bodyOf(c, sealed);
      if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name)) unprocessable('Secret name is invalid');
      const sodium = await loadSodium();
      const value = keyId === KEY_ID ? open(sodium, box, keysOf(sodium, repo)) : undefined;
      const existed = repo.secrets.has(name);
      repo.secrets.set(name, value ?? unprocessable('The secret was not sealed with this key'));
      repo.secretTimes.set(name, world.clock.now());
      return existed ? c.body(null, 204) : c.json({}, 201);
    })
    .delete('/actions/secrets/:name', (c) => {
      const { repo } = accessTo(c, 'secrets');
      return repo.secrets.delete(param(c, 'name').toUpperCase()) ? c.body(null, 204) : notFound();
    });
}

async function loadSodium(): Promise<Sodium> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  return sodium;
}

function open(sodium: Sodium, box: string, { publicKey, privateKey }: KeyPair): string | undefined {
  try {
    return sodium.crypto_box_seal_open(Buffer.from(box, 'base64'), publicKey, privateKey, 'text');
  } catch {
    return undefined;
  }
}
