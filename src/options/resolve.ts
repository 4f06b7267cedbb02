import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseFaults } from '../offline/faults.js';
import { FAILS_FILE } from '../report/fails.js';
import { UsageError } from '../support/errors.js';
import { didYouMean } from '../support/nearest.js';
import { runsTests, type CommandName } from './commands.js';
import { impliedBy } from './entry.js';
import type { Options } from './options.js';
import { NAMES, SETTINGS, type Name, type Value } from './table.js';

/** Inputs or flags as they were written. An empty one stands for its default. */
export type Given = Partial<Record<Name, string>>;

export interface Source {
  shell: 'action' | 'cli';
  given: Given;
  env: NodeJS.ProcessEnv;
  cwd: string;
}

export function read<N extends Name>(name: N, source: Source): Value<N> {
  const written = textOf(name, source);
  const parsed = SETTINGS[name].schema.safeParse(written, { reportInput: true });
  if (parsed.success) return parsed.data as Value<N>;
  const [issue] = parsed.error.issues;
  const choices = issue?.code === 'invalid_value' ? issue.values.map(String) : [];
  throw new UsageError(
    `${spell(name, source)} must be ${issue?.message ?? 'valid'}, not "${written ?? ''}".${didYouMean(String(issue?.input), choices)}`,
  );
}

export function resolveOptions(command: CommandName, source: Source): Options {
  // Also those that only a shell uses, so that every mistake shows before anything happens.
  for (const name of NAMES) read(name, source);
  const get = <N extends Name>(name: N): Value<N> => read(name, source);
  const path = (name: string): string => resolve(source.cwd, name);
  const bin = get('gh-aw-bin');
  const runtime = get('runtime');
  const options: Options = {
    ghAwRef: get('gh-aw-ref'),
    ghAwBin: bin === undefined || basename(bin) === bin ? bin : path(bin),
    filters: get('filters'),
    changedSince: get('changed-since'),
    shard: get('shard'),
    entry: get('entry'),
    useSamples: get('use-samples'),
    lenientModel: get('lenient-model'),
    maxCostUsd: get('max-cost-usd'),
    token: get('token'),
    githubToken: get('github-token'),
    outsiderToken: get('outsider-token'),
    lendToken: get('lend-token'),
    repository: get('repository'),
    batchSize: get('batch-size'),
    timeoutMinutes: get('timeout-minutes'),
    compile: get('compile'),
    offline: get('offline'),
    dryRun: get('dry-run'),
    workflowDispatchOnly: get('workflow-dispatch-only'),
    branch: get('branch'),
    workingDirectory: path(get('working-directory')),
    out: path(get('out')),
    failsFile: resolve(source.cwd, get('working-directory'), FAILS_FILE),
    faults: get('fault'),
    runtime: runtime === undefined ? undefined : path(runtime),
    capture: get('capture'),
    keep: get('keep'),
    reportIssues: get('report-issues'),
    assignCopilot: get('assign-copilot'),
  };
  refuseInapplicable(command, source);
  refuseOverruled(source);
  if (runsTests(command)) refuseContradictions(options, source);
  parseFaults(options.faults);
  requireFolder(options.workingDirectory, spell('working-directory', source));
  if (options.runtime !== undefined) requireFolder(options.runtime, spell('runtime', source));
  return options;
}

/** Every token within reach, used or not. It never throws, so masking can come before all else. */
export function tokensOf({ given, env }: Pick<Source, 'given' | 'env'>): string[] {
  const tokens = NAMES.flatMap((name) => {
    const { variables } = SETTINGS[name];
    return variables ? [given[name], ...variables.map((variable) => env[variable])] : [];
  });
  return [...new Set(tokens.map((token) => token?.trim() ?? ''))].filter(Boolean);
}

function textOf(name: Name, source: Source): string | undefined {
  const variables = (SETTINGS[name].variables ?? []).map((variable) => source.env[variable]);
  const written = [source.given[name], ...variables].map((text) => text?.trim()).find(Boolean);
  return impliedText(name, source) ?? written ?? defaultOf(name, source);
}

function impliedText(name: Name, source: Source): string | undefined {
  const entry = name === 'entry' ? undefined : read('entry', source);
  return entry && impliedBy(entry)[name];
}

/** The action cannot tell an input's default from a request, so only other values count. */
function refuseOverruled(source: Source): void {
  const alone = { ...source, given: { ...source.given, entry: '' } };
  const untouched = { ...source, given: {} };
  const overruled = NAMES.find(
    (name) => name !== 'entry' && differs(name, alone, source) && differs(name, alone, untouched),
  );
  if (overruled) {
    throw new UsageError(
      `${spell(overruled, source)} contradicts ${spell('entry', source)}, which sets it too. Remove it.`,
    );
  }
}

function differs(name: Name, one: Source, other: Source): boolean {
  return !isDeepStrictEqual(read(name, one), read(name, other));
}

function defaultOf(name: Name, { shell }: Source): string | undefined {
  const { default: common, actionDefault } = SETTINGS[name];
  // Only the runner can evaluate an expression, and it has already had its turn.
  const usable = shell === 'action' && !actionDefault?.startsWith('${{');
  return (usable ? actionDefault : undefined) ?? common;
}

/** The action takes every input with every command, and none must be ignored in silence. */
function refuseInapplicable(command: CommandName, source: Source): void {
  const untouched = { ...source, given: {} };
  const stray = NAMES.find(
    (name) => !SETTINGS[name].commands.includes(command) && differs(name, source, untouched),
  );
  if (stray) {
    throw new UsageError(`${spell(stray, source)} does not apply to ${command}. Remove it.`);
  }
}

function refuseContradictions(options: Options, source: Source): void {
  const needs = (name: Name, other: Name): string =>
    `${spell(name, source)} only works with ${spell(other, source)}. Add that, or remove this.`;
  const clash = (name: Name, other: Name, why: string): string =>
    `${spell(name, source)} contradicts ${spell(other, source)}: ${why}. Remove one of them.`;
  const { ghAwRef, ghAwBin, compile, offline, dryRun } = options;
  const unused = 'nothing would be compiled with it';
  // The action reports by default, so there it cannot be told from a request.
  const wantsIssues = options.reportIssues && source.shell === 'cli';
  const problem = [
    options.faults.length > 0 && !offline && needs('fault', 'offline'),
    options.runtime && !offline && needs('runtime', 'offline'),
    ghAwRef && ghAwBin && clash('gh-aw-ref', 'gh-aw-bin', 'each names a compiler'),
    ghAwRef && !compile && clash('gh-aw-ref', 'compile', unused),
    ghAwBin && !compile && clash('gh-aw-bin', 'compile', unused),
    options.keep && offline && clash('keep', 'offline', "a rehearsal's sandbox ends with it"),
    wantsIssues && offline && clash('report-issues', 'offline', 'a rehearsal files no issues'),
    wantsIssues && dryRun && clash('report-issues', 'dry-run', 'a dry run files no issues'),
  ].find(Boolean);
  if (problem) throw new UsageError(problem);
}

function requireFolder(path: string, setting: string): void {
  try {
    if (statSync(path).isDirectory()) return;
  } catch {
    // Missing and unreadable call for the same remedy.
  }
  throw new UsageError(`${setting} must name a folder, and ${path} is not one.`);
}

/** A setting as its user wrote it. */
function spell(name: Name, { shell }: Source): string {
  const flag = /--[\w-]+/.exec(SETTINGS[name].flags?.[0]?.syntax ?? '')?.[0];
  return shell === 'cli' && flag ? flag : `input "${name}"`;
}
