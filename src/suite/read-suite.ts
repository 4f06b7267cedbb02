import { statSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../util/cached.js';
import { UsageError } from '../util/errors.js';
import { readConfig, renameRepositories } from './config.js';
import { filesIn, foldersIn, workflowFiles, WORKFLOWS_FOLDER } from './files.js';
import { copyTestsWithLiteralNumbers } from './literal-numbers.js';
import { attachScenarios } from './scenario/attach.js';
import { checkContract } from './scenario/check-contract.js';
import { COPY_PREFIX } from './scenario/copy.js';
import { readScenarios } from './scenario/read.js';
import { isNamedAsTest } from './select.js';
import type { Suite } from './suite.js';
import { readWorkflow } from './workflow.js';

export function readSuite(directory: string): Suite {
  const suite = readWorkflows(directory);
  const scenarios = readScenarios(foldersIn(directory), suite.read);
  for (const scenario of scenarios) checkContract(suite, scenario);
  attachScenarios(suite, scenarios);
  copyTestsWithLiteralNumbers(suite);
  return suite;
}

/** The suite without its scenarios. */
export function readWorkflows(directory: string, config = readConfig(directory)): Suite {
  const folder = join(directory, WORKFLOWS_FOLDER);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `${folder} does not exist. Start from a repository's root, or name one as the working directory (-C).`,
    );
  }
  const readOriginal = filesIn(directory, (path) => suite.marked.add(path));
  const suite: Suite = {
    directory,
    config,
    read(path) {
      const changed = suite.renamed.get(path);
      if (changed !== undefined) return changed;
      const original = readOriginal(path);
      const text = original && renameRepositories(original, config.repositories);
      if (text && text !== original) suite.renamed.set(path, text);
      return text;
    },
    workflows: new Map(),
    fragments: [],
    plainWorkflows: new Map(),
    renamed: new Map(),
    marked: new Set(),
    scenarios: new Map(),
    guardrails: new Map(),
    originals: new Map(),
  };
  // Many workflows share an import.
  const read = cached(suite.read);
  for (const entry of workflowFiles(directory)) {
    refuseMiscased(entry);
    const [, name, extension] = /^(.+?)\.(md|lock\.yml|ya?ml)$/.exec(entry) ?? [];
    if (!name || extension === 'lock.yml' || name.startsWith(COPY_PREFIX)) continue;
    if (extension !== 'md') {
      suite.plainWorkflows.set(name, `${WORKFLOWS_FOLDER}/${entry}`);
      continue;
    }
    const workflow = readWorkflow(name, read, foldersIn(directory));
    if (workflow) suite.workflows.set(name, workflow);
    else suite.fragments.push(name);
  }
  return suite;
}

function refuseMiscased(entry: string): void {
  if (!isNamedAsTest(entry) || !/\.(MD|Md|mD)$/.test(entry)) return;
  throw new UsageError(
    `${WORKFLOWS_FOLDER}/${entry} would be ignored. Make its name end in ".md".`,
  );
}
