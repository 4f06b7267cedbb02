import type { ItemKind } from '../../../github/items.js';
import { outputType } from '../../../outputs/index.js';
import { UsageError } from '../../../util/errors.js';
import { mappingOf, textsOf, unique } from '../../../util/values.js';
import { suggestion, type Path } from '../../strict-file.js';
import { withWorkers, type Suite } from '../../suite.js';
import { checkDeclared, whyNoWorkflow } from '../check.js';
import { namedOutputs, readExpect } from '../expect.js';
import type { Scenario } from '../read.js';
import {
  BUILT_IN,
  checkVariables,
  valuesOf,
  variablesOfItem,
  type Report,
} from './check-variables.js';
import {
  awaitedWorkflows,
  itemsFrom,
  pairSteps,
  type StepPair,
  type LocatedStep,
} from './pairs.js';
import type { StepOf } from './schema.js';

const OF_SHORT_FORM = {
  event: 'The step before an await says what starts a workflow.',
  given: 'Make fixtures with create steps.',
  inputs: 'Put them into a dispatch step.',
  expect: 'Put it into an await step.',
  as: 'Put it into a create or comment step.',
};

/** Finds all that is wrong with a scenario's steps without running one. Throws with their lines. */
export function checkSteps(suite: Suite, scenario: Scenario): void {
  const { definition, engine } = scenario;
  if (!definition.steps) {
    if (definition.finally) throw scenario.error(['finally'], 'needs "steps:" before it.');
    return;
  }
  const problems: string[] = [];
  const report: Report = (path, message) => problems.push(scenario.error(path, message).message);
  checkHeading(scenario, report);

  const known = [...BUILT_IN, ...Object.keys(definition.variables ?? {})];
  if (engine) known.push('engine');
  const taken = new Set(known.map((name) => name.replace(/\.$/, '')));
  const items = new Map<string, ItemKind>();
  for (const pair of pairSteps(definition)) {
    const { awaited } = pair;
    checkAction(suite, pair, items, report);
    if (awaited) checkAwait(suite, scenario, awaited, report);
    // An await is prepared before its event, so it cannot use what the step before it gives.
    const both = [pair, ...(awaited ? [awaited] : [])];
    for (const located of both) checkVariables(located, known, report);
    for (const { step, section, index } of both) {
      if (step.id === undefined) continue;
      if (taken.has(step.id)) {
        report([section, index, 'id'], `${step.id} is taken. Choose another.`);
      }
      taken.add(step.id);
      known.push(...valuesOf(step));
    }
    for (const [name, kind] of itemsFrom(pair, kindsCreated(suite, awaited?.step))) {
      items.set(name, kind);
      if (!name.includes(' ')) known.push(...variablesOfItem(name, kind));
    }
  }
  if (problems.length > 0) throw new UsageError(unique(problems).join('\n'));
}

/** Gives nothing where the workflows cannot be read in full. */
function kindsCreated(suite: Suite, step: StepOf<'await'> | undefined): ItemKind[] | undefined {
  const started = textsOf(step?.await)
    .flatMap((name) => withWorkers(suite, name))
    .flatMap((name) => suite.workflows.get(name) ?? []);
  if (started.some(({ problem, unresolvedImports }) => problem ?? unresolvedImports[0])) {
    return undefined;
  }
  return started.flatMap(({ outputs }) =>
    outputs.flatMap(({ type }) => outputType(type).creates ?? []),
  );
}

function checkHeading({ definition }: Scenario, report: Report): void {
  for (const [key, advice] of Object.entries(OF_SHORT_FORM)) {
    if (key in definition) report([key], `does not go with "steps:". ${advice}`);
  }
  for (const name of Object.keys(definition.variables ?? {})) {
    if (!BUILT_IN.includes(name) && name !== 'env') continue;
    report(['variables', name], 'is built in. Choose another name.');
  }
  const { workflow, samples } = definition;
  if (samples && workflow === undefined) {
    report(
      ['samples'],
      'Say whose they are: put them under "workflows:", as NAME: { samples: … }.',
    );
  }
  if (workflow !== undefined && !awaitedWorkflows(definition).includes(workflow)) {
    report(['workflow'], `no step awaits ${workflow}. Add one, or remove this line.`);
  }
}

function checkAction(
  suite: Suite,
  pair: StepPair,
  items: Map<string, ItemKind>,
  report: Report,
): void {
  const { step, section, index, item } = pair;
  const here = (path: Path, message: string): void => report([section, index, ...path], message);
  if ('await' in step) {
    here(
      ['await'],
      'must directly follow the create, comment, label, push or dispatch that starts it. To await several workflows, list them in one step.',
    );
  }
  if ('dispatch' in step) checkDispatch(suite, step, pair.awaited?.step, here);
  const action = ['comment', 'label', 'push'].find((one) => one in step);
  if (!action) return;
  const kind = items.get(item ?? '');
  if (item === undefined) here([action], 'has no item to act on. Put a create step before it.');
  else if (!kind) {
    const names = [...items.keys()].filter((name) => !name.includes(' '));
    const hint = names.length > 0 ? suggestion(item, names) : 'Give a create step this id.';
    here([action, 'on'], `no earlier step makes ${item}. ${hint}`);
  } else if (action === 'push' && kind !== 'pull request') {
    here([action, 'on'], `needs a pull request, and this is some ${kind}.`);
  }
}

function checkDispatch(
  suite: Suite,
  { dispatch: { workflow: name, inputs = {} } }: StepOf<'dispatch'>,
  awaiting: StepOf<'await'> | undefined,
  report: Report,
): void {
  const workflow = suite.workflows.get(name);
  if (!workflow) {
    report(['dispatch', 'workflow'], whyNoWorkflow(suite, name));
    return;
  }
  if (textsOf(awaiting?.await)[0] !== name) {
    report(['dispatch'], `nothing would wait for its run. Follow it with "- await: ${name}".`);
  }
  const declared = Object.keys(workflow.triggers.inputs);
  for (const [index, ofRun] of (workflow.problem ? [] : [inputs].flat()).entries()) {
    for (const input of Object.keys(ofRun).filter((one) => !declared.includes(one))) {
      const path = ['dispatch', 'inputs', ...(Array.isArray(inputs) ? [index] : []), input];
      report(path, `${name} has no such input. ${suggestion(input, declared)}`);
    }
  }
}

function checkAwait(
  suite: Suite,
  scenario: Scenario,
  { step, section, index }: LocatedStep<StepOf<'await'>>,
  report: Report,
): void {
  const names = textsOf(step.await);
  const path = [section, index, 'await'];
  const unknown = names.find((name) => !suite.workflows.has(name));
  if (unknown !== undefined) {
    report(path, whyNoWorkflow(suite, unknown));
    return;
  }
  const started = names.flatMap((name) => withWorkers(suite, name));
  const twice = started.find((name, position) => started.indexOf(name) !== position);
  if (twice) {
    report(path, `would await ${twice} twice. A workflow's workers are awaited along with it.`);
  }

  const workflows = started.flatMap((name) => suite.workflows.get(name) ?? []);
  for (const named of namedOutputs(step.expect)) {
    checkDeclared(scenario, workflows, [section, index, 'expect', ...named]);
  }
  const { canary } = readExpect(step.expect);
  const earlier = (scenario.definition[section] ?? []).slice(0, index);
  const planted = earlier.map((one) =>
    ['create', 'comment', 'push', 'dispatch'].map((action) => mappingOf(one)[action]),
  );
  if (canary && !JSON.stringify(planted).includes(canary)) {
    const message = `It is planted nowhere. Put ${canary} into a text of an earlier step.`;
    report([section, index, 'expect', 'canary'], message);
  }
}
