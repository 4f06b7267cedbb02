import { posix } from 'node:path';
import { mappingOf, type Mapping } from '../../../util/values.js';
import { CompileError, sortedJson, type Files } from '../values.js';
import {
  parseFrontmatter,
  parseYaml,
  splitMarkdown,
  type Frontmatter,
  type Markdown,
} from './frontmatter.js';
import { IMPORTABLE_GATES, merge, type Part } from './merge.js';
import { parametersOf, substitute } from './parameters.js';
import { find, isRepository, type Location } from './paths.js';

interface Import extends Markdown, Part, Location {
  inputs: Mapping;
  imported: Import[];
}

export interface Source {
  main: Markdown;
  imports: Import[];
  /** The main file's, with the imports merged in. */
  frontmatter: Frontmatter;
}

const INCLUDE = /^\s*(?:@(?:include|import)(\??)\s+(.+?)|\{\{#import(\??)\s*:?\s*(.+?)\s*\}\})\s*$/;

/** Returns nothing if the file has no trigger. */
export function readSource(path: string, files: Files): Source | undefined {
  const main = splitMarkdown(path, files.get(path) ?? '');
  const { on } = mappingOf(parseYaml(path, main.header, 2));
  const keys = Object.keys(mappingOf(on));
  const isShared = keys.length > 0 && keys.every((key) => IMPORTABLE_GATES.includes(key));
  if (on === undefined || isShared) return undefined;
  const frontmatter = parseFrontmatter(path, main.header);
  const root: Import = { ...main, path, spec: path, frontmatter, inputs: {}, imported: [] };

  // A map is iterated as it grows: breadth first, and each file once.
  const found = new Map([[path, root]]);
  for (const importer of found.values()) {
    for (const { path: spec, inputs } of importer.frontmatter.imports) {
      const isBeside = !spec.includes('/') || spec.startsWith('./');
      const folder = posix.dirname(isBeside ? importer.path : path);
      const location = locate(spec, folder, importer, files);
      if (!location) continue;
      const file = found.get(location.path) ?? readImport(spec, location, inputs, files);
      if (sortedJson(file.inputs) !== sortedJson(inputs)) {
        throw new CompileError(`${spec} is imported more than once, with different parameters.`);
      }
      found.set(location.path, file);
      importer.imported.push(file);
    }
  }
  const imports = [...found.values()].slice(1);
  const byNeed = [...inOrderOfNeed(root, [], new Set())].slice(0, -1);
  const byRank = [...imports, ...includesOf(root, files)];
  return { main, imports, frontmatter: merge(frontmatter, byRank, byNeed) };
}

function locate(spec: string, folder: string, from: Location, files: Files): Location | undefined {
  const [file = ''] = spec.replace(/\?$/, '').split('#');
  const location = find(file, folder, from, files);
  if (location ?? (spec.endsWith('?') || isRepository(file))) return location;
  throw new CompileError(`${from.path} imports ${spec}, which does not exist.`, 'parse_error');
}

function readImport(spec: string, location: Location, inputs: Mapping, files: Files): Import {
  const { path } = location;
  const text = files.get(path) ?? '';
  const nothing = parseFrontmatter(path, '');
  const file = { ...location, spec, inputs, imported: [], header: '', body: '' };
  // An agent's frontmatter is Copilot's, and of an ordinary workflow only the jobs are taken.
  if (path.startsWith('.github/agents/')) return { ...file, frontmatter: nothing };
  if (/\.ya?ml$/.test(path)) {
    const onlyJobs = sortedJson({ jobs: mappingOf(parseYaml(path, text)).jobs });
    const { jobs } = parseFrontmatter(path, onlyJobs);
    const isSetup = posix.basename(path).startsWith('copilot-setup-steps.');
    return { ...file, frontmatter: { ...nothing, jobs: isSetup ? {} : jobs } };
  }
  const markdown = splitMarkdown(path, text);
  const section = spec.replace(/\?$/, '').split('#')[1];
  const headings = markdown.body.match(/(?<=^#{1,3}[ \t]).*/gm) ?? [];
  if (section && !headings.some((heading) => heading.trim() === section)) {
    throw new CompileError(`${path} has no section "${section}".`, 'parse_error');
  }
  const parameters = parametersOf(spec, inputs, schemaIn(path, markdown.header));
  const frontmatter = parseFrontmatter(path, substitute(markdown.header, parameters));
  return { ...file, ...markdown, frontmatter };
}

function schemaIn(path: string, header: string): unknown {
  try {
    return mappingOf(parseYaml(path, header))['import-schema'];
  } catch {
    // The header may be valid YAML only after substitution. If not, the later parse reports it.
    return undefined;
  }
}

/** Of a file that the body includes, only the engine and the outputs reach the lock. */
function includesOf(root: Import, files: Files): Part[] {
  return root.body.split('\n').flatMap((line) => {
    const [, oldMark, oldSpec, mark = oldMark, spec = oldSpec] = INCLUDE.exec(line) ?? [];
    const location = spec && locate(`${spec}${mark}`, posix.dirname(root.path), root, files);
    if (!location) return [];
    const { engine, 'safe-outputs': outputs } = readImport(spec, location, {}, files).frontmatter;
    const nothing = parseFrontmatter(location.path, '');
    return { spec, frontmatter: { ...nothing, engine, 'safe-outputs': outputs } };
  });
}

function inOrderOfNeed(file: Import, waiting: Import[], done: Set<Import>): Set<Import> {
  if (waiting.includes(file)) {
    const cycle = [...waiting.slice(waiting.indexOf(file)), file].map(({ path }) => path);
    throw new CompileError(`the imports form a cycle: ${cycle.join(' → ')}`, 'parse_error');
  }
  if (done.has(file)) return done;
  for (const imported of file.imported) inOrderOfNeed(imported, [...waiting, file], done);
  return done.add(file);
}
