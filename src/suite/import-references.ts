import { isMapping, listOf, mappingOf, mapValues, textOf, type Mapping } from '../util/values.js';
import { lineOf, parseMapping, tolerantly, type Markdown } from './yaml.js';

/** One file's mention of another. */
export interface Reference {
  /**
   * `import`: in the frontmatter, and merged. `include`: a line of the body that the compiler
   * expands. `runtime`: text that the run reads from the repository.
   */
  kind: 'import' | 'include' | 'runtime';
  /** The path as written, without a section or a range of lines. */
  spec: string;
  inputs: Mapping;
  /** True if it is marked optional, or may be only an example in the prompt. */
  optional: boolean;
  line: () => number;
}

const DIRECTIVE =
  /\{\{#(runtime-)?import(\?)?[ \t:]([^{}]+)\}\}|^[ \t]*@(?:include|import)(\?)?[ \t](.+)$/g;

const EXPRESSION = /\$\{\{([^{}]*github\.aw\.[^{}]*)\}\}/g;
const INPUT = /^github\.aw\.(?:import-)?inputs\.([\w.-]+)$/;
const LITERAL = /^'((?:[^']|'')*)'$|^(true|false|-?[\d.]+)$/;

export function importsIn(header: string, { imports }: Mapping): Reference[] {
  const at = isMapping(imports) ? ['imports', 'aw'] : ['imports'];
  return listOf(isMapping(imports) ? imports.aw : imports).map((entry, index) => {
    const { path, uses, inputs, with: given } = isMapping(entry) ? entry : { path: entry };
    const written = textOf(path ?? uses)?.trim() ?? '';
    return {
      kind: 'import',
      spec: written.replace(/#.*/, '').replace(/\?$/, ''),
      inputs: mappingOf(inputs ?? given),
      optional: /\?(#|$)/.test(written),
      line: () => lineOf(header, [...at, index]) + 1,
    };
  });
}

export function directivesIn({ body, bodyOffset }: Markdown): Reference[] {
  if (!/\{\{#|@(include|import)/.test(body)) return [];
  let isQuoted = false;
  let isComment = false;
  return body.split('\n').flatMap((text, index) => {
    if (/^\s*(```|~~~)/.test(text)) isQuoted = !isQuoted;
    const [opens, closes] = [text.lastIndexOf('<!--'), text.lastIndexOf('-->')];
    if (opens !== closes) isComment = opens > closes;
    return [...text.matchAll(DIRECTIVE)].map((match): Reference => {
      const [whole, runtime, marked = match[4], written = match[5] ?? ''] = match;
      const standsAlone = whole.trim() === text.trim();
      return {
        kind: runtime || !standsAlone ? 'runtime' : 'include',
        spec: written
          .replace(/^[\s:]+/, '')
          .trimEnd()
          .replace(/#.*|:\d+-\d+$/, ''),
        inputs: {},
        optional: marked !== undefined || !standsAlone || isQuoted || isComment,
        line: () => bodyOffset + index + 1,
      };
    });
  });
}

/** Puts an import's parameters into its frontmatter, as text and before it is parsed, like gh-aw. */
export function fillInputs(header: string, given: Mapping): string {
  if (!header.includes('github.aw.')) return header;
  const inputs = { ...defaultsIn(header), ...given };
  return header.replace(EXPRESSION, (expression, inner: string) => {
    const choices = inner.split('||').map((choice) => choice.trim());
    if (!choices.every((choice) => INPUT.test(choice) || LITERAL.test(choice))) return expression;
    const values = choices.map((choice) => valueOf(choice, inputs));
    const value = values.find(Boolean) ?? values.at(-1) ?? (choices.length > 1 ? '' : expression);
    return textOf(value) ?? JSON.stringify(value);
  });
}

function valueOf(choice: string, inputs: Mapping): unknown {
  const path = INPUT.exec(choice)?.[1]?.split('.');
  if (path) return path.reduce<unknown>((parent, key) => mappingOf(parent)[key], inputs);
  const [, text, bare] = LITERAL.exec(choice) ?? [];
  return text?.replaceAll("''", "'") ?? bare;
}

function defaultsIn(header: string): Mapping {
  // The header may be valid YAML only once its inputs are filled in.
  const schema = mappingOf(tolerantly(() => parseMapping(header, ''))?.['import-schema']);
  return mapValues(schema, (input) => mappingOf(input).default);
}
