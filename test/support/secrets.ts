import sodium from 'libsodium-wrappers';
import type { TestWorld } from './world.js';

export async function setSecret({ api, clock }: TestWorld, name: string, value: string) {
  const { key, key_id } = await api('GET actions/secrets/public-key');
  await clock.busy(() => sodium.ready);
  const box = sodium.crypto_box_seal(value, Buffer.from(key, 'base64'));
  const encrypted_value = Buffer.from(box).toString('base64');
  await api(`PUT actions/secrets/${name}`, { key_id, encrypted_value });
}
