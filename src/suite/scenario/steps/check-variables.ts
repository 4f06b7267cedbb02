import type { ItemKind } from '../../../github/items.js';
import { isWithheld } from '../../../util/environment.js';
import { suggestion, type Path } from '../../strict-file.js';
import { namesIn, soleVariable, textsIn } from '../variables.js';
import { actionOf, type LocatedStep } from './pairs.js';
import type { Action, Step } from './schema.js';

export type Report = (path: Path, message: string) => void;

/** A name that ends in a dot stands for all that start so. */
export const BUILT_IN = ['repository', 'branch', 'tag', 'scratch', 'offline', 'live', 'env.'];

const LOOKALIKE = /(?<!\\)(\$?)\{\{\s*([a-z_][\w-]*)[^{}]*\}\}/gi;

const JSON_VALUES = ['json', 'json.'];

const VALUES: Partial<Record<Action, string[]>> = {
  comment: ['id', 'node-id', 'url'],
  push: ['sha'],
  await: ['run-id', 'run-url'],
  shell: ['exit-code', 'stdout', 'stderr', ...JSON_VALUES],
  http: ['status', 'body', 'headers.', ...JSON_VALUES],
  file: ['exists', 'content', ...JSON_VALUES],
};

/** Where a value may come from the test as it runs. All else is prepared or vetted beforehand. */
const OPEN_PLACES = [
  /^create\.[\w-]+\.(title|body)$/,
  /^(create\.pull-request|push)\.files\.(?!\d+$)/,
  /^comment\.body$/,
  /^dispatch\.inputs\./,
  /^shell\.[1-9]/,
  /^(env|stdin|http|file)\b/,
  /^(expect|only-if|skip-if)\b(?!.*\.jsonpath$)/,
];

/** Those of an item come from `variablesOfItem`. */
export function valuesOf(step: Step): string[] {
  const { id } = step;
  return id === undefined ? [] : (VALUES[actionOf(step)] ?? []).map((value) => `${id}.${value}`);
}

export function variablesOfItem(name: string, kind: ItemKind): string[] {
  const ofPull = kind === 'pull request' ? ['branch'] : [];
  return ['number', 'node-id', 'url', 'title', 'body', ...ofPull].map((one) => `${name}.${one}`);
}

/** `known` are the variables that are set by the time the step runs. */
export function checkVariables(
  { step, section, index }: LocatedStep,
  known: string[],
  report: Report,
): void {
  const check = (name: string, path: Path): void => {
    const problem = problemWith(name, known);
    if (problem) report([section, index, ...path], problem);
  };
  for (const key of ['only-if', 'skip-if'] as const) {
    const names = Object.keys(step[key] ?? {}).filter((name) => !name.includes('{{'));
    for (const name of names) check(name, [key, name]);
  }
  for (const { text, path, isKey } of textsIn(step)) {
    const slip = misspeltIn(text, known);
    if (slip) report([section, index, ...path], slip);
    const isOpen = !isKey && OPEN_PLACES.some((place) => place.test(path.join('.')));
    for (const name of namesIn(text)) {
      if (isOpen || problemWith(name, known)) check(name, path);
      else {
        const message =
          isKey && String(path[0]).endsWith('-if')
            ? `Write ${name} without braces here.`
            : `is needed before the test starts, when {{${name}}} has no value yet. Write it out, or set it under "variables:".`;
        report([section, index, ...path], message);
      }
    }
  }
}

function problemWith(name: string, known: string[]): string | undefined {
  if (name.startsWith('env.') && isWithheld(name.slice('env.'.length))) {
    return `${name} is withheld from steps, like all our tokens. Use another variable.`;
  }
  if (/^[^.]+\.headers\..*[A-Z]/.test(name)) return `Write the header of ${name} in lower case.`;
  const covers = (one: string): boolean =>
    one.endsWith('.') ? name.startsWith(one) && name !== one : name === one;
  if (known.some(covers)) return undefined;
  const names = known.map((one) => one.replace(/\.$/, '.NAME'));
  const siblings = names.filter((one) => one.startsWith(`${name.split('.')[0] ?? ''}.`));
  const hint = suggestion(name, siblings.length > 0 ? siblings : names);
  return `there is no variable ${name} at this step. ${hint}`;
}

/** What is meant as a variable but is none would be taken for plain text. */
function misspeltIn(text: string, known: string[]): string | undefined {
  for (const [written, dollar, root = ''] of text.matchAll(LOOKALIKE)) {
    const isOurs = known.some((name) => name.split('.')[0] === root);
    if (!isOurs || (dollar && root === 'env')) continue;
    if (dollar) return `${written} is GitHub's way of writing it. Drop the "$".`;
    if (soleVariable(written) !== undefined) continue;
    return `${written} is no variable. Write names and indexes with dots, as in {{step.json.items.0}}.`;
  }
  return undefined;
}
