import type { ItemKind } from '../../github/items.js';
import { textOf, textsOf } from '../../util/values.js';
import type { Request } from './request.js';
import { has, type Behaviour } from './versions.js';

export const TRIGGERING = Symbol('the triggering item');

function subjectOfKinds(kinds: ItemKind[], fields: string[]): Subject {
  return { kinds: () => kinds, fields };
}

export const ISSUE = subjectOfKinds(['issue'], ['issue_number', 'item_number']);
export const PULL = subjectOfKinds(['pull request'], ['pull_request_number']);
export const DISCUSSION = subjectOfKinds(['discussion'], ['discussion_number']);
export const ISSUE_OR_PULL = subjectOfKinds(
  ['issue', 'pull request'],
  ['item_number', 'issue_number', 'pull_request_number', 'pull_number'],
);
/** The tools that assign take a pull request's number as an issue's too. */
export const ASSIGNABLE: Subject = { ...ISSUE_OR_PULL, sampleField: 'issue_number' };

/** The number or temporary id that a request acts on, by gh-aw's rules of precedence. */
export function referenceOf(
  { settings, args, version }: Request,
  subject: Subject,
  hasTriggeringItem: boolean,
): string | typeof TRIGGERING {
  const target = textOf(settings.target) ?? 'triggering';
  if (target !== 'triggering' && target !== '*' && target !== '') return target;
  if (target !== '*' && triggerWins(subject, version) && hasTriggeringItem) return TRIGGERING;
  // A handler would read a malformed call's [7] as 7.
  return textsOf(subject.fields.flatMap((field) => args[field])).find(Boolean) ?? TRIGGERING;
}

/** True if we cannot tell whether this gh-aw uses the call's number or the triggering item. */
export function mayIgnoreNumber({ settings, version }: Request, subject: Subject): boolean {
  const target = textOf(settings.target) ?? '';
  const isDefault = target === '' || target === 'triggering';
  return isDefault && triggerWins(subject, version) === undefined;
}

function triggerWins(subject: Subject, version: string | undefined): boolean | undefined {
  const { triggerWins: when = 'defaultTargetIgnoresNumber' } = subject;
  return when === true || has(version, when);
}

/** A temporary id in lower case and without its `#`. Undefined for any other value. */
export function temporaryIdOf(value: unknown): string | undefined {
  return /^#?(aw_\w{3,12})$/i.exec(textOf(value) ?? '')?.[1]?.toLowerCase();
}

/** How a type names the item that it acts on. */
export interface Subject {
  /** The likeliest first. */
  kinds: (request: Request) => ItemKind[];
  /** The arguments that can hold the item's number. */
  fields: string[];
  /** The one of those that a sample uses, if not the first. */
  sampleField?: string;
  /**
   * With the default target, the triggering item is changed even if the call names another: in every
   * version, or in those with this behaviour. By default that is `defaultTargetIgnoresNumber`.
   */
  triggerWins?: true | Behaviour;
}

/** Which item a type of safe output is about. */
export interface Targeting {
  creates?: ItemKind;
  subject?: Subject;
}
