import type { ItemKind } from '../github/items.js';
import { isWithheld } from '../options/environment.js';
import { ITEM_KEYS, ITEM_KINDS } from '../scenario/given.js';
import { suggestion, type Path } from '../suite/strict-file.js';
import { isMapping } from '../suite/values.js';
import { actionOf, createdBy, type Placed } from './moves.js';
import type { Action, Step } from './schema.js';
import { variablesIn } from './variables.js';

export type Report = (path: Path, message: string) => void;

/** A name that ends in a dot stands for all that start so. */
export const BUILT_IN = ['repository', 'branch', 'tag', 'scratch', 'offline', 'live', 'env.'];

const JSON_VALUES = ['json', 'json.'];

const VALUES: Partial<Record<Action, string[]>> = {
  comment: ['id', 'node-id', 'url'],
  push: ['sha'],
  await: [
    'run-id',
    'run-url',
    ...ITEM_KINDS.flatMap((kind) => valuesOfItem(kind).map((one) => `${ITEM_KEYS[kind]}.${one}`)),
  ],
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

export function valuesOf(step: Step): string[] {
  const { id } = step;
  const values = 'create' in step ? valuesOfItem(createdBy(step).kind) : VALUES[actionOf(step)];
  return id === undefined ? [] : (values ?? []).map((value) => `${id}.${value}`);
}

/** `known` are the variables that are set by the time the step runs. */
export function checkVariables(
  { step, section, index }: Placed,
  known: string[],
  report: Report,
): void {
  const check = (name: string, path: Path): void => {
    const problem = problemWith(name, known);
    if (problem) report([section, index, ...path], problem);
  };
  for (const key of ['only-if', 'skip-if'] as const) {
    for (const name of Object.keys(step[key] ?? {})) check(name, [key, name]);
  }
  for (const { text, path, isKey } of textsIn(step, [])) {
    const isOpen = !isKey && OPEN_PLACES.some((place) => place.test(path.join('.')));
    for (const name of variablesIn(text)) {
      if (isOpen || problemWith(name, known)) check(name, path);
      else if (isKey && /-if$/.test(String(path[0]))) continue;
      else {
        const message = `is needed before the test starts, when {{${name}}} has no value yet. Write it out, or set it under "variables:".`;
        report([section, index, ...path], message);
      }
    }
  }
}

function problemWith(name: string, known: string[]): string | undefined {
  if (name.startsWith('env.') && isWithheld(name.slice('env.'.length))) {
    return `${name} is withheld from steps, like all our tokens. Use another variable.`;
  }
  const covers = (one: string): boolean =>
    one.endsWith('.') ? name.startsWith(one) && name !== one : name === one;
  if (known.some(covers)) return undefined;
  const names = known.map((one) => one.replace(/\.$/, '.NAME'));
  const siblings = names.filter((one) => one.startsWith(`${name.split('.')[0] ?? ''}.`));
  const hint = suggestion(name, siblings.length > 0 ? siblings : names);
  return `there is no variable ${name} at this step. ${hint}`;
}

function valuesOfItem(kind: ItemKind): string[] {
  const ofPull = kind === 'pull request' ? ['branch'] : [];
  return ['number', 'node-id', 'url', 'title', 'body', ...ofPull];
}

function textsIn(value: unknown, path: Path): { text: string; path: Path; isKey?: boolean }[] {
  if (typeof value === 'string') return [{ text: value, path }];
  if (Array.isArray(value)) return value.flatMap((one, index) => textsIn(one, [...path, index]));
  return Object.entries(isMapping(value) ? value : {}).flatMap(([key, member]) => [
    { text: key, path: [...path, key], isKey: true },
    ...textsIn(member, [...path, key]),
  ]);
}
