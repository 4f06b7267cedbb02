import { isAlias, isMap, isNode, isScalar, isSeq, type Alias, type Node } from 'yaml';
import { LIMITS, megabytes } from './limits.js';

export const TOO_DEEP = `values are nested over ${LIMITS.yamlDepth} deep. Flatten them.`;

const TOO_MANY_ALIASES = `YAML aliases are limited to ${LIMITS.aliases}, which may stand for ${megabytes(LIMITS.fileBytes)} in all. Use fewer.`;

/** A problem at an offset in the text, with a message that is ready for the user. */
export class YamlProblem extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

function problemAt(node: Node, message: string): YamlProblem {
  return new YamlProblem(node.range?.[0] ?? 0, message);
}

/**
 * Throws for what would hang or crash a reader of the value, and for a repeated key, which the
 * parser's own check takes quadratic time to find.
 */
export function checkTree(root: unknown): void {
  /** The length of each anchor's text with its aliases written out. Unknown until it has ended. */
  const anchors = new Map<string, number | undefined>();
  let aliases = 0;
  let added = 0;

  const expand = (alias: Alias): void => {
    const name = `*${alias.source}`;
    if (!anchors.has(alias.source)) {
      throw problemAt(
        alias,
        `${name} is an alias with no anchor. If it is text, put it in quotes.`,
      );
    }
    const length = anchors.get(alias.source);
    if (length === undefined) {
      throw problemAt(alias, `${name} is inside its own anchor. Remove it.`);
    }
    added += length;
    if (++aliases > LIMITS.aliases || added > LIMITS.fileBytes) {
      throw problemAt(alias, TOO_MANY_ALIASES);
    }
  };

  const check = (node: unknown, depth: number): void => {
    if (!isNode(node)) return;
    if (isAlias(node)) {
      expand(node);
      return;
    }
    if (depth > LIMITS.yamlDepth) throw problemAt(node, TOO_DEEP);
    const addedBefore = added;
    if (node.anchor) anchors.set(node.anchor, undefined);
    for (const child of childrenOf(node)) check(child, depth + 1);
    const [start = 0, end = 0] = node.range ?? [];
    if (node.anchor) anchors.set(node.anchor, end - start + added - addedBefore);
  };
  check(root, 0);
}

function childrenOf(node: Node): unknown[] {
  if (isSeq(node)) return node.items;
  if (!isMap(node)) return [];
  const keys = new Set<unknown>();
  return node.items.flatMap(({ key, value }) => {
    if (isScalar(key) && keys.has(key.value)) {
      throw problemAt(key, `"${String(key.value)}" is set twice. Remove one.`);
    }
    if (isScalar(key)) keys.add(key.value);
    return [key, value];
  });
}
