import { posix } from 'node:path';
import { isMapping, listOf, mappingOf, textOf, type Mapping } from './values.js';
import { parseMarkdown } from './yaml.js';

export const WORKFLOWS_FOLDER = '.github/workflows';

/** Gives the text of a file, by its path from the repository's root. */
export type ReadFile = (path: string) => string | undefined;

export interface Imports {
  /** Nearest first, which is their order of precedence. */
  files: { path: string; frontmatter: Mapping }[];
  /** What lives in another repository, or nowhere. */
  unresolved: string[];
}

interface Reference {
  spec: string;
  inputs: Mapping;
  from: string;
}

const DIRECTIVE = /^(?:\{\{#(?:runtime-)?import\??:?|@(?:import|include)\??)\s+([^\s}]+)/gm;
const IMPORT_INPUT = /\$\{\{\s*github\.aw\.(?:import-)?inputs\.([\w-]+)\s*\}\}/g;

export function resolveImports(file: string, text: string, read: ReadFile): Imports {
  const imports: Imports = { files: [], unresolved: [] };
  const seen = new Set([file]);
  const queue = referencesIn(file, parseMarkdown(text, file));
  for (const { spec, inputs, from } of queue) {
    const path = candidatesFor(spec, from).find((candidate) => read(candidate) !== undefined);
    if (path === undefined) imports.unresolved.push(spec);
    if (path === undefined || seen.has(path)) continue;
    seen.add(path);
    const filled = (read(path) ?? '').replace(IMPORT_INPUT, (placeholder, name: string) =>
      name in inputs ? (textOf(inputs[name]) ?? JSON.stringify(inputs[name])) : placeholder,
    );
    const document = parseMarkdown(filled, path);
    imports.files.push({ path, frontmatter: document.frontmatter });
    queue.push(...referencesIn(path, document));
  }
  return imports;
}

function referencesIn(from: string, document: ReturnType<typeof parseMarkdown>): Reference[] {
  const { imports } = document.frontmatter;
  const listed = listOf(isMapping(imports) ? imports.aw : imports);
  const inBody = [...document.body.matchAll(DIRECTIVE)].map(([, spec]) => spec);
  return [...listed, ...inBody].map((entry) => {
    const { path, uses, inputs, with: given } = isMapping(entry) ? entry : { path: entry };
    return { spec: textOf(path ?? uses) ?? '', inputs: mappingOf(inputs ?? given), from };
  });
}

function candidatesFor(spec: string, from: string): string[] {
  const path = spec.replace(/#.*/, '');
  return [posix.dirname(from), WORKFLOWS_FOLDER, '.']
    .map((folder) => posix.join(folder, path))
    .filter((candidate) => !candidate.startsWith('..'));
}
