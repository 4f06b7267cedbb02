import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../../util/encoding.js';
import { LIMITS } from '../../../util/limits.js';
import { isMapping, mappingOf } from '../../../util/values.js';
import { WORKFLOWS_FOLDER } from '../../paths.js';
import { readYaml } from '../../yaml.js';

const configSchema = z.object({
  /** New names of repositories by their old ones. */
  repositories: z.record(z.string(), z.string()).catch({}),
  sandboxes: z.array(z.string().regex(/^[\w.-]+\/[\w.-]+$/)).catch([]),
  'sandbox-projects': z.array(z.string()).catch([]),
});

/** Pairs of a path into a document and what is found there. Lists add nothing to a path. */
export type Setting = [path: string, value: unknown];

/** The files of a suite. Invalid ones are ignored here, because the harness reports them. */
export interface Suite {
  /** The frontmatter of every workflow and shared file, and the config and scenarios. */
  sources: string[];
  /** Every value in those. */
  settings: Setting[];
  locks: string[];
  config: z.infer<typeof configSchema>;
}

export function readSuite(directory: string): Suite {
  const frontmatters = textsIn(join(directory, WORKFLOWS_FOLDER), /\.md$/).flatMap(
    (text) => /^ *--- *\n(.*?\n) *---/s.exec(text)?.[1] ?? [],
  );
  const sources = [...frontmatters, ...textsIn(join(directory, '.github/e2e'), /\.ya?ml$/)];
  const [config = ''] = textsIn(join(directory, '.github/e2e'), /^config\.yml$/);
  return {
    sources,
    settings: sources.flatMap((text) => settingsIn(documentOf(text), '')),
    locks: locksIn(directory),
    config: configSchema.parse(mappingOf(documentOf(config))),
  };
}

/** The releases of gh-aw that compiled the suite's committed locks. */
export function committedReleases(directory: string): string[] {
  const release = /^# gh-aw-metadata: .*"compiler_version": ?"(v\d+\.\d+\.\d+)"/m;
  return [...new Set(locksIn(directory).flatMap((lock) => release.exec(lock)?.[1] ?? []))];
}

function locksIn(directory: string): string[] {
  return textsIn(join(directory, WORKFLOWS_FOLDER), /\.lock\.yml$/);
}

function textsIn(folder: string, pattern: RegExp): string[] {
  const names = attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .flatMap((name) => attempt(() => textOf(join(folder, name))) ?? []);
}

function textOf(file: string): string | undefined {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > LIMITS.fileBytes) return undefined;
  return decodeText(readFileSync(file)).replaceAll('\u00a0', ' ');
}

function documentOf(text: string): unknown {
  return attempt(() => readYaml(text));
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function settingsIn(value: unknown, path: string, ancestors: unknown[] = []): Setting[] {
  // A YAML alias can make a document contain itself.
  if (ancestors.includes(value)) return [];
  const line = [...ancestors, value];
  if (Array.isArray(value)) return value.flatMap((element) => settingsIn(element, path, line));
  const children = isMapping(value) ? Object.entries(value) : [];
  return [
    [path, value],
    ...children.flatMap(([key, child]) => settingsIn(child, `${path}/${key}`, line)),
  ];
}
