import type { z } from 'zod';
import { capitalised } from '../../text.js';
import {
  CompileError,
  describeIssues,
  isExpression,
  isMapping,
  mappingOf,
  sortedJson,
  underscored,
  without,
  type Mapping,
} from '../values.js';
import { sampleSchemaOf } from './sample-schemas.js';

export interface Sample {
  tool: string;
  arguments: Mapping;
  sidecars?: Mapping;
}

const TAKES_PATCH = ['create-pull-request', 'push-to-pull-request-branch'];
/** Their tools depend on the workers, so gh-aw checks their samples only in the run. */
const CHECKED_LATER = ['dispatch-workflow', 'call-workflow'];
/** gh-aw's schema has no `samples` under these. */
const REFUSED = ['upload-artifact', 'dispatch-repository'];
/** gh-aw v0.85 accepts these samples and leaves them out of the lock. */
const DROPPED = ['report-incomplete'];

/** Checks the samples of each type, and puts them in the order in which they are replayed. */
export function readSamples(declared: ReadonlyMap<string, unknown>): {
  samples: Sample[];
  warnings: string[];
} {
  const refused = REFUSED.find((key) => declared.has(key));
  if (refused) throw new CompileError(`safe-outputs.${refused} takes no samples.`);
  const keys = [...declared.keys()]
    .filter((key) => !DROPPED.includes(key))
    .sort((a, b) => (goFieldName(a) < goFieldName(b) ? -1 : 1));
  return {
    samples: keys.flatMap((key) =>
      [declared.get(key) ?? []].flat().map((sample, index) => readSample(key, sample, index)),
    ),
    warnings: keys
      .filter((key) => !sampleSchemaOf(key) && !CHECKED_LATER.includes(key))
      .map((key) => `the stand-in cannot check the samples of ${key}`),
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

/** Near enough to sort by. The plural puts review comments ahead of `CreatePullRequests`. */
function goFieldName(key: string): string {
  const words = key.replace(/^ado-/, '').split('-');
  return `${words.map(capitalised).join('')}s`;
}

function readSample(key: string, sample: unknown, index: number): Sample {
  const at = `safe-outputs.${key}.samples[${index}]`;
  if (!isMapping(sample)) throw new CompileError(`${at} must be a mapping of arguments.`);
  const hasPatch = TAKES_PATCH.includes(key) && 'patch' in sample;
  const args = hasPatch ? without(sample, ['patch']) : sample;

  const result = sampleSchemaOf(key)?.safeParse(args, {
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
