import { visible } from '../util/printable.js';
import { clip, oneLine } from '../util/text.js';
import { joinGiven } from './text.js';

const INLINE_LIMIT = 1000;
const BLOCK_LIMIT = 3000;
const ZERO_WIDTH_SPACE = '&#8203;';

/** The colons by which gh-aw's markers are recognised in a raw body, rendered or not. */
const MARKER_COLON = /(?<=gh-aw-[\w-]{1,40}|\bid):/gi;

const UNFOLDED_ITEMS = 10;

/** Markdown with a brief form, which is used when the page would be too long. */
export interface Flexible {
  brief: string;
  full: () => string;
}

export interface Section {
  title: string;
  /** Markdown that goes above the items. */
  caption?: string;
  /** Makes the items the rows of a table. */
  columns?: string[];
  items: (string | Flexible)[];
  /** A minor section is cut first, and is collapsed if it is long. */
  minor?: boolean;
}

export interface Page {
  head: string;
  sections: Section[];
  foot?: string;
}

/** Escapes untrusted text for one line, so that it forms no markup, link, mention or marker. */
export function inline(text: string): string {
  return (
    escapeHtml(clip(oneLine(visible(clip(text, 2 * INLINE_LIMIT))), INLINE_LIMIT))
      .replace(/[\\`*_[\]|~$]|:(?! |$)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
      // GitHub looks for mentions and references after rendering, so escaping does not stop them.
      .replace(/@|(?<!&)#|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
  );
}

/** Escapes untrusted lines. A code fence would leave gh-aw's markers intact in the raw body. */
export function block(text: string, limit = BLOCK_LIMIT): string {
  return `<pre>\n${escapeHtml(clip(visible(clip(text, 2 * limit)), limit))}\n</pre>`;
}

/** Escapes untrusted prose. A block does not wrap, so only long or multi-line text gets one. */
export function paragraph(text: string): string {
  return text.includes('\n') || text.length > INLINE_LIMIT ? block(text) : inline(text);
}

/** `label` is Markdown. Only http and https URLs are linked. */
export function link(label: string, url: string | undefined): string {
  if (url === undefined || !/^https?:\/\//.test(url) || !URL.canParse(url)) return label;
  const encode = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  return `[${label}](${new URL(url).href.replace(/[()<>|\\`]/g, encode)})`;
}

export function row(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

export function tableHead(titles: readonly string[]): string {
  return `${row(titles)}\n${row(titles.map(() => '---'))}`;
}

/** As many items as fit in `bytes`, each whole, then a paragraph that counts the rest. */
export function fit(items: readonly string[], separator: string, bytes: number): string {
  const omission = (count: number): string => `\n\n… and ${count} more, in \`report.html\`.`;
  let left = bytes - Buffer.byteLength(omission(items.length));
  const cut = items.findIndex((item) => (left -= Buffer.byteLength(item + separator)) < 0);
  if (cut === -1) return items.join(separator);
  return items.slice(0, cut).join(separator) + omission(items.length - cut);
}

function escapeHtml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(MARKER_COLON, '&#58;');
}

/**
 * Fits a page into `bytes`. It cuts the minor sections first, then the details of later items, then
 * those items themselves. Every section keeps a share of the space.
 */
export function renderPage({ head, sections, foot = '' }: Page, bytes: number): string {
  const parts = sections
    .filter(({ items }) => items.length > 0)
    .map((section) => ({ ...section, shown: [] as string[] }));
  const render = (): string => [head, ...parts.map(renderPart), foot].filter(Boolean).join('\n\n');
  let room = bytes - size(render());

  const addBriefs = ({ items, shown }: Part, share = Infinity): void => {
    const floor = Math.max(room - share, 0);
    for (const item of items.slice(shown.length)) {
      const text = typeof item === 'string' ? item : item.brief;
      if (room - size(text) < floor) return;
      room -= size(text);
      shown.push(text);
    }
  };
  const addDetails = ({ items, shown }: Part): void => {
    for (const [index, brief] of shown.entries()) {
      const item = items[index];
      if (typeof item !== 'object') continue;
      const full = item.full();
      if (size(full) - size(brief) > room) return;
      room -= size(full) - size(brief);
      shown[index] = full;
    }
  };

  const share = room / parts.length / 2;
  for (const part of parts) addBriefs(part, share);
  for (const tier of [parts.filter(({ minor }) => !minor), parts.filter(({ minor }) => minor)]) {
    for (const part of tier) addBriefs(part);
    for (const part of tier) addDetails(part);
  }
  return `${render()}\n`;
}

interface Part extends Section {
  shown: string[];
}

function renderPart({ title, caption, columns, items, shown, minor }: Part): string {
  const cut = items.length - shown.length;
  const isFolded = minor && items.length > UNFOLDED_ITEMS;
  return joinGiven('\n\n', [
    `### ${title}`,
    isFolded && `<details><summary>Show ${items.length}</summary>`,
    caption,
    columns ? [tableHead(columns), ...shown].join('\n') : shown.join('\n\n'),
    cut > 0 && `… and ${cut} more, in \`report.html\`.`,
    isFolded && '</details>',
  ]);
}

/** The size of a text, including the blank line after it. */
function size(text: string): number {
  return Buffer.byteLength(text) + 2;
}
