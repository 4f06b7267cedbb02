import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { projectNameOf } from '../github/projects.js';
import { UsageError } from '../util/errors.js';
import { escapeRegExp } from '../util/text.js';
import { filesIn } from './files.js';
import { expectSchema } from './scenario/expect.js';
import { givenSchema, inputsSchema } from './scenario/given.js';
import { repository } from './scenario/shapes.js';
import { StrictFile } from './strict-file.js';

export const CONFIG_FILE = '.github/e2e/config.yml';

const project = z
  .string()
  .refine(projectNameOf, 'expected an address such as https://github.com/orgs/acme/projects/1');

const globs = (description: string) =>
  z
    .array(z.string().min(1))
    .nullish()
    .describe(description)
    .transform((all) => all ?? []);

export const configSchema = z.strictObject({
  sandboxes: z
    .array(repository)
    .nullish()
    .describe('If given, only these repositories may be written to'),
  'sandbox-projects': z
    .array(project)
    .nullish()
    .describe('The addresses of the projects that tests may add items and status updates to')
    .transform((urls) => (urls ?? []).flatMap((url) => projectNameOf(url) ?? [])),
  repositories: z
    .record(repository, repository)
    .nullish()
    .describe('Replaces repositories that the workflows name, as old: new')
    .transform((renames) => renames ?? {}),
  'allow-foreign-changes': globs(
    'Globs of tests that may change items they did not make, when self-hosting, or in a tracker or project',
  ),
  'allow-paid-work': globs(
    'Globs of tests that may hand work to Copilot. Workflows named as tests need it only for create-agent-session',
  ),
  pause: globs('Globs of workflows that may be disabled while tests run, even when self-hosting'),
  'compile-command': z
    .string()
    .nullish()
    .describe(
      'A shell command that patches the locks, run in the temporary clone once they are compiled',
    ),
  tests: z
    .record(
      z.string().min(1),
      z.strictObject({
        given: givenSchema.optional(),
        inputs: inputsSchema.optional(),
        expect: expectSchema.optional(),
      }),
    )
    .nullish()
    .describe(
      'Fixtures, inputs and expectations, by a glob of tests. Later globs override earlier ones, and a scenario overrides both',
    )
    .transform((globs) => globs ?? {}),
});

export type Config = z.infer<typeof configSchema>;

export function readConfig(directory: string): Config {
  const misnamed = CONFIG_FILE.replace(/yml$/, 'yaml');
  if (existsSync(join(directory, misnamed))) {
    throw new UsageError(`${misnamed} would be ignored. Rename it to ${CONFIG_FILE}.`);
  }
  return new StrictFile(CONFIG_FILE, filesIn(directory)).parse(configSchema);
}

export function renameRepositories(text: string, renames: Config['repositories']): string {
  const names = new Map(Object.entries(renames).map(([old, name]) => [old.toLowerCase(), name]));
  if (names.size === 0) return text;
  const anyName = [...names.keys()].map(escapeRegExp).join('|');
  const wholeName = new RegExp(`(?<![\\w.-])(?:${anyName})(?![\\w-]|\\.(?!git\\b)\\w)`, 'gi');
  return text.replace(wholeName, (old) => names.get(old.toLowerCase()) ?? old);
}
