import { tableHead } from './markdown.js';
import { joinGiven } from './text.js';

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
