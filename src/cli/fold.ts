import { stripVTControlCharacters } from 'node:util';

/** What further lines align after: the indentation, and a symbol, a number or a label. */
const MARGIN = /^ *(?:\S |\d+\. |\w+ {2,}|expected )?/;
const NARROWEST = 40;

/** Breaks long lines between words, with a hanging indent. An address stays whole, and clickable. */
export function fold(text: string, columns: number | undefined): string {
  if (columns === undefined || columns < NARROWEST) return text;
  return text
    .split('\n')
    .map((line) => foldLine(line, columns))
    .join('\n');
}

function foldLine(line: string, columns: number): string {
  const margin = MARGIN.exec(stripVTControlCharacters(line))?.[0].length ?? 0;
  let used = 0;
  return line.replace(/( *)([^ ]+)/g, (piece, gap: string, word: string) => {
    const { length } = stripVTControlCharacters(word);
    const stays = used <= margin || used + gap.length + length <= columns;
    used = (stays ? used + gap.length : margin) + length;
    return stays ? piece : `\n${' '.repeat(margin)}${word}`;
  });
}
