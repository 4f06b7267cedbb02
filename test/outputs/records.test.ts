import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { OUTPUT_TYPES, toolKey, toolName } from '../../src/outputs/index.js';

/**
 * The offline GitHub has records of its own. An assumption is a belief about how GitHub treats one
 * particular output, so it has to name that.
 */
const MAY_NAME_TYPES = /^src\/(outputs\/(index\.ts|records\/)|offline\/|runner\/assumptions\/)/;

const TOOLS = Object.keys(OUTPUT_TYPES);
const QUOTED = `(?<=['"\`])(${[...TOOLS, ...TOOLS.map(toolKey)].join('|')})(?=['"\`])`;
/** As a key or in a regular expression. Messages spell a type with dashes, and may. */
const BARE = `\\b(${TOOLS.filter((name) => name.includes('_')).join('|')})\\b`;

function typesNamedIn(code: string): string[] {
  const withoutComments = code.replace(/^\s*(\/\/|\/?\*).*/gm, '');
  return withoutComments.match(new RegExp(`${QUOTED}|${BARE}`, 'g')) ?? [];
}

describe('the records of safe outputs', () => {
  it('are the only code that names a type: other code reads a field of the record', () => {
    const offenders = readdirSync('src', { recursive: true, encoding: 'utf8' })
      .map((file) => `src/${file.replaceAll('\\', '/')}`)
      .filter((file) => file.endsWith('.ts') && !MAY_NAME_TYPES.test(file))
      .flatMap((file) =>
        typesNamedIn(readFileSync(file, 'utf8')).map((name) => `${file}: ${name}`),
      );
    expect(offenders).toEqual([]);
  });

  it.each([
    ["if (type === 'add_labels') run();", ['add_labels']],
    ['const key = `add-labels`;', ['add-labels']],
    ['const table = { add_labels: 1 };', ['add_labels']],
    ['/^add_labels$/.test(type);', ['add_labels']],
    ["warn('Declare add-labels first.');", []],
    ['// Unlike add_labels', []],
  ])('sees the names in %s', (code, names) => {
    expect(typesNamedIn(code)).toEqual(names);
  });

  it('are found by each of their spellings', () => {
    for (const [name, { aliases = [] }] of Object.entries(OUTPUT_TYPES)) {
      for (const spelling of [name, ...aliases]) expect(toolName(toolKey(spelling))).toBe(name);
    }
  });
});
