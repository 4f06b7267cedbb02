import { DEFAULT_OUTPUT, outputType, REPORT_TYPES } from '../../outputs/index.js';
import { oneLine } from '../../util/text.js';
import { mappingOf, textOf, textsOf, type Mapping } from '../../util/values.js';
import { WRITERS } from '../contract/defaults.js';
import type { Lock } from '../lock.js';
import { isTool } from '../safe-outputs.js';
import { spelledOut, type EventFilter } from '../triggers.js';
import type { Workflow } from '../workflow.js';
import {
  describeGrant,
  EXCLUSIONS,
  grant,
  grantsOf,
  LIMITS,
  scopesOf,
  secretsIn,
  textsIn,
  variablesOf,
  type Grant,
} from './grants.js';

/** What a committed lock is held against. */
export interface Reference {
  workflow: Workflow;
  /** The frontmatter of the workflow, and of each import. */
  parts: Mapping[];
  /** Compiled just now, and patched. Its compiler may be of another version, or the stand-in. */
  fresh?: Lock;
}

interface Context extends Reference {
  lock: Lock;
  freshGrants: Grant[];
}

/* What gh-aw's versions add to a lock by themselves. */
const OWN_SECRETS =
  /^(GH_AW_(GITHUB|GITHUB_MCP_SERVER|CI_TRIGGER|AGENT|COPILOT|PROJECT_GITHUB|PLUGINS)_TOKEN|GH_AW_DEFAULT_\w+|(COPILOT_)?GITHUB_TOKEN|COPILOT_CLI_TOKEN|CLAUDE_CODE_OAUTH_TOKEN|(ANTHROPIC|OPENAI|CODEX|GEMINI)_API_KEY)$/;
const TRACKER_SECRETS: Record<string, RegExp> = {
  jira: /^JIRA_/,
  linear: /^LINEAR_/,
  ado: /^AZURE_DEVOPS_/,
};
const ENGINE_DOMAINS =
  /(^|\.)((github|githubcopilot|githubusercontent|openai|chatgpt|anthropic|googleapis)\.com|npmjs\.org|docker\.internal)$|^172\.30\.0\.1$/;
const OWN_OUTPUTS = new RegExp(`^(create_)?(${REPORT_TYPES.join('|')})(_issue)?$`);
const OWN_ACTIONS =
  /^(\.|actions|github|docker|microsoft)\/|^(astral-sh|denoland|erlef|haskell-actions|oven-sh|ruby)\/setup/;
/** For reactions, status comments and failure issues, in every job but the agent's. */
const OWN_WRITES = ['issues', 'pull-requests', 'discussions', 'copilot-requests'];
/** For these keys of `safe-outputs:`, beyond what the stand-in compiler grants. */
const WRITES_FOR: Record<string, string> = {
  steps: 'id-token',
  id_token: 'id-token',
};
/** These jobs store memories and files, or call a worker. A compile with samples may have none. */
const OWN_JOBS = /^(update_\w+_memory|push_\w+_(memory|state)|upload_(assets|code_\w+)|call-.+)$/;
const COMMAND_EVENTS = /^(issues|issue_comment|pull_request(_review(_comment)?)?|discussion\w*)$/;

const IS_ALLOWED: Record<Grant['kind'], (grant: Grant, context: Context) => boolean> = {
  permission: allowsPermission,
  event: allowsEvent,
  schedule: allowsSchedule,
  condition: () => false,
  filter: allowsFilter,
  role: allowsRole,
  bot: ({ key }, { parts }) => parts.some((part) => settingOf(part, 'bots').includes(key)),
  action: ({ key }, { parts }) =>
    OWN_ACTIONS.test(key) || textsIn(parts).some(({ text }) => text.split('@')[0] === key),
  secret: allowsSecret,
  output: allowsOutput,
  limit: allowsLimit,
  network: ({ key }, { parts }) => key === 'defaults' || networkOf(parts).includes(key),
  domain: allowsDomain,
};

/** What a lock grants that neither its source nor a fresh compile does. */
export function excessOf(lock: Lock, reference: Reference): Grant[] {
  const allOf = (one: Lock): Grant[] => [...grantsOf(one), ...lostConditions(one, reference)];
  const freshGrants = reference.fresh ? allOf(reference.fresh) : [];
  const fresh = new Set(freshGrants.map(describeGrant));
  const context = { ...reference, lock, freshGrants };
  return allOf(lock).filter(
    (one) => !fresh.has(describeGrant(one)) && !IS_ALLOWED[one.kind](one, context),
  );
}

/** False if there is no fresh lock to tell by. */
export function grantsTheSame(lock: Lock, reference: Reference): boolean {
  const { fresh } = reference;
  if (!fresh || excessOf(lock, reference).length > 0) return false;
  const askedBy = ({ gates }: Lock): string[] =>
    gates.join().match(/(github\.event|vars|inputs)\.[\w.*]+/g) ?? [];
  // The source may have dropped its `if:`.
  if (!isWithin(askedBy(lock), askedBy(fresh))) return false;
  const old = new Set(grantsOf(lock).map(describeGrant));
  const isWritten = (one: Grant): boolean =>
    one.kind === 'permission' ? one.owner === 'agent' : !isCompilersChoice(one);
  return grantsOf(fresh)
    .filter(isWritten)
    .map(describeGrant)
    .every((one) => old.has(one));
}

/** These differ between two compilers of the same source. */
function isCompilersChoice({ kind, owner, key }: Grant): boolean {
  if (kind === 'secret') return OWN_SECRETS.test(key);
  return ['domain', 'action', 'schedule'].includes(kind) || OWN_OUTPUTS.test(owner);
}

/** The source's `if:` and slash commands that no job of the lock asks for. */
function lostConditions({ document }: Lock, { workflow }: Reference): Grant[] {
  const bare = (text = ''): string => text.replace(/\$\{\{|\}\}|[\s()]/g, '');
  const jobs = Object.values(mappingOf(document.jobs));
  const gates = bare(jobs.map((job) => textOf(mappingOf(job).if)).join());
  const condition = textOf(workflow.frontmatter.if) ?? '';
  const { names = [], routed } = workflow.triggers.slashCommand ?? {};
  const commands = routed ? [] : names.filter((name) => !name.includes('*'));
  return [
    ...(gates.includes(bare(condition)) ? [] : [`the condition ${oneLine(condition)}`]),
    ...commands.filter((name) => !gates.includes(`'/${name}'`)).map((one) => `the command /${one}`),
  ].map((key) => grant('condition', ['jobs', 'activation', 'if'], { key }));
}

function allowsEvent({ owner }: Grant, { workflow }: Context): boolean {
  const { on } = workflow.frontmatter;
  if (owner in workflow.triggers.events) return true;
  if (hasCommand(workflow)) return owner === 'workflow_dispatch' || COMMAND_EVENTS.test(owner);
  // We expand only the phrases whose events a test can raise.
  const isUnexpanded = Object.keys(workflow.triggers.events).join() === 'workflow_dispatch';
  return typeof on === 'string' && isUnexpanded && /^(?!manual)\S+ /.test(on);
}

/** gh-aw picks the time of a schedule in words, so only its frequency can be checked. */
function allowsSchedule({ key }: Grant, { workflow }: Context): boolean {
  const written = textsIn(spelledOut(workflow.frontmatter.on).on.schedule)
    .filter(({ path }) => path.at(-1) !== 'timezone')
    .map(({ text }) => oneLine(text).toLowerCase());
  const fits = (schedule: string): boolean => {
    if (/^[\d*]/.test(schedule)) return schedule === key.toLowerCase();
    if (/^every \d+ ?m/.test(schedule)) return true;
    return (/^(hourly|every \d+ ?h)/.test(schedule) ? /^\d+ / : /^\d+ \d+ /).test(key);
  };
  // Without any, the event is at fault.
  return written.length === 0 || written.some(fits);
}

function allowsSecret({ key }: Grant, { parts, workflow }: Context): boolean {
  return (
    OWN_SECRETS.test(key) ||
    textsIn(parts).some(({ text }) => secretsIn(text).includes(key)) ||
    workflow.outputs.some(({ type }) => TRACKER_SECRETS[type.replace(/_.*/, '')]?.test(key))
  );
}

function allowsPermission({ owner, key, values: [level] }: Grant, context: Context): boolean {
  const { workflow, parts, fresh, freshGrants } = context;
  const isIn = (permissions: unknown): boolean =>
    [key, 'all'].some((scope) => [level, 'write'].includes(scopesOf(permissions)[scope]));
  const isOwn = level === 'read' && ['contents', 'actions'].includes(key);
  if (isOwn || key === 'copilot-requests') return true;
  if (owner === 'agent') return parts.some(({ permissions }) => isIn(permissions));
  return (
    level === 'read' ||
    OWN_WRITES.includes(key) ||
    // v0.83.4 grants this by itself.
    (owner === 'conclusion' && key === 'actions') ||
    (OWN_JOBS.test(owner) && key !== 'all') ||
    workflow.outputs.some(
      ({ type }) => (WRITES_FOR[type] ?? outputType(type).needsToWrite) === key,
    ) ||
    parts.flatMap(jobsOf).some((job) => isIn(mappingOf(job).permissions)) ||
    // Only a compiler knows what each safe output needs, and versions move that between jobs.
    (key !== 'all' && !fresh) ||
    freshGrants.some((one) => one.kind === 'permission' && isIn({ [one.key]: one.values[0] }))
  );
}

function allowsFilter({ owner, key, values }: Grant, { workflow }: Context): boolean {
  const filter = workflow.triggers.events[owner];
  if (!filter || (hasCommand(workflow) && COMMAND_EVENTS.test(owner))) return true;
  const written = textsOf(filter[key.replace('-ignore', 'Ignore') as keyof EventFilter]);
  if (EXCLUSIONS.includes(key)) return isWithin(written, values);
  return written.length === 0 || (values.length > 0 && isWithin(values, written));
}

function allowsRole({ key }: Grant, { workflow }: Context): boolean {
  const written = settingOf(workflow.frontmatter, 'roles');
  const roles = written.length > 0 ? written : WRITERS;
  if (roles.includes('all') || roles.includes(key)) return true;
  // Only writers can raise these events, so gh-aw checks no role.
  const isForWriters = Object.keys(workflow.triggers.events).every((event) =>
    ['schedule', 'workflow_dispatch', 'workflow_run', 'merge_group'].includes(event),
  );
  return key === '' && isForWriters && !hasCommand(workflow) && roles.includes('write');
}

function allowsOutput({ owner }: Grant, { workflow }: Context): boolean {
  const types = workflow.outputs.map(({ type }) => type);
  const tools = workflow.outputs.filter((one) => isTool(one) && !OWN_OUTPUTS.test(one.type));
  return (
    OWN_OUTPUTS.test(owner) ||
    types.includes(owner) ||
    (owner === DEFAULT_OUTPUT && tools.length === 0)
  );
}

function allowsLimit({ owner, key, values }: Grant, { workflow }: Context): boolean {
  const declared = workflow.outputs.find(({ type }) => type === owner);
  const written = textsOf(declared?.settings[key]).filter((text) => text !== 'false');
  if (!declared || OWN_OUTPUTS.test(owner) || written.join().includes('${{')) return true;
  if (LIMITS.dropped.includes(key)) return isWithin(written, values);
  if (LIMITS.added.includes(key)) return isWithin(values, [...written, 'triggering', 'false']);
  if (values.length === 0) return written.length === 0;
  if (LIMITS.extended.includes(key)) return written.length === 0 || isWithin(values, written);
  const most = (text: unknown): number => (Number(text) > 0 ? Number(text) : Infinity);
  return most(values[0]) <= most(written[0] ?? outputType(owner).max);
}

/** What an ecosystem such as `node` stands for changes with gh-aw's version. */
function allowsDomain({ key }: Grant, { parts, lock, fresh }: Context): boolean {
  const expandedIn = (one: Lock): string[] =>
    variablesOf(one, 'GH_AW_ALLOWED_DOMAINS').flatMap(({ text }) => text.split(','));
  const ours = fresh && fresh.compilerVersion === lock.compilerVersion ? expandedIn(fresh) : [];
  const expanded = ours.length > 0 ? ours : expandedIn(lock);
  if (expanded.length === 0 || expanded.includes(key) || ENGINE_DOMAINS.test(key)) return true;
  // gh-aw also opens the hosts of MCP servers, proxies and telemetry.
  return textsIn(parts).some(({ text }) => text.split(/[^\w.*-]+/).includes(key));
}

/** Whatever has permissions of its own. */
function jobsOf({ on, jobs, 'safe-outputs': outputs }: Mapping): unknown[] {
  return [on, ...[jobs, mappingOf(outputs).jobs].flatMap((all) => Object.values(mappingOf(all)))];
}

function networkOf(parts: Mapping[]): string[] {
  return parts.flatMap(({ network }) => textsOf(mappingOf(network).allowed ?? network));
}

/** Earlier versions have these settings outside `on:`. */
function settingOf(frontmatter: Mapping, key: string): string[] {
  return textsOf(mappingOf(frontmatter.on)[key] ?? frontmatter[key]);
}

function hasCommand({ triggers }: Workflow): boolean {
  return (triggers.slashCommand ?? triggers.labelCommand) !== undefined;
}

function isWithin(some: string[], all: string[]): boolean {
  return some.every((one) => all.includes(one));
}
