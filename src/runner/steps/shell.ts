import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { AdoptGroup } from '../../host/host.js';
import type { Environment } from '../../support/exec.js';
import { mappingOf } from '../../support/values.js';
import { TestFailure } from '../failure.js';

export interface Command {
  program: string;
  args: string[];
  cwd: string;
  env: Environment;
  stdin?: string;
  /** For each of its two outputs. */
  mostBytes: number;
  /** Without it, only the program itself can be ended. */
  adoptGroup?: AdoptGroup;
}

export interface Ending {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/**
 * Runs a program to its end. If it is cut short, so is all that it has started. Otherwise that goes
 * on, since it may be a service for later steps. No error repeats the arguments, which may be secret.
 */
export function runProgram(command: Command, signal: AbortSignal): Promise<Ending> {
  const { program, args, cwd, env, stdin, mostBytes, adoptGroup } = command;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    // A detached child leads a process group of its own.
    const child = spawn(program, args, { cwd, env, detached: adoptGroup !== undefined });
    const group = child.pid === undefined ? undefined : adoptGroup?.(child.pid);
    const cutShort = (error: Error): void => {
      signal.removeEventListener('abort', onAbort);
      group?.end();
      child.kill('SIGKILL');
      // Whatever has left the group may still hold them open.
      for (const pipe of child.stdio) pipe?.destroy();
      reject(error);
    };
    const onAbort = (): void => {
      const message = `${program} has ended, but something that it started holds its output open. Redirect that output.`;
      cutShort(
        child.exitCode === null
          ? new Error(`${program} was stopped`)
          : new TestFailure('step-failed', message),
      );
    };
    const tooMuch = (): void =>
      cutShort(new Error(`${program} printed over ${mostBytes / 2 ** 20} MB`));

    signal.addEventListener('abort', onAbort);
    child.on('error', (error) => cutShort(new Error(whyNotStarted(program, error))));
    const stdout = collect(child.stdout, mostBytes, tooMuch);
    const stderr = collect(child.stderr, mostBytes, tooMuch);
    child.on('close', (exitCode, endedBy) => {
      signal.removeEventListener('abort', onAbort);
      group?.release();
      if (exitCode === null) reject(new Error(`${program} was ended by ${String(endedBy)}`));
      else resolve({ exitCode, stdout: stdout(), stderr: stderr() });
    });
    // A program need not read its input.
    child.stdin.on('error', () => undefined).end(stdin);
  });
}

/** Gives what has come so far, without its last line break. */
function collect(pipe: Readable, mostBytes: number, onExcess: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  pipe.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > mostBytes) onExcess();
    else chunks.push(chunk);
  });
  return () =>
    Buffer.concat(chunks)
      .toString()
      .replace(/\r?\n$/, '');
}

function whyNotStarted(program: string, error: Error): string {
  const { code } = mappingOf(error);
  if (code !== 'ENOENT') return `${program} could not be run: ${String(code)}`;
  const hint = /\s/.test(program) ? ' Give each argument a place of its own in the list.' : '';
  return `there is no program "${program}".${hint}`;
}
