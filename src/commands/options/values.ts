import { z } from 'zod';
import { isRepositoryName } from '../../github/repository-name.js';
import { millisecondsOf } from '../../util/clock.js';

// Each of these reads a trimmed string. Its message completes "NAME must be …".

export const text = z.string();

export const optionalText = z.string().optional();

/** Accepts YAML's spellings, as `@actions/core` does. Any other value is an error. */
export const boolean = z.stringbool({
  truthy: ['true', 'True', 'TRUE'],
  falsy: ['false', 'False', 'FALSE'],
  case: 'sensitive',
  error: 'true or false',
});

/** Split at white space, and at commas other than those of a glob's `{a,b}`. */
export const list = z
  .string()
  .default('')
  .transform((value): string[] => value.match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? []);

export const repositoryName = z.string().refine(isRepositoryName, 'OWNER/REPO');

/** What `git check-ref-format --branch` refuses. */
const NOT_A_BRANCH =
  /^[-/]|^(HEAD|@)$|(^|\/)\.|\.lock(\/|$)|[/.]$|\.\.|\/\/|@\{|[\p{Cc} ~^:?*[\\]/u;

export const branchName = z.string().refine((name) => !NOT_A_BRANCH.test(name), 'a branch name');

export const actionRef = z
  .string()
  .regex(/^[\w-]+\/[\w./-]+@[\w./-]+$/, 'an action such as owner/repo@v1');

export const artifactName = z.string().regex(/^[^":<>|*?\\/\r\n]+$/, 'free of " : < > | * ? \\ /');

export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `a whole number from ${least} to ${most}`;
  const range = z.number(error).min(least, error).max(most, error);
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(range);
}

export function positiveNumber(most: number): z.ZodType<number> {
  const error = `a number above 0 and up to ${most}`;
  const range = z.number(error).positive(error).max(most, error);
  return z
    .string()
    .regex(/^\d+(\.\d+)?$/, error)
    .transform(Number)
    .pipe(range);
}

/** For values that may hold spaces, as paths do. */
export const lines = z
  .string()
  .default('')
  .transform((value): string[] => value.split('\n').flatMap((line) => line.trim() || []));

export function listOf<T>(item: z.ZodType<T, string>): z.ZodType<T[]> {
  return list.pipe(z.array(item));
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return z
    .string()
    .pipe(z.enum(words, `${words.slice(0, -1).join(', ')} or ${words.at(-1) ?? ''}`));
}

export const shard = z
  .string()
  .transform((value) => {
    const [, index, count] = /^(\d+)\s*\/\s*(\d+)$/.exec(value) ?? [];
    return { index: Number(index), count: Number(count) };
  })
  .refine(({ index, count }) => index >= 1 && index <= count, 'a part of a whole, such as 1/3');

/** In milliseconds. */
export const duration = z
  .string()
  .regex(/^\d+[mhd]$/, 'minutes, hours or days, such as 90m, 12h or 7d')
  .transform(millisecondsOf);

export const secretName = z
  .string()
  .regex(/^(?!GITHUB_)[A-Z_]\w*$/i, "a secret's name, such as TEMP_USER_PAT")
  .toUpperCase();

export function json<T>(schema: z.ZodType<T>, what: string): z.ZodType<T> {
  return z.string().transform((value, context) => {
    try {
      return schema.parse(JSON.parse(value));
    } catch {
      context.addIssue(what);
      return z.NEVER;
    }
  });
}
