import { LineCounter, parseDocument } from 'yaml';
import { isMapping, type Mapping } from './values.js';

/** A file that cannot be read. The message starts with the file and the line. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

/** Accepts what Windows editors save: a byte order mark, UTF-16 and CRLF. */
export function decodeText(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

export function parseMapping(text: string, file: string, linesBefore = 0): Mapping {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) {
    const line = lineCounter.linePos(error.pos[0]).line + linesBefore;
    throw new SourceError(`${file}:${line}: ${error.message}. Correct the YAML.`);
  }
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (cause) {
    throw new SourceError(`${file}: ${String(cause)}. Correct the YAML.`);
  }
  if (isMapping(value)) return value;
  throw new SourceError(`${file}:${linesBefore + 1}: expected "key: value" lines.`);
}

export function parseMarkdown(text: string, file: string): { frontmatter: Mapping; body: string } {
  const lines = text.split('\n');
  if (lines[0]?.trim() !== '---') return { frontmatter: {}, body: text };
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
  if (end < 0) {
    throw new SourceError(`${file}:1: the frontmatter never ends. Close it with a "---" line.`);
  }
  return {
    frontmatter: parseMapping(`${lines.slice(1, end).join('\n')}\n`, file, 1),
    body: lines.slice(end + 1).join('\n'),
  };
}
