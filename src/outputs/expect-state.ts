import picomatch from 'picomatch';
import { keyOf, type Item } from '../github/items.js';
import { flagOf, isMapping, listOf, textOf, textsOf, unique } from '../suite/values.js';
import { hasFooter } from './markers.js';
import type { Scene, Target } from './scene.js';
import { containsText, isBlank, nameKey, occurrences, sameTitle } from './text.js';
import type { Expectation, Finding, Request } from './types.js';

/* Expectations on an item's own fields, which the families of outputs put together. */

export const NO_ITEM: Finding = { outcome: 'missing', found: 'no such item' };

const NOTHING_ASKED: Finding = { outcome: 'held-before', found: 'its text came out empty' };

export type ItemList = 'labels' | 'assignees';

export function onTarget(
  verify: (target: Target, scene: Scene) => Finding | Promise<Finding>,
): Expectation['verify'] {
  return async (scene) => {
    const target = await scene.target();
    return target ? { url: target.now.url, ...(await verify(target, scene)) } : NO_ITEM;
  };
}

/** What it shows that something holds now, given whether it held before. */
export function proofOn(target: Target, heldBefore: boolean): Finding['outcome'] {
  return target.ours && !heldBefore ? 'proved' : 'held-before';
}

export function expectField(
  aspect: string,
  expected: string,
  read: (item: Item) => string | undefined,
  matches = (found: string): boolean => nameKey(found) === nameKey(expected),
): Expectation {
  return {
    description: `The ${aspect} ${aspect.endsWith('s') ? 'are' : 'is'} ${expected || 'empty'}`,
    expected,
    sets: aspect,
    verify: onTarget((target, scene) => {
      scene.claim(target.now, aspect);
      const found = read(target.now) ?? '';
      const before = target.before && (read(target.before) ?? '');
      if (!matches(found)) return { outcome: found === before ? 'missing' : 'wrong', found };
      return { outcome: proofOn(target, before !== undefined && matches(before)), found };
    }),
  };
}

export function expectTitle(title: string): Expectation {
  return {
    ...expectField('title', title, (item) => item.title),
    description: `The title is "${title}"`,
    verify: (scene) => {
      if (isBlank(title)) return Promise.resolve(NOTHING_ASKED);
      const matches = (found: string): boolean => sameTitle(found, scene.text(title));
      return expectField('title', title, (item) => item.title, matches).verify(scene);
    },
  };
}

export function expectState(state: string): Expectation {
  return expectField('state', state, (item) => item.state);
}

export function expectDraft(draft: boolean): Expectation {
  const word = (isDraft?: boolean): string => (isDraft ? 'draft' : 'ready for review');
  return expectField('review state', word(draft), ({ pull }) => word(pull?.draft));
}

export function expectMember(list: ItemList, name: string, present: boolean): Expectation {
  const aspect = `${list} ${nameKey(name)}`;
  const holds = (item: Item): boolean =>
    item[list].map(nameKey).includes(nameKey(name)) === present;
  return {
    description: `The ${list} ${present ? 'include' : 'no longer include'} ${name}`,
    expected: present ? name : `no ${name}`,
    sets: aspect,
    verify: onTarget((target, scene) => {
      const { now, before } = target;
      scene.claim(now, aspect);
      const found = now[list].join(', ') || 'none';
      if (holds(now)) return { outcome: proofOn(target, before ? holds(before) : !present), found };
      const untouched = now[list].join() === before?.[list].join();
      return { outcome: untouched ? 'missing' : 'wrong', found };
    }),
  };
}

/** For a call that replaces the whole list. */
export function expectList(list: ItemList, names: unknown): Expectation[] {
  const spell = (members: string[]): string => members.map(nameKey).sort().join(', ');
  return names === undefined
    ? []
    : [expectField(list, spell(namesOf(names)), (item) => spell(item[list]))];
}

/** `operation` is gh-aw's: `replace`, `append`, `prepend` or `replace-island`. */
export function expectBody(text: string, operation: string): Expectation {
  return {
    description:
      operation === 'replace' ? 'The body is the text' : `The body gains the text (${operation})`,
    expected: text,
    [operation === 'replace' ? 'sets' : 'addsTo']: 'body',
    verify: onTarget((target, scene) => {
      scene.claim(target.now, 'body');
      const { now, before } = target;
      const change = { key: keyOf(now), url: now.url, before: before?.body, now: now.body };
      const finding = verifyBodyChange(scene, change, text, operation);
      const isProof = finding.outcome === 'proved';
      return isProof ? { ...finding, outcome: proofOn(target, false) } : finding;
    }),
  };
}

export function verifyBodyChange(
  scene: Scene,
  body: { key: string; url: string; before?: string; now: string },
  template: string,
  operation: string,
): Finding {
  const { before, now } = body;
  const text = scene.text(template);
  if (isBlank(text)) return NOTHING_ASKED;
  const seen = { found: now, url: body.url };
  if (now.trim() === before?.trim()) {
    return { ...seen, outcome: containsText(now, text) ? 'held-before' : 'missing' };
  }
  const kept = before && operation !== 'replace' ? occurrences(before, text) : 0;
  const copies = Array.from({ length: occurrences(now, text) - kept }, (_, index) => ({
    key: `${body.key} body ${index} ${text}`,
    description: 'a second copy of the text in a body',
    url: body.url,
  }));
  const [copy] = scene.evidence.notice(copies);
  if (!copy) return { ...seen, outcome: 'wrong' };
  scene.evidence.claim(copy.key);
  const isPlaced = before === undefined || keepsPlace(before.trim(), now, text, operation);
  const isFooterOff = flagOf(scene.request.settings.footer) === false;
  const hasStrayFooter =
    isFooterOff && hasFooter(now, scene.record.run.id) && !hasFooter(text, scene.record.run.id);
  return { ...seen, outcome: isPlaced && !hasStrayFooter ? 'proved' : 'wrong' };
}

function keepsPlace(before: string, now: string, text: string, operation: string): boolean {
  const start = now.indexOf(before);
  if (operation === 'replace') return before === '' || start < 0;
  if (start < 0) return false;
  const side = operation === 'prepend' ? now.slice(0, start) : now.slice(start + before.length);
  return containsText(side, text);
}

/** Later versions of gh-aw let a label come with a rationale. */
export function namesOf(value: unknown): string[] {
  const names = listOf(value).flatMap((one) => textOf(isMapping(one) ? one.name : one) ?? []);
  return unique(names.map((name) => name.trim()).filter(Boolean));
}

/** Settings can hold a list as one string, when an expression makes it. */
export function settingNames(value: unknown): string[] {
  return namesOf(typeof value === 'string' ? value.split(',') : value);
}

/** The names that a configuration lets through. The others must not land. */
export function permitted(names: string[], allowed: unknown, blocked?: unknown): string[] {
  const matches = (name: string, globs: string[]): boolean =>
    globs.some(
      (glob) =>
        nameKey(glob) === nameKey(name) ||
        (glob.includes('*') && picomatch.isMatch(name, glob, { nocase: true, bash: true })),
    );
  const allowList = textsOf(allowed);
  return names.filter(
    (name) =>
      (allowList.length === 0 || matches(name, allowList)) && !matches(name, textsOf(blocked)),
  );
}

/** An expectation for an optional argument. */
export function given(value: unknown, expect: (text: string) => Expectation): Expectation[] {
  const text = textOf(value);
  return text === undefined ? [] : [expect(text)];
}

/** The same, for a field that the settings can turn off. */
export function enabled(
  { settings, args }: Request,
  field: string,
  expect: (text: string) => Expectation,
): Expectation[] {
  return flagOf(settings[field]) === false ? [] : given(args[field], expect);
}
