import { UNKNOWN } from '../../model/workflow.js';
import { escapeRegExp } from '../../util/text.js';
import { flatten, MARK } from './markdown.js';

/*
 * gh-aw sanitises what an agent writes, in ways that vary with its version and configuration. So we
 * do not predict the result: both texts are reduced to a form that the sanitiser does not change.
 */

const LOOK_ALIKES = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN_LETTERS = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';
const ENTITIES: Record<string, string> = { commat: '@', gt: '>', lt: '<', amp: '&' };

const LINK =
  /(?:\b(?:https?|ftp|file|ssh|git):\/\/|(?<=^|[\s([{"'])\/\/(?=\w)|\b(?:data|javascript|vbscript|about|mailto|tel):)\S+/i;
const REDACTED = String.raw`[(${MARK.link}]?\((?:[^\s()/]+/)?redacted\)\S*`;
const TRUNCATION_NOTE = /\s*\[Content truncated due to [^\]]*\]/;
const COMMENT = /\\?<\\?!--[^]*?--!?\\?>/g;
const CLOSING_KEYWORD = /\b(clos|fix|resolv)(?:e[sd]?)?\s+(?=[\w./-]*#\d)/gi;
const STYLES = new RegExp(`[${MARK.strong}${MARK.emphasis}${MARK.delete}]{2,}`, 'g');
const STYLE_TAGS = new Map([
  ['b', MARK.strong],
  ['strong', MARK.strong],
  ['i', MARK.emphasis],
  ['em', MARK.emphasis],
  ['s', MARK.delete],
  ['del', MARK.delete],
]);
const TITLE_LIMIT = 128;
const BODY_LIMIT = 65_000;

/** How often `found` holds `expected` on lines of its own. Headers and footers may surround it. */
export function occurrences(found: string, expected: string): number {
  return count(found, [truncatedLike(expected, found, BODY_LIMIT)]);
}

/** Whether `found` holds both texts, the one before the other. */
export function holdsInOrder(found: string, first: string, second: string): boolean {
  return (
    count(
      found,
      [first, second].map((text) => truncatedLike(text, found, BODY_LIMIT)),
    ) > 0
  );
}

/** The letters and digits of each HTML comment, which survive even if gh-aw escapes it. */
export function commentsIn(text: string): string[] {
  return (decodeEntities(text).match(COMMENT) ?? []).map((comment) =>
    comment.replace(/%2C|%3[CE]|[^\p{L}\p{N}]/gu, ''),
  );
}

/** Whether the sanitiser leaves nothing of it. */
export function isBlank(text: string): boolean {
  return plainForm(text) === '';
}

export function containsText(found: string, expected: string): boolean {
  return found === expected || occurrences(found, expected) > 0;
}

export function sameTitle(found: string, expected: string): boolean {
  return new RegExp(`^${patternOf(plainForm(truncatedLike(expected, found, TITLE_LIMIT)))}$`).test(
    plainForm(found),
  );
}

/** Whether `found` is `expected` as gh-aw truncated it, for a field whose limit we do not know. */
export function wasCutShort(found: string, expected: string): boolean {
  return (
    TRUNCATION_NOTE.test(found) && containsText(found, truncatedLike(expected, found, found.length))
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
  return plainForm(name.replace(/[<>&'"]/g, '')).toLowerCase();
}

/** The label that gh-aw makes of a name. */
export function labelName(name: string): string {
  return sanitised(name)
    .replace(/(?<![\w`])@[a-z\d](?:[a-z\d-]{0,37}[a-z\d])?(?:\/[\w.-]+)?/gi, '`$&`')
    .replace(/[<>&'"]/g, '')
    .trim();
}

function truncatedLike(expected: string, found: string, limit: number): string {
  const wasCut = TRUNCATION_NOTE.test(found) && expected.length > limit * 0.75;
  // Sanitising moves the cut a little, so only what lies well before it is compared.
  return wasCut ? `${expected.slice(0, limit * 0.5).replace(/\s\S*$/, '')}${UNKNOWN}` : expected;
}

function count(found: string, texts: string[]): number {
  // A redaction or an unknown value can swallow Markdown's own characters, and so change the tree.
  const hasGaps = found.includes('redacted)') || texts.some((text) => text.includes(UNKNOWN));
  const counts = (hasGaps ? [renderedForm, plainForm] : [renderedForm]).map((form) => {
    const patterns = texts.map((text) => patternOf(form(text))).filter(Boolean);
    if (patterns.length === 0) return 1;
    const pattern = new RegExp(`(?<=^|\\n)${patterns.join('\\n(?:[^]*?\\n)?')}(?=$|\\n)`, 'g');
    return [...form(found).matchAll(pattern)].length;
  });
  return Math.max(...counts);
}

function patternOf(form: string): string {
  const gap = plainForm(UNKNOWN);
  const anyLink = new RegExp(`(${MARK.link}?${LINK.source})`, 'i');
  const literal = (text: string): string => escapeRegExp(text).replace(/\s/g, '\\s');
  const withLinks = (part: string): string =>
    part
      .split(anyLink)
      .map((piece, index) => (index % 2 ? `(?:${literal(piece)}|${REDACTED})` : literal(piece)))
      .join('');
  return form.split(gap).map(withLinks).join('[^]*?');
}

/** Newer gh-aw parses a body and prints it again, with some HTML as Markdown. */
function renderedForm(text: string): string {
  const markdown = sanitised(text).replace(/<img\s[^>]*>/gi, imageAsMarkdown);
  const lines = flatten(markdown.replaceAll('<', '(').trim())
    .replaceAll('>', ')')
    .replace(/\(\/?(\w+)\)/g, (tag, name: string) => STYLE_TAGS.get(name) ?? tag)
    .replace(STYLES, (marks) => marks.split('').sort().join(''))
    .replace(/\(details\)\s*/g, '$&\n')
    .replace(/\((https:\/\/\S+)\)/g, '$1')
    .replace(/\[([^[\]]*)\]\((?=\([^\s()]*redacted\))/g, '$1 ')
    .replace(/\((?:link|image) unavailable: [^)]*\)/g, '(redacted)')
    .replace(CLOSING_KEYWORD, (_keyword, stem: string) => `${stem.toLowerCase()}es `);
  return withoutEscapes(lines);
}

function imageAsMarkdown(tag: string): string {
  const [url, alt = ''] = ['src', 'alt'].map(
    (name) => new RegExp(`\\s${name}=(["'])(.*?)\\1`, 'i').exec(tag)?.[2],
  );
  return url ? `![${alt}](${url})` : tag;
}

function plainForm(text: string): string {
  return withoutEscapes(sanitised(text));
}

function sanitised(text: string): string {
  return decodeEntities(text.normalize('NFC'))
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*[mGKH]/gu, '')
    .replace(/\p{Cf}|\u034f|(?![\t\n\r])\p{Cc}/gu, '')
    .replace(/[\u0391-\u0458]/g, (letter) => LATIN_LETTERS[LOOK_ALIKES.indexOf(letter)] ?? letter)
    .replace(COMMENT, '')
    .replace(
      /\[([^\]]*)\]\(([^\s)]+)\s+(?:"([^"]*)"|'([^']*)'|\(([^)]*)\))\s*\)/g,
      '[$1 ($3$4$5)]($2)',
    )
    .replace(/^(\[[^\]]+\]:\s+\S+)[ \t]+["'(].*["')]$/gm, '$1')
    .replace(/<[a-z][^>]*>/gi, (tag) =>
      tag.replace(/\s(?:on\w+|style)=("[^"]*"|'[^']*'|[^\s>]*)/gi, ''),
    )
    .replace(/%(?:25)*3a/gi, ':');
}

function withoutEscapes(text: string): string {
  return text
    .replace(/[`\\]|~{3,}/g, '')
    .replaceAll('<', '(')
    .replaceAll('>', ')')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

function decodeEntities(text: string): string {
  return text.replace(/&(?:amp;)?(commat|gt|lt|amp|#\d{1,7}|#x[\da-f]{1,6});/gi, decodeEntity);
}

function decodeEntity(entity: string, name: string): string {
  const code = Number(name.replace(/^#x/i, '0x').replace('#', ''));
  if (Number.isNaN(code)) return ENTITIES[name.toLowerCase()] ?? entity;
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}
