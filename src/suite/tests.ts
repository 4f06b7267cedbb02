import type { Expect } from '../model/expect.js';
import type { Trigger } from '../model/plan.js';
import { didYouMean } from '../util/nearest.js';
import { unique } from '../util/values.js';
import { CONFIG_FILE } from './config.js';
import { WORKFLOWS_FOLDER } from './files.js';
import { copyName } from './scenario/copy.js';
import { readExpect } from './scenario/expect.js';
import { mergeGiven, withoutFork, type Given } from './scenario/given.js';
import { namedWorkflows, publishedName, type Scenario } from './scenario/read.js';
import { matchesGlob } from './select.js';
import { StrictFile, suggestion, type Path } from './strict-file.js';
import { originalOf, sourcesOf, withWorkers, type Suite } from './suite.js';

/** A workflow or a scenario, with what the config says about it. */
export interface Test {
  name: string;
  /** The file that describes it. */
  file: string;
  /** The workflow that it starts, as the suite names it. The long form may have none. */
  workflow?: string;
  /** Every workflow that is compiled and published for the test, its own first. */
  workflows: string[];
  given: Given;
  inputs: Record<string, string>;
  expect: Expect;
  /** Who fires its trigger, if not the token's owner. */
  as?: Trigger['as'];
  scenario?: Scenario;
}

export function testOf(suite: Suite, name: string): Test {
  const scenario = suite.scenarios.get(name);
  // It has a copy without a scenario if its samples name items by their numbers.
  const own = suite.originals.get(copyName(name)) === name ? copyName(name) : name;
  const definition = scenario?.definition ?? { workflow: own };
  // A guardrail test has a fork only if that is the limit which it tries.
  const configured = settingsFor(suite, name).map(([, settings]) =>
    suite.guardrails.has(name) ? { ...settings, given: withoutFork(settings.given) } : settings,
  );
  const layers = [...configured, definition];
  const inputs = layers.flatMap((layer) => Object.entries(layer.inputs ?? {}));
  const named = namedWorkflows(definition).map((one) => publishedName(scenario, one));
  return {
    name,
    file: scenario?.file ?? `${WORKFLOWS_FOLDER}/${name}.md`,
    workflow: definition.workflow === undefined ? undefined : named[0],
    workflows: unique(named.flatMap((one) => withWorkers(suite, one))),
    given: mergeGiven(layers.map((layer) => layer.given)),
    inputs: Object.fromEntries(inputs.map(([input, value]) => [input, String(value)])),
    expect: readExpect(layers.findLast((layer) => layer.expect)?.expect),
    as: scenario?.definition.as,
    scenario,
  };
}

/** The workflows that are compiled and published for these tests. */
export function workflowsOf(suite: Suite, tests: string[]): string[] {
  return unique(tests.flatMap((name) => testOf(suite, name).workflows));
}

/** Like `workflowsOf`, with each copy replaced by its original. */
export function originalsOf(suite: Suite, tests: string[]): string[] {
  return unique(workflowsOf(suite, tests).map((name) => originalOf(suite, name)));
}

/** The user's files that a test is made from. */
export function filesOfTest(suite: Suite, name: string): string[] {
  const sources = originalsOf(suite, [name]).flatMap((one) => sourcesOf(suite, one));
  return unique([testOf(suite, name).file, ...sources]);
}

/** A misspelt glob or input under `tests:` would leave its tests running with other fixtures. */
export function checkConfiguredTests(suite: Suite): void {
  const tests = [
    ...[...suite.workflows.keys(), ...suite.fragments].map((name) => ({ name, workflow: name })),
    ...[...suite.scenarios.values()].flatMap(({ name, stem, definition: { workflow } }) => [
      { name, workflow },
      { name: stem, workflow },
    ]),
  ];

  for (const [glob, { inputs = {} }] of Object.entries(suite.config.tests)) {
    const matching = tests.filter(({ name }) => matchesGlob(name, glob));
    if (matching.length === 0) {
      const names = tests.map(({ name }) => name);
      throw configError(
        suite,
        [glob],
        `it matches no test.${didYouMean(glob, names) || ' Remove it.'}`,
      );
    }
    const workflows = matching.map(({ workflow = '' }) => suite.workflows.get(workflow));
    if (workflows.some((workflow) => !workflow || workflow.problem)) continue;
    const declared = unique(workflows.flatMap((one) => Object.keys(one?.triggers.inputs ?? {})));
    const unknown = Object.keys(inputs).find((input) => !declared.includes(input));
    if (unknown) {
      const message = `none of these tests has that input. ${suggestion(unknown, declared)}`;
      throw configError(suite, [glob, 'inputs', unknown], message);
    }
  }
}

/** A canary that the agent never sees cannot leak. That of a scenario was checked when it was read. */
export function checkConfiguredCanary(suite: Suite, name: string): void {
  const { given, inputs, expect, scenario } = testOf(suite, name);
  const { canary } = expect;
  if (!canary || scenario?.definition.steps) return;
  const texts = filesOfTest(suite, name).map(suite.read);
  if (JSON.stringify([given, inputs, texts]).includes(canary)) return;
  const [glob = ''] = settingsFor(suite, name).findLast(([, one]) => one.expect) ?? [];
  const message = `It is planted nowhere for ${name}. Put ${canary} into a text under "given:" or "inputs:".`;
  throw configError(suite, [glob, 'expect', 'canary'], message);
}

/** The entries under the config's `tests:` that apply to a test. */
function settingsFor({ config, scenarios }: Suite, name: string) {
  const names = [name, scenarios.get(name)?.stem ?? name];
  return Object.entries(config.tests).filter(([glob]) =>
    names.some((one) => matchesGlob(one, glob)),
  );
}

function configError({ read }: Suite, path: Path, message: string): Error {
  return new StrictFile(CONFIG_FILE, read).error(['tests', ...path], message);
}
