import { mappingOf, mapValues, type Mapping } from '../../../util/values.js';
import { textOf } from '../fields.js';

const LAST_CHARACTER = /[a-z\d](?=[^a-z\d]*$)/i;

/** Changes one character of every line, so that the text neither equals nor contains the original. */
export function misspell(text: string): string {
  const changed = text
    .split(/(#aw_\w+|\n)/)
    .map((part) => (part.startsWith('#aw_') ? part : part.replace(LAST_CHARACTER, another)))
    .join('');
  return changed === text ? 'other' : changed;
}

function another(character: string): string {
  if (/\d/.test(character)) return character === '1' ? '2' : '1';
  return character.toLowerCase() === 'x' ? 'q' : 'x';
}

/** Changes every value of the mapping under `key`. Returns nothing if it is empty. */
export function corruptValues<T extends Mapping>(item: T, key: string): T | undefined {
  const values = mapValues(mappingOf(item[key]), (value) => {
    if (typeof value === 'boolean') return !value;
    return typeof value === 'number' ? value + 1 : misspell(textOf(value));
  });
  return Object.keys(values).length > 0 ? { ...item, [key]: values } : undefined;
}
