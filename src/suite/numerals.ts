import { isScalar, visit, type Document } from 'yaml';
import { isMapping } from '../support/values.js';

/** What YAML takes for a number that is spelt otherwise as text, such as `1.10`, `007` or `1e3`. */
export class Numeral {
  readonly text: string;
  readonly value: number;

  constructor(text: string, value: number) {
    this.text = text;
    this.value = value;
  }
}

const STEP = '(steps|finally)/\\d+';
const FIELD = '(title|body|labels|assignees|comments|stdout|stderr|content|headers)';

/** The places in a scenario or the config that take a number for its text. */
const TEXT = new RegExp(
  `^(${[
    `(tests/[^/]*/|${STEP}/dispatch/)?inputs`,
    'variables|engines',
    `${STEP}/(shell|env|http/headers)`,
    `(${STEP}/)?expect/([\\w-]+/(\\d+/)?)?${FIELD}`,
    `${STEP}/(only|skip)-if/(?![\\w-]+\\.json\\b)[^/]*`,
  ].join('|')})/`,
);

/** Puts a `Numeral` in place of each such value. A key is always text. */
export function markNumerals(document: Document): void {
  visit(document, (place, node) => {
    if (!isScalar(node) || typeof node.value !== 'number') return;
    const { value, source = String(value) } = node;
    if (source !== String(value)) {
      node.value = place === 'key' ? source : new Numeral(source, value);
    }
  });
}

/** Makes each `Numeral` its text or its number. Only its place tells, and a variable has several. */
export function settleNumerals(value: unknown, place = '', isJson = false): unknown {
  if (value instanceof Numeral) return !isJson && TEXT.test(place) ? value.text : value.value;
  if (Array.isArray(value)) {
    return value.map((member, index) => settleNumerals(member, `${place}${index}/`, isJson));
  }
  if (!isMapping(value)) return value;
  const selectsJson = isJson || 'jsonpath' in value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      key,
      settleNumerals(member, `${place}${key.replaceAll('/', ' ')}/`, selectsJson),
    ]),
  );
}
