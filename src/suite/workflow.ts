import type { Declared } from '../model/workflow.js';
import { namesWorker } from '../outputs/index.js';
import {
  flagOf,
  isMapping,
  mappingOf,
  textOf,
  textsOf,
  unique,
  type Mapping,
} from '../util/values.js';
import { expressionsIn, operandsJoinedBy, pathOf } from './expressions.js';
import { WORKFLOWS_FOLDER, type ListFolder, type ReadFile } from './files.js';
import { resolveImports, type Imports, type Source } from './imports.js';
import { lockFileOf } from './lock.js';
import { hasTrigger, mergeFrontmatter } from './merge.js';
import { readSafeOutputs } from './safe-outputs.js';
import { readTriggers, type Triggers } from './triggers.js';
import { parseMarkdown, SourceError } from './yaml.js';

/** An agentic workflow's source, with its imports merged in. */
export interface Workflow {
  /** The stem of its file. */
  name: string;
  file: string;
  /** Why it could not be read. It then declares nothing. */
  problem?: string;
  /** Includes the imports. Parts of it are shared with `sources`, so never change it. */
  frontmatter: Mapping;
  /** What that is merged from, its own first. */
  sources: Source[];
  triggers: Triggers;
  conditions: string[];
  outputs: Declared[];
  /** Of a copy: the samples in `outputs` that the compiler does not see, and its lock is given. */
  addedCalls?: { type: string; args: Mapping }[];
  /** `features.samples`: it replays its samples whatever the compiler is told. */
  alwaysReplays: boolean;
  /** Absent if it is not set, or is an expression. */
  timeoutMinutes?: number;
  /** One secret of each list must be set. */
  secrets: string[][];
  /** The workflows that it may dispatch or call. */
  workers: string[];
  /** The other files that the compiler or the run reads. */
  imports: string[];
  /** The imports that the compiler merges. That of another repository has its ref, after an `@`. */
  importNames: string[];
  /** Where its imports were looked for, so also those that are missing or broken. */
  consulted: string[];
  /** Remote imports whose current content only the lock can tell. */
  unresolvedImports: string[];
  /** The types in `outputs` that come from the cached copy of one of those. */
  provisionalTypes: string[];
}

/** Frontmatter with a trigger, after blank lines or comments. */
const LATE_FRONTMATTER = /^((?:[ \t]*(?:(?:#|<!--).*)?\n){1,50})---[ \t]*\n(?:(?!---).*\n)*?on:/;

const TOKEN_KEY = /(^|-)(token|key)$/;

/** Returns undefined for a file without a trigger, which is only there to be imported. */
export function readWorkflow(
  name: string,
  read: ReadFile,
  list: ListFolder = () => [],
): Workflow | undefined {
  const file = `${WORKFLOWS_FOLDER}/${name}.md`;
  const consulted = new Set<string>();
  try {
    const text = read(file) ?? '';
    const main = parseMarkdown(text, file);
    const preamble = LATE_FRONTMATTER.exec(text)?.[1];
    if (preamble) {
      throw new SourceError(
        `${file}:${preamble.split('\n').length}: gh-aw sees frontmatter only if its "---" is the first line. Remove the lines above.`,
      );
    }
    if (!hasTrigger(main.frontmatter)) return undefined;
    const lockFile = lockFileOf(name);
    const imports = resolveImports(file, main, { read, list, lockFile, consulted });
    const own = { file, frontmatter: main.frontmatter, header: main.header, linesBefore: 1 };
    return { ...describe(name, own, imports), consulted: [...consulted] };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    const own = { file, frontmatter: {}, header: '', linesBefore: 1 };
    const nothing = describe(name, own, { paths: [], parts: [], unresolved: [] });
    return { ...nothing, consulted: [...consulted], problem: error.message };
  }
}

function describe(name: string, source: Source, imports: Imports): Omit<Workflow, 'consulted'> {
  const { file, frontmatter: own } = source;
  const imported = imports.parts.map((part) => part.frontmatter);
  const frontmatter = mergeFrontmatter(own, imported);
  const triggers = readTriggers(frontmatter.on, name);
  const outputs = outputsOf(frontmatter);
  const current = [source, ...imports.parts.filter(({ mayBeStale }) => !mayBeStale)];
  const certain = current.flatMap((one) => outputsOf(one.frontmatter)).map(({ type }) => type);
  return {
    name,
    file,
    frontmatter,
    sources: [source, ...imports.parts],
    triggers,
    conditions: [textOf(frontmatter.if), triggers.condition].flatMap((text) => text ?? []),
    outputs,
    alwaysReplays: flagOf(mappingOf(frontmatter.features).samples) ?? false,
    timeoutMinutes: Number(frontmatter['timeout-minutes']) || undefined,
    // The token of a type that was overridden is not needed.
    secrets: secretsBehindTokens([
      frontmatter,
      ...imported.map((part) => ({ ...part, 'safe-outputs': undefined, on: undefined })),
    ]),
    workers: unique(
      outputs.filter(namesWorker).flatMap(({ settings }) => textsOf(settings.workflows)),
    ),
    imports: imports.paths,
    importNames: unique([
      ...imports.parts.map((part) => part.name),
      ...imports.unresolved.map((spec) => (spec.includes('@') ? spec : `${spec}@main`)),
    ]),
    unresolvedImports: imports.unresolved,
    provisionalTypes: outputs.map(({ type }) => type).filter((type) => !certain.includes(type)),
  };
}

function outputsOf(frontmatter: Mapping): Declared[] {
  return readSafeOutputs(mappingOf(frontmatter['safe-outputs']));
}

/** For each token that comes only from secrets, lists those secrets. One of them must be set. */
function secretsBehindTokens(value: unknown): string[][] {
  if (Array.isArray(value)) return value.flatMap(secretsBehindTokens);
  if (!isMapping(value)) return [];
  return Object.entries(value).flatMap(([key, setting]) => {
    if (typeof setting !== 'string' || !TOKEN_KEY.test(key)) return secretsBehindTokens(setting);
    return expressionsIn(setting)
      .map((expression) => operandsJoinedBy('||', expression).map((one) => pathOf(one) ?? ''))
      .filter((paths) => paths.every((path) => /^secrets\.(?!GITHUB_TOKEN$)/i.test(path)))
      .map((paths) => paths.map((path) => path.slice('secrets.'.length)));
  });
}
