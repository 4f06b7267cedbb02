import type { Environment } from '../../../util/exec.js';
import type { Access } from '../../world/access.js';
import { NO_SHA } from '../../world/git/formats.js';
import { runGit } from '../../world/git/program.js';
import type { GitRepository } from '../../world/git/repository.js';
import { refusalOf } from '../../world/refs.js';
import { plainObjectsOf } from './pack.js';
import { FLUSH, inBand, packet, readPackets } from './packets.js';

const CAPABILITIES = 'report-status delete-refs side-band-64k quiet atomic ofs-delta';

/** A pack's header and checksum, with no object between. */
const EMPTY_PACK_BYTES = 32;

interface Command {
  ref: string;
  from?: string;
  to?: string;
}

export function advertiseForPush(git: GitRepository): Buffer {
  const refs = [...git.refs].filter(([ref]) => !ref.startsWith('refs/pull/'));
  const [first = `${NO_SHA} capabilities^{}`, ...others] = refs.map(
    ([ref, sha]) => `${sha} ${ref}`,
  );
  const lines = [`${first}\0${CAPABILITIES}`, ...others];
  return Buffer.concat([...lines.map((line) => packet(`${line}\n`)), FLUSH]);
}

/**
 * Handles a push. Git only unpacks objects: refs are updated here, by the same rules as in REST.
 */
export async function receivePack(
  access: Access,
  request: Buffer,
  env: Environment,
  update: (ref: string, sha: string | undefined) => void,
): Promise<Buffer> {
  const { lines, rest: pack } = readPackets(request);
  const commands = lines.flatMap(parseCommand);
  // Before a large push, git sends an empty one to try its credentials.
  if (commands.length === 0) return Buffer.alloc(0);
  access.repo.writes++;
  const asked = lines.flatMap((line) => line.split('\0')[1]?.split(' ') ?? []);
  const plain = pack.length > EMPTY_PACK_BYTES ? plainObjectsOf(pack) : [];
  for (const { type, content } of plain ?? []) access.repo.git.objects.write(type, content);
  const unpacked = plain
    ? undefined
    : await runGit(access.repo.git, {
        clock: access.world.clock,
        env,
        args: ['unpack-objects', '-q'],
        input: pack,
      });

  const failsAtomically =
    asked.includes('atomic') && commands.some((command) => rejectionOf(access, command));
  const results = commands.map((command) => {
    const rejection = unpacked?.failure
      ? 'unpacker error'
      : (rejectionOf(access, command) ??
        (failsAtomically ? 'atomic transaction failed' : undefined));
    if (rejection) return `ng ${command.ref} ${rejection}`;
    update(command.ref, command.to);
    return `ok ${command.ref}`;
  });
  const status = `unpack ${unpacked?.failure?.split('\n')[0] ?? 'ok'}`;
  const report = Buffer.concat([...[status, ...results].map((line) => packet(`${line}\n`)), FLUSH]);
  return asked.includes('side-band-64k') ? inBand(report) : report;
}

function parseCommand(line: string): Command[] {
  const [, from, to, ref] = /^([\da-f]{40}) ([\da-f]{40}) ([^\0]+)/.exec(line) ?? [];
  const present = (sha?: string) => (sha === NO_SHA ? undefined : sha);
  return ref ? [{ ref, from: present(from), to: present(to) }] : [];
}

function rejectionOf(access: Access, { ref, from, to }: Command): string | undefined {
  const { git } = access.repo;
  const commit = to && git.resolve(to);
  if (commit && !hasWholeHistory(git, commit)) return 'shallow update not allowed';
  const refusal = refusalOf(access, ref, to);
  if (refusal) return refusal.git;
  const current = git.refs.get(ref);
  if (current === from) return undefined;
  return `cannot lock ref '${ref}': ${from ? `is at ${current ?? NO_SHA} but expected ${from}` : 'reference already exists'}`;
}

function hasWholeHistory(git: GitRepository, tip: string): boolean {
  const reached = new Set([tip]);
  for (const sha of reached) {
    if (!git.objects.has(sha) || !git.objects.has(git.commit(sha).tree)) return false;
    for (const parent of git.commit(sha).parents) reached.add(parent);
  }
  return true;
}
