import { describe, expect, it } from 'vitest';
import { parseYaml } from '../../src/util/yaml.js';

it('gives each reader of a text its own value', () => {
  (parseYaml('[1, .inf]') as number[]).pop();
  expect(parseYaml('[1, .inf]')).toEqual([1, Infinity]);
});

it.each(['<<: { a: 1 }', '? <<\n: { a: 1 }'])('merges only for who asks, in %j', (text) => {
  const values = [false, true, false].map((merge) => parseYaml(text, { merge }));
  expect(values).toEqual([{ '<<': { a: 1 } }, { a: 1 }, { '<<': { a: 1 } }]);
});

describe('a generated file', () => {
  const HEADER = '# DO NOT EDIT\n';

  it.each([
    'on: [yes, 010, 0o10, 1_000, 1.10, 1e3, 2026-01-01, ~, True, "\\u00e9", \'1\']',
    'run: |\n  a &b *c 2>&1\n\n   d\nif: >-\n  e\n  f\nempty:\n',
    '__proto__: { a: 1 }',
    'a: &one { b: 1 }\nc: *one\nd: { <<: *one }',
    'a: !unknown b',
  ])('has the value that any other has: %j', (text) => {
    expect(parseYaml(HEADER + text, { merge: true })).toEqual(parseYaml(text, { merge: true }));
  });

  it.each([
    ['a: 1\na: 2', 'set twice'],
    ['a: &a [*a]', 'inside its own anchor'],
    [`a: &a x\nb: [${'*a,'.repeat(1001)}]`, 'aliases are limited'],
    ['['.repeat(102) + ']'.repeat(102), 'nested over'],
    ['a: "b\nc"', 'quote'],
  ])('is refused as any other is: %#', (text, message) => {
    expect(() => parseYaml(HEADER + text)).toThrow(message);
  });
});
