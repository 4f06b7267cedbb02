import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { CORE_SCHEMA, load } from 'js-yaml';
import { parseDocument, type Document } from 'yaml';
import { Lru } from './lru.js';
import { checkTree } from './yaml-limits.js';

export interface YamlOptions {
  /** Whether the key `<<` merges mappings, as it does for gh-aw and does not for Actions. */
  merge?: boolean;
  /** Changes the document before its value is taken. */
  edit?: (document: Document) => void;
}

const MERGE_KEY = /<<\s*:|\?\s+<</;

const GENERATED = /^#.*(DO NOT EDIT|gh-aw-metadata:)/m;

/** A run reads each lock several times, and parsing is slow. Each reader gets a copy of its own. */
const values = new Lru<Buffer>(16 * 2 ** 20, ({ length }) => length);

export function documentOf(text: string, merge: boolean): Document.Parsed {
  // The parser takes quadratic time to find a repeated key, so `checkTree` does that.
  return parseDocument(text, { merge, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
}

/** Throws the parser's first error, or a `YamlProblem` for a text that is over the limits. */
export function parseYaml(text: string, { merge = false, edit }: YamlOptions = {}): unknown {
  const parse = (): unknown => {
    const document = documentOf(text, merge);
    if (document.errors[0]) throw document.errors[0];
    checkTree(document.contents);
    edit?.(document);
    return document.toJS({ maxAliasCount: -1 });
  };
  if (edit) return parse();
  const hash = createHash('sha256').update(text, 'utf16le').digest('base64');
  const key = merge && MERGE_KEY.test(text) ? `${hash} merged` : hash;
  return deserialize(
    values.get(key) ?? values.set(key, serialize(parseGenerated(text) ?? parse())),
  );
}

/**
 * Reads a lock with a parser that is four times as fast, but cannot check our limits on aliases or
 * explain a mistake. It gives nothing for a text that needs either, or that a person wrote.
 */
function parseGenerated(text: string): unknown {
  if (!GENERATED.test(text) || MERGE_KEY.test(text)) return undefined;
  try {
    return load(text, {
      schema: CORE_SCHEMA,
      onWarning(warning) {
        throw warning;
      },
      listener(_event, state) {
        if ('anchor' in state && state.anchor !== null) throw new Error('It has an anchor.');
      },
    });
  } catch {
    return undefined;
  }
}
