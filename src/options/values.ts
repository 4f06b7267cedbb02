import { z } from 'zod';
import { isRepositoryName } from '../github/repository-name.js';

// Each of these reads a trimmed string. Its message completes "NAME must be …".

export const text = z.string();

export const optionalText = z.string().optional();

/** The spellings of YAML, as in the toolkit. Anything else is a mistake, not a false. */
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
