import { visible } from '../util/printable.js';
import { clip, oneLine } from '../util/text.js';

const INLINE_LIMIT = 1000;
const BLOCK_LIMIT = 3000;
const ZERO_WIDTH_SPACE = '&#8203;';

/** The colons by which gh-aw's markers are recognised in a raw body, rendered or not. */
const MARKER_COLON = /(?<=gh-aw-[\w-]{1,40}|\bid):/gi;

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
