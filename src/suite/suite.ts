import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../support/errors.js';
import { readConfig, renameRepositories, type Config } from './config.js';
import { WORKFLOWS_FOLDER, type ReadFile } from './imports.js';
import { readWorkflow, type Workflow } from './workflow.js';
import { decodeText } from './yaml.js';

export interface Suite {
  directory: string;
  config: Config;
  /** In name order. The config's `repositories:` are already renamed in them. */
  workflows: Map<string, Workflow>;
  /** Markdown files without `on:`. */
  fragments: string[];
  /** The files of ordinary Actions workflows, by their stems. */
  plainWorkflows: Map<string, string>;
  /** The texts that differ from the files on disk because of a rename. */
  renamed: Map<string, string>;
}

export function readSuite(directory: string, config = readConfig(directory)): Suite {
  const folder = join(directory, WORKFLOWS_FOLDER);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `${folder} does not exist. Start from a repository's root, or name one as the working directory (-C).`,
    );
  }
  const suite: Suite = {
    directory,
    config,
    workflows: new Map(),
    fragments: [],
    plainWorkflows: new Map(),
    renamed: new Map(),
  };
  const readOriginal = filesIn(directory);
  const read: ReadFile = (path) => {
    const original = readOriginal(path);
    const text = original && renameRepositories(original, suite.config.repositories);
    if (text && text !== original) suite.renamed.set(path, text);
    return text;
  };
  for (const entry of readdirSync(folder).sort()) {
    const [, name, extension] = /^(.+?)\.(md|lock\.yml|ya?ml)$/.exec(entry) ?? [];
    if (!name || extension === 'lock.yml') continue;
    if (extension !== 'md') {
      suite.plainWorkflows.set(name, `${WORKFLOWS_FOLDER}/${entry}`);
      continue;
    }
    const workflow = readWorkflow(name, read);
    if (workflow) suite.workflows.set(name, workflow);
    else suite.fragments.push(name);
  }
  return suite;
}

export function filesIn(directory: string): ReadFile {
  return (path) => {
    const file = join(directory, path);
    const exists = statSync(file, { throwIfNoEntry: false })?.isFile();
    return exists ? decodeText(readFileSync(file)) : undefined;
  };
}

/** A workflow, then everything that it can start, however indirectly. */
export function withWorkers(suite: Suite, name: string): string[] {
  const names = new Set([name]);
  for (const caller of names) suite.workflows.get(caller)?.workers.forEach((w) => names.add(w));
  return [...names];
}

/** The files that a workflow is made from. */
export function sourcesOf(suite: Suite, name: string): string[] {
  const workflow = suite.workflows.get(name);
  if (workflow) return [workflow.file, ...workflow.imports];
  const plain = suite.plainWorkflows.get(name);
  return plain ? [plain] : [];
}
