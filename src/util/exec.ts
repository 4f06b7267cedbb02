import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import { platform } from 'node:os';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import type { Clock } from './clock.js';
import { megabytes } from './limits.js';

export type Environment = Readonly<Record<string, string>>;

/** Tracks a process group, and kills it when we exit unless it was released. */
export type AdoptGroup = (id: number) => { end: () => void; release: () => void };

export interface ExecRequest {
  clock: Clock;
  cwd: string;
  /** The child's whole environment. */
  env: Environment;
  input?: string | Buffer;
  signal?: AbortSignal;
  /** The limit for each of stdout and stderr. */
  mostBytes?: number;
  /** Without it, only the program itself can be killed, and not its children. */
  adoptGroup?: AdoptGroup;
}

export interface ExecOutput {
  /** Absent if a signal ended it. */
  exitCode?: number;
  endedBy?: string;
  stdout: string;
  stderr: string;
  /** Its standard output, undecoded. */
  bytes: Buffer;
}

export class NoSuchProgram extends Error {}
export class OutputHeldOpen extends Error {}

/**
 * Runs a program without a shell, and leaves the exit code to the caller. An abort also kills its
 * children. After a normal exit they keep running, because one may be a service for later steps.
 */
export function exec(
  program: string,
  args: readonly string[],
  { clock, cwd, env, input, signal, mostBytes = Infinity, adoptGroup }: ExecRequest,
): Promise<ExecOutput> {
  return clock.busy(async () => {
    signal?.throwIfAborted();
    // It then leads a process group. On Windows it would get a window instead.
    const detached = adoptGroup !== undefined && platform() !== 'win32';
    const child = start(program, args, { cwd, env, detached }) as ChildProcessWithoutNullStreams;
    const ended = endOf(child);
    if (child.pid === undefined) throw notStarted(program, (await ended).error);
    const group = adoptGroup?.(child.pid);
    let failure: Error | undefined;
    const cutShort = (error: Error): void => {
      failure ??= error;
      group?.end();
      child.kill('SIGKILL');
      // A descendant that escaped the kill may still hold the pipes open.
      for (const pipe of child.stdio) pipe?.destroy();
    };
    const onAbort = (): void => {
      const held = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
      cutShort(
        child.exitCode === null ? new Error(`${program} was stopped`) : new OutputHeldOpen(held),
      );
    };
    signal?.addEventListener('abort', onAbort);
    const onExcess = (): void =>
      cutShort(new Error(`${program} printed over ${megabytes(mostBytes)}`));
    const output = collect(child.stdout, mostBytes, onExcess);
    const errors = collect(child.stderr, mostBytes, onExcess);
    // A program need not read its input.
    child.stdin.on('error', () => undefined).end(input);

    const { error, exitCode, endedBy } = await ended;
    signal?.removeEventListener('abort', onAbort);
    group?.release();
    if (failure) throw failure;
    if (error) throw notStarted(program, error);
    const bytes = Buffer.concat(output);
    return {
      exitCode,
      endedBy,
      bytes,
      stderr: Buffer.concat(errors).toString(),
      // Decoded on demand, because the output may be a binary git pack.
      get stdout() {
        return bytes.toString();
      },
    };
  });
}

/** Waits for a child to end, and for its pipes to close. With `error`, it never started. */
export function endOf(
  child: ChildProcess,
): Promise<Pick<ExecOutput, 'exitCode' | 'endedBy'> & { error?: Error }> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ error }));
    child.on('close', (code, signal) =>
      resolve({ exitCode: code ?? undefined, endedBy: signal ?? undefined }),
    );
  });
}

/** Node.js throws some reasons for not starting, and its message can show a secret argument. */
function start(...[program, ...rest]: Parameters<typeof spawn>): ChildProcess {
  try {
    return spawn(program, ...rest);
  } catch (error) {
    throw notStarted(program, error);
  }
}

function collect(pipe: Readable, mostBytes: number, onExcess: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  pipe.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) onExcess();
  });
  return chunks;
}

function notStarted(program: string, error: unknown): Error {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT'
    ? new NoSuchProgram(`there is no program "${program}"`)
    : new Error(`${program} could not be run: ${String(code)}`);
}
