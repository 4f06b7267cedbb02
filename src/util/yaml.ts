import { deserialize, serialize } from 'node:v8';
import { parseDocument, type Document } from 'yaml';
import { recently } from './lru.js';
import { checkTree } from './yaml-limits.js';

/** As gh-aw reads it: the key `<<` merges mappings. */
export function documentOf(text: string): Document.Parsed {
  // The parser takes quadratic time to find a repeated key, so `checkTree` does that.
  const options = { merge: true, uniqueKeys: false, prettyErrors: false };
  return parseDocument(text, { ...options, logLevel: 'error' });
}

/**
 * Reads frontmatter, a scenario or a config. `edit` changes the document before its value is taken.
 * Throws the parser's first error, or a `YamlProblem` for a text that is over the limits.
 */
export function parseYaml(text: string, edit?: (document: Document) => void): unknown {
  return edit ? valueOf(text, edit) : deserialize(serialized(text));
}

/** A run reads each text several times, and parsing is slow. Each reader gets a copy of its own. */
const serialized = recently(2000, (text) => serialize(valueOf(text)));

function valueOf(text: string, edit?: (document: Document) => void): unknown {
  const document = documentOf(text);
  if (document.errors[0]) throw document.errors[0];
  checkTree(document.contents);
  edit?.(document);
  return document.toJS({ maxAliasCount: -1 });
}
