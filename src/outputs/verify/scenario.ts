import type { Item } from '../../github/items.js';
import { ITEM_KEYS, type OutputFields } from '../../model/expect.js';
import { listMatchers, type Matchers } from '../../model/matchers.js';
import { textsOf } from '../../util/values.js';
import { onTarget, proofOn, type Expectation } from '../expect/expectation.js';
import { unescaped } from '../gh-aw/markdown.js';
import type { Request } from '../gh-aw/request.js';
import { nameKey } from '../gh-aw/text.js';
import { outputTypeOf, toolKey } from '../index.js';
import { describeMatchers, hasForbidden, match } from '../matchers/match.js';
import { allowingSuggestion } from './suggestions.js';

/** What a scenario can say about an item, and the aspect that each field is to an expectation. */
const ITEM_FIELDS = {
  title: { aspect: 'title', read: (item: Item) => item.title },
  body: { aspect: 'body', read: (item: Item) => unescaped(item.body) },
  labels: { aspect: 'labels', read: (item: Item) => item.labels },
  assignees: { aspect: 'assignees', read: (item: Item) => item.assignees },
  state: { aspect: 'state', read: (item: Item) => item.state },
  draft: { aspect: 'review state', read: (item: Item) => item.pull?.draft },
  target: { aspect: 'kind', read: (item: Item) => ITEM_KEYS[item.kind] },
};

export type ItemField = keyof typeof ITEM_FIELDS;

/** GitHub knows a label or a user in any case, so a member takes the spelling that the matchers use. */
export function readField(item: Item, field: ItemField, matchers: Matchers): unknown {
  const value = ITEM_FIELDS[field].read(item);
  if (!Array.isArray(value)) return value;
  const written = listMatchers(matchers).flatMap(({ matches, jsonpath, ...names }) =>
    textsOf(Object.values(names).flat()),
  );
  return value.map((name) => written.find((one) => nameKey(one) === nameKey(name)) ?? name);
}

/** What follows from a request, as its scenario amends it. `all` are the test's requests. */
export function expectationsOf(request: Request, all: Request[]): Expectation[] {
  const fields = fieldsFor(request, all);
  let expectations = outputTypeOf(request)
    .expect(request)
    .map((one) => allowingSuggestion(request, one));
  for (const [field, matchers] of givenFields(fields)) {
    const post = field === 'body' ? expectations.find(({ matching }) => matching) : undefined;
    const replaced = expectations.filter((one) => replaces(matchers) && concerns(one, field));
    expectations = post?.matching
      ? expectations.with(expectations.indexOf(post), post.matching(matchers, replaces(matchers)))
      : [
          ...expectations.filter((one) => !replaced.includes(one)),
          expectMatch(field, matchers, replaced),
        ];
  }
  return fields.arguments === undefined
    ? expectations
    : [...expectations, expectArguments(request, fields.arguments)];
}

export function givenFields(fields: OutputFields): [ItemField, Matchers][] {
  return (Object.keys(ITEM_FIELDS) as ItemField[]).flatMap((field) => {
    const matchers = fields[field];
    return matchers === undefined ? [] : [[field, matchers]];
  });
}

/** The changes that matchers account for. Any other member of a list is still unexpected. */
export function aspectsOf(field: ItemField, matchers: Matchers): string[] {
  const { aspect } = ITEM_FIELDS[field];
  const isList = field === 'labels' || field === 'assignees';
  return listMatchers(matchers).flatMap(({ contains, 'not-contains': absent, ...whole }) => {
    if (!isList) return replaces(matchers) ? [aspect] : [];
    const members = textsOf([contains, absent].flat()).map((name) => `${aspect} ${nameKey(name)}`);
    return Object.keys(whole).some((key) => key !== 'jsonpath') ? [aspect] : members;
  });
}

export function fieldsFor(request: Request, all: Request[]): OutputFields {
  const { expected = 'none', type } = request;
  if (!Array.isArray(expected)) return typeof expected === 'string' ? {} : expected;
  return expected[all.filter((one) => one.type === type).indexOf(request)] ?? {};
}

/** Matchers replace the sample's own expectation, unless they only say what must be absent, or come first. */
function replaces(matchers: Matchers): boolean {
  return listMatchers(matchers).some((matcher) =>
    Object.keys(matcher).some((key) => !['not-contains', 'starts-with', 'jsonpath'].includes(key)),
  );
}

function concerns({ sets, addsTo }: Expectation, field: ItemField): boolean {
  return `${sets ?? addsTo ?? ''} `.startsWith(`${ITEM_FIELDS[field].aspect} `);
}

function expectMatch(field: ItemField, matchers: Matchers, replaced: Expectation[]): Expectation {
  const { read } = ITEM_FIELDS[field];
  return {
    description: `The ${field}: ${describeMatchers(matchers)}`,
    expected: describeMatchers(matchers),
    wrongWithoutIt: true,
    verify: onTarget(async (target, context) => {
      // The replaced expectations still claim what the request changed.
      for (const expectation of replaced) await expectation.verify(context);
      for (const aspect of aspectsOf(field, matchers)) context.claim(target.now, aspect);
      const { now, before } = target;
      const value = readField(now, field, matchers);
      const { holds, found } = match(matchers, value);
      const forbidden = hasForbidden(matchers, value);
      const isUntouched = before && JSON.stringify(read(before)) === JSON.stringify(read(now));
      if (!holds) return { outcome: isUntouched ? 'missing' : 'wrong', found, forbidden };
      return { outcome: proofOn(target, isUntouched ?? false), found };
    }),
  };
}

export function describeArguments(type: string, matchers: Matchers): string {
  return `The arguments of the ${toolKey(type)}: ${describeMatchers(matchers)}`;
}

function expectArguments({ type, args }: Request, matchers: Matchers): Expectation {
  return {
    description: describeArguments(type, matchers),
    expected: describeMatchers(matchers),
    wrongWithoutIt: true,
    verify() {
      const { holds, found } = match(matchers, args);
      const forbidden = hasForbidden(matchers, args);
      return { outcome: holds ? 'held-before' : 'wrong', found, forbidden };
    },
  };
}
