import { secretNames } from '../github/capabilities.js';
import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { ifFound, unless } from '../github/status.js';
import { CLOCK_SLACK } from '../github/time.js';
import type { Host } from '../model/host.js';
import type { Undo } from '../model/undo.js';
import { MINUTE } from '../util/clock.js';
import { withDeadline } from '../util/deadline.js';
import { AbortedError, UsageError } from '../util/errors.js';
import type { Sandbox } from './sandbox.js';

/** How long after its undo was written a secret is taken for ours, if we died in between. */
const LONGEST_DELIVERY = 5 * MINUTE;

export function refuseLendingInCi({ job, env }: Pick<Host, 'job' | 'env'>, name: string): void {
  if (!job && /^(|0|false)$/i.test(env.CI ?? '')) return;
  throw new UsageError(
    `--lend-token is for a laptop, and this is CI, where a lost runner would leave the token behind. Set the secret once instead: gh secret set ${name}`,
  );
}

/** Stores the token as a secret of the sandbox. Its undo deletes the secret. */
export async function lend(sandbox: Sandbox, name: string): Promise<void> {
  const { github, clock, host, journal, leases, name: repository } = sandbox;
  // Before the undo is written, which could otherwise take a secret that was set a moment ago.
  await refuseToOverwrite(sandbox, name);
  const box = await encryptToken(sandbox);
  const since = github.time() - CLOCK_SLACK;
  const undo = { kind: 'secret', repository, name, since } as const;
  const entry = journal.add({ ...undo, until: since + LONGEST_DELIVERY });
  // No retry may get through after the time that the undo covers.
  const reason = new AbortedError(`GitHub did not confirm the secret ${name} in time. Try again.`);
  await withDeadline({ clock, after: LONGEST_DELIVERY - MINUTE, reason }, async (deadline) => {
    await leases.saveJournal();
    const { actions } = github.withSignal(AbortSignal.any([deadline, host.signal])).rest;
    const request = actions.createOrUpdateRepoSecret({
      ...at(repository),
      secret_name: name,
      ...box,
    });
    if (!(await unless([403], request))) throw mayNotLend(repository);
  });
  journal.add({ ...undo, until: github.time() + CLOCK_SLACK }, entry.id);
  await leases.saveJournal();
}

/** A secret that was written at any other time is somebody else's, and stays. */
export async function takeBack(
  { repository, name, since, until }: Extract<Undo, { kind: 'secret' }>,
  { github }: { github: GitHub },
): Promise<void> {
  const where = { ...at(repository), secret_name: name };
  const secret = await ifFound(github.rest.actions.getRepoSecret(where));
  const written = Date.parse(secret?.data.updated_at ?? '');
  if (written >= since && written <= until) {
    await ifFound(github.rest.actions.deleteRepoSecret(where));
  }
}

/** An organisation's secret counts, since ours would hide it. */
async function refuseToOverwrite(
  { github, name: repository }: Sandbox,
  name: string,
): Promise<void> {
  const names = await secretNames(github, repository);
  if (!names) throw mayNotLend(repository);
  if (!names.includes(name.toUpperCase())) return;
  throw new UsageError(
    `${repository} already has the secret ${name}, and it was left as it is. Drop --lend-token to use it.`,
  );
}

async function encryptToken({
  github,
  clock,
  name: repository,
  token,
}: Sandbox): Promise<{ key_id: string; encrypted_value: string }> {
  const key = await unless([403, 404], github.rest.actions.getRepoPublicKey(at(repository)));
  if (!key) throw mayNotLend(repository);
  // It is large, and only lending needs it.
  const { default: sodium } = await clock.busy(() => import('libsodium-wrappers'));
  await clock.busy(() => sodium.ready);
  const box = sodium.crypto_box_seal(token, Buffer.from(key.data.key, 'base64'));
  return { key_id: key.data.key_id, encrypted_value: Buffer.from(box).toString('base64') };
}

function mayNotLend(repository: string): AbortedError {
  return new AbortedError(
    `The token may not list and set the secrets of ${repository}, so it was not lent. Give it write access to secrets, or drop --lend-token.`,
  );
}
