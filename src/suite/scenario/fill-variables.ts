import { z } from 'zod';
import { ITEM_KINDS } from '../../model/expect.js';
import { unique, type Mapping } from '../../util/values.js';
import { suggestion, type Path, type StrictFile } from '../strict-file.js';
import { numberVariable } from './numbers.js';
import { enginesSchema, type Definition } from './schema.js';
import { filledIn, unescaped, variablesIn } from './variables.js';

/** To YAML, a bare `{{name}}` is a mapping whose key is a mapping. */
export function checkQuotes(file: StrictFile, value: unknown = file.values, path: Path = []): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const name = member === null ? /^\{ ?([\w.-]+) ?\}$/.exec(key)?.[1] : undefined;
    if (name) throw file.error(path, `Put it in quotes: '{{${name}}}'.`);
    checkQuotes(file, member, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** Refuses unfilled variables. Only item numbers in samples may remain at this point. */
export function withoutVariables(file: StrictFile, definition: Definition): Definition {
  const { given, inputs, expect, stubs, samples, calls, workflows } = definition;
  const numbers = ITEM_KINDS.map(numberVariable);
  const [unfilled] = [
    ...variablesIn({ given, inputs, expect, stubs }),
    ...variablesIn({ samples, calls, workflows }).filter(({ name }) => !numbers.includes(name)),
  ];
  if (!unfilled) return { ...definition, ...unescaped({ given, inputs, expect }) };
  const { name, path } = unfilled;
  const known = [...numbers, 'engine', ...variablesOfEngines(definition)];
  const advice = numbers.includes(name)
    ? 'Only samples can use it.'
    : name === 'engine'
      ? 'Add "engines:".'
      : suggestion(name, known);
  throw file.error(
    path,
    `{{${name}}} has no value here. ${advice} For the text itself, write \\{{${name}}}.`,
  );
}

function variablesOfEngines({ engines = [] }: Definition): string[] {
  return Array.isArray(engines) ? [] : Object.keys(Object.values(engines)[0] ?? {});
}

/** The scenario once for each of its engines, with that engine's values filled in. */
export function variantsOf(file: StrictFile): { engine?: string; values: unknown }[] {
  const { engines } = file.parse(z.object({ engines: enginesSchema.optional() }));
  if (!engines) return [{ values: file.values }];
  const each: [string, Mapping][] = Array.isArray(engines)
    ? unique(engines).map((engine) => [engine, {}])
    : Object.entries(engines).map(([engine, own]) => [engine, own ?? {}]);
  const names = unique(each.flatMap(([, own]) => Object.keys(own)));
  return each.map(([engine, own]) => {
    const missing = names.find((name) => !Object.hasOwn(own, name));
    if (missing) throw file.error(['engines', engine], `has no ${missing}, as the others do.`);
    return { engine, values: filledIn(file.values, { ...own, engine }) };
  });
}
