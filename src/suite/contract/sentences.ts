import { outputType, toolName } from '../../outputs/index.js';
import { WRITERS } from './defaults.js';
import type { Rule } from './rules.js';
import type { Setting } from './schema.js';

/** How one setting differs. For `gained`, `lost` and `changed`, a list has only those members. */
export interface Difference {
  kind: 'gained' | 'lost' | 'changed' | 'opened' | 'closed' | 'replaced';
  was: string[];
  now: string[];
  isList?: boolean;
}

const FOR_LISTS: Record<Difference['kind'], string> = {
  gained: '{setting} now has {now}',
  lost: '{setting} no longer has {was}',
  changed: '{setting} has {now} in place of {was}',
  opened: '{setting} now allows anything, not only {was}',
  closed: '{setting} now allows only {now}, was anything',
  replaced: '{setting} is {now}, was {was}',
};

export function sentenceOf(difference: Difference, setting: Setting, rule: Rule): string {
  const [section, output = ''] = setting;
  const phrase = inWords(output);
  const things = /^(?:create|add) (?!labels)(.*)/.exec(phrase)?.[1] ?? `${output} calls`;
  const words: Record<string, string | undefined> = {
    was: describe(difference.was, rule),
    now: describe(difference.now, rule),
    key: setting.at(-1),
    owner: setting.at(-2),
    setting: setting.slice(section === 'network' || section === 'on' ? 0 : 1).join('.'),
    do: phrase,
    things: difference.now.join() === '1' ? things.replace(/s$/, '') : things,
  };
  return templateOf(difference, rule).replace(/\{(\w+)\}/g, (_, word: string) => words[word] ?? '');
}

function templateOf({ kind, was, now, isList }: Difference, rule: Rule): string {
  if (kind === 'replaced') return FOR_LISTS.replaced;
  const lost = rule.gained?.replace('now ', 'no longer ').replace('{now}', '{was}');
  const own = { lost, ...rule }[kind] ?? (isList ? FOR_LISTS[kind] : rule.changed);
  if (own) return own;
  if (now.length === 0) return `{setting} is no longer set${was.length > 0 ? ', was {was}' : ''}`;
  return was.length > 0 ? '{setting} is {now}, was {was}' : '{setting} is now {now}';
}

function describe(values: string[], { list }: Rule): string {
  if (list === 'terms') return values.join(' && ');
  if (values.length === 0) return 'nothing';
  const areWriters = values.toSorted().join() === WRITERS.join();
  return areWriters ? 'writers' : values.join(', ') || 'empty';
}

/** Such as "merge pull requests". */
function inWords(output: string): string {
  const [, tracker, action = output] = /^(jira|linear|ado)-(.*)/.exec(output) ?? [];
  const words = action.replaceAll('-', ' ').replace(/(ch|sh|x)$/, '$1e');
  const phrase =
    outputType(toolName(output)).inWords ?? (words.endsWith('s') ? words : `${words}s`);
  return tracker ? `${phrase} in ${tracker}` : phrase;
}
