import { describe, expect, it } from 'vitest';
import { parseActionsWorkflow } from '../../src/suite/yaml.js';
import { parseYaml } from '../../src/util/yaml.js';

it('gives each reader of a text its own value', () => {
  (parseYaml('[1, .inf]') as number[]).pop();
  expect(parseYaml('[1, .inf]')).toEqual([1, Infinity]);
});

it.each(['<<: { a: 1 }', '? <<\n: { a: 1 }'])(
  'merges for gh-aw and not for Actions: %j',
  (text) => {
    expect(parseYaml(text)).toEqual({ a: 1 });
    expect(parseActionsWorkflow(text, 'f')).toEqual({ '<<': { a: 1 } });
  },
);

describe('an Actions workflow', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

  it.each([
    'on: [yes, 010, 0o10, 0x1F, -0x1F, 0b11, -2, 1_000, 1.10, 1e3, 2026-01-01, ~, True, "\\u00e9", \'1\']',
    'run: |\n  a &b *c 2>&1\n\n   d\nif: >-\n  e\n  f\nempty:\n',
    'on:\n  push:\n    paths: [\n      a,\n    ]',
    '__proto__: { a: 1 }',
    'a: &one { b: 1 }\nc: *one',
  ])('has the value that frontmatter has: %j', (text) => {
    expect(parseActionsWorkflow(text, 'f')).toEqual(parseYaml(text));
  });

  it.each([
    ['a: 1\na: 2', 'f:2: duplicated mapping key. Correct the YAML.'],
    ['a: 1\nif: !cancelled()', /f:\d: unknown tag/],
    ['a: 1\nb: *c', 'f:2: unidentified alias "c"'],
    ['a: 1\n---\nb: 2', 'f:1: expected a single document'],
    ['a: &a [*a]', 'f:1: values are nested over 100 deep'],
    [['a0: &a0 []', ...doubling].join('\n'), 'f:1: YAML aliases are limited'],
    [`a: &a { ${'k'.repeat(900)}: 1 }\nb: [${'*a,'.repeat(2000)}]`, 'aliases are limited'],
    [`a: 1\nb: ${'['.repeat(20_000)}`, 'f:2: nesting exceeded'],
  ])('is refused with its file and line: %#', (text, message) => {
    expect(() => parseActionsWorkflow(text, 'f')).toThrow(message);
  });
});
