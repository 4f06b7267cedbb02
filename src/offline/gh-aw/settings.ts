import { z } from 'zod';
import { mappingOf } from '../../util/values.js';
import type { Job } from '../actions/job.js';
import type { GhAwContext } from './context.js';
import { Fields, type Values } from './fields.js';

/** The settings of each safe output that a lock enables, by its tool name. */
export type OutputSettings = Record<string, Values>;

const HANDLER_CONFIG = 'GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG';

/** Outputs that the workflow's own jobs, scripts and actions handle. */
const CUSTOM_OUTPUTS = ['JOBS', 'SCRIPTS', 'ACTIONS'].map((kind) => `GH_AW_SAFE_OUTPUT_${kind}`);

const anyMapping = z.looseObject({});

/** Reads them from the `safe_outputs` job, whichever job asks. */
export function outputSettings(job: Job): OutputSettings {
  const isOwn = job.key === 'safe_outputs';
  const steps = isOwn ? job.steps : job.writtenSteps('safe_outputs');
  const variable = (name: string): string => {
    const text = steps.find(({ env }) => name in env)?.env[name] ?? '';
    return isOwn ? text : job.interpolate(text);
  };
  const custom = CUSTOM_OUTPUTS.flatMap((name) =>
    Object.keys(Fields.fromJson(variable(name)).values),
  );
  const configured = anyMapping.parse(JSON.parse(variable(HANDLER_CONFIG) || '{}'));
  const entries = [...custom.map((name) => [name, {}] as const), ...Object.entries(configured)];
  return Object.fromEntries(entries.map(([name, values]) => [toolName(name), mappingOf(values)]));
}

export function toolName(name: string): string {
  return name.replace(/[-.]/g, '_');
}

/** Depending on the gh-aw version, a lock writes these files from a variable or a here-document. */
export function fileInLock(
  { job, env }: GhAwContext,
  name: string,
  variable: string,
): string | undefined {
  if (env.has(variable)) return env.text(variable);
  const document = /^cat > \S*\/safeoutputs\/([\w.]+)"? << '?(\w+)'?\n([^]*?)\n\2$/gm;
  return job.steps
    .flatMap(({ run = '' }) => [...run.matchAll(document)])
    .find(([, file]) => file === name)?.[3];
}
