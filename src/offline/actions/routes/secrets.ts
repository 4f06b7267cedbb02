import { z } from 'zod';
import { repositoryRoutes } from '../../server/http.js';
import { notFound, unprocessable } from '../../world/errors.js';
import type { Repository } from '../../world/model.js';

const KEY_ID = '3380204578043523366';

const sealed = z.object({ encrypted_value: z.string(), key_id: z.string() });

type Sodium = (typeof import('libsodium-wrappers'))['default'];

/** Writing secrets. Each repository has its own key, and a value sealed with another is refused. */
export const secretRoutes = repositoryRoutes('secrets', {
  async 'GET /actions/secrets/public-key'({ repo }) {
    const { publicKey } = keysOf(await loadSodium(), repo);
    return { key_id: KEY_ID, key: Buffer.from(publicKey).toString('base64') };
  },
  async 'PUT /actions/secrets/:name'(req) {
    const { world, repo } = req;
    const name = req.param('name').toUpperCase();
    const { encrypted_value: box, key_id: keyId } = req.body(sealed);
    if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name)) unprocessable('Secret name is invalid');
    const value = keyId === KEY_ID ? open(await loadSodium(), box, repo) : undefined;
    const existed = repo.secrets.has(name);
    repo.secrets.set(name, value ?? unprocessable('The secret was not sealed with this key'));
    repo.secretTimes.set(name, world.clock.now());
    return existed ? undefined : req.json({}, 201);
  },
  'DELETE /actions/secrets/:name'(req) {
    if (!req.repo.secrets.delete(req.param('name').toUpperCase())) notFound();
  },
});

function keysOf(sodium: Sodium, repo: Repository): NonNullable<Repository['secretKeys']> {
  return (repo.secretKeys ??= sodium.crypto_box_keypair());
}

async function loadSodium(): Promise<Sodium> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  return sodium;
}

function open(sodium: Sodium, box: string, repo: Repository): string | undefined {
  const { publicKey, privateKey } = keysOf(sodium, repo);
  try {
    return sodium.crypto_box_seal_open(Buffer.from(box, 'base64'), publicKey, privateKey, 'text');
  } catch {
    return undefined;
  }
}
