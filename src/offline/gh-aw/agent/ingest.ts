import { z } from 'zod';
import { decode } from '../../text.js';
import type { GhAwContext } from '../context.js';
import { Fields } from '../fields.js';
import { safeOutput } from '../outputs/index.js';
import { itemSchema, type Sanitised } from '../processing/arguments.js';
import { limitsOf } from '../processing/limits.js';
import type { Item } from '../processing/processor.js';
import type { SafeOutput } from '../processing/safe-output.js';
import { repositoryFor } from '../processing/targets.js';
import { fileInLock, type OutputSettings } from '../settings.js';
import { unwrapMarkdown } from '../text/code-regions.js';
import { sanitise, type TextPolicy } from '../text/sanitise.js';
import { hasChange } from '../versions.js';

const agentOutputSchema = z.object({
  items: z.array(z.looseObject({ type: z.string() })),
  errors: z.array(z.string()).default([]),
});

/** The content of `agent_output.json`. */
export type AgentOutput = z.infer<typeof agentOutputSchema>;

/** Turns what an agent asked for into what the handlers may act on. */
export type Ingester = (
  context: GhAwContext,
  requests: readonly Item[],
  outputs: OutputSettings,
) => Promise<AgentOutput & { hasPatch?: boolean }>;

const GITHUB_DOMAINS = [
  'github.com',
  'github.io',
  'githubusercontent.com',
  'githubassets.com',
  'github.dev',
];

export const ingest: Ingester = async (context, requests, outputs) => {
  const config = Fields.fromJson(fileInLock(context, 'config.json', 'GH_AW_SAFE_OUTPUTS_CONFIG'));
  const policy = textPolicy(context, new Fields(outputs.mentions), config);
  const mayMention = new Fields(outputs.mentions).flag('enabled', true);
  const output: AgentOutput = { items: [], errors: [] };
  for (const [index, request] of requests.entries()) {
    const { type } = request;
    const limits = limitsOf(context, new Fields(outputs[type]));
    const max = limits.max('max', defaultMax(safeOutput(type)));
    const isFull = max > 0 && output.items.filter((item) => item.type === type).length >= max;
    const author = mayMention ? await addressedAuthor(context, request, outputs) : [];
    const sanitised = sanitiser(context, { ...policy, mentions: [...policy.mentions, ...author] });
    const checked = isFull
      ? `Too many items of type '${type}'. Maximum allowed: ${max}.`
      : validate(request, sanitised, config.child(type).child('inputs'));
    if (typeof checked === 'string') output.errors.push(`Line ${index + 1}: ${checked}`);
    else output.items.push(safeOutput(type).ingest?.(checked, context) ?? checked);
  }
  const isEmpty = output.items.every(({ type }) => safeOutput(type).inconclusive);
  if (isEmpty && hasChange(context.job, 'emptyRunFails')) {
    const reason =
      output.errors.length > 0 ? 'invalid_safe_outputs' : 'missing_terminal_safe_output';
    output.items.push({ type: 'report_incomplete', reason });
  }
  return output;
};

function sanitiser({ isGuarded }: GhAwContext, policy: TextPolicy): Sanitised {
  return (limit) =>
    z
      .string()
      .transform((value) => (isGuarded ? sanitise(unwrapMarkdown(value), limit, policy) : value));
}

/** A comment may mention the author of the item whose number it has, unless that is a text. */
async function addressedAuthor(
  context: GhAwContext,
  request: Item,
  outputs: OutputSettings,
): Promise<string[]> {
  const { type, item_number: number } = request;
  const args = new Fields(request);
  if (type !== 'add_comment' || typeof number !== 'number' || !args.text('body').includes('@')) {
    return [];
  }
  const issue = await context.attempt('read the item', () =>
    context.api(repositoryFor(context, args, new Fields(outputs[type]))).issue(number),
  );
  return issue?.user && issue.user.type !== 'Bot' ? [issue.user.login] : [];
}

/** How many items a run may have if its lock does not say. */
export function defaultMax({ fallbackMax, defaults }: SafeOutput): number {
  return fallbackMax ?? new Fields(defaults).number('max') ?? 1;
}

/** What the `agent` job left for the later ones. */
export function readAgentOutput(context: GhAwContext): AgentOutput {
  const json = decode(context.download('agent')['agent_output.json']);
  return json ? parseAgentOutput(json) : { items: [], errors: [] };
}

export function parseAgentOutput(json: string): AgentOutput {
  return agentOutputSchema.parse(JSON.parse(json));
}

/** Returns the item as it is to be processed, or what is wrong with it. */
function validate(request: Item, sanitised: Sanitised, inputs: Fields): Item | string {
  const { type } = request;
  const { oneOf = [], ...tool } = safeOutput(type);
  if (oneOf.length > 0 && oneOf.every((name) => (request[name] ?? false) === false)) {
    return `${type} requires at least one of: ${oneOf.join(', ')}`;
  }
  const result = itemSchema(tool, sanitised)
    .extend(inputsShape(inputs, sanitised))
    // Compiling a schema that is used once takes longer than it saves.
    .safeParse(request, { jitless: true });
  if (result.success) return { ...request, ...result.data };
  return result.error.issues
    .map(({ path, message }) => `${type} '${path.join('.')}': ${message}`)
    .join('; ');
}

/** For the inputs that a custom job declares. */
function inputsShape(inputs: Fields, sanitised: Sanitised): Record<string, z.ZodType> {
  const schemaOf = (input: Fields): z.ZodType => {
    const byType: Record<string, z.ZodType> = {
      boolean: z.boolean(),
      number: z.number(),
      choice: z.string().refine((value) => input.list('options').includes(value)),
    };
    const schema = byType[input.text('type')] ?? sanitised(Infinity);
    return input.flag('required')
      ? schema
      : schema.nullish().transform((value) => value ?? input.get('default'));
  };
  return Object.fromEntries(
    Object.keys(inputs.values).map((name) => [name, schemaOf(inputs.child(name))]),
  );
}

function textPolicy(context: GhAwContext, mentions: Fields, config: Fields): TextPolicy {
  const { env, job } = context;
  const listed = env.list('GH_AW_ALLOWED_DOMAINS');
  const involved = mentions.flag('allowContext', true) ? peopleInvolved(context) : [];
  return {
    mentions: mentions.flag('enabled', true) ? [...involved, ...mentions.list('allowed')] : [],
    domains: listed.length > 0 ? [...listed, 'githubusercontent.com'] : GITHUB_DOMAINS,
    commands: Fields.listFromJson(env.get('GH_AW_COMMANDS')),
    closingKeywords: config.number('max_bot_mentions'),
    references: env.has('GH_AW_ALLOWED_GITHUB_REFS')
      ? { allowed: env.list('GH_AW_ALLOWED_GITHUB_REFS'), home: job.run.repository }
      : undefined,
    serverUrl: job.run.serverUrl,
  };
}

function peopleInvolved({ job: { run }, event }: GhAwContext): string[] {
  if (run.eventName === 'workflow_dispatch') return [run.actor];
  return ['issue', 'pull_request', 'discussion', 'comment', 'review']
    .flatMap((key) => [event.child(key).child('user'), ...event.child(key).children('assignees')])
    .filter((user) => user.has('login') && user.text('type') !== 'Bot')
    .map((user) => user.text('login'));
}
