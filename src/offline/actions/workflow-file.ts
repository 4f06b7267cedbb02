import { messageOf } from '../../util/errors.js';
import { parseWorkflowYaml } from '../../util/workflow-yaml.js';
import { readYaml } from '../yaml.js';
import { workflowSchema, type Definition, type JobDefinition } from './workflow-schema.js';

export interface ValidFile {
  path: string;
  source: string;
  definition: Definition;
  /** Every job comes after those that it needs. */
  jobs: GraphJob[];
}

interface InvalidFile {
  path: string;
  error: string;
}

export type WorkflowFile = ValidFile | InvalidFile;

export interface GraphJob extends JobDefinition {
  key: string;
  /** The length of the longest chain of jobs before it. */
  depth: number;
  /** The keys of the jobs that it needs, directly or not. */
  ancestors: ReadonlySet<string>;
}

export function nameOf(file: WorkflowFile): string {
  return ('definition' in file ? file.definition.name : undefined) ?? file.path;
}

export function writtenSteps({ jobs }: ValidFile, key: string): GraphJob['steps'] {
  return jobs.find((job) => job.key === key)?.steps ?? [];
}

export function parseWorkflowFile(path: string, source: string): WorkflowFile {
  try {
    const result = workflowSchema.safeParse(readYaml(source, parseWorkflowYaml));
    if (result.success) {
      return { path, source, definition: result.data, jobs: orderJobs(result.data.jobs) };
    }
    const problems = result.error.issues.map(({ path: at, message }) =>
      at.length > 0 ? `${at.join('.')}: ${message}` : message,
    );
    return { path, error: problems.join('; ') };
  } catch (error) {
    return { path, error: messageOf(error) };
  }
}

function orderJobs(definitions: Definition['jobs']): GraphJob[] {
  const ordered = new Map<string, GraphJob>();
  const visit = (key: string, trail: readonly string[]): GraphJob => {
    const known = ordered.get(key);
    if (known) return known;
    const definition = Object.hasOwn(definitions, key) ? definitions[key] : undefined;
    const dependant = `Job '${trail.at(-1) ?? ''}' depends on`;
    if (!definition) throw new Error(`${dependant} unknown job '${key}'.`);
    if (trail.includes(key)) throw new Error(`${dependant} job '${key}', which creates a cycle.`);
    const needs = definition.needs.map((need) => visit(need, [...trail, key]));
    const job = {
      ...definition,
      key,
      depth: Math.max(0, ...needs.map(({ depth }) => depth + 1)),
      ancestors: new Set(needs.flatMap((need) => [need.key, ...need.ancestors])),
    };
    ordered.set(key, job);
    return job;
  };
  for (const key of Object.keys(definitions)) visit(key, []);
  if (ordered.size === 0) throw new Error('The workflow must contain at least one job.');
  return [...ordered.values()];
}
