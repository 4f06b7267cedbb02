import { posix } from 'node:path';
import { WORKFLOWS_FOLDER } from '../paths.js';
import { renderLock } from './lock/lock.js';
import { renderMaintenance, renderRouter } from './lock/shared-workflows.js';
import { CompileError, type Files } from './values.js';
import { readWorkflow, type Build, type Workflow } from './workflow.js';

interface Diagnostic {
  type: string;
  message: string;
  line?: number;
}

/** An entry of `compile --json`. */
export interface CompileResult {
  workflow: string;
  valid: boolean;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  compiled_file?: string;
}

export interface Batch {
  results: CompileResult[];
  write: Record<string, string>;
  remove: string[];
}

const ATTRIBUTES = `${WORKFLOWS_FOLDER}/*.lock.yml linguist-generated=true merge=ours\n`;

export function compileBatch(names: readonly string[], files: Files, build: Build): Batch {
  const folder = posix.join(build.flags.dir ?? WORKFLOWS_FOLDER, '.');
  const targets = (names.length > 0 ? names : [folder]).flatMap((name) => {
    const inside = sourcesIn(posix.join(name, '.'), files);
    return inside.length > 0 ? inside : [name];
  });
  if (names.length === 0 && targets[0] === folder) throw new Error(`no workflows in ${folder}`);

  const batch: Batch = { results: [], write: {}, remove: [] };
  const workflows = targets.flatMap((name) => compileOne(name, folder, files, build, batch) ?? []);

  const attributes = files.get('.gitattributes') ?? '';
  if (!attributes.includes(ATTRIBUTES.trim())) {
    batch.write['.gitattributes'] = attributes.replace(/(?<=.)$/, '\n') + ATTRIBUTES;
  }
  if (names.length === 0 && folder === WORKFLOWS_FOLDER) {
    for (const [name, text] of Object.entries({
      'agentic_commands.yml': renderRouter(workflows),
      'agentics-maintenance.yml': renderMaintenance(workflows),
    })) {
      if (text) batch.write[`${folder}/${name}`] = text;
      else batch.remove.push(`${folder}/${name}`);
    }
  }
  if (build.flags.purge) batch.remove.push(...orphansIn(folder, files));
  return batch;
}

function compileOne(
  name: string,
  folder: string,
  files: Files,
  build: Build,
  { results, write }: Batch,
): Workflow | undefined {
  const path = [name, `${folder}/${name}`, `${folder}/${name}.md`]
    .map((candidate) => posix.normalize(candidate))
    .find((candidate) => candidate.endsWith('.md') && files.has(candidate));
  const result: CompileResult = {
    workflow: path ? posix.basename(path) : name,
    valid: true,
    errors: [],
    warnings: [],
  };
  results.push(result);
  try {
    if (!path) throw new CompileError(`there is no workflow ${name}`, 'resolution_error');
    const workflow = readWorkflow(path, files, build);
    if (!workflow) {
      result.warnings.push({ type: 'shared_workflow', message: 'has no on:, so it gets no lock' });
      return undefined;
    }
    result.compiled_file = path.replace(/\.md$/, '.lock.yml');
    result.warnings = workflow.warnings.map((message) => ({ type: 'warning', message }));
    write[result.compiled_file] = renderLock(workflow);
    return workflow;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    result.valid = false;
    result.errors.push({ type: error.type, message: error.message, line: error.line });
    return undefined;
  }
}

function sourcesIn(folder: string, files: Files): string[] {
  return [...files.keys()]
    .filter((path) => posix.dirname(path) === folder && /(?<!\/readme)\.md$/i.test(path))
    .sort();
}

function orphansIn(folder: string, files: Files): string[] {
  return [...files.keys()].filter(
    (path) =>
      posix.dirname(path) === folder &&
      path.endsWith('.lock.yml') &&
      !files.has(path.replace(/\.lock\.yml$/, '.md')),
  );
}
