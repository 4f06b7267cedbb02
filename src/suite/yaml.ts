import { isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import { messageOf } from '../support/errors.js';
import { isMapping, type Mapping } from './values.js';
import { checkTree, Flaw } from './yaml-flaws.js';

/** A file that cannot be read. The message starts with the file and the line. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

export interface Markdown {
  /** The text between the two `---` lines, which starts on line 2. */
  header: string;
  body: string;
  /** How many lines come before the body. */
  bodyOffset: number;
}

/** Accepts what Windows editors save: a byte order mark, UTF-16 and CRLF. */
export function decodeText(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

export function parseMapping(text: string, file: string, linesBefore = 0): Mapping {
  const refusal = (offset: number, message: string): SourceError =>
    new SourceError(`${file}:${lineAt(text, offset) + linesBefore}: ${message}`);
  const document = documentOf(text);
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS') {
    throw refusal(error.pos[0], 'a second YAML document starts here. Keep one in a file.');
  }
  if (error) throw refusal(error.pos[0], `${error.message}. Correct the YAML.`);
  let value: unknown;
  try {
    checkTree(document.contents);
    value = document.toJS({ maxAliasCount: -1 }) ?? {};
  } catch (cause) {
    if (cause instanceof Flaw) throw refusal(cause.offset, cause.message);
    throw refusal(0, `${messageOf(cause)}. Correct the YAML.`);
  }
  if (isMapping(value)) return value;
  throw refusal(document.contents?.range[0] ?? 0, 'expected "key: value" lines.');
}

/** The line of the key or the item at a path, or of as much of the path as there is. */
export function lineOf(text: string, path: readonly PropertyKey[]): number {
  let node: unknown = documentOf(text).contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return lineAt(text, offset);
}

/** As gh-aw does it: any line of three dashes ends the frontmatter, even inside a text. */
export function splitMarkdown(text: string, file: string): Markdown {
  const lines = text.split('\n');
  if (lines[0]?.trim() !== '---') return { header: '', body: text, bodyOffset: 0 };
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === '---');
  if (end < 0) {
    throw new SourceError(`${file}:1: the frontmatter never ends. Close it with a "---" line.`);
  }
  return {
    // Text that was pasted from a web page has no-break spaces, which gh-aw takes for spaces.
    header: `${lines.slice(1, end).join('\n').replaceAll('\u00a0', ' ')}\n`,
    body: lines.slice(end + 1).join('\n'),
    bodyOffset: end + 1,
  };
}

export function parseMarkdown(text: string, file: string): Markdown & { frontmatter: Mapping } {
  const markdown = splitMarkdown(text, file);
  return { ...markdown, frontmatter: parseMapping(markdown.header, file, 1) };
}

function documentOf(text: string): Document.Parsed {
  return parseDocument(text, {
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
