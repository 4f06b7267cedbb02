import {
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  visit,
  YAMLError,
  type Document,
  type ErrorCode,
} from 'yaml';
import { messageOf } from '../util/errors.js';
import { isMapping, type Mapping } from '../util/values.js';
import { parseWorkflowYaml } from '../util/workflow-yaml.js';
import { YamlProblem, TOO_DEEP } from '../util/yaml-limits.js';
import { documentOf, parseYaml } from '../util/yaml.js';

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

const FENCE = /(?<=^|\n)[^\S\n]*---[^\S\n]*(?:\n|$)/g;

/** Replaces the parser's messages that assume knowledge of YAML's grammar. */
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": ". Put it in quotes, or correct the next line\'s indent.',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon.',
  MULTIPLE_DOCS: 'a second YAML document starts here. Keep one in a file.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

const NO_MAPPING = 'expected "key: value" lines.';

/** Chooses the value of a scalar that YAML reads as a number or boolean. `keys` is its path. */
export type ReadScalar = (written: string, typed: number | boolean, keys: string[]) => unknown;

export function parseMapping(
  text: string,
  file: string,
  linesBefore = 0,
  readScalar?: ReadScalar,
): Mapping {
  const refusal = (offset: number, message: string): SourceError =>
    new SourceError(`${file}:${lineAt(text, offset) + linesBefore}: ${message}`);
  const edit = readScalar && ((document: Document) => rereadScalars(document, readScalar));
  let value: unknown;
  try {
    value = parseYaml(text, edit) ?? {};
  } catch (cause) {
    if (cause instanceof YamlProblem) throw refusal(cause.offset, cause.message);
    const message = `${messageOf(cause)}. Correct the YAML.`;
    if (!(cause instanceof YAMLError)) throw refusal(0, message);
    throw text.startsWith('```')
      ? refusal(0, 'this code fence is not YAML. Remove it, and the one that closes it.')
      : refusal(cause.pos[0], PLAIN_WORDS[cause.code] ?? message);
  }
  if (isMapping(value)) return value;
  throw refusal(documentOf(text).contents?.range[0] ?? 0, NO_MAPPING);
}

/** Reads an Actions workflow, such as a lock. */
export function parseActionsWorkflow(text: string, file: string): Mapping {
  try {
    const value = parseWorkflowYaml(text) ?? {};
    if (isMapping(value)) return value;
    throw new YamlProblem(0, NO_MAPPING);
  } catch (cause) {
    if (!(cause instanceof YamlProblem)) throw cause;
    throw new SourceError(`${file}:${lineAt(text, cause.offset)}: ${cause.message}`);
  }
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
  const [opening, closing] = text.matchAll(FENCE);
  if (opening?.index !== 0) return { header: '', body: text, bodyOffset: 0 };
  if (!closing) {
    throw new SourceError(`${file}:1: the frontmatter never ends. Close it with a "---" line.`);
  }
  return {
    header: withPlainSpaces(text.slice(opening[0].length, closing.index)),
    body: text.slice(closing.index + closing[0].length),
    bodyOffset: lineAt(text, closing.index),
  };
}

/** Text that was pasted from a web page has no-break spaces, which gh-aw takes for spaces. */
export function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ');
}

export function parseMarkdown(text: string, file: string): Markdown & { frontmatter: Mapping } {
  const markdown = splitMarkdown(text, file);
  return { ...markdown, frontmatter: parseMapping(markdown.header, file, 1) };
}

function rereadScalars(document: Document, readScalar: ReadScalar): void {
  visit(document, {
    Scalar(role, scalar, ancestors) {
      const { value, source = String(value), tag } = scalar;
      if (tag || (typeof value !== 'number' && typeof value !== 'boolean')) return;
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      scalar.value = role === 'key' ? source : readScalar(source, value, keys);
    },
  });
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Returns undefined in place of a `SourceError`. */
export function tolerantly<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}
