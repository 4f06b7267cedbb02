import { z } from 'zod';
import { messageOf } from '../../../util/errors.js';
import type { GhAwContext } from '../context.js';
import { Fields } from '../fields.js';
import { currentName, SAFE_OUTPUTS, safeOutput } from '../outputs/index.js';
import { limitsOf } from '../processing/limits.js';
import type { Files, Item } from '../processing/processor.js';
import type { ToolCall } from '../processing/safe-output.js';
import { repositoryFor } from '../processing/targets.js';
import { toolName, type OutputSettings } from '../settings.js';

const mapping = z.record(z.string(), z.unknown());
const oneSample = z.object({ tool: z.string(), arguments: mapping, sidecars: mapping.optional() });

/** One call of a safe-output tool. */
export type Sample = z.infer<typeof oneSample>;

const samplesSchema = z.array(oneSample).nullable();

const bindingsSchema = z.array(
  z.object({ entry: z.number(), path: z.array(z.string()).min(2), env: z.string() }),
);

/** Newer compilers keep expressions out of the JSON, and say where each value belongs. */
export function readSamples(env: Fields): Sample[] {
  const samples = parse(env, 'GH_AW_SAMPLES', samplesSchema) ?? [];
  for (const binding of parse(env, 'GH_AW_SAMPLE_BINDINGS', bindingsSchema)) {
    bind(samples[binding.entry], binding.path, env.text(binding.env));
  }
  return samples;
}

function parse<T>(env: Fields, name: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(env.text(name).trim() || '[]'));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : 'it is not JSON';
    throw new Error(`Cannot read ${name}: ${reason}`, { cause });
  }
}

function bind(holder: unknown, [key = '', ...rest]: string[], value: string): void {
  if (typeof holder !== 'object' || !holder || !Object.hasOwn(holder, key)) {
    throw new Error(`GH_AW_SAMPLE_BINDINGS names "${key}", which its sample lacks.`);
  }
  if (rest.length > 0) bind(Reflect.get(holder, key), rest, value);
  else Reflect.set(holder, key, value);
}

export interface Replay {
  /** What the safe-outputs server recorded, not yet validated. */
  requests: Item[];
  /** By the base name of an item's `patch_path`. */
  patches: Files;
  assets: Files;
  /** Calls that the server refused. They fail the job. */
  rejections: string[];
}

/** Acts as gh-aw's safe-outputs server, with samples in place of an engine. */
export async function replaySamples(
  context: GhAwContext,
  samples: readonly Sample[],
  outputs: OutputSettings,
  checksLimits = false,
): Promise<Replay> {
  const replay: Replay = { requests: [], patches: {}, assets: {}, rejections: [] };
  for (const [index, sample] of samples.entries()) {
    try {
      const request = requestFor(context, sample, outputs);
      const call = {
        context,
        args: new Fields(request),
        settings: new Fields(outputs[request.type]),
        checksLimits,
        diff: new Fields(sample.sidecars).text('patch'),
        position: index + 1,
        staged: replay,
      };
      if (checksLimits) checkLimits(call, request.type, replay.requests);
      const added = await safeOutput(request.type).call?.(call);
      replay.requests.push({ ...request, ...added });
    } catch (error) {
      replay.rejections.push(`sample[${index}] (tool=${sample.tool}): ${messageOf(error)}`);
    }
  }
  return replay;
}

function checkLimits({ context, args, settings }: ToolCall, type: string, earlier: Item[]): void {
  if (safeOutput(type).checksRepository) repositoryFor(context, args, settings);
  const max = limitsOf(context, settings).max();
  if (max > 0 && earlier.filter((one) => one.type === type).length >= max) {
    throw new Error(`E002: ${type} limit reached, at ${max}.`);
  }
}

function requestFor(
  context: GhAwContext,
  { tool, arguments: args }: Sample,
  outputs: OutputSettings,
): Item {
  const called = toolName(currentName(tool.replaceAll('_', '-')));
  if (Object.hasOwn(outputs, called)) return { ...args, type: called };
  for (const [type, { tools }] of SAFE_OUTPUTS) {
    const name = tools?.names(new Fields(outputs[type])).find((one) => toolName(one) === called);
    if (tools && name) return { inputs: args, [tools.argument]: name, type };
  }
  if (!context.isGuarded) return { ...args, type: called };
  throw new Error('the workflow has no such tool.');
}
