import { LIMITS } from '../util/limits.js';
import { pick, unique, type Mapping } from '../util/values.js';
import { WORKFLOWS_FOLDER } from './files.js';
import { locate, mayBeStale, type ImportedFile, type ImportContext } from './import-paths.js';
import { directivesIn, fillInputs, importsIn, type Reference } from './import-references.js';
import { parseMapping, SourceError, splitMarkdown, type Markdown } from './yaml.js';

/** The frontmatter of one file. */
export interface Source {
  file: string;
  frontmatter: Mapping;
  /** Its text, and how many lines of the file come before that. */
  header: string;
  linesBefore: number;
  /** Of an import: its place in the order in which each comes after those that it imports. */
  rank?: number;
}

export interface Imports {
  /** Every file that the compiler or the run reads besides the workflow's own. */
  paths: string[];
  /** The frontmatter of each import. Nearer imports come first and take precedence. */
  parts: (Source & { name: string; mayBeStale: boolean })[];
  /** Imports that only the compiler can fetch, or whose cached copy may be stale. */
  unresolved: string[];
}

interface ImportNode extends ImportedFile {
  kind: Reference['kind'];
  frontmatter: Mapping;
  header?: string;
  references: Reference[];
  /** The files that it requires, each with the reference that names it. */
  needs: Map<ImportNode, Reference>;
}

const YAML_FILE = /\.ya?ml$/;

export function resolveImports(
  file: string,
  main: Markdown & { frontmatter: Mapping },
  context: ImportContext,
): Imports {
  const references = [...importsIn(main.header, main.frontmatter), ...directivesIn(main)];
  const root = { ...nodeAt({ path: file }, 'import'), references };
  const unresolved: string[] = [];
  // Iterating the map while it grows visits each file once per kind, breadth first.
  const visits = new Map([[`import ${file}`, root]]);
  for (const importer of visits.values()) {
    for (const reference of importer.references) {
      const { kind, spec, optional } = reference;
      const place = locate(reference, importer, context);
      if (!place) continue;
      if (place === 'elsewhere' || mayBeStale(place)) unresolved.push(spec);
      if (place === 'elsewhere') continue;
      const key = `${kind} ${place.path}`;
      const visit = visits.get(key) ?? open(place, reference, importer === root, context);
      visits.set(key, visit);
      // gh-aw allows a cycle of includes, and an optional directive may be only an example.
      if (kind === 'import' || (kind === 'runtime' && !optional)) {
        importer.needs.set(visit, reference);
      }
    }
  }
  const ordered = new Set<ImportNode>();
  checkChains(root, [], ordered);

  const all = [...visits.values()].slice(1);
  return {
    paths: unique(all.map(({ path }) => path)).filter((path) => path !== file),
    parts: ['import', 'include']
      .flatMap((wanted) => all.filter(({ kind }) => kind === wanted))
      .map((visit) => ({ ...partOf(visit), rank: [...ordered].indexOf(visit) })),
    unresolved: unique(unresolved),
  };
}

function partOf(visit: ImportNode): Imports['parts'][number] {
  const { path, remote, frontmatter, header = '' } = visit;
  const name = remote
    ? `${remote.repository}/${remote.path}@${remote.ref}`
    : path.replace(`${WORKFLOWS_FOLDER}/`, '');
  const linesBefore = YAML_FILE.test(path) ? 0 : 1;
  return { file: path, name, frontmatter, header, linesBefore, mayBeStale: mayBeStale(visit) };
}

function open(
  place: ImportedFile,
  { kind, inputs }: Reference,
  isDirect: boolean,
  { read }: ImportContext,
): ImportNode {
  const { path } = place;
  const text = read(path) ?? '';
  const visit = nodeAt(place, kind);
  if (kind === 'import' && YAML_FILE.test(path)) {
    return { ...visit, header: text, frontmatter: { jobs: parseMapping(text, path).jobs } };
  }
  // The frontmatter of an agent file is for Copilot, and gh-aw ignores it.
  const isText = kind === 'runtime' || path.startsWith('.github/agents/');
  if (isText || (kind === 'include' && !isDirect)) {
    return { ...visit, references: directivesIn({ header: '', body: text, bodyOffset: 0 }) };
  }
  const markdown = splitMarkdown(text, path);
  const header = fillInputs(markdown.header, inputs);
  const all = parseMapping(header, path, 1);
  const isImport = kind === 'import';
  return {
    ...visit,
    header: markdown.header,
    frontmatter: isImport ? all : pick(all, ['engine', 'tools', 'mcp-servers', 'safe-outputs']),
    references: [...(isImport ? importsIn(header, all) : []), ...directivesIn(markdown)],
  };
}

function nodeAt(place: ImportedFile, kind: Reference['kind']): ImportNode {
  return { ...place, kind, frontmatter: {}, references: [], needs: new Map() };
}

function checkChains(visit: ImportNode, above: ImportNode[], checked: Set<ImportNode>): void {
  const chain = [...above, visit];
  for (const [needed, { line }] of visit.needs) {
    if (chain.includes(needed)) {
      const cycle = [...chain.slice(chain.indexOf(needed)), needed].map(({ path }) => path);
      throw new SourceError(
        `${visit.path}:${line()}: the imports form a cycle (${cycle.join(' → ')}). Remove one of them.`,
      );
    }
    if (chain.length > LIMITS.importDepth) {
      throw new SourceError(
        `${visit.path}:${line()}: imports are nested over ${LIMITS.importDepth} deep. Flatten them.`,
      );
    }
    if (!checked.has(needed)) checkChains(needed, chain, checked);
  }
  checked.add(visit);
}
