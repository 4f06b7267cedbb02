import type { Entry } from '../../model/matrix.js';
import { UsageError } from '../../util/errors.js';
import { didYouMean } from '../../util/nearest.js';
import { unique } from '../../util/values.js';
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

/** Every token in the inputs and the environment. It never throws, so masking can come first. */
export function tokensOf({ given, env }: Pick<Source, 'given' | 'env'>): string[] {
  const tokens = NAMES.flatMap((name) => {
    const { variables, flags } = SETTINGS[name];
    const isToken = variables && !flags;
    return isToken ? [given[name], ...variables.map((variable) => env[variable])] : [];
  });
  return unique(tokens.map((token) => token?.trim() ?? '')).filter(Boolean);
}

function textOf(name: Name, source: Source): string | undefined {
  const variables = (SETTINGS[name].variables ?? []).map((variable) => source.env[variable]);
  const written = [source.given[name], ...variables].map((text) => text?.trim()).find(Boolean);
  const entry = name === 'entry' ? undefined : read('entry', source);
  return (entry && impliedBy(entry)[name]) ?? written ?? defaultOf(name, source);
}

function defaultOf(name: Name, { shell }: Source): string | undefined {
  const { default: common, actionDefault } = SETTINGS[name];
  // A default that is an expression was already evaluated by the runner.
  const usable = shell === 'action' && !actionDefault?.startsWith('${{');
  return (usable ? actionDefault : undefined) ?? common;
}

/** A setting's name as the user writes it: a flag in the CLI, an input in the action. */
export function spell(name: Name, { shell }: Source): string {
  const flag = /--[\w-]+/.exec(SETTINGS[name].flags?.[0]?.syntax ?? '')?.[0];
  return shell === 'cli' && flag ? flag : `input "${name}"`;
}

/** The settings that an entry of the matrix stands for, as they would be written. */
function impliedBy(entry: Entry): Partial<Record<Name, string>> {
  return {
    'gh-aw-ref': entry.ref,
    'use-samples': String(entry.mode === 'samples'),
    repository: entry.repository,
    shard: entry.shard,
    guardrails: entry.guardrails?.toString(),
    'artifact-name': entry.name,
    // Issues are left to `report`, which sees the results of every ref.
    'report-issues': 'false',
  };
}
