import { posix } from 'node:path';
import { sha256 } from '../../util/sha256.js';
import { mappingOf, type Mapping } from '../../util/values.js';
import type { Faults } from '../faults.js';
import type { Flags } from './flags.js';
import { handlerConfig } from './safe-outputs/handler-config.js';
import { readOutputs, type SafeOutputs } from './safe-outputs/outputs.js';
import { readWorkers, type Worker } from './safe-outputs/workers.js';
import type { Frontmatter } from './source/frontmatter.js';
import { readSource, type Source } from './source/imports.js';
import { readTriggers, type Triggers } from './triggers/triggers.js';
import { CompileError, sortedJson, type Files } from './values.js';

/** The settings that all workflows of one `compile` share. */
export interface Build {
  flags: Flags;
  version: string;
  setupAction: string;
  faults?: Faults;
}

/** A workflow that has been read and checked, and only needs writing out. */
export interface Workflow {
  stem: string;
  name: string;
  /** With its imports merged in. */
  frontmatter: Frontmatter;
  hashes: { frontmatter_hash: string; body_hash: string };
  engine: string;
  strict: boolean;
  useSamples: boolean;
  triggers: Triggers;
  outputs: SafeOutputs;
  workers: Worker[];
  /** What the handlers are told, by tool. */
  handlers: Record<string, Mapping>;
  build: Build;
  warnings: string[];
}

/** The secrets of which an engine needs one. */
export const ENGINE_SECRETS: ReadonlyMap<string, readonly string[]> = new Map([
  ['copilot', ['COPILOT_GITHUB_TOKEN']],
  ['claude', ['ANTHROPIC_API_KEY']],
  ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
  ['gemini', ['GEMINI_API_KEY']],
]);

/** Returns nothing for a shared file, which is only imported. */
export function readWorkflow(path: string, files: Files, build: Build): Workflow | undefined {
  const { flags, version, faults } = build;
  const source = readSource(path, files);
  if (!source) return undefined;
  const { frontmatter, main } = source;
  const stem = posix.basename(path, '.md');
  const engine = flags.engine ?? frontmatter.engine ?? 'copilot';
  const strict = flags.strict ?? frontmatter.strict;
  if (strict) checkStrict(frontmatter);
  for (const file of [{ ...main, path }, ...source.imports]) checkPrompt(file.path, file.body);
  const outputs = readOutputs(
    { ...frontmatter['safe-outputs'], ...(flags.staged && { staged: true }) },
    stem,
    { version, checksArguments: !faults?.has('no-guardrails', stem) },
  );
  const triggers = readTriggers(frontmatter, stem);
  const workers = readWorkers(outputs, path, files);
  const unknown = `The stand-in compiler does not know the engine ${engine}.`;
  return {
    stem,
    name: frontmatter.name ?? /^[ \t]*# +(.+)$/m.exec(main.body)?.[1]?.trim() ?? titleCase(stem),
    frontmatter,
    hashes: hashesOf(source),
    engine,
    strict,
    useSamples: flags['use-samples'] ?? frontmatter.features.samples === true,
    triggers,
    outputs,
    workers,
    handlers: handlerConfig(outputs, workers),
    build,
    warnings: [...(ENGINE_SECRETS.has(engine) ? [] : [unknown]), ...outputs.warnings],
  };
}

function checkStrict({ permissions, sandbox }: Frontmatter): void {
  for (const scope of ['contents', 'issues', 'pull-requests']) {
    if (permissions === 'write-all' || mappingOf(permissions)[scope] === 'write') {
      throw new CompileError(`strict mode forbids "${scope}: write". Write through safe-outputs.`);
    }
  }
  if (mappingOf(sandbox).agent === false) {
    throw new CompileError('strict mode forbids "sandbox.agent: false". Set "strict: false".');
  }
}

/** Of the expressions that gh-aw refuses in a prompt, only secrets are known here. */
function checkPrompt(path: string, body: string): void {
  const secret = /\$\{\{\s*(secrets\.\w+)/.exec(body)?.[1];
  if (secret) throw new CompileError(`${path}: a prompt may not use ${secret}. Remove it.`);
}

function titleCase(stem: string): string {
  return stem.replaceAll('-', ' ').replace(/(?<=^| )\w/g, (letter) => letter.toUpperCase());
}

/** The frontmatter's hash is the one that a run computes to tell whether its lock is stale. */
function hashesOf({ main, imports, frontmatter }: Source): Workflow['hashes'] {
  const expressions = main.body.match(/\$\{\{[^}]*(?:env|vars)\.[^}]*\}\}/g) ?? [];
  const inlined = frontmatter['inlined-imports'] === true;
  const canonical = {
    'frontmatter-text': main.header.trim(),
    ...(imports.length > 0 && {
      imports: imports.map(({ spec }) => spec).sort(),
      'imported-frontmatters': imports
        .map(({ header }) => header.trim())
        .sort()
        .join('\n---\n'),
    }),
    ...(inlined && { 'body-text': main.body.trim() }),
    ...(!inlined &&
      expressions.length > 0 && { 'template-expressions': [...new Set(expressions)].sort() }),
  };
  return { frontmatter_hash: sha256(sortedJson(canonical)), body_hash: sha256(main.body.trim()) };
}
