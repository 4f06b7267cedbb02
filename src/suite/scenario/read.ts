import { z } from 'zod';
import type { LocatedFinding } from '../../model/results.js';
import { outputType, toolName } from '../../outputs/index.js';
import { UsageError } from '../../util/errors.js';
import { isMapping, listOf, mappingOf } from '../../util/values.js';
import { CONFIG_FILE } from '../config.js';
import type { ListFolder, ReadFile } from '../files.js';
import { asWritten, StrictFile, type Path } from '../strict-file.js';
import { checkQuotes, variantsOf, withoutVariables } from './fill-variables.js';
import { scenarioSchema, type Definition } from './schema.js';
import { awaitedWorkflows } from './steps/pairs.js';
import { ACTIONS, STEP_SCHEMAS, variablesSchema } from './steps/schema.js';
import { filledIn } from './variables.js';

const SCENARIOS_FOLDER = '.github/e2e';

/** The arguments of gh-aw's tools that take nothing but text. */
const TEXT_ARGUMENT =
  /^((\w+_)?(title|body|message|name|type)|text|summary|reason|tag|labels|branch|base|path|file|category)$/;

/** One test that a file in `.github/e2e` describes. With `engines:`, a file has several. */
export interface Scenario {
  /** The stem of its file, and then its engine. */
  name: string;
  stem: string;
  file: string;
  engine?: string;
  definition: Definition;
  /** The names under which the workflows that it changes are published. */
  copies: Map<string, string>;
  /** Why the scenario must be skipped, although it is valid. */
  skipReason?: string;
  /** Present if its contract no longer holds. Nothing else about it has then been checked. */
  contractChanges?: LocatedFinding[];
  error: (path: Path, message: string) => Error;
}

export function readScenarios(list: ListFolder, read: ReadFile): Scenario[] {
  return list(SCENARIOS_FOLDER).flatMap((entry) => {
    const file = `${SCENARIOS_FOLDER}/${entry}`;
    const [, stem, extension] = /^([^.].*)\.(ya?ml)$/i.exec(entry) ?? [];
    if (!stem || file === CONFIG_FILE) return [];
    if (extension === 'yml') return readScenarioFile(stem, read);
    throw new UsageError(`${file} would be ignored. Rename it to ${stem}.yml.`);
  });
}

export function scenarioFileOf(stem: string): string {
  return `${SCENARIOS_FOLDER}/${stem}.yml`;
}

export function readScenarioFile(stem: string, read: ReadFile): Scenario[] {
  const file = new StrictFile(scenarioFileOf(stem), read, readScalar);
  checkQuotes(file);
  return variantsOf(file).map(({ engine, values }) => ({
    name: engine ? `${stem}-${engine}` : stem,
    stem,
    file: file.path,
    engine,
    definition: withoutVariables(file, file.parse(scenarioSchema, readLongForm(file, values))),
    copies: new Map(),
    error: (path, message) => file.error(path, message),
  }));
}

/** Decides the type of a scalar in a sample, a payload or a request body, which our schema leaves open. */
function readScalar(written: string, typed: number | boolean, keys: string[]): unknown {
  if (keys[1] === 'http' && keys[2] === 'body' && keys.length > 3) return typed;
  if (keys[0] === 'calls' || (keys[0] === 'given' && keys[1] === 'payload')) return typed;
  if (keys[0] !== 'samples' && keys[0] !== 'workflows') return asWritten(written, typed);
  const [output = '', argument = ''] = keys.slice(-2);
  const isText = outputType(toolName(output)).textArguments?.includes(argument);
  if (isText || TEXT_ARGUMENT.test(argument)) return written;
  return typeof typed === 'boolean' ? typed : asWritten(written, typed);
}

/** The name by which the suite knows a workflow that the scenario names. */
export function publishedName(scenario: Scenario | undefined, workflow: string): string {
  return scenario?.copies.get(workflow) ?? workflow;
}

/** The workflows that it names, its main one first. */
export function namedWorkflows(definition: Definition): string[] {
  const { workflow = [], workflows = {} } = definition;
  return [workflow, Object.keys(workflows), awaitedWorkflows(definition)].flat();
}

/**
 * Fills in a scenario's own variables. Each step is then held to the form of its action, since the
 * union of all forms could only guess which of them was meant.
 */
function readLongForm(file: StrictFile, values: unknown): unknown {
  const { variables } = file.parse(z.object({ variables: variablesSchema }), values);
  const filled = mappingOf(filledIn(values, variables ?? {}));
  const formsOf = (list: unknown): z.ZodType =>
    Array.isArray(list)
      ? z.object(Object.fromEntries(list.map((step, index) => [index, formOf(step)])))
      : z.unknown().optional();
  const byIndex = (list: unknown): unknown => Object.fromEntries(listOf(list).entries());
  file.parse(z.object({ steps: formsOf(filled.steps), finally: formsOf(filled.finally) }), {
    steps: byIndex(filled.steps),
    finally: byIndex(filled.finally),
  });
  return filled;
}

function formOf(step: unknown): z.ZodType {
  const actions = isMapping(step) ? ACTIONS.filter((action) => action in step) : [];
  const [action, another] = actions;
  if (action && !another) return STEP_SCHEMAS[action];
  const message = another
    ? `has ${actions.join(' and ')}, but a step has one action. Start the next with "- ".`
    : `has no action. Expected one of ${ACTIONS.join(', ')}.`;
  return z.unknown().refine(() => false, message);
}
