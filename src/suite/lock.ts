import { toolName } from '../outputs/index.js';
import { listOf, mappingOf, parseJson, textOf, mapValues, type Mapping } from '../util/values.js';
import { filesIn, WORKFLOWS_FOLDER } from './files.js';
import { readTriggers, type EventFilter } from './triggers.js';
import { parseActionsWorkflow, SourceError } from './yaml.js';

export const ROUTER_FILE = `${WORKFLOWS_FOLDER}/agentic_commands.yml`;

const SETUP_ACTION = /actions\/setup(@|$)/;
const QUOTED_NUMBER = /(?<=_number":)"\$\{\{ ([^"}]*github\.event\.\w+\.number) \}\}"/g;
const BARE_NUMBER = /(?<=_number":)\$\{\{ ([^"}]*) \|\| 'null' \}\}/g;

/** What a compiled workflow will do. It is under test, so expectations never come from it. */
export interface Lock {
  /** Its whole YAML. */
  document: Mapping;
  /** Those of the source that it was compiled from. */
  hashes: { frontmatter?: string; body?: string };
  /** Its `name:`. */
  title?: string;
  compilerVersion?: string;
  /** The version that activation checks. `check-for-updates: false` leaves that step out. */
  checkedVersion?: string;
  /** The `uses:` that brings gh-aw's runtime. */
  setupAction?: string;
  events: Record<string, EventFilter>;
  /** The conditions that an event must pass for the workflow to activate. */
  gates: string[];
  /** Absent from a lock that calls the engine. */
  samples?: { tool: string; args: Mapping }[];
  /** Each tool's settings, with keys spelt as in frontmatter. */
  settings: Record<string, Mapping>;
  /** It has a cache-memory. */
  savesCaches: boolean;
  /** One secret of each list must be set. */
  validatedSecrets: string[][];
  /** Empty if anyone may start it. */
  roles: string[];
}

export function lockFileOf(name: string): string {
  return `${WORKFLOWS_FOLDER}/${name}.lock.yml`;
}

export function parseLock(text: string, file: string): Lock {
  const workflow = parseActionsWorkflow(text, file);
  const jobs = mappingOf(workflow.jobs);
  if (!jobs.agent) {
    throw new SourceError(
      `${file} has no agent job, so it is not a lock file. Compile the workflow again.`,
    );
  }
  const steps = Object.values(jobs).flatMap((job) => listOf(mappingOf(job).steps).map(mappingOf));
  const variable = (name: string): string | undefined =>
    steps.map((step) => textOf(mappingOf(step.env)[name])).find((value) => value !== undefined);
  const versionCheck = steps.find((step) =>
    textOf(mappingOf(step.with).script)?.includes('check_version_updates.cjs'),
  );
  const samples = variable('GH_AW_SAMPLES')?.replace(BARE_NUMBER, '"$${{ $1 }}"');
  const { frontmatter_hash: hash, body_hash: bodyHash } = header(text, 'metadata');
  return {
    document: workflow,
    hashes: {
      frontmatter: textOf(hash) ?? /^# frontmatter-hash: (\w+)/m.exec(text)?.[1],
      body: textOf(bodyHash),
    },
    title: textOf(workflow.name),
    compilerVersion: compilerVersionOf(text),
    checkedVersion: textOf(mappingOf(versionCheck?.env).GH_AW_COMPILED_VERSION),
    setupAction: steps
      .map(({ uses }) => textOf(uses))
      .find((uses) => SETUP_ACTION.test(uses ?? '')),
    events: readTriggers(workflow.on, file).events,
    gates: [jobs.pre_activation, jobs.activation].flatMap((job) => textOf(mappingOf(job).if) ?? []),
    samples: samples === undefined ? undefined : listOf(parseJson(samples)).map(readSample),
    settings: readSettings(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')),
    savesCaches: steps.some((step) => textOf(mappingOf(step.with).key)?.startsWith('memory-')),
    validatedSecrets: steps
      .filter((step) => step.id === 'validate-secret')
      .map((step) => [...JSON.stringify(step.env ?? {}).matchAll(/secrets\.(\w+)/g)])
      .map((matches) => matches.map(([, name = '']) => name))
      .filter((names) => names.length > 0),
    roles: variable('GH_AW_REQUIRED_ROLES')?.split(',').filter(Boolean) ?? [],
  };
}

export function compilerVersionOf(lock: string): string | undefined {
  return textOf(header(lock, 'metadata').compiler_version);
}

/** The workflows that the central router can dispatch. */
export function routedWorkflows(router: string): string[] {
  return listOf(header(router, 'commands').workflows).flatMap((name) => textOf(name) ?? []);
}

function header(text: string, name: string): Mapping {
  return mappingOf(parseJson(new RegExp(`^# gh-aw-${name}: (.*)$`, 'm').exec(text)?.[1]));
}

function readSample(entry: unknown): { tool: string; args: Mapping } {
  const { tool, arguments: args, sidecars } = mappingOf(entry);
  return {
    tool: toolName(textOf(tool) ?? ''),
    args: { ...mappingOf(args), ...mappingOf(sidecars) },
  };
}

function readSettings(json: string | undefined): Record<string, Mapping> {
  const hyphenated = (settings: unknown): Mapping =>
    Object.fromEntries(
      Object.entries(mappingOf(settings)).map(([key, value]) => [
        key.replaceAll('_', '-'),
        // A bare number counts hours here, and days in frontmatter.
        key === 'expires' && typeof value === 'number' ? `${value}h` : value,
      ]),
    );
  return mapValues(mappingOf(parseJson(json)), hyphenated);
}

export interface Compiled {
  locks: Map<string, Lock>;
  /** Why a workflow has no lock, by its name. */
  errors: Map<string, string>;
}

/** Reads the locks of these workflows from a folder, where they were committed or compiled to. */
export function readLocks(directory: string, names: string[]): Compiled {
  const read = filesIn(directory);
  const compiled: Compiled = { locks: new Map(), errors: new Map() };
  for (const name of names) {
    const file = lockFileOf(name);
    try {
      const text = read(file);
      const advice = 'Compile the workflow, or drop --no-compile.';
      if (text === undefined) throw new SourceError(`${file} does not exist. ${advice}`);
      compiled.locks.set(name, parseLock(text, file));
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      compiled.errors.set(name, error.message);
    }
  }
  return compiled;
}

/** Lets a call's JSON give an item's number as an agent does, and no sample can: as a number. */
export function withBareNumbers(json: string): string {
  return json.replace(QUOTED_NUMBER, "$${{ $1 || 'null' }}");
}
