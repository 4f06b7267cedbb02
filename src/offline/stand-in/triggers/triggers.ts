import {
  isMapping,
  mappingOf,
  mapValues,
  omit,
  unique,
  type Mapping,
} from '../../../util/values.js';
import { words } from '../../text.js';
import type { Frontmatter } from '../source/frontmatter.js';
import { CompileError, namesOf } from '../values.js';
import {
  commandCondition,
  readLabelCommand,
  readSlashCommand,
  type Command,
  type LabelCommand,
} from './commands.js';
import { allOf } from './conditions.js';
import { FILTER_KEYS, filterConditions } from './filters.js';
import { cronOf, expandShorthand, type Expansion } from './shorthand.js';

export interface Triggers {
  /** The lock's `on:`. */
  events: Mapping;
  /** The keys of `on:` that are gh-aw's own, such as `roles`. */
  settings: Mapping;
  condition?: string;
  slash?: Command;
  label?: LabelCommand;
  reaction?: string;
  statusComment: boolean;
}

const GITHUB_EVENTS = words(`
  branch_protection_rule check_run check_suite create delete deployment deployment_status
  discussion discussion_comment fork gollum issue_comment issues label merge_group milestone
  page_build public pull_request pull_request_review pull_request_review_comment
  pull_request_target push registry_package release repository_dispatch schedule status watch
  workflow_call workflow_dispatch workflow_run`);

const SETTINGS = words(`
  slash_command command label_command reaction status-comment roles bots skip-roles skip-bots
  skip-author-associations skip-if-match skip-if-no-match skip-if-check-failing stop-after cooldown
  manual-approval stale-check steps needs permissions github-token github-app restore-memory
  allow-bot-authored-trigger-comment`);

const optionalInput = (description: string): Mapping => ({
  description,
  required: false,
  default: '',
  type: 'string',
});

export function readTriggers(frontmatter: Frontmatter, stem: string): Triggers {
  const { on, condition }: Expansion =
    typeof frontmatter.on === 'string'
      ? expandShorthand(frontmatter.on)
      : { on: frontmatter.on ?? {} };
  const written = writtenEvents(on);
  const slash = readSlashCommand(on, stem);
  const label = readLabelCommand(on, slash);
  const events = lockEvents(written, slash, label);
  if (Object.keys(events).length === 0) throw new CompileError('on: names no event.');

  const isCommand = Boolean(slash ?? label);
  const [reaction = isCommand ? 'eyes' : 'none'] = namesOf(
    mappingOf(on.reaction).type ?? on.reaction,
  );
  return {
    events,
    settings: omit(on, GITHUB_EVENTS),
    condition: allOf(
      frontmatter.if?.trim().replace(/^\$\{\{\s*(.*?)\s*\}\}$/s, '$1'),
      condition,
      commandCondition({ slash, label }, Object.keys(written).length > 0),
      ...filterConditions(written),
    ),
    slash,
    label,
    reaction: reaction === 'none' ? undefined : reaction,
    statusComment: Boolean(on['status-comment'] ?? isCommand),
  };
}

function writtenEvents(on: Mapping): Mapping {
  const events = omit(on, SETTINGS);
  const unknown = Object.keys(events).find((key) => !GITHUB_EVENTS.includes(key));
  if (unknown) {
    throw new CompileError(`on.${unknown} is not an event or setting that the stand-in knows.`);
  }
  if (!('schedule' in events)) return events;
  const schedule = [events.schedule].flat().map((entry) => {
    const item = isMapping(entry) ? entry : { cron: entry };
    const cron = typeof item.cron === 'string' && cronOf(item.cron);
    if (!cron) throw new CompileError(`on.schedule: ${JSON.stringify(entry)} is not a schedule.`);
    return { ...item, cron };
  });
  return { workflow_dispatch: null, ...events, schedule };
}

function lockEvents(written: Mapping, slash?: Command, label?: Command): Mapping {
  const events = mapValues(written, (one) => (isMapping(one) ? omit(one, FILTER_KEYS) : one));
  for (const command of [slash, label]) {
    if (command?.routed) events.workflow_dispatch ??= null;
    for (const [event, added] of command?.routed === false ? command.events : []) {
      const own = mappingOf(events[event]);
      events[event] = { ...own, types: unique([...namesOf(own.types), ...added]) };
    }
  }
  const addInput = (event: string, inputs: Mapping): void => {
    const own = mappingOf(events[event]);
    events[event] = { ...own, inputs: { ...inputs, ...mappingOf(own.inputs) } };
  };
  if (label && !slash) {
    addInput('workflow_dispatch', { item_number: optionalInput('The number of the item') });
  }
  for (const event of ['workflow_dispatch', 'workflow_call']) {
    if (event in events) addInput(event, { aw_context: optionalInput('Set by the caller') });
  }
  return events;
}
