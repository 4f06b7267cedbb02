import { toolName } from '../../outputs/index.js';
import { listOf, mappingOf, omit, textOf, unique, type Mapping } from '../../util/values.js';
import { candidatesOf } from '../candidates.js';
import { foldersIn, WORKFLOWS_FOLDER } from '../files.js';
import { originalOf, withWorkers, type Suite } from '../suite.js';
import { spelledOut } from '../triggers.js';
import { readWorkflow, type Workflow } from '../workflow.js';
import { checkScenario } from './check.js';
import { copyName, copyOf, withNumbers, type Changes } from './copy.js';
import { fittingCandidates } from './fitting.js';
import { namedWorkflows, type Scenario } from './read.js';
import { checkSteps } from './steps/check.js';
import { checkNeeds } from './steps/needs.js';
import { hasStubs } from './stubs.js';

/** The only branches that a test pushes in order to raise `push`. The wildcard is its tag. */
export const PUSH_BRANCHES = 'gh-aw-e2e/*-0';

/** Adds scenarios to the suite, and with them a copy of each workflow that they change. */
export function attachScenarios(suite: Suite, scenarios: Scenario[]): void {
  for (const scenario of scenarios) {
    // The edit that broke the contract may also be why the scenario no longer fits.
    if (!scenario.contractChanges) {
      checkSteps(suite, scenario);
      checkScenario(suite, scenario);
    }
    suite.scenarios.set(scenario.name, scenario);
  }
  for (const scenario of scenarios) checkNeeds(suite, scenario);
  for (const scenario of scenarios.filter((one) => !one.skipReason && !one.contractChanges)) {
    addCopies(suite, scenario);
  }
}

function addCopies(suite: Suite, scenario: Scenario): void {
  const { definition, copies } = scenario;
  const involved = unique(namedWorkflows(definition).flatMap((name) => withWorkers(suite, name)))
    .flatMap((name) => suite.workflows.get(name) ?? [])
    .filter(({ problem }) => !problem);
  const changesTo = (workflow: Workflow): Changes => {
    const isMain = workflow.name === definition.workflow;
    const own = isMain ? definition : definition.workflows?.[workflow.name];
    const calls = isMain ? definition.calls : undefined;
    const engine = scenario.engine === engineOf(workflow) ? undefined : scenario.engine;
    const on = redirectedTriggers(workflow, scenario);
    const { samples = {}, stubs = {} } = own ?? {};
    return { samples, calls, stubs, engine, on, workers: copies };
  };
  const changed = involved
    .filter((one) => {
      const { engine, on, calls, samples, stubs } = changesTo(one);
      return (
        (engine ?? on ?? calls) !== undefined || Object.keys(samples).length > 0 || hasStubs(stubs)
      );
    })
    .map(({ name }) => name);
  // A workflow names its workers, so it must be copied when one of them is.
  const copied = involved.filter(({ name }) =>
    withWorkers(suite, name).some((one) => changed.includes(one)),
  );
  for (const { name } of copied) {
    copies.set(name, copyName(scenario.name, name === definition.workflow ? undefined : name));
  }
  for (const original of copied) {
    addCopy(suite, original, copies.get(original.name) ?? '', changesTo(original));
  }
}

export function addCopy(suite: Suite, original: Workflow, name: string, changes: Changes): void {
  const text = copyOf(original, suite.read(original.file) ?? '', changes);
  suite.renamed.set(`${WORKFLOWS_FOLDER}/${name}.md`, text);
  suite.originals.set(name, originalOf(suite, original.name));
  const copy = readWorkflow(name, suite.read, foldersIn(suite.directory));
  if (copy) suite.workflows.set(name, withCalls(copy, withNumbers(original, changes.calls)));
}

/** From here on, a call counts as one more sample of its output. */
function withCalls(copy: Workflow, calls: Mapping): Workflow {
  const addedCalls = Object.entries(calls).flatMap(([key, list]) =>
    listOf(list).map((args) => ({ type: toolName(key), args: mappingOf(args) })),
  );
  const outputs = copy.outputs.map((output) => ({ ...output, samples: [...output.samples] }));
  for (const { type, args } of addedCalls) {
    const declared = outputs.find((output) => output.type === type);
    if (declared) declared.samples.push(args);
    else outputs.push({ type, settings: {}, samples: [args] });
  }
  return { ...copy, outputs, addedCalls };
}

function engineOf({ frontmatter: { engine } }: Workflow): string {
  return textOf(engine) ?? textOf(mappingOf(engine).id) ?? 'copilot';
}

/**
 * A test may not push to `main`, nor pass a run off as the repository's CI. So a scenario's copy
 * listens to the test's own branch or workflow instead. Gives the copy's `on:`, if that differs.
 */
function redirectedTriggers(workflow: Workflow, scenario: Scenario): Mapping | undefined {
  const { name, definition } = scenario;
  const ways = candidatesOf(workflow.triggers);
  if (workflow.name !== definition.workflow || definition.steps || ways.length === 0) {
    return undefined;
  }
  const [first] = fittingCandidates(ways, definition, scenario.error);
  const { on } = spelledOut(workflow.frontmatter.on);
  if (first?.event === 'workflow_run') {
    const workflows = [copyName(name, 'starter')];
    return { ...on, workflow_run: { ...mappingOf(on.workflow_run), workflows } };
  }
  const push = mappingOf(on.push);
  const refs = ['branches', 'branches-ignore', 'tags', 'tags-ignore'].filter((key) => key in push);
  if (first?.event !== 'push' || first.filter?.tagsOnly || refs.length === 0) return undefined;
  return { ...on, push: { ...omit(push, refs), branches: [PUSH_BRANCHES] } };
}
