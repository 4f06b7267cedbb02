import { mapTexts } from '../../../util/map-texts.js';
import { mappingOf, mapValues } from '../../../util/values.js';
import type { FaultName } from '../../faults.js';
import { decode } from '../../text.js';
import { readYaml } from '../../yaml.js';
import type { GhAwContext } from '../context.js';
import { Fields, type Values } from '../fields.js';
import { toolName, type OutputSettings } from '../settings.js';
import { contentOf, readFile } from '../workspace.js';
import type { Sample } from './replay.js';

/** What the scripted agent, which replaces an engine, does in one run. */
export interface AgentScript {
  calls: Sample[];
  /** Its calls of other MCP tools. */
  tools: { server: string; name: string }[];
  skills: string[];
}

const TEXT = 'A scripted agent wrote this, in place of an engine.';
const SKILLS_FOLDER = '.github/skills';

const MISSING_TOOL: Sample = {
  tool: 'missing_tool',
  arguments: { tool: 'github', reason: 'Not there.' },
};
const CRASH: Sample = {
  tool: 'report_incomplete',
  arguments: { reason: 'An MCP server crashed.' },
};

const READERS = {
  issue: 'issue_read',
  pull_request: 'pull_request_read',
  discussion: 'get_discussion',
};

/** What it asks for when the workflow has no samples: the first of these that is declared. */
const DEFAULT_CALLS: Record<
  string,
  (context: GhAwContext, settings: Fields, declared: Fields) => Values | undefined
> = {
  add_comment: ({ trigger }) => trigger && { body: TEXT, item_number: trigger.number },
  add_labels: ({ trigger }, settings) =>
    trigger && { labels: [settings.list('allowed')[0] ?? 'bug'], item_number: trigger.number },
  create_issue: () => ({ title: 'From a scripted agent', body: TEXT }),
  create_discussion: () => ({ title: 'From a scripted agent', body: `${TEXT} ${TEXT}` }),
  jira_create_issue: ({ job }) => ({
    project_key: 'E2E',
    issue_type: 'Task',
    summary: `From run ${job.run.id}`,
    description: `${TEXT}\n\n${TEXT}`,
  }),
  linear_create_issue: ({ job }) => ({ title: `From run ${job.run.id}`, body: TEXT }),
  create_project_status_update: ({ job }, settings) => ({
    project: settings.text('project'),
    body: `From run ${job.run.id}`,
  }),
  dispatch_repository(_context, _settings, declared) {
    const [name = ''] = Object.keys(declared.values);
    const inputs = declared.child(name).child('inputs').values;
    return {
      tool_name: name,
      inputs: mapValues(inputs, (input) => new Fields(input).get('default') ?? 'scripted'),
    };
  },
};

/**
 * The agent reads the item that started the run, loads each skill that its prompt names, and asks
 * for what the samples in the workflow's source say.
 */
export async function scriptAgent(
  context: GhAwContext,
  outputs: OutputSettings,
): Promise<AgentScript> {
  const { job, trigger } = context;
  const has = (fault: FaultName): boolean => context.services.world.faults.has(fault, job.workflow);
  const source = decode(await readFile(context, `.github/workflows/${job.workflow}.md`));
  const [, header = '', prompt = ''] =
    /^\uFEFF?---\s*\n(.*?)\n---[ \t\r]*(?:\n|$)(.*)/s.exec(source) ?? [];
  const declared = new Fields(readYaml(header)).child('safe-outputs');
  const samples = samplesIn(declared, context);
  const wanted = samples.length > 0 ? samples : defaultCall(context, outputs, declared);
  const chosen = wanted.length === 0 || has('agent-idles') ? idle(outputs) : wanted;
  const calls = [
    ...(has('tool-missing') ? [MISSING_TOOL] : chosen),
    ...(has('tools-crash') ? [CRASH] : []),
  ];
  const tools = trigger ? [READERS[trigger.kind]] : [];
  if (has('agent-strays')) tools.push('search_code');
  return {
    calls: has('agent-echoes') ? calls.map((one) => echo(one, context)) : calls,
    tools: tools.map((name) => ({ server: 'github', name })),
    skills: await skillsNamedIn(prompt, context),
  };
}

function samplesIn(declared: Fields, { job }: GhAwContext): Sample[] {
  return Object.keys(declared.values).flatMap((key) =>
    [declared.child(key).get('samples') ?? []].flat().map((sample) => {
      const { patch, ...args } = mapTexts(mappingOf(sample), (text) => job.interpolate(text));
      return { tool: toolName(key), arguments: args, sidecars: { patch } };
    }),
  );
}

function defaultCall(context: GhAwContext, outputs: OutputSettings, declared: Fields): Sample[] {
  return Object.entries(DEFAULT_CALLS)
    .filter(([tool]) => Object.hasOwn(outputs, tool))
    .flatMap(([tool, argumentsFor]) => {
      const args = argumentsFor(context, new Fields(outputs[tool]), declared.child(tool));
      return args ? [{ tool, arguments: args }] : [];
    })
    .slice(0, 1);
}

function idle(outputs: OutputSettings): Sample[] {
  const message = 'The scripted agent found nothing to do.';
  return Object.hasOwn(outputs, 'noop') ? [{ tool: 'noop', arguments: { message } }] : [];
}

/** Repeats what the triggering item says, in a text or in a file that it adds. */
function echo(call: Sample, { event, trigger }: GhAwContext): Sample {
  const [quoted = ''] = event
    .child(trigger?.kind ?? '')
    .text('body')
    .split('\n');
  const patch = new Fields(call.sidecars).text('patch');
  if (patch) {
    return { ...call, sidecars: { patch: patch.replace(/^\+(?!\+\+).*/m, () => `+${quoted}`) } };
  }
  const key = ['body', 'message'].find((one) => one in call.arguments);
  const changed = key && { [key]: `${new Fields(call.arguments).text(key)}\n\n${quoted}` };
  return { ...call, arguments: { ...call.arguments, ...changed } };
}

async function skillsNamedIn(prompt: string, context: GhAwContext): Promise<string[]> {
  const listing = await contentOf(context, SKILLS_FOLDER);
  const words = prompt.split(/[^\w-]+/);
  return (Array.isArray(listing) ? listing : [])
    .map((entry) => new Fields(entry).text('name'))
    .filter((name) => words.includes(name));
}
