import { sha256 } from '../../text.js';
import { sortedJson } from '../values.js';
import type { Source } from './imports.js';

/** The frontmatter's hash is the one that a run computes to tell whether its lock is stale. */
export function hashesOf({ main, imports, frontmatter }: Source): {
  frontmatter_hash: string;
  body_hash: string;
} {
  const expressions = main.body.match(/\$\{\{[^}]*(?:env|vars)\.[^}]*\}\}/g) ?? [];
  const inlined = frontmatter['inlined-imports'] === true;
  const canonical = {
    'frontmatter-text': main.header.trim(),
    ...(imports.length > 0 && {
      imports: imports.map(({ spec }) => spec).sort(),
      'imported-frontmatters': imports
        .map(({ header }) => header.trim())
        .sort()
        .join('\n---\n'),
    }),
    ...(inlined && { 'body-text': main.body.trim() }),
    ...(!inlined &&
      expressions.length > 0 && { 'template-expressions': [...new Set(expressions)].sort() }),
  };
  return { frontmatter_hash: sha256(sortedJson(canonical)), body_hash: sha256(main.body.trim()) };
}
