import { posix } from 'node:path';
import { outputTypeOf } from '../safe-outputs/types.js';
import { CompileError, mappingOf, type Files, type Mapping } from '../values.js';
import {
  parseFrontmatter,
  parseYaml,
  splitMarkdown,
  type Frontmatter,
  type Markdown,
} from './frontmatter.js';

interface Import extends Markdown {
  /** As the importing file wrote it. */
  spec: string;
  frontmatter: Frontmatter;
}

export interface Source {
  main: Markdown;
  imports: Import[];
  /** The main file's, with the imports merged in. */
  frontmatter: Frontmatter;
}

const IMPORT_INPUT = /\$\{\{\s*github\.aw\.(?:import-)?inputs\.([\w-]+)\s*\}\}/g;

/** Returns nothing if the file has no `on:`. */
export function readSource(path: string, files: Files): Source | undefined {
  const main = splitMarkdown(path, files.get(path) ?? '');
  if (mappingOf(parseYaml(path, main.header, 2)).on === undefined) return undefined;
  const own = parseFrontmatter(path, main.header);

  // A map is iterated as it grows: breadth first, and each file once.
  const found = new Map<string, Import>([[path, { ...main, spec: path, frontmatter: own }]]);
  for (const [importer, { frontmatter }] of found) {
    for (const { path: spec, inputs } of frontmatter.imports) {
      const target = resolve(spec, importer, files);
      if (!found.has(target)) found.set(target, readImport(spec, target, inputs, files));
    }
  }
  const imports = [...found.values()].slice(1);
  return { main, imports, frontmatter: merge(own, imports) };
}

function resolve(spec: string, importer: string, files: Files): string {
  const [file = ''] = spec.split('#');
  const fromRoot = file.startsWith('/') || file.startsWith('.github/');
  const target = (fromRoot ? ['.'] : [posix.dirname(importer), '.github/workflows'])
    .map((folder) => posix.join(folder, file))
    .find((candidate) => files.has(candidate));
  if (target) return target;
  throw new CompileError(
    /^[\w.-]+\/[\w.-]+\/.+@/.test(file)
      ? `${importer} imports ${spec} from another repository, which the stand-in cannot fetch. Use the real compiler, or the committed locks.`
      : `${importer} imports ${spec}, which does not exist.`,
    'parse_error',
  );
}

function readImport(spec: string, path: string, inputs: Mapping, files: Files): Import {
  const markdown = splitMarkdown(path, files.get(path) ?? '');
  const declared = mappingOf(mappingOf(parseYaml(path, markdown.header, 2))['import-schema']);
  const header = markdown.header.replace(IMPORT_INPUT, (_expression, name: string) => {
    const value = inputs[name] ?? mappingOf(declared[name]).default ?? '';
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
  return { ...markdown, spec, frontmatter: parseFrontmatter(path, header) };
}

function merge(own: Frontmatter, imports: readonly Import[]): Frontmatter {
  const imported = imports.map(({ frontmatter }) => frontmatter);
  const byRank = [own, ...imported];
  const firstWins = <T>(pick: (part: Frontmatter) => Record<string, T>): Record<string, T> =>
    Object.fromEntries(byRank.toReversed().flatMap((part) => Object.entries(pick(part))));
  const importsFirst = (key: 'pre-steps' | 'steps' | 'pre-agent-steps'): Mapping[] =>
    [...imported, own].flatMap((part) => part[key]);

  checkConflicts(own, imports);
  return {
    ...own,
    engine: byRank.find(({ engine }) => engine)?.engine,
    env: firstWins(({ env }) => env),
    features: firstWins(({ features }) => features),
    jobs: firstWins(({ jobs }) => jobs),
    'pre-steps': importsFirst('pre-steps'),
    steps: importsFirst('steps'),
    'pre-agent-steps': importsFirst('pre-agent-steps'),
    'post-steps': byRank.flatMap((part) => part['post-steps']),
    'safe-outputs': {
      ...firstWins((part) => part['safe-outputs']),
      jobs: firstWins((part) => mappingOf(part['safe-outputs'].jobs)),
    },
  };
}

/** The main file may override an imported type, but nothing decides between two imports. */
function checkConflicts(own: Frontmatter, imports: readonly Import[]): void {
  const owners = new Map<string, string>();
  for (const { spec, frontmatter } of imports) {
    for (const key of Object.keys(frontmatter['safe-outputs'])) {
      const type = outputTypeOf(key);
      if (!type || type.builtIn || key in own['safe-outputs']) continue;
      const owner = owners.get(key);
      if (owner) {
        throw new CompileError(
          `safe-outputs.${key} is set in both ${owner} and ${spec}. Keep one, or set it in the workflow itself.`,
        );
      }
      owners.set(key, spec);
    }
  }
}
