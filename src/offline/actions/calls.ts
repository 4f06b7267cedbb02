import { mapValues } from '../../util/values.js';
import { sameName } from '../text.js';
import type { JobPermissions } from '../world/tokens.js';
import { interpolate } from './expressions.js';
import { permissionsOf, type Frame, type Task } from './frame.js';
import { resolveInputs } from './inputs.js';
import type { JobResult, Run } from './model.js';
import { slotOf } from './timing.js';
import type { GraphJob, ValidFile } from './workflow-file.js';
import type { TriggerDefinition } from './workflow-schema.js';

const MAX_NESTING = 10;
const LEVELS = ['none', 'read', 'write'];

interface Callee {
  file: ValidFile;
  declared: TriggerDefinition;
}

/**
 * Throws if a call is invalid. GitHub checks every call before a run starts, whatever its `if:`.
 */
export function checkCalls(
  run: Run,
  file: ValidFile,
  granted: JobPermissions = 'write-all',
  nesting = 1,
): void {
  if (nesting > MAX_NESTING) throw new Error(`Workflows are nested over ${MAX_NESTING} deep.`);
  for (const job of file.jobs) {
    const permissions = job.permissions ?? file.definition.permissions ?? granted;
    const excess = excessOf(permissions, granted);
    if (excess) {
      throw new Error(`The nested job '${job.key}' asks for '${excess}', which its caller lacks.`);
    }
    if (!job.uses?.startsWith('./')) continue;
    const callee = calleeOf(run, job);
    // Values can be expressions, so only their names are checked here.
    const blanks = mapValues(job.with, () => '');
    resolveInputs(callee.declared.inputs, blanks, 'workflow_call');
    if (job.secrets !== 'inherit') checkSecrets(callee.declared, Object.keys(job.secrets));
    checkCalls(run, callee.file, permissions, nesting + 1);
  }
}

export function calledFrame({ frame, job, contexts }: Task): Frame {
  const { file, declared } = calleeOf(frame.run, job);
  const evaluate = (texts: Record<string, string>): Record<string, string> =>
    mapValues(texts, (text) => interpolate(text, { ...contexts, secrets: frame.secrets }));
  const { inputs } = resolveInputs(declared.inputs, evaluate(job.with), 'workflow_call');
  return {
    ...frame,
    file,
    prefix: `${frame.prefix}${interpolate(job.name ?? job.key, contexts)} / `,
    contexts: { ...frame.contexts, inputs },
    secrets: job.secrets === 'inherit' ? frame.secrets : evaluate(job.secrets),
    permissions: permissionsOf(frame, job),
    span: slotOf(job.depth, frame.file.jobs, frame.span),
  };
}

export function outputsOfCall(
  frame: Frame,
  results: ReadonlyMap<string, JobResult>,
): Record<string, string> {
  const declared = frame.prefix === '' ? {} : frame.file.definition.on.workflow_call?.outputs;
  const contexts = { ...frame.contexts, jobs: Object.fromEntries(results) };
  return mapValues(declared ?? {}, ({ value }) => interpolate(value, contexts));
}

function calleeOf({ actions, trigger }: Run, job: GraphJob): Callee {
  const path = job.uses?.replace('./', '') ?? '';
  const file = actions.workflows.fileAt(trigger.sha, path);
  const problem = `Error parsing called workflow "./${path}"`;
  if (!file) throw new Error(`${problem}: workflow was not found.`);
  if ('error' in file) throw new Error(`${problem}: ${file.error}`);
  const call = file.definition.on.workflow_call;
  if (!call) throw new Error(`${problem}: it has no 'workflow_call' trigger.`);
  return { file, declared: call };
}

function checkSecrets({ secrets }: TriggerDefinition, passed: string[]): void {
  const names = Object.keys(secrets);
  const isIn = (all: string[], name: string): boolean => all.some((one) => sameName(one, name));
  const unknown = passed.find((name) => !isIn(names, name));
  if (unknown) throw new Error(`The secret ${unknown} is not defined in the referenced workflow.`);
  const missing = names.find((name) => secrets[name]?.required && !isIn(passed, name));
  if (missing) throw new Error(`The secret ${missing} is required, but the call does not pass it.`);
}

function excessOf(wanted: JobPermissions, granted: JobPermissions): string | undefined {
  if (granted === 'write-all') return undefined;
  if (typeof wanted === 'string') return wanted === granted ? undefined : wanted;
  const limitOf = (scope: string): string =>
    granted === 'read-all' ? 'read' : (granted[scope] ?? 'none');
  return Object.entries(wanted)
    .find(([scope, level]) => LEVELS.indexOf(level) > LEVELS.indexOf(limitOf(scope)))
    ?.join(': ');
}
