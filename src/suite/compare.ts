import { posix } from 'node:path';
import type { Changes, LocatedFinding } from '../model/results.js';
import { isMapping, mappingOf, unique, type Mapping } from '../util/values.js';
import { affectedWorkflows, filesAtBase, type ChangedFiles, type Files } from './changes.js';
import { CONFIG_FILE } from './config.js';
import { changesBetween } from './contract/contract.js';
import { readTolerantly } from './files.js';
import { lockFileOf, parseLock } from './lock.js';
import { asWritten } from './scenario/check-contract.js';
import { hasTests, isOnlyForTests, selectTests } from './select.js';
import { checkShippedLock, RECOMPILE } from './shipped/check.js';
import type { Suite } from './suite.js';
import { originalsOf } from './tests.js';
import { readWorkflow } from './workflow.js';
import { parseMapping, tolerantly } from './yaml.js';

const WORKFLOW = /^\.github\/workflows\/([^/]+)\.(md|lock\.yml)$/;
const SCENARIO = /^\.github\/e2e\/[^/]+\.yml$/;

/**
 * What a branch changes in the workflows' contracts. It compares the workflows themselves, so a
 * change shows even if the branch has accepted it in a scenario, or there is no scenario.
 */
export async function compareWithBase(suite: Suite, changed: ChangedFiles): Promise<Changes> {
  const base = await filesAtBase(suite.directory, changed);
  const files = [...changed.files];
  const names = affectedWorkflows(suite, changed.files);
  const touched = unique(files.flatMap((file) => WORKFLOW.exec(file)?.[1] ?? []));
  const tested = originalsOf(suite, hasTests(suite) ? selectTests(suite, []) : []);
  const changes: Changes = { base: changed.base, contracts: [], untested: [], problems: [] };
  const note = (name: string, findings: LocatedFinding[]): void => {
    if (findings.length > 0) changes.contracts.push({ name, findings });
  };
  for (const name of unique([...names, ...touched])) note(name, changesTo(name, suite, base));
  for (const file of files.filter((one) => SCENARIO.test(one))) {
    note(posix.basename(file, '.yml'), lostChecks(file, suite, base));
  }
  for (const name of names.filter((one) => !tested.includes(one))) inspect(suite, name, changes);
  changes.problems.push(...touched.flatMap((name) => unpaired(name, suite, base)));
  return changes;
}

function changesTo(name: string, suite: Suite, { read, list }: Files): LocatedFinding[] {
  const [before, after] = [readWorkflow(name, read, list), suite.workflows.get(name)];
  if (before && !after) {
    return [{ file: before.file, sentence: 'is no longer a workflow', direction: 'narrower' }];
  }
  if (!after || after.problem) return [];
  return changesBetween(before?.problem ? undefined : before, asWritten(suite, after));
}

/** A test or a contract that is trimmed or deleted stops no later edit. */
function lostChecks(file: string, { directory }: Suite, base: Files): LocatedFinding[] {
  const [before, after] = [base.read(file), readTolerantly(directory, file)].map((text) =>
    text === undefined ? undefined : (tolerantly(() => parseMapping(text, file)) ?? {}),
  );
  const sentence = file === CONFIG_FILE ? newCommand(before, after) : lossOf(before, after);
  return sentence ? [{ file, sentence, direction: 'wider' }] : [];
}

function newCommand(before: Mapping = {}, after: Mapping = {}): string | undefined {
  const command = after['compile-command'];
  if (!command || command === before['compile-command']) return undefined;
  return 'compile-command changes, and the locks may grant whatever it adds';
}

function lossOf(before?: Mapping, after?: Mapping): string | undefined {
  if (!before) return undefined;
  if (!after) return 'the test is gone';
  const kept = mappingOf(after.contract);
  const lost = Object.keys(mappingOf(before.contract)).filter((key) => !(key in kept));
  if (lost.length === 0) return undefined;
  return isMapping(after.contract)
    ? `the contract no longer checks ${lost.join(', ')}`
    : 'the contract is gone';
}

/** No test will report what is wrong with this workflow. */
function inspect(suite: Suite, name: string, { untested, problems }: Changes): void {
  const { file = '', problem } = suite.workflows.get(name) ?? {};
  if (problem) {
    const [, where = file, line = 1, sentence = problem] =
      /^(.+?):(\d+): (.*)/s.exec(problem) ?? [];
    problems.push({ file: where, line: Number(line), sentence });
  }
  const warnings: string[] = [];
  for (const { certain, ...one } of problem ? [] : checkShippedLock(suite, name)) {
    if (certain) problems.push({ ...one, sentence: `${one.sentence}. ${RECOMPILE}` });
    else warnings.push(one.sentence);
  }
  untested.push({ name, file, warnings });
}

/** A lock that has lost its source, or a source that has lost its lock. */
function unpaired(name: string, suite: Suite, base: Files): LocatedFinding[] {
  if (isOnlyForTests(name)) return [];
  const file = lockFileOf(name);
  const text = readTolerantly(suite.directory, file);
  const workflow = suite.workflows.get(name);
  if (!workflow) {
    if (!text || !tolerantly(() => parseLock(text, file))) return [];
    const sentence = `the lock has no workflow ${name}.md, but GitHub still starts it. Delete the lock, or restore its source.`;
    return [{ file, line: 1, sentence }];
  }
  // Where most workflows have a lock, its absence has been reported already.
  const wasDeleted = text === undefined && tolerantly(() => base.read(file)) !== undefined;
  if (!wasDeleted || checkShippedLock(suite, name).length > 0) return [];
  const sentence = `${name}.lock.yml is deleted, so GitHub never runs this workflow. ${RECOMPILE}`;
  return [{ file: workflow.file, line: 1, sentence }];
}
