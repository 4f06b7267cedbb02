import { stripVTControlCharacters } from 'node:util';

/** What further lines align after: the indentation, a symbol or a number, and a label. */
const MARGIN = /^ *(?:\S |\d+\. )?(?:\w+(?: \w+)? {2,}|expected |Error: |Warning: )?/;
/** A remedy ends with its command. */
const COMMAND = /(?<=:) (?=gh(?:-aw-e2e)? [a-z])/;
const NARROWEST = 40;

/**
 * Breaks long lines between words, with a hanging indent. An address stays whole, to be clicked,
 * and so does a command, to be copied.
 */
export function fold(text: string, columns: number | undefined): string {
  if (columns === undefined || columns < NARROWEST) return text;
  return text
    .split('\n')
    .map((line) => foldLine(line, columns))
    .join('\n');
}

function foldLine(line: string, columns: number): string {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= columns) return line;
  const margin = MARGIN.exec(plain)?.[0].length ?? 0;
  const start = line.search(COMMAND);
  if (start === -1) return foldWords(line, margin, columns);
  const command = line.slice(start + 1);
  const spare = columns - stripVTControlCharacters(command).length;
  const indentation = ' '.repeat(spare < 0 ? margin : Math.min(margin, spare));
  return `${foldWords(line.slice(0, start), margin, columns)}\n${indentation}${command}`;
}

function foldWords(line: string, margin: number, columns: number): string {
  let used = 0;
  return line.replace(/( *)([^ ]+)/g, (piece, gap: string, word: string) => {
    const { length } = stripVTControlCharacters(word);
    const stays = used + gap.length <= margin || used + gap.length + length <= columns;
    used = (stays ? used + gap.length : margin) + length;
    return stays ? piece : `\n${' '.repeat(margin)}${word}`;
  });
}
