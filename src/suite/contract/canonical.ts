import { sha256 } from '../../util/sha256.js';
import { clip } from '../../util/text.js';
import { flagOf, isMapping, listOf, mappingOf, textOf, type Mapping } from '../../util/values.js';
import { conditionOf, termsOf } from './conditions.js';
import { presentNameOf, UNLIMITED } from './defaults.js';
import { bySetting, type Setting } from './schema.js';

/** A longer text, or one of several lines, is recorded as a digest. */
const LONGEST_TEXT = 120;
const LONGEST_NAME = 40;
const HOURS = { h: 1, d: 24, w: 168, m: 720, y: 8760 };
const FOOTERS = new Map<unknown, boolean>([
  ['always', true],
  ['none', false],
]);

const isHarmless = bySetting({
  '**.env|with|headers.*': false,
  'safe-outputs.*.samples': true,
});

/** For these, `{ enabled: X }` is the long form of `X`. */
const hasSwitch = bySetting({
  'safe-outputs.threat-detection': true,
  'safe-outputs.add-comment.hide-older-comments': true,
});

/** Bulky parts become digests, and some values have spellings of their own. */
const readerOf = bySetting<(value: unknown) => unknown>({
  'on.if': (condition) => condition,
  'steps.jobs.*': jobOf,
  'safe-outputs.jobs|scripts|actions.*': jobOf,
  'tools.mcp-scripts.*': jobOf,
  'steps.*steps': stepsOf,
  '**.steps|post-steps': stepsOf,
  'safe-outputs.messages': digestOf,
  'settings.evals|graders|experiments': digestOf,
  'safe-outputs.*.max': (max) => (Number(max) === -1 ? UNLIMITED : scalarOf(max)),
  'safe-outputs.*.expires': durationOf,
  'safe-outputs.*.footer': (footer) => FOOTERS.get(footer) ?? scalarOf(footer),
  'settings.max-*-credits': creditsOf,
});

/** One spelling of a setting. A key with no value, or with an empty mapping, becomes `true`. */
export function canonical(value: unknown, setting: Setting): unknown {
  const reader = readerOf(setting);
  if (reader) return reader(value);
  if (Array.isArray(value)) {
    if (!value.some(isMapping)) return value.map((member) => shortText(textOf(member) ?? ''));
    return canonical(value.length === 1 ? value[0] : byName(value, nameOfEntry), setting);
  }
  if (!isMapping(value)) return scalarOf(value, setting);
  const { enabled, ...others } = value;
  const isOn = hasSwitch(setting) && flagOf(enabled);
  if (isOn === false) return false;
  const entries = canonicalEntries(isOn ? others : value, setting);
  return Object.keys(entries).length > 0 ? entries : true;
}

export function canonicalEntries(mapping: Mapping, setting: Setting): Mapping {
  const entries = Object.entries(mapping).flatMap(([written, value]): [string, unknown][] => {
    const key = presentNameOf([...setting, written]) ?? written;
    const isProse = key === 'description' && typeof value === 'string';
    if (value === undefined || (isHarmless([...setting, key]) ?? isProse)) return [];
    return [[key, canonical(value, [...setting, key])]];
  });
  return Object.fromEntries(entries);
}

/** What a contract calls a step, or an entry of a list such as `checkout`. */
export function nameOfEntry(entry: unknown): string {
  const { name, id, uses, run, repository, path, key } = mappingOf(entry);
  const action = textOf(uses)?.replace(/@.*/, '');
  const command = textOf(run) && withoutComments(textOf(run) ?? '').split('\n')[0];
  const names = [name, id, action, command, repository, path, key].map(textOf);
  return clip(names.find(Boolean) ?? digestOf(entry), LONGEST_NAME);
}

function byName(entries: unknown[], nameOf: (entry: unknown) => string): Mapping {
  const named = new Map<string, unknown>();
  for (const entry of entries) {
    let name = nameOf(entry);
    for (let count = 2; named.has(name); count++) name = `${nameOf(entry)} (${count})`;
    named.set(name, entry);
  }
  return Object.fromEntries(named);
}

function stepsOf(steps: unknown): Mapping {
  const named = Object.entries(byName(listOf(steps), nameOfEntry));
  return Object.fromEntries(named.map(([name, step]) => [name, digestOfStep(step)]));
}

export function digestOfStep(step: unknown): string {
  return digestOf({ ...mappingOf(step), name: undefined });
}

/** A job's permissions stay readable. */
function jobOf(job: unknown): Mapping {
  const { permissions, description, steps, ...rest } = mappingOf(job);
  const digest = digestOf(isMapping(job) ? [rest, listOf(steps).map(digestOfStep)] : job);
  return permissions ? { permissions: permissionsOf(permissions), digest } : { digest };
}

export function permissionsOf(written: unknown): Mapping {
  const level = /^(read|write)(-all)?$/.exec(textOf(written) ?? '')?.[1];
  return level ? { all: level } : mappingOf(written);
}

function scalarOf(value: unknown, setting: Setting = []): unknown {
  if (typeof value !== 'string') return value ?? true;
  if (String(Number(value)) === value && Number.isFinite(Number(value))) return Number(value);
  if (setting.includes('protected-files')) return value.replaceAll('_', '-');
  return flagOf(value) ?? shortText(value);
}

function shortText(written: string): string {
  const text = withPlainExpressions(written.replace(/\n+$/, ''));
  return text.length > LONGEST_TEXT || text.includes('\n') ? digestOf(text) : text;
}

function withPlainExpressions(text: string): string {
  return text.replace(/\$\{\{(?:(?!\$\{\{|\}\})[^])*\}\}/g, (one) => `\${{ ${conditionOf(one)} }}`);
}

/** A bare number counts days. */
function durationOf(value: unknown): unknown {
  const [, count, unit] = /^(\d+)([hdwmy])?$/.exec(textOf(value)?.toLowerCase() ?? '') ?? [];
  if (!count) return scalarOf(value);
  const hours = Number(count) * HOURS[(unit ?? 'd') as keyof typeof HOURS];
  return hours % HOURS.d === 0 ? `${hours / HOURS.d}d` : `${hours}h`;
}

function creditsOf(value: unknown): unknown {
  const [, count, unit] = /^(\d+)([km])$/.exec(textOf(value)?.toLowerCase() ?? '') ?? [];
  if (count) return Number(count) * (unit === 'k' ? 1e3 : 1e6);
  return isMapping(value) ? canonical(value, []) : scalarOf(value);
}

/** The order of keys, quoting, and the comments of a script do not change it. */
function digestOf(value: unknown): string {
  const json = JSON.stringify(value, (key, member: unknown) => {
    if (isMapping(member)) {
      const entries = Object.entries(member).sort(([one], [other]) => (one < other ? -1 : 1));
      return Object.fromEntries(entries);
    }
    const text = textOf(member);
    if (text === undefined) return member;
    if (key === 'if') return termsOf(text).join(' && ');
    return withPlainExpressions(key === 'run' ? withoutComments(text) : text).trimEnd();
  });
  return `sha-${sha256(json).slice(0, 10)}`;
}

/** Actions fills in an expression even in a comment, and a comment or space cuts off a continued line. */
function withoutComments(script: string): string {
  const isCode = (line: string, index: number, lines: string[]): boolean =>
    !/^\s*(#(?!!)|$)/.test(line) ||
    line.includes('${{') ||
    /^\s*[^\s#].*\\$/.test(lines[index - 1] ?? '');
  const trimmed = (line: string): string => (line.trimEnd().endsWith('\\') ? line : line.trimEnd());
  return script.split('\n').filter(isCode).map(trimmed).join('\n');
}
