import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, Untestable } from '../../model/plan.js';
import type { LocatedFinding } from '../../model/results.js';
import { defaultPlanOptions } from '../../plan/options.js';
import { contractOf } from '../../suite/contract/contract.js';
import { filesIn, foldersIn } from '../../suite/files.js';
import { readWorkflows } from '../../suite/read-suite.js';
import { asWritten, contractChangesOf } from '../../suite/scenario/check-contract.js';
import { whyNoWorkflow } from '../../suite/scenario/check.js';
import { readScenarioFile, readScenarios, type Scenario } from '../../suite/scenario/read.js';
import { asPattern } from '../../suite/select.js';
import type { Suite } from '../../suite/suite.js';
import type { Workflow } from '../../suite/workflow.js';
import { parseMapping } from '../../suite/yaml.js';
import { markedEncoding } from '../../util/encoding.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { groupBy } from '../../util/group-by.js';
import { mappingOf, mapValues, type Mapping } from '../../util/values.js';
import { composeStarter } from './compose.js';
import { accepted } from './merge-change.js';
import { refitsOf } from './refit.js';
import { planOf } from './trial.js';
import { withValues } from './yaml-edit.js';

export interface UpdatedScenario {
  file: string;
  /** Those that it has accepted. With none, the file is as it was. */
  changes: LocatedFinding[];
  /** The lines that the file lost and gained, each after its sign. */
  difference: string[];
  /** What is left for the user to do before the test can pass. */
  problem?: string;
}

/** Accepts the changes to one workflow, or to all, in every scenario that has a contract. */
export function updateCommand(directory: string, wanted?: string): UpdatedScenario[] {
  const suite = readWorkflows(directory);
  const name = wanted && asPattern(wanted);
  const all = readScenarios(foldersIn(directory), filesIn(directory));
  const named = all.filter((one) => !name || [one.stem, one.definition.workflow].includes(name));
  const contracted = named.filter(({ definition }) => definition.contract !== undefined);
  if (name && contracted.length === 0) throw new UsageError(whyNoContract(suite, name, named[0]));
  // With `engines:`, a file has several scenarios.
  return [...groupBy(contracted, ({ file }) => file).values()].map(([one]) => update(suite, one));
}

function whyNoContract(suite: Suite, name: string, scenario: Scenario | undefined): string {
  if (scenario) {
    return `${scenario.file} has no contract. For one, add the line "contract:" and run this again.`;
  }
  if (!suite.workflows.has(name)) return whyNoWorkflow(suite, name);
  return `${name} has no scenario. Write one with "gh-aw-e2e new ${name}".`;
}

function update(suite: Suite, scenario: Scenario): UpdatedScenario {
  const { file, definition } = scenario;
  const { workflow: name = '' } = definition;
  const changes = contractChangesOf(suite, scenario);
  const workflow = suite.workflows.get(name);
  if (!workflow || workflow.problem || changes.length === 0) {
    const problem = workflow ? workflow.problem : whyNoWorkflow(suite, name);
    return { file, changes: [], difference: [], problem };
  }
  const path = join(suite.directory, file);
  const bytes = readFileSync(path);
  const encoding = markedEncoding(bytes);
  const before = new TextDecoder(encoding).decode(bytes);
  const { text, problem } = rewritten(suite, scenario, workflow, before);
  try {
    writeFileSync(path, encoded(text, encoding));
  } catch (error) {
    throw new UsageError(`Could not write ${file}: ${messageOf(error)}`);
  }
  const difference = [...linesOnlyIn(before, text, '-'), ...linesOnlyIn(text, before, '+')];
  return { file, changes: definition.contract ? changes : [], difference, problem };
}

/** Takes the first way to refit the scenario that has a plan, or else the one that changes least. */
function rewritten(
  suite: Suite,
  { file, stem }: Scenario,
  workflow: Workflow,
  text: string,
): { text: string; problem?: string } {
  const values = parseMapping(text, file);
  const now: Mapping = contractOf(asWritten(suite, workflow));
  if (values.contract === null) return { text: withValues(text, { ...values, contract: now }) };
  const contract = mapValues(mappingOf(values.contract), (was, section) =>
    accepted(was, now[section], [section]),
  );
  const planOptions = defaultPlanOptions('new');
  const starter = attempt(() => composeStarter({ suite, workflow, planOptions }));
  const texts = refitsOf({
    values,
    workflow,
    starter: starter instanceof Untestable ? undefined : starter,
  }).map((refit) => withValues(text, { ...refit, contract }));
  const problemOf = (candidate: string, rehearsal: boolean): string | undefined => {
    const [scenario] = readScenarioFile(stem, () => candidate);
    const { needs, ...definition } = scenario?.definition ?? {};
    if (definition.steps ?? definition['live-only']) return undefined;
    const plan = attempt(() => planOf(suite, definition, { ...planOptions, rehearsal }));
    return plan instanceof Untestable ? plan.message : undefined;
  };
  const [least = text] = texts;
  const fitting = texts.find((candidate) => problemOf(candidate, true) === undefined);
  return fitting ? { text: fitting } : { text: least, problem: problemOf(least, false) };
}

function encoded(text: string, encoding: string | undefined): Buffer {
  if (encoding === undefined) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function linesOnlyIn(text: string, other: string, sign: string): string[] {
  const left = other.split(/\r?\n/);
  const isShared = (line: string): boolean =>
    left.includes(line) && left.splice(left.indexOf(line), 1).length > 0;
  return text.split(/\r?\n/).flatMap((line) => (isShared(line) ? [] : `${sign} ${line}`));
}
