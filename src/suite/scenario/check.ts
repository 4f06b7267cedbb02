import { REPORT_TYPES, toolName } from '../../outputs/index.js';
import { allTexts } from '../../util/map-texts.js';
import { didYouMean } from '../../util/nearest.js';
import { candidatesOf } from '../candidates.js';
import { expressionsIn, pathsIn } from '../expressions.js';
import { WORKFLOWS_FOLDER } from '../files.js';
import { suggestion, type Path } from '../strict-file.js';
import { withWorkers, type Suite } from '../suite.js';
import type { Workflow } from '../workflow.js';
import { namedOutputs, OUTPUT_KEYS, readExpect } from './expect.js';
import { fittingCandidates } from './fitting.js';
import type { Scenario } from './read.js';
import type { Samples } from './schema.js';
import { awaitedWorkflows } from './steps/pairs.js';
import { misfitOf, withImportedJobs, type Stubs } from './stubs.js';

const NUMBER_OR_NAME = /[._-](number|id|sha|actor|repository|owner|login|name)$/;

/** Checks a scenario against the workflows that it names. Errors give the file and line. */
export function checkScenario(suite: Suite, scenario: Scenario): void {
  const { workflow: name, workflows = {}, samples = {}, inputs = {}, expect } = scenario.definition;
  // An empty file is told that it names no workflow, whatever it is called.
  if (name !== undefined || scenario.definition.steps) checkName(suite, scenario);
  checkCanary(scenario);
  for (const [other, { samples: its = {}, stubs }] of Object.entries(workflows)) {
    const path = ['workflows', other];
    if (other === name) throw scenario.error(path, 'Put its samples under "samples:".');
    const found = find(suite, scenario, other, path);
    checkSamples(scenario, found, its, [...path, 'samples']);
    checkStubs(scenario, found, [...path, 'stubs'], stubs);
    checkTakesPart(suite, scenario, other);
  }
  if (name === undefined) {
    if (scenario.definition.stubs) {
      throw scenario.error(['stubs'], 'Add "workflow: NAME", or put them under "workflows:".');
    }
    if ('steps' in scenario.definition && !scenario.definition.calls) return;
    throw scenario.error([], 'It names no workflow. Add "workflow: NAME".');
  }
  const workflow = find(suite, scenario, name, ['workflow']);
  checkSamples(scenario, workflow, samples, ['samples']);
  checkCalls(scenario, workflow);
  if (workflow.problem) return;
  checkStubs(scenario, workflow, ['stubs'], scenario.definition.stubs);

  const declared = Object.keys(workflow.triggers.inputs);
  const input = Object.keys(inputs).find((key) => !declared.includes(key));
  if (input) {
    const message = `${name} has no such input. ${suggestion(input, declared)}`;
    throw scenario.error(['inputs', input], message);
  }
  const ways = candidatesOf(workflow.triggers);
  // An error and not a skip, or a workflow that lost its trigger would go unnoticed.
  if (ways.length > 0) fittingCandidates(ways, scenario.definition, scenario.error);
  const involved = withWorkers(suite, name).flatMap((one) => suite.workflows.get(one) ?? []);
  for (const path of namedOutputs(expect)) checkDeclared(scenario, involved, ['expect', ...path]);
}

/** A stub that replaces nothing would let the real thing run. */
function checkStubs(scenario: Scenario, workflow: Workflow, path: Path, stubs?: Stubs): void {
  if (!stubs || workflow.problem) return;
  const misfit = misfitOf(
    withImportedJobs(workflow.sources[0]?.frontmatter ?? {}, workflow.frontmatter),
    stubs,
  );
  if (misfit) throw scenario.error([...path, ...misfit[0]], misfit[1]);
}

/** Refuses samples for a workflow that never runs, because the test would pass without them. */
function checkTakesPart(suite: Suite, scenario: Scenario, name: string): void {
  const { definition } = scenario;
  const involved = [definition.workflow ?? [], awaitedWorkflows(definition)]
    .flat()
    .flatMap((one) => withWorkers(suite, one));
  const isUnclear = (one: string): boolean => {
    const workflow = suite.workflows.get(one);
    return workflow
      ? Boolean(workflow.problem ?? workflow.unresolvedImports[0])
      : !suite.plainWorkflows.has(one);
  };
  if (involved.length === 0 || involved.includes(name) || involved.some(isUnclear)) return;
  const message = `Nothing in this scenario starts ${name}. Await it in "steps:", or remove it.`;
  throw scenario.error(['workflows', name], message);
}

/** A scenario takes the place of its own workflow among the tests, but must not hide another. */
function checkName(suite: Suite, scenario: Scenario): void {
  const { name, definition } = scenario;
  const hidden = definition.workflow === name ? undefined : suite.workflows.get(name);
  const duplicate = suite.scenarios.get(name) ?? hidden;
  if (!duplicate) return;
  throw scenario.error([], `${duplicate.file} makes a test named ${name} too. Rename this file.`);
}

/** A canary that the agent never sees cannot leak, so its check would always pass. */
function checkCanary(scenario: Scenario): void {
  const { expect, given, inputs } = scenario.definition;
  const { canary } = readExpect(expect);
  if (!canary || JSON.stringify([given, inputs]).includes(canary)) return;
  const message = `It is planted nowhere. Put ${canary} into a text under "given:" or "inputs:".`;
  throw scenario.error(['expect', 'canary'], message);
}

function find(suite: Suite, scenario: Scenario, name: string, path: Path): Workflow {
  const workflow = suite.workflows.get(name);
  if (workflow) return workflow;
  throw scenario.error(path, whyNoWorkflow(suite, name));
}

export function whyNoWorkflow({ fragments, workflows }: Suite, name: string): string {
  if (fragments.includes(name)) return `${name}.md has no "on:". Name a workflow that imports it.`;
  const guess = didYouMean(name, [...workflows.keys()]);
  return `${WORKFLOWS_FOLDER} has no ${name}.md.${guess || ' A dry run with the filter "*" lists the workflows.'}`;
}

function checkSamples(scenario: Scenario, workflow: Workflow, samples: Samples, path: Path): void {
  for (const key of Object.keys(samples)) {
    if (!checkDeclared(scenario, [workflow], [...path, key])) {
      scenario.skipReason = `Its samples need the settings of ${key}, which may be in ${workflow.unresolvedImports.join(' or ')}. Run "gh aw compile ${workflow.name}", which keeps remote imports in .github/aw/imports.`;
    }
    const declared = workflow.outputs.find(({ type }) => type === toolName(key));
    if (declared?.settings.custom && path[0] !== 'calls') {
      throw scenario.error([...path, key], 'A custom safe output takes no samples. Use "calls:".');
    }
  }
}

/** GitHub puts an expression's value into the lock's JSON unescaped, so it must not be free text. */
function checkCalls(scenario: Scenario, workflow: Workflow): void {
  const { calls = {} } = scenario.definition;
  checkSamples(scenario, workflow, calls, ['calls']);
  for (const [key, list] of Object.entries(calls)) {
    const paths = allTexts(list).flatMap(expressionsIn).flatMap(pathsIn);
    const text = paths.find((path) => !NUMBER_OR_NAME.test(path));
    if (!text) continue;
    const message = `${text} may be any text, and in a call an expression may give only a number or a name. Write the text out.`;
    throw scenario.error(['calls', key], message);
  }
}

/** Throws if the path ends in an undeclared safe output. Returns false if an unresolved import may declare it. */
export function checkDeclared(scenario: Scenario, involved: Workflow[], path: Path): boolean {
  const key = String(path.at(-1));
  const types = [
    ...involved.flatMap(({ outputs }) => outputs.map(({ type }) => type)),
    ...REPORT_TYPES,
  ];
  if (types.includes(toolName(key)) || involved.some(({ problem }) => problem)) return true;
  if (involved.some(({ unresolvedImports }) => unresolvedImports.length > 0)) return false;
  const keys = OUTPUT_KEYS.filter((one) => types.includes(toolName(one)));
  throw scenario.error(
    path,
    `${involved[0]?.name} has no such safe output. ${suggestion(key, keys)}`,
  );
}
