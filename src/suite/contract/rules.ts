import { OUTPUT_TYPES, toolKey } from '../../outputs/index.js';
import { SECTION_SETTINGS } from '../safe-outputs.js';
import { GITHUB_EVENTS } from '../triggers.js';
import { bySetting } from './schema.js';

/**
 * How to judge and tell a change to one setting. In a sentence, `{now}` and `{was}` are the values,
 * or the members that a list gained and lost. `{key}` is the setting's last key, and `{owner}` the one
 * before. For an output, `{do}` is such as "create issues", and `{things}` such as "issues".
 */
export interface Rule {
  /** `more`: a higher number, `true`, or a member more. Or its values, the narrowest first. */
  wider?: 'more' | 'less' | string[];
  /**
   * `set`: one value counts as a list. `filter`: besides, an empty list lets everything through.
   * `terms`: a condition counts as the list of what it requires.
   */
  list?: 'set' | 'filter' | 'ordered' | 'terms';
  /** It is on or off as a whole, so the settings in it are not told when it comes or goes. */
  whole?: true;
  /** The members that a list's wildcard does not stand for. */
  apart?: string[];
  gained?: string;
  /** By default `gained`, with "no longer" for "now" and `{was}` for `{now}`. */
  lost?: string;
  /** For a list: in place of both of the above, when it has gained and lost. */
  changed?: string;
  /** For a list: in place of `gained` and `lost`, when it starts or stops allowing everything. */
  opened?: string;
  closed?: string;
}

const GRANTS: Rule = { wider: 'more', list: 'set' };
const FORBIDS: Rule = { wider: 'less', list: 'set' };
const FILTERS: Rule = { wider: 'more', list: 'filter' };
const FEATURE: Rule = { wider: 'more', whole: true };
const CHECK: Rule = { wider: 'less', whole: true };

function starting(how: string, kind: Rule): Rule {
  const changed = kind.list && `starts on ${how}, and no longer on ${how.replace('now', 'was')}`;
  return { ...kind, gained: `now starts on ${how}`, changed };
}

function running(what: string): Rule {
  return { ...FEATURE, gained: `now runs ${what}`, changed: `${what} has changed` };
}

const EVENTS = [...GITHUB_EVENTS].join('|');
const OUTPUTS = Object.keys(OUTPUT_TYPES).map(toolKey).join('|');
const OWN_TOOLS = 'jobs|scripts|actions';

export const ruleOf = bySetting<Rule>({
  'on.if': {
    wider: 'less',
    list: 'terms',
    gained: 'now runs only if {now}',
    lost: 'now runs whether or not {was}',
    changed: 'runs if {now}, was if {was}',
  },
  'on.schedule': starting('the schedule {now}', GRANTS),
  'on.slash_command.name': starting('the command /{now}', GRANTS),
  'on.label_command.name': starting('the label {now}', GRANTS),
  [`on.${EVENTS}`]: starting('{key}', FEATURE),
  'on.*.types': { ...FILTERS, gained: 'now starts on {owner} {now}' },
  'on.*.forks': {
    ...GRANTS,
    gained: 'may now run for the forks {now}',
    opened: 'may now run for any fork',
  },
  'on.*_command.events': { ...FILTERS, gained: 'its command now works on {now}' },
  // Beside `branches`, a list of tags lets more through, and by itself less.
  'on.push.tags': { list: 'set' },
  'on.*.names|paths|branches|workflows|conclusion': FILTERS,
  'on.labels': FILTERS,
  'on.*.*-ignore': FORBIDS,
  'on.skip-if-*|stop-after|cooldown': CHECK,

  'who.roles': {
    ...GRANTS,
    gained: '{now} can now start it',
    opened: 'anyone can start it, not only {was}',
    closed: 'only {now} can start it, was anyone',
  },
  'who.bots': { ...GRANTS, gained: 'the bot {now} can now start it' },
  'who.skip-*': { ...FORBIDS, gained: 'now ignores {now} ({key})' },
  'who.manual-approval': CHECK,

  'permissions.*': {
    wider: ['none', 'read', 'write'],
    changed: 'has the permission {key}: {now}, was {was}',
  },
  '**.permissions.*': { wider: ['none', 'read', 'write'] },
  'network.allowed': { ...GRANTS, gained: 'may now reach {now}', opened: 'may now reach any host' },
  secrets: { ...GRANTS, gained: 'now uses the secret {now}', opened: 'now uses every secret' },
  imports: { list: 'set', gained: 'now imports {now}' },

  'tools.bash': {
    ...GRANTS,
    gained: 'may now run {now} in a shell',
    opened: 'may now run any shell command',
  },
  'tools.github.toolsets': {
    ...GRANTS,
    gained: "may now use GitHub's toolset {now}",
    apart: ['dependabot'],
  },
  'tools.github.min-integrity': { wider: ['merged', 'approved', 'unapproved', 'none'] },
  'tools.github.lockdown|read-only|integrity-proxy': CHECK,
  'tools.mcp-servers.*': { ...FEATURE, gained: 'may now use the MCP server {key}' },
  'tools.mcp-scripts.*': { ...FEATURE, gained: 'may now use the script {key} as a tool' },
  'tools.mcp-servers|mcp-scripts|cli-proxy': {},
  'tools.*timeout': { wider: 'more' },
  'tools.*': { ...FEATURE, gained: 'may now use the tool {key}' },

  'steps.jobs.*': running('the job {key}'),
  '**.*steps.*': running('the step "{key}"'),
  'steps.*steps.*': running('the step "{key}"'),
  '**.digest': { changed: 'the code of {owner} has changed' },
  '**.*steps': { list: 'ordered' },

  [`safe-outputs.${OWN_TOOLS}.*`]: { ...FEATURE, gained: 'may now call its own output {key}' },
  'safe-outputs.staged': {
    wider: 'less',
    gained: 'is now staged, so no output lands',
    lost: 'is no longer staged, so its outputs land',
  },
  'safe-outputs.*.staged': {
    wider: 'less',
    gained: '{owner} is now staged, so it does not land',
    lost: '{owner} is no longer staged, so it lands',
  },
  'safe-outputs.threat-detection': {
    ...CHECK,
    gained: 'threat detection is now on',
    lost: 'threat detection is now off',
  },
  'safe-outputs.messages': { changed: 'the messages that it posts have changed' },
  'safe-outputs.allowed-domains|allowed-github-references': GRANTS,
  'safe-outputs.mentions|max-*': FEATURE,
  [`safe-outputs.${[...SECTION_SETTINGS].join('|')}|${OWN_TOOLS}`]: {},
  [`safe-outputs.${OUTPUTS}`]: { ...FEATURE, gained: 'may now {do}' },
  'safe-outputs.*': {
    ...FEATURE,
    gained: 'safe-outputs now has the unknown key {key}',
    lost: 'safe-outputs no longer has {key}',
  },
  'safe-outputs.mentions.allowed|allowed-teams': GRANTS,
  'safe-outputs.*.max': { wider: 'more', changed: 'up to {now} {things} a run, was {was}' },
  'safe-outputs.*.target': {
    wider: ['triggering', '*'],
    changed: 'may {do} with the target {now}, was {was}',
  },
  'safe-outputs.*.target-repo': {
    wider: 'more',
    gained: 'may now {do} in {now}',
    lost: 'may {do} in its own repository, was {was}',
    changed: 'may {do} in {now}, was {was}',
  },
  'safe-outputs.create-*.title-prefix': {
    gained: 'the titles of its {things} now start with "{now}"',
    changed: 'the titles of its {things} start with "{now}", was "{was}"',
  },
  'safe-outputs.create-*.labels': {
    list: 'set',
    gained: 'now labels its {things} {now}',
    changed: 'labels its {things} {now}, was {was}',
  },
  'safe-outputs.create-pull-request.draft': {
    wider: 'less',
    gained: 'its pull requests are now drafts',
  },
  'safe-outputs.*.protected-files.policy': {
    wider: ['blocked', 'fallback-to-issue', 'request-review', 'allowed'],
  },
  'safe-outputs.*.auto-merge|allow-*|max-*|close-older-*s|hide-older-comments': { wider: 'more' },
  'safe-outputs.update-*.title|body|status|labels': { wider: 'more' },
  'safe-outputs.*.*required-title-prefix': CHECK,
  'safe-outputs.*.assignees|reviewers|team-reviewers': { list: 'set' },
  'safe-outputs.*.allowed-repos|allowed-base-branches|workflows': GRANTS,
  'safe-outputs.*.protected-files.exclude': GRANTS,

  'settings.strict': { ...CHECK, gained: 'strict mode is now on', lost: 'strict mode is now off' },
  'settings.sandbox.agent': {
    ...CHECK,
    gained: 'the agent now runs in a sandbox',
    lost: 'the agent now runs without its sandbox and firewall',
  },
  'settings.user-rate-limit|environment': CHECK,
  'settings.timeout-minutes': { wider: 'more', changed: 'may run for {now} minutes, was {was}' },
  'settings.max-*-credits|max-runs|max-turns': { wider: 'more' },
  'settings.engine.id': { changed: 'runs on the engine {now}, was {was}' },

  '**.allowed|allowed-*': FILTERS,
  '**.blocked|blocked-*|excluded-*|*required-labels': FORBIDS,
  '**.args|entrypointArgs': { list: 'ordered' },
});
