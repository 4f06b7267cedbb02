import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { isRepositoryName } from '../github/repository-name.js';
import { messageOf, UsageError } from '../support/errors.js';
import { decodeText, parseMapping } from './yaml.js';

export const CONFIG_FILE = '.github/e2e/config.yml';

const repository = z.string().refine(isRepositoryName, 'expected a name such as owner/repo');

const configSchema = z.strictObject({
  /** If given, only these may be written to. */
  sandboxes: z.array(repository).nullish(),
  /** New names for the repositories that workflows name. */
  repositories: z
    .record(repository, repository)
    .nullish()
    .transform((renames) => renames ?? {}),
  /** Tests that may change items they did not make, even when self-hosting. */
  'allow-foreign-changes': z
    .array(z.string().min(1))
    .nullish()
    .transform((globs) => globs ?? []),
});

export type Config = z.infer<typeof configSchema>;

export function readConfig(directory: string): Config {
  const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
  if (existsSync(join(directory, misnamed))) {
    throw new UsageError(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
  }
  const path = join(directory, CONFIG_FILE);
  let values;
  try {
    values = existsSync(path) ? parseMapping(decodeText(readFileSync(path)), CONFIG_FILE) : {};
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  const parsed = configSchema.safeParse(values);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [CONFIG_FILE, path.join('.'), message].filter(Boolean).join(': '),
  );
  throw new UsageError(
    `${problems.join('\n')}\nIts keys are sandboxes (a list of owner/repo), repositories (old/name: new/name) and allow-foreign-changes (a list of test names).`,
  );
}

export function renameRepositories(text: string, renames: Config['repositories']): string {
  const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
  if (names.size === 0) return text;
  const anyName = [...names.keys()].map((name) => name.replaceAll('.', '\\.')).join('|');
  const wholeName = new RegExp(`(?<![\\w.-])(?:${anyName})(?![\\w-]|\\.(?!git\\b)\\w)`, 'gi');
  return text.replace(wholeName, (old) => names.get(old.toLowerCase()) ?? old);
}
