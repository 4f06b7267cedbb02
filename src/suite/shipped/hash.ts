import { posix } from 'node:path';
import semver from 'semver';
import { sha256 } from '../../util/sha256.js';
import { unique } from '../../util/values.js';
import { WORKFLOWS_FOLDER, type ReadFile } from '../files.js';

/* The hashes by which a run tells that its lock is stale. They are of the text, not of the YAML. */

interface Part {
  header: string;
  body: string;
}

interface Method {
  /** `- uses: FILE` and `- path: FILE` count as imports. */
  longImports: boolean;
  /** The expressions in imported prompts count too. */
  importedExpressions: boolean;
}

/** We have seen neither rule in the first version, and both in the second. */
const [WITH_NEITHER, WITH_BOTH] = ['v0.72.0', 'v0.89.10'];
const METHODS: Method[] = [
  { longImports: true, importedExpressions: true },
  { longImports: true, importedExpressions: false },
  { longImports: false, importedExpressions: false },
];

const EXPRESSION = /\$\{\{[^}]+\}\}/g;
const RUNTIME_IMPORT = /\{\{#(?:runtime-)?import\??[ \t:]([^{}]+)\}\}/g;

/** Each pair of hashes that this version of gh-aw may give the workflow. */
export function hashesOf(
  file: string,
  read: ReadFile,
  version?: string,
): { frontmatter: string; body: string }[] {
  const main = split(read(file) ?? '');
  return methodsOf(version).map(({ longImports, importedExpressions }) => {
    const imports = importsOf(main, posix.dirname(file), { read, longImports, seen: new Set() });
    const texts = (part: keyof Part): string[] => imports.map((one) => one[part].trim()).sort();
    const own = expressionsIn(main.body).filter((one) => /(env|vars)\./.test(one));
    const imported = importedExpressions ? expressionsBehind(main, imports, read) : [];
    const expressions = unique([...own, ...imported]).sort();
    const isInlined = /^inlined-imports:\s*true\s*$/m.test(main.header);
    // The keys are in alphabetical order, and those without a value are left out.
    const canonical = JSON.stringify({
      'body-text': isInlined ? main.body.trim() : undefined,
      'frontmatter-text': main.header.trim(),
      'imported-frontmatters': imports.length > 0 ? texts('header').join('\n---\n') : undefined,
      imports: imports.length > 0 ? imports.map(({ spec }) => spec).sort() : undefined,
      'template-expressions': !isInlined && expressions.length > 0 ? expressions : undefined,
    });
    const prompt = [main.body.trim(), ...texts('body')].join('\n---\n');
    return { frontmatter: sha256(canonical), body: sha256(prompt) };
  });
}

function methodsOf(version = ''): Method[] {
  if (!/^v\d+\.\d+\.\d+$/.test(version)) return METHODS;
  if (semver.lte(version, WITH_NEITHER)) return METHODS.slice(-1);
  return semver.gte(version, WITH_BOTH) ? METHODS.slice(0, 1) : METHODS;
}

/** An import counts only if it is found beside its importer, wherever the compiler finds it. */
function importsOf(
  { header }: Part,
  folder: string,
  search: { read: ReadFile; longImports: boolean; seen: Set<string> },
): (Part & { spec: string })[] {
  return itemsUnderImports(header)
    .map((item) => (search.longImports ? item.replace(/^(uses|path):\s*/, '') : item))
    .map((item) => item.replace(/^["']|["']$/g, ''))
    .sort()
    .flatMap((spec) => {
      const path = posix.join(folder, spec);
      const text = search.seen.has(path) ? undefined : search.read(path);
      search.seen.add(path);
      if (text === undefined) return [];
      const part = split(text);
      return [{ ...part, spec }, ...importsOf(part, posix.dirname(path), search)];
    });
}

function itemsUnderImports(header: string): string[] {
  const items: string[] = [];
  let depth: number | undefined;
  for (const line of header.split('\n').filter((one) => /^\s*[^\s#]/.test(one))) {
    const [indent, text] = [line.search(/\S/), line.trim()];
    if (text.startsWith('imports:')) depth = indent;
    else if (depth === undefined) continue;
    else if (indent <= depth) break;
    else if (text.startsWith('-')) items.push(text.slice(1).trim());
  }
  return items;
}

/** The expressions in the imports' prompts, and in every file that a prompt reads at run time. */
function expressionsBehind(main: Part, imports: Part[], read: ReadFile): string[] {
  const bodies = new Set(imports.map(({ body }) => body));
  const addImported = (body: string): void => {
    for (const [, target = ''] of body.matchAll(RUNTIME_IMPORT)) {
      bodies.add(runtimeImport(target.replace(/^[\s:]+/, '').trim(), read));
    }
  };
  addImported(main.body);
  // Iterating the set while it grows reaches nested imports.
  for (const body of bodies) addImported(body);
  return [...bodies].flatMap(expressionsIn);
}

function runtimeImport(target: string, read: ReadFile): string {
  const [, written = '', first = 1, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(target) ?? [];
  const path = written.replace(/^(\/+|\.\/)/, '');
  const folders = /^\.(github|agents)\//.test(path) ? ['.'] : ['.github', WORKFLOWS_FOLDER];
  const texts = path.includes('../') ? [] : folders.map((one) => read(posix.join(one, path)));
  const lines = texts.find((text) => text !== undefined)?.split('\n') ?? [];
  const range = lines.slice(Math.max(Number(first) - 1, 0), Number(last) || undefined);
  return split(range.join('\n')).body;
}

function split(text: string): Part {
  const lines = text.split('\n');
  const [opening, closing] = lines.flatMap((line, index) => (line.trim() === '---' ? index : []));
  if (opening !== 0 || closing === undefined) return { header: '', body: text };
  return { header: lines.slice(1, closing).join('\n'), body: lines.slice(closing + 1).join('\n') };
}

function expressionsIn(text: string): string[] {
  return text.match(EXPRESSION) ?? [];
}
