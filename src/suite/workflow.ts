import { resolveImports, WORKFLOWS_FOLDER, type ReadFile } from './imports.js';
import { readSafeOutputs, type Declared } from './safe-outputs.js';
import { secretsBehindTokens } from './secrets.js';
import { readTriggers, type Triggers } from './triggers.js';
import { flagOf, mappingOf, textOf, textsOf, unique, type Mapping } from './values.js';
import { parseMarkdown, SourceError } from './yaml.js';

/** An agentic workflow's source, with its imports merged in. */
export interface Workflow {
  /** The stem of its file. */
  name: string;
  file: string;
  /** Why it could not be read. It then declares nothing. */
  problem?: string;
  triggers: Triggers;
  conditions: string[];
  outputs: Declared[];
  /** `features.samples`: it replays its samples whatever the compiler is told. */
  alwaysReplays: boolean;
  /** One secret of each list must be set. */
  secrets: string[][];
  /** The workflows that it may dispatch or call. */
  workers: string[];
  imports: string[];
  unresolvedImports: string[];
}

export const WORKER_TYPES = ['dispatch_workflow', 'call_workflow'];

/** Gives nothing for a file without `on:`, which is there to be imported. */
export function readWorkflow(name: string, read: ReadFile): Workflow | undefined {
  const file = `${WORKFLOWS_FOLDER}/${name}.md`;
  try {
    const text = read(file) ?? '';
    const { frontmatter } = parseMarkdown(text, file);
    if (!('on' in frontmatter)) return undefined;
    const { files, unresolved } = resolveImports(file, text, read);
    const imported = files.map((source) => source.frontmatter);
    return {
      ...describe(name, frontmatter, imported),
      file,
      imports: files.map(({ path }) => path),
      unresolvedImports: unresolved,
    };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    const nothing = describe(name, {}, []);
    return { ...nothing, file, imports: [], unresolvedImports: [], problem: error.message };
  }
}

function describe(
  name: string,
  frontmatter: Mapping,
  imported: Mapping[],
): Omit<Workflow, 'file' | 'imports' | 'unresolvedImports'> {
  const sources = [frontmatter, ...imported];
  // A nearer file's entry replaces a farther one's whole.
  const merged = (key: string): Mapping =>
    Object.fromEntries(
      sources.toReversed().flatMap((source) => Object.entries(mappingOf(source[key]))),
    );
  const triggers = readTriggers(frontmatter.on, name);
  const outputs = readSafeOutputs(merged('safe-outputs'));
  return {
    name,
    triggers,
    conditions: [textOf(frontmatter.if), triggers.condition].flatMap((text) => text ?? []),
    outputs,
    alwaysReplays: flagOf(merged('features').samples) ?? false,
    secrets: secretsBehindTokens(sources),
    workers: unique(
      outputs
        .filter(({ type }) => WORKER_TYPES.includes(type))
        .flatMap(({ settings }) => textsOf(settings.workflows)),
    ),
  };
}
