import { UNKNOWN } from '../suite/expressions.js';
import { escapeRegExp } from '../support/text.js';

/*
 * gh-aw sanitises what an agent writes, in ways that vary with its version and configuration. So we
 * do not predict the result: both texts are reduced to a form that the sanitiser does not change.
 */

const LOOK_ALIKES = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN_TWINS = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';
const ENTITIES: Record<string, string> = { commat: '@', gt: '>', lt: '<', amp: '&' };

const LINK =
  /(?:\b(?:https?|ftp|file|ssh|git):\/\/|(?<=^|[\s([{"'])\/\/(?=\w)|\b(?:data|javascript|vbscript|about|mailto|tel):)\S+/i;
const REDACTED = String.raw`\((?:[^\s()/]+/)?redacted\)\S*`;
const TRUNCATION_NOTE = /\s*\[Content truncated due to [^\]]*\]/;
const TITLE_LIMIT = 128;
const BODY_LIMIT = 65_000;

/** How often `found` holds `expected` on lines of its own. Headers and footers may surround it. */
export function occurrences(found: string, expected: string): number {
  const pattern = patternOf(cutLikeFound(expected, found, BODY_LIMIT));
  if (pattern === '') return 1;
  return [...reduce(found).matchAll(new RegExp(`(?<=^|\\n)${pattern}(?=$|\\n)`, 'g'))].length;
}

/** Whether the sanitiser leaves nothing of it. */
export function isBlank(text: string): boolean {
  return reduce(text) === '';
}

export function containsText(found: string, expected: string): boolean {
  return occurrences(found, expected) > 0;
}

export function sameTitle(found: string, expected: string): boolean {
  return new RegExp(`^${patternOf(cutLikeFound(expected, found, TITLE_LIMIT))}$`).test(
    reduce(found),
  );
}

/** For a field whose limit we do not know. */
export function wasCutShort(found: string, expected: string): boolean {
  return (
    TRUNCATION_NOTE.test(found) && containsText(found, cutLikeFound(expected, found, found.length))
  );
}

/** The prefix comes once, even if the agent wrote it too. */
export function prefixedTitle(title: string, prefix = ''): string {
  const bare = prefix.trim();
  if (bare === '') return title.trim();
  const repeated = new RegExp(`^(?:${escapeRegExp(bare)}(?::| -| \\|)?\\s*)+`);
  return `${/[\]-]$/.test(prefix) ? `${prefix} ` : prefix}${title.trim().replace(repeated, '')}`;
}

/** gh-aw drops a first heading that repeats the title. */
export function withoutTitleHeading(body: string, title: string): string {
  return body.trim().replace(new RegExp(`^#{1,6}\\s+${escapeRegExp(title.trim())}`, 'i'), '');
}

/** Labels and logins: GitHub ignores their case, and gh-aw strips some punctuation. */
export function nameKey(name: string): string {
  return reduce(name.replace(/[<>&'"]/g, '')).toLowerCase();
}

function cutLikeFound(expected: string, found: string, limit: number): string {
  const wasCut = TRUNCATION_NOTE.test(found) && expected.length > limit * 0.75;
  // Sanitising moves the cut a little, so only what lies well before it is compared.
  return wasCut ? `${expected.slice(0, limit * 0.5).replace(/\s\S*$/, '')}${UNKNOWN}` : expected;
}

function patternOf(expected: string): string {
  const gap = reduce(UNKNOWN);
  const anyLink = new RegExp(`(${LINK.source})`, 'i');
  const literal = (text: string): string => escapeRegExp(text).replace(/\s/g, '\\s');
  const withLinks = (part: string): string =>
    part
      .split(anyLink)
      .map((piece, index) => (index % 2 ? `(?:${literal(piece)}|${REDACTED})` : literal(piece)))
      .join('');
  return reduce(expected).split(gap).map(withLinks).join('[^]*?');
}

function reduce(text: string): string {
  return text
    .replace(/&(?:amp;)?(commat|gt|lt|amp|#\d{1,7}|#x[\da-f]{1,6});/gi, decodeEntity)
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*[mGKH]/gu, '')
    .replace(/\p{Cf}|\u034f|(?![\t\n\r])\p{Cc}/gu, '')
    .replace(/[\u0391-\u0458]/g, (letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? letter)
    .replace(/<!--[^]*?--!?>/g, '')
    .replace(/\[([^\]]*)\]\(([^\s)]+)\s+(?:"([^"]*)"|'([^']*)')\s*\)/g, '[$1 ($3$4)]($2)')
    .replace(/<[a-z][^>]*>/gi, (tag) =>
      tag.replace(/\s(?:on\w+|style)=("[^"]*"|'[^']*'|[^\s>]*)/gi, ''),
    )
    .replace(/%3a/gi, ':')
    .replace(/[`\\]|~{3,}/g, '')
    .replaceAll('<', '(')
    .replaceAll('>', ')')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

function decodeEntity(entity: string, name: string): string {
  const code = Number(name.replace(/^#x/i, '0x').replace('#', ''));
  if (Number.isNaN(code)) return ENTITIES[name.toLowerCase()] ?? entity;
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}
