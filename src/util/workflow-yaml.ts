import { CORE_SCHEMA, FAILSAFE_SCHEMA, load, Type, YAMLException, type Mark } from 'js-yaml';
import { LIMITS, megabytes } from './limits.js';
import { TOO_DEEP, YamlProblem } from './yaml-limits.js';

const TOO_LARGE = `YAML aliases are limited to ${megabytes(LIMITS.fileBytes)} in all. Use fewer.`;

/** The parser's own integers include `0b11` and `-0x1F`, which are text in YAML 1.2. */
const SCHEMA = CORE_SCHEMA.extend({
  implicit: [
    new Type('tag:yaml.org,2002:int', {
      kind: 'scalar',
      resolve: (text: string) => /^([-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/.test(text),
      construct: Number,
    }),
  ],
});

/**
 * Reads an Actions workflow, such as a lock, in which `<<` is an ordinary key. Locks are long, and
 * this parser is four times as fast as the one that keeps positions. With `asWritten`, every scalar
 * is a string. Throws only `YamlProblem`.
 */
export function parseWorkflowYaml(text: string, { asWritten = false } = {}): unknown {
  try {
    const value = load(text, { schema: asWritten ? FAILSAFE_SCHEMA : SCHEMA });
    checkExpansion(value, text.length + LIMITS.fileBytes);
    return value;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The error for a second document has no position.
    const { position = 0 } = (error.mark as Mark | undefined) ?? {};
    throw new YamlProblem(position, `${error.reason}. Correct the YAML.`);
  }
}

/** An alias shares its anchor's value, so a short text can stand for a huge or endless one. */
function checkExpansion(root: unknown, mostCharacters: number): void {
  let characters = 0;
  const visit = (value: unknown, depth: number): void => {
    characters += typeof value === 'string' ? value.length + 1 : 1;
    if (characters > mostCharacters) throw new YamlProblem(0, TOO_LARGE);
    if (depth > LIMITS.yamlDepth) throw new YamlProblem(0, TOO_DEEP);
    if (typeof value !== 'object' || value === null) return;
    if (!Array.isArray(value)) characters += Object.keys(value).join('').length;
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 0);
}
