import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { getFile } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { unless } from '../../github/status.js';
import type { StepHeading } from '../../model/plan.js';
import type { FileProbe, HttpProbe, Probe, ShellProbe } from '../../model/probe.js';
import { match } from '../../outputs/matchers/match.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';
import { millisecondsOf } from '../../util/clock.js';
import { messageOf } from '../../util/errors.js';
import { exec, NoSuchProgram, OutputHeldOpen } from '../../util/exec.js';
import { sendHttp } from '../../util/http.js';
import { mappingOf, textOf, mapValues, type Mapping } from '../../util/values.js';
import type { RunContext } from '../context.js';
import { TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';

const DEFAULT_TIMEOUT = '1m';
const MOST_BYTES = 10 * 1024 * 1024;
const TOO_LARGE = 'it is over 10 MB';
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

interface ProbeOutput {
  values: Mapping;
  /** The value that may hold JSON. */
  text?: string;
}

/** Runs a `shell`, `http` or `file` step, sets its variables, and checks what it gave. */
export async function runProbe(
  { runContext, variables }: TestContext,
  { id, timeout = DEFAULT_TIMEOUT }: StepHeading,
  probe: Probe,
  signal: AbortSignal,
): Promise<CheckResult[]> {
  const filled = variables.fill(probe);
  if ('url' in probe && 'url' in filled) filled.url = variables.fillUrl(probe.url);
  const { values, text } = await execute(filled, timeout, runContext, signal);
  variables.set(id, values, text);
  return probe.checks.map(({ description, field, matchers, isWritten }): CheckResult => {
    const { holds, expected, found } = match(variables.fillMatchers(matchers), values[field]);
    if (holds) return { description, outcome: isWritten ? 'proved' : 'held' };
    const explanation = { 'exit-code': values.stderr, status: values.body }[field];
    const reason = textOf(explanation)?.trim().slice(-500);
    return {
      description,
      ...failed('step-failed', reason ? `${found}: ${reason}` : found, expected),
    };
  });
}

/** It takes real time, even offline. */
async function execute(
  step: Probe,
  timeout: string,
  runContext: RunContext,
  stop: AbortSignal,
): Promise<ProbeOutput> {
  const timer = AbortSignal.timeout(millisecondsOf(timeout));
  const signal = AbortSignal.any([stop, timer]);
  // The transport has deadlines of its own, and its failures are not the step's.
  if (step.kind === 'file' && step.ref !== undefined) {
    return readRemote(runContext, step.path, step.ref);
  }
  try {
    return await runContext.clock.busy(() => {
      if (step.kind === 'shell') return runShell(step, runContext, signal);
      return step.kind === 'http' ? request(step, signal) : readLocal(step, runContext, signal);
    });
  } catch (error) {
    stop.throwIfAborted();
    if (error instanceof TestFailure) throw error;
    if (error instanceof OutputHeldOpen) throw new TestFailure('step-failed', error.message);
    const reason = messageOf(error instanceof TypeError ? (error.cause ?? error) : error);
    throw new TestFailure('step-failed', timer.aborted ? `it took over ${timeout}` : reason);
  }
}

async function runShell(
  { command: words, env: own = {}, stdin }: ShellProbe,
  { suite, host, clock }: RunContext,
  signal: AbortSignal,
): Promise<ProbeOutput> {
  const cwd = suite.directory;
  const adoptGroup = host.processes?.adoptGroup;
  const [program = '', ...args] = words.map(String);
  const env = { ...host.env, ...mapValues(own, String) };
  const command = { clock, cwd, env, input: stdin, signal, adoptGroup, mostBytes: MOST_BYTES };
  const { exitCode, endedBy, ...printed } = await exec(program, args, command).catch(
    (error: unknown) => {
      if (!(error instanceof NoSuchProgram && /\s/.test(program))) throw error;
      throw new Error(`${error.message}. Give each argument a place of its own in the list.`);
    },
  );
  if (exitCode === undefined) throw new Error(`${program} was ended by ${String(endedBy)}`);
  const [stdout, stderr] = [printed.stdout, printed.stderr].map((text) =>
    text.replace(/\r?\n$/, ''),
  );
  return { values: { 'exit-code': exitCode, stdout, stderr }, text: stdout };
}

async function request(http: HttpProbe, signal: AbortSignal): Promise<ProbeOutput> {
  const { method = 'GET', body } = http;
  if (!/^https?:\/\//.test(http.url) || !URL.canParse(http.url)) {
    throw new Error('its url is no http or https address');
  }
  const url = new URL(http.url);
  const headers = new Headers(mapValues(http.headers ?? {}, String));
  const isJson = body !== undefined && typeof body !== 'string';
  if (body !== undefined && !headers.has('content-type')) {
    headers.set('content-type', isJson ? 'application/json' : 'text/plain;charset=UTF-8');
  }
  // It follows no redirect, so the user's own credentials stay with this host.
  const reply = await sendHttp(url, {
    method,
    // A step is not retried, and the server could close a kept connection just as it is reused.
    headers: { connection: 'close', ...Object.fromEntries(headers) },
    body: isJson ? JSON.stringify(body) : body,
    signal,
    onData(bytes) {
      if (bytes > MOST_BYTES) throw new Error(`the reply was dropped, because ${TOO_LARGE}`);
    },
  });
  const text = Buffer.from(reply.body).toString();
  return { values: { status: reply.status, headers: reply.headers, body: text }, text };
}

async function readLocal(
  file: FileProbe,
  { suite }: RunContext,
  signal: AbortSignal,
): Promise<ProbeOutput> {
  const path = resolve(suite.directory, file.path);
  const stats = await stat(path).catch((error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(String(mappingOf(error).code))) throw error;
  });
  if (!stats) return fileOutput(undefined);
  if (!stats.isFile()) throw new Error('it is no ordinary file');
  if (stats.size > MOST_BYTES) throw new Error(TOO_LARGE);
  return fileOutput(await readFile(path, { encoding: 'utf8', signal }));
}

async function readRemote(
  { github, sandbox }: RunContext,
  path: string,
  ref: string,
): Promise<ProbeOutput> {
  const file = await getFile(github, sandbox.name, path, ref);
  if (file?.bytes.length === 0 && file.sha !== EMPTY_BLOB) {
    throw new TestFailure('step-failed', 'it is over 1 MB');
  }
  // Every file is absent from a ref that is misspelt.
  if (
    !file &&
    !(await unless([404, 422], github.rest.repos.getCommit({ ...at(sandbox.name), ref })))
  ) {
    throw new TestFailure('step-failed', `${sandbox.name} has no branch, tag or commit ${ref}`);
  }
  return fileOutput(file?.bytes.toString());
}

function fileOutput(content: string | undefined): ProbeOutput {
  return { values: { exists: content !== undefined, content }, text: content };
}
