import type { z } from 'zod';
import { isMapping, mappingOf, omit } from '../../../util/values.js';
import type { Sample } from '../../gh-aw/agent/replay.js';
import { sampleSchema } from '../../gh-aw/processing/arguments.js';
import type { SafeOutput } from '../../gh-aw/processing/safe-output.js';
import { versionHas } from '../../gh-aw/versions.js';
import { capitalised } from '../../text.js';
import { CompileError, describeIssues, isExpression, sortedJson, underscored } from '../values.js';

export interface DeclaredSamples {
  key: string;
  type: SafeOutput;
  samples: unknown;
}

export interface SampleRules {
  version?: string;
  checksArguments?: boolean;
}

/** Checks the samples of each type, and puts them in the order in which they are replayed. */
export function readSamples(
  declared: readonly DeclaredSamples[],
  { version = '', checksArguments = true }: SampleRules,
): { samples: Sample[]; warnings: string[] } {
  const refused = declared.find(({ type }) => type.samples === 'refused');
  if (refused) throw new CompileError(`safe-outputs.${refused.key} takes no samples.`);
  const replayed = declared
    .filter(({ type }) => !type.samplesSince || versionHas(version, type.samplesSince))
    .sort((a, b) => (goFieldName(a.key) < goFieldName(b.key) ? -1 : 1));
  return {
    samples: replayed.flatMap((output) =>
      [output.samples ?? []]
        .flat()
        .map((sample, index) => readSample(output, sample, index, checksArguments)),
    ),
    warnings: replayed
      .filter(({ type }) => type.samples === 'unchecked')
      .map(({ key }) => `The stand-in compiler did not check the samples of ${key}.`),
  };
}

/** As Go writes JSON, with `<`, `>` and `&` escaped, though not where Actions has to read them. */
export function samplesJson(samples: readonly Sample[]): string {
  const entries = samples.map(
    ({ tool, ...rest }) => `{"tool":${JSON.stringify(tool)},${sortedJson(rest).slice(1)}`,
  );
  return `[${entries.join(',')}]\n`.replace(/\$\{\{.*?\}\}|[<>&]/g, (match) =>
    match.length > 1 ? match : `\\u00${match.charCodeAt(0).toString(16)}`,
  );
}

/** gh-aw sorts by these names. The plural puts review comments ahead of `CreatePullRequests`. */
function goFieldName(key: string): string {
  const words = key.replace(/^ado-/, '').split('-');
  return `${words.map(capitalised).join('')}s`;
}

function readSample(
  { key, type }: DeclaredSamples,
  sample: unknown,
  index: number,
  isChecked: boolean,
): Sample {
  const at = `safe-outputs.${key}.samples[${index}]`;
  if (!isMapping(sample)) throw new CompileError(`${at} must be a mapping of arguments.`);
  const hasPatch = type.pushesCode && 'patch' in sample;
  const args = hasPatch ? omit(sample, ['patch']) : sample;

  const schema = type.samples || !isChecked ? undefined : sampleSchema(type);
  const result = schema?.safeParse(args, {
    error: ({ input }) => (input === undefined ? 'Required' : undefined),
  });
  const issues = result?.error?.issues.filter((issue) => !isAboutExpression(issue, args)) ?? [];
  if (issues.length > 0) throw new CompileError(describeIssues(issues, at));
  return {
    tool: underscored(key),
    arguments: args,
    ...(hasPatch && { sidecars: { patch: sample.patch } }),
  };
}

/** An expression has no value yet, so it may stand for anything. */
function isAboutExpression(issue: z.core.$ZodIssue, root: unknown): boolean {
  const value = issue.path.reduce<unknown>(
    (parent, key) => (Array.isArray(parent) ? parent[Number(key)] : mappingOf(parent)[String(key)]),
    root,
  );
  if (isExpression(value)) return true;
  return (
    issue.code === 'invalid_union' &&
    issue.errors.some((branch) => branch.every((inner) => isAboutExpression(inner, value)))
  );
}
