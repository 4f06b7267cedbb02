import { outputType, toolKey } from '../../outputs/index.js';
import { oneLine } from '../../util/text.js';
import { listOf, mappingOf, parseJson, textOf, textsOf, type Mapping } from '../../util/values.js';
import type { Lock } from '../lock.js';
import { isTool } from '../safe-outputs.js';

/** One thing that a lock lets a run do. */
export interface Grant {
  kind: keyof typeof SENTENCES;
  /** The job, event or safe output that it belongs to. */
  owner: string;
  /** The scope, filter or limit. */
  key: string;
  /** Empty for a filter or limit that is not set. */
  values: string[];
  /** Where the lock has it. */
  path: (string | number)[];
}

const setting = ({ key, values }: Grant): string =>
  values.length > 0 ? `${key}: ${values.join(', ')}` : `no ${key}`;

const SENTENCES = {
  permission: (one: Grant) => `gives the job ${one.owner} ${setting(one)}`,
  event: ({ owner }: Grant) => `runs on ${owner}`,
  filter: (one: Grant) => `runs on ${one.owner} with ${setting(one)}`,
  schedule: ({ key }: Grant) => `runs on the schedule ${key}`,
  action: ({ key }: Grant) => `uses the action ${key}`,
  condition: ({ key }: Grant) => `runs without ${key}`,
  role: ({ key }: Grant) => `lets ${key ? `the role ${key}` : 'anyone'} start it`,
  bot: ({ key }: Grant) => `lets the bot ${key} start it`,
  secret: ({ key }: Grant) => `reads the secret ${key}`,
  output: ({ owner }: Grant) => `has the safe output ${toolKey(owner)}`,
  limit: (one: Grant) => `gives ${toolKey(one.owner)} ${setting(one)}`,
  network: ({ key }: Grant) => `allows the network ${key}`,
  domain: ({ key }: Grant) => `opens the firewall to ${key}`,
};

/** A release and a build from source have gh-aw's own actions in different repositories. */
const GH_AW_ACTION = /^github\/gh-aw(-actions)?\//;
const FILTERS = ['types', 'branches', 'tags', 'paths', 'workflows'];
export const EXCLUSIONS = ['branches-ignore', 'tags-ignore', 'paths-ignore'];

/** How each limit of a safe output is loosened. */
export const LIMITS = {
  /** By a higher number. */
  raised: ['max'],
  /** By another item, or by leaving it out. */
  extended: `allowed allowed-labels allowed-files allowed-events allowed-fields allowed-branches
    allowed-base-branches allowed-reasons`.split(/\s+/),
  /** By any item that the source lacks. */
  added: ['target', 'target-repo', 'allowed-repos', 'workflows', 'auto-merge'],
  /** By leaving an item out. */
  dropped: `blocked excluded-files required-labels required-title-prefix title-prefix draft
    staged`.split(/\s+/),
};

export function describeGrant(grant: Grant): string {
  return SENTENCES[grant.kind](grant);
}

/** Each grant once, where it first occurs. */
export function grantsOf(lock: Lock): Grant[] {
  const all = [permissionsOf, triggersOf, schedulesOf, startersOf, outputsOf, accessOf].flatMap(
    (of) => of(lock),
  );
  return [...new Map(all.toReversed().map((one) => [describeGrant(one), one])).values()].reverse();
}

export function grant(kind: Grant['kind'], path: Grant['path'], parts: Partial<Grant> = {}): Grant {
  return { kind, path, owner: '', key: '', values: [], ...parts };
}

function permissionsOf({ document }: Lock): Grant[] {
  return Object.entries(mappingOf(document.jobs)).flatMap(([owner, job]) => {
    const own = mappingOf(job).permissions;
    const path = own === undefined ? ['permissions'] : ['jobs', owner, 'permissions'];
    return Object.entries(scopesOf(own ?? document.permissions)).map(([key, level]) =>
      grant('permission', [...path, key], { owner, key, values: [level] }),
    );
  });
}

/** `read-all` and `write-all` become the scope `all`. */
export function scopesOf(permissions: unknown): Record<string, string> {
  const level = textOf(permissions)?.replace('-all', '');
  const entries = Object.entries(level ? { all: level } : mappingOf(permissions));
  return Object.fromEntries(
    entries.flatMap(([scope, to]) => (to === 'read' || to === 'write' ? [[scope, to]] : [])),
  );
}

function triggersOf({ document, events }: Lock): Grant[] {
  return Object.keys(events).flatMap((owner) => {
    const filters = mappingOf(mappingOf(document.on)[owner]);
    return [
      grant('event', ['on', owner], { owner }),
      ...[...FILTERS, ...EXCLUSIONS].map((key) =>
        grant('filter', ['on', owner, key], { owner, key, values: textsOf(filters[key]) }),
      ),
    ];
  });
}

function schedulesOf({ document }: Lock): Grant[] {
  return textsIn(mappingOf(document.on).schedule, ['on', 'schedule'])
    .filter(({ path }) => path.at(-1) === 'cron')
    .map(({ path, text }) => grant('schedule', path, { key: oneLine(text) }));
}

function startersOf(lock: Lock): Grant[] {
  const [roles] = variablesOf(lock, 'GH_AW_REQUIRED_ROLES');
  const path = roles?.path ?? ['jobs', 'pre_activation'];
  return [
    ...(lock.roles.length > 0 ? lock.roles : ['']).map((key) => grant('role', path, { key })),
    ...variablesOf(lock, 'GH_AW_ALLOWED_BOTS').flatMap(({ path, text }) =>
      text.split(',').map((key) => grant('bot', path, { key })),
    ),
  ];
}

function outputsOf(lock: Lock): Grant[] {
  const { path = [] } = variablesOf(lock, 'GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')[0] ?? {};
  const [staged] = variablesOf(lock, 'GH_AW_SAFE_OUTPUTS_STAGED');
  return Object.entries(lock.settings).flatMap(([owner, own]) => {
    if (!isTool({ type: owner, settings: own, samples: [] })) return [];
    const settings: Mapping = { staged: staged?.text, ...own };
    for (const [key, earlier] of Object.entries(outputType(owner).namesInLock ?? {})) {
      settings[key] ??= own[earlier];
    }
    const limits = Object.values(LIMITS).flat();
    return [
      grant('output', path, { owner }),
      ...limits.map((key) => grant('limit', path, { owner, key, values: textsOf(settings[key]) })),
    ];
  });
}

function accessOf(lock: Lock): Grant[] {
  const found = (kind: Grant['kind'], path: Grant['path'], keys: string[]): Grant[] =>
    keys.map((key) => grant(kind, path, { key }));
  return [
    ...textsIn(lock.document).flatMap(({ path, text }) => [
      ...found('secret', path, secretsIn(text)),
      ...found('action', path, isUses(path) && !GH_AW_ACTION.test(text) ? text.split('@', 1) : []),
      ...found('domain', path, path[1] === 'agent' ? firewallIn(text) : []),
    ]),
    ...variablesOf(lock, 'GH_AW_INFO_ALLOWED_DOMAINS').flatMap(({ path, text }) =>
      found('network', path, textsOf(parseJson(text))),
    ),
  ];
}

/** Of a job or of a step. */
function isUses(path: Grant['path']): boolean {
  return path.at(-1) === 'uses' && (path.length === 3 || path.at(-3) === 'steps');
}

export function secretsIn(text: string): string[] {
  const expressions = text.match(/\$\{\{.*?\}\}/gs)?.join() ?? '';
  const named = [...expressions.matchAll(/(?<![\w.-])secrets(?:\.|\[')(\w+)/g)];
  const all = /toJSON\(\s*secrets\s*\)/i.test(expressions) ? ['*'] : [];
  return [...named.map(([, name = '']) => name.toUpperCase()), ...all];
}

/** The firewall takes its list in a flag, or in later versions in JSON that a script writes. */
function firewallIn(script: string): string[] {
  const lists = script.matchAll(/--allow-domains +(\S+)|allowDomains\\?":\[(.*?)\]/g);
  return [...lists].flatMap(([, flag, json]) => (flag ?? json)?.match(/[^\s,"'\\]+/g) ?? []);
}

interface Text {
  path: Grant['path'];
  text: string;
}

export function variablesOf({ document }: Lock, name: string): Text[] {
  return Object.entries(mappingOf(document.jobs)).flatMap(([id, job]) => {
    const steps = listOf(mappingOf(job).steps).map(
      (step, index) => [step, 'steps', index] as const,
    );
    return [[job] as const, ...steps].flatMap(([owner, ...path]) =>
      textsIn(mappingOf(mappingOf(owner).env)[name], ['jobs', id, ...path, 'env', name]),
    );
  });
}

export function textsIn(value: unknown, path: Grant['path'] = []): Text[] {
  const text = textOf(value);
  if (text !== undefined) return [{ path, text }];
  const entries = Array.isArray(value) ? listOf(value).entries() : Object.entries(mappingOf(value));
  return [...entries].flatMap(([key, inner]) => textsIn(inner, [...path, key]));
}
