import { toolKey, toolName } from '../../outputs/index.js';
import { oneLine } from '../../util/text.js';
import {
  flagOf,
  isMapping,
  listOf,
  mappingOf,
  omit,
  pick,
  textOf,
  textsOf,
  unique,
  type Mapping,
} from '../../util/values.js';
import type { Source } from '../imports.js';
import { spelledOut } from '../triggers.js';
import type { Workflow } from '../workflow.js';
import { canonical, permissionsOf } from './canonical.js';
import { conditionOf } from './conditions.js';
import { ANY, defaultOf } from './defaults.js';
import type { Section } from './schema.js';

/** These change nothing that a run does. Every other key is in some section. */
const HARMLESS = `name description intent emoji source redirect labels metadata run-name resources
  import-schema`.split(/\s+/);
/** gh-aw ignores these in an import, or has merged them already. */
const NOT_MERGED = `on if permissions strict timeout-minutes runs-on container environment
  tracker-id imports safe-outputs`.split(/\s+/);
const WHO = `roles bots skip-roles skip-bots skip-author-associations manual-approval
  allow-bot-authored-trigger-comment`.split(/\s+/);
const STEP_LISTS = ['pre-steps', 'steps', 'pre-agent-steps', 'post-steps'];
const STEPS = [...STEP_LISTS, 'jobs'];
export const SERVERS = ['mcp-servers', 'mcp-scripts'];
const OWN_SECTIONS = ['on', 'if', 'permissions', 'network', 'tools', 'safe-outputs', 'imports'];

/** An output takes these from its section, unless it has its own. */
const INHERITED = ['footer', 'max-patch-size', 'max-patch-files'];
/** gh-aw allows these along with any list of commands. */
const SAFE_COMMANDS = 'echo printf ls pwd cat head tail grep wc sort uniq date yq'.split(' ');
/** The words of a trigger phrase that its long form does not repeat. */
const FILLERS = ['to', 'with', 'input', 'affecting', 'labeled'];
const SECRET = /(?<![\w.'-])secrets\b(?:\.(\w+)|\['(\w+)'\])?/gi;

/** Sorts a workflow's frontmatter and that of its imports into the sections of a contract. */
export function sectionsOf(workflow: Workflow): Record<Section, Mapping | string[]> {
  const all = mergedFrontmatter(workflow);
  const { steps, ...on } = triggersOf(workflow);
  const bots = workflow.sources.flatMap((one) => textsOf(mappingOf(one.frontmatter.on).bots));
  const { model, engine, ...settings } = omit(all, [OWN_SECTIONS, WHO, STEPS, SERVERS].flat());
  const { 'max-turns': turns, ...ofEngine } = mappingOf(engine);
  return {
    on: omit(on, WHO),
    who: { ...pick(all, WHO), ...pick(on, WHO), ...(bots.length > 0 && { bots: unique(bots) }) },
    permissions: permissionsOf(all.permissions ?? { contents: 'read' }),
    network: { allowed: [], ...mappingOf(all.network) },
    tools: { ...toolsOf(all), ...pick(all, SERVERS) },
    secrets: secretsIn(all),
    'safe-outputs': outputsOf(mappingOf(all['safe-outputs'])),
    steps: { 'on-steps': steps, ...pick(all, STEPS) },
    imports: workflow.importNames,
    settings: {
      engine: { model, ...ofEngine },
      'max-turns': turns,
      ...settings,
      ...(isMapping(all.imports) && { imports: omit(all.imports, ['aw']) }),
    },
  };
}

function mergedFrontmatter({ frontmatter, sources }: Workflow): Mapping {
  const [own = {}, ...imported] = sources.map((source) => inLongForm(source.frontmatter));
  const shared = imported.map((one) => omit(one, NOT_MERGED));
  const merged = [{ network: { allowed: ['defaults'] }, ...own }, ...shared].reduce(deepMerge, {});
  // An import's server overrides the workflow's own.
  const servers = [...shared, own].map((one) => pick(one, ['mcp-servers'])).reduce(deepMerge);
  const outputs = pick(frontmatter, ['on', 'safe-outputs']);
  return omit({ ...merged, ...servers, ...outputs, ...orderedSteps(sources) }, HARMLESS);
}

/** The steps of imports run before the workflow's own, and their post-steps after. */
function orderedSteps(sources: Source[]): Mapping {
  const own = sources.slice(0, 1);
  const imported = sources.slice(1).sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  const entries = STEP_LISTS.flatMap((key): [string, unknown][] => {
    const inOrder = key === 'post-steps' ? [...own, ...imported] : [...imported, ...own];
    const steps = inOrder.flatMap(({ frontmatter }) => listOf(frontmatter[key]));
    return steps.length > 0 ? [[key, steps]] : [];
  });
  return Object.fromEntries(entries);
}

function inLongForm(frontmatter: Mapping): Mapping {
  const { engine, network, checkout, sandbox } = frontmatter;
  return {
    ...frontmatter,
    ...(typeof engine === 'string' && { engine: { id: engine } }),
    ...(typeof network === 'string' && { network: { allowed: [network] } }),
    ...(isMapping(checkout) && { checkout: [checkout] }),
    ...((sandbox === 'default' || sandbox === 'awf') && { sandbox: {} }),
  };
}

/** Lists are joined. Of two other values, the nearer wins. */
function deepMerge(near: Mapping, far: Mapping): Mapping {
  const entries = Object.entries(far).map(([key, value]): [string, unknown] => {
    const own = Object.hasOwn(near, key) ? near[key] : undefined;
    if (isMapping(own) && isMapping(value)) return [key, deepMerge(own, value)];
    if (Array.isArray(own) && Array.isArray(value)) return [key, unique([own, value].flat())];
    return [key, own === undefined ? value : own];
  });
  return { ...near, ...Object.fromEntries(entries) };
}

function triggersOf({ frontmatter, triggers, conditions }: Workflow): Mapping {
  const {
    command,
    schedule,
    reaction,
    'status-comment': status,
    ...on
  } = spelledOut(frontmatter.on).on;
  const { slashCommand, labelCommand } = triggers;
  const named = (written: unknown, name: string[]): Mapping => ({
    name,
    ...omit(mappingOf(written), ['name', 'names']),
  });
  // A command has a reaction and a status comment by default, and no other trigger has.
  const isCommand = (slashCommand ?? labelCommand) !== undefined;
  return {
    ...on,
    ...(slashCommand && { slash_command: named(on.slash_command ?? command, slashCommand.names) }),
    ...(labelCommand && { label_command: named(on.label_command, labelCommand.names) }),
    ...(schedule !== undefined && {
      schedule: listOf(schedule).map(scheduleOf),
      workflow_dispatch: on.workflow_dispatch ?? null,
    }),
    reaction: unless(isCommand ? 'eyes' : 'none', inShortForm(reaction, 'eyes')),
    'status-comment': unless(isCommand, flagOf(status) ?? inShortForm(status, true)),
    phrase: unexpandedPhrase(frontmatter.on),
    if: conditions.map(conditionOf).join(' && ') || undefined,
  };
}

/** The long form of a reaction or a status comment says more only if it turns a target off. */
function inShortForm(written: unknown, byDefault: unknown): unknown {
  if (!isMapping(written)) return written;
  const { type = byDefault, ...targets } = written;
  return Object.values(targets).every((one) => one === true) ? type : written;
}

function unless(byDefault: unknown, value: unknown): unknown {
  return value === byDefault ? undefined : value;
}

function scheduleOf(entry: unknown): string {
  const { cron, ...rest } = isMapping(entry) ? entry : { cron: entry };
  const phrase = oneLine(textOf(cron)?.toLowerCase() ?? '');
  const short = phrase.replace(/^(every \d+) (?:(m)inute|(h)our)s?\b/, '$1$2$3');
  return textsOf([short, ...Object.values(rest)]).join(' ');
}

/** We expand only the phrases whose events a test can raise. Any other is kept as written. */
function unexpandedPhrase(on: unknown): string | undefined {
  if (typeof on !== 'string') return undefined;
  const expanded = JSON.stringify(spelledOut(on));
  const [, ...words] = on.trim().split(/[\s,]+/);
  const isWhole = words.every((word) => FILLERS.includes(word) || expanded.includes(word));
  return isWhole ? undefined : oneLine(on);
}

/** In its sandbox, the agent may by default edit files and run any command. */
function toolsOf({ tools, sandbox }: Mapping): Mapping {
  const isSandboxed = sandbox !== false && mappingOf(sandbox).agent !== false;
  const { bash = isSandboxed, edit = isSandboxed, ...others } = mappingOf(tools);
  return { bash: commandsOf(bash), edit, ...others };
}

function commandsOf(bash: unknown): string[] {
  const commands = bash === null ? SAFE_COMMANDS : textsOf(bash === false ? [] : bash);
  if (bash === true || commands.some((one) => one === ANY || one === ':*')) return [ANY];
  const more = commands.filter((one) => !SAFE_COMMANDS.includes(one));
  return commands.length > 0 ? ['defaults', ...more] : [];
}

function outputsOf(section: Mapping): Mapping {
  const entries = Object.entries(section).map(([written, value]): [string, unknown] => {
    const key = toolKey(toolName(written));
    if (!isMapping(value)) return [key, value];
    const isInherited = (name: string): boolean =>
      name in value &&
      canonical(value[name], ['safe-outputs', key, name]) ===
        (section[name] ?? defaultOf(['safe-outputs', name]));
    return [key, omit(value, INHERITED.filter(isInherited))];
  });
  return Object.fromEntries(entries);
}

/** `*` is for an expression or a job that takes them all. */
function secretsIn(frontmatter: Mapping): string[] {
  const json = JSON.stringify(frontmatter, (key, value: unknown) =>
    key === 'secrets' && textOf(value) === 'inherit' ? '${{ secrets }}' : value,
  );
  const names = (json.match(/\$\{\{(?:(?!\$\{\{|\}\}).)*/g) ?? [])
    .flatMap((expression) => [...expression.matchAll(SECRET)])
    .map(([, dotted, indexed]) => (dotted ?? indexed ?? ANY).toUpperCase());
  return unique(names).sort();
}
