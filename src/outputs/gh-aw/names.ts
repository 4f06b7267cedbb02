import picomatch from 'picomatch';
import { escapeRegExp } from '../../util/text.js';
import { isMapping, listOf, parseJson, textOf, textsOf, unique } from '../../util/values.js';
import { labelName, nameKey } from './text.js';

/** Later versions of gh-aw let a label come with a rationale. */
export function namesOf(value: unknown): string[] {
  const names = listOf(value).flatMap((one) => textOf(isMapping(one) ? one.name : one) ?? []);
  return unique(names.map((name) => name.trim()).filter(Boolean));
}

/** Settings can hold a list as one string, when an expression makes it. */
export function settingNames(value: unknown): string[] {
  return namesOf(typeof value === 'string' ? value.split(',') : value);
}

/** A call may give its labels as one text, in JSON or with commas. */
export function labelsIn(value: unknown): string[] {
  const inJson = parseJson(textOf(value));
  return settingNames(Array.isArray(inJson) ? inJson : value);
}

/** The labels that gh-aw makes of what a call asks for. */
export function sanitisedLabels(names: string[]): string[] {
  return namesOf(names.map(labelName));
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

/** Copilot goes by several logins, which differ between asking and reading back. */
export function isCopilot(login: string): boolean {
  return /^copilot(-swe-agent|-pull-request-reviewer)?(\[bot\])?$/i.test(login);
}

/** The name that gh-aw makes of what an agent or a setting asked for. */
export function branchName(asked: string): string {
  return asked
    .replace(/[^\w/.]+/g, '-')
    .slice(0, 128)
    .replace(/^-|-$/g, '');
}

/** Unless told to preserve a name, gh-aw adds a random suffix to it. */
export function isBranchOf(
  found: string,
  { name, exact }: { name: string; exact: boolean },
): boolean {
  return exact
    ? found === name
    : new RegExp(`^${escapeRegExp(name)}-[\\da-f]{16}$`, 'i').test(found);
}

/** gh-aw finds the project field "Due date" by `due_date` too. */
export function fieldKey(name: string): string {
  return name.replace(/[\s_-]+/g, ' ').toLowerCase();
}
