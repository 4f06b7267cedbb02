import type { Mapping } from '../../../util/values.js';
import { CompileError } from '../values.js';
import { quote } from './conditions.js';

export interface Expansion {
  on: Mapping;
  condition?: string;
}

const EVENT_OF: Partial<Record<string, string>> = {
  issue: 'issues',
  pull: 'pull_request',
  'pull-request': 'pull_request',
  comment: 'issue_comment',
};

const ITEM_NUMBER = {
  description: 'The number of the labeled item',
  required: true,
  type: 'string',
};

const CRON = /^[\d*][\d*,/-]*( [\d*][\d*,/-]*){2}( [\w*,/-]+){2}$/;
const CALENDAR =
  /^(hourly|daily|(bi-|tri-)?weekly)( on (sun|mon|tues|wednes|thurs|fri|satur)day)?( (around|between) .+)?$/;
const INTERVAL = /^every \d+ ?(m|minutes?|h|hours?|d|days?|w|weeks?)$/;

/** No schedule fires offline, so any valid cron line will do for a schedule in words. */
const ANY_TIME = '37 0 * * *';

const eventOf = (subject: string): string => EVENT_OF[subject] ?? subject;
const dispatchable = (on: Mapping, condition?: string): Expansion => ({
  on: { workflow_dispatch: null, ...on },
  condition,
});

/** Tried in order. */
const FORMS: [RegExp, (...groups: string[]) => Expansion][] = [
  [/^\/(\S+)$/, (name) => dispatchable({ slash_command: name })],
  [/^label-command (.+)$/, (name) => dispatchable({ label_command: name })],
  [
    /^(issue|pull[_-]request|discussion) labeled (.+)$/,
    (subject, labels) =>
      dispatchable({
        [eventOf(subject)]: { types: ['labeled'], names: labels.split(/[ ,]+/) },
        workflow_dispatch: { inputs: { item_number: ITEM_NUMBER } },
      }),
  ],
  [/^push to (.+)$/, (branch) => dispatchable({ push: { branches: [branch] } })],
  [/^push tags (.+)$/, (tag) => dispatchable({ push: { tags: [tag] } })],
  [
    /^pull(?:_request)? merged$/,
    () =>
      dispatchable(
        { pull_request: { types: ['closed'] } },
        'github.event.pull_request.merged == true',
      ),
  ],
  [
    /^pull(?:_request)? (\w+ |)affecting (.+)$/,
    (type, path) => {
      const types = type ? [type.trim()] : ['opened', 'synchronize', 'reopened'];
      return dispatchable({ pull_request: { types, paths: [path] } });
    },
  ],
  [
    /^issue (\w+) labeled (.+)$/,
    (type, label) =>
      dispatchable(
        { issues: { types: [type] } },
        `contains(github.event.issue.labels.*.name, ${quote(label)})`,
      ),
  ],
  [
    /^(issue|pull|pull_request|discussion|comment|release) (\w+ed|synchronize)$/,
    (subject, type) => dispatchable({ [eventOf(subject)]: { types: [type] } }),
  ],
  [/^repository starred$/, () => dispatchable({ watch: { types: ['started'] } })],
  [/^repository forked$/, () => dispatchable({ fork: null })],
  [/^manual$/, () => dispatchable({})],
  [
    /^manual with input (\S+)$/,
    (name) =>
      dispatchable({
        workflow_dispatch: { inputs: { [name]: { required: false, type: 'string' } } },
      }),
  ],
  [
    /^workflow completed (.+)$/,
    (name) => ({ on: { workflow_run: { workflows: [name], types: ['completed'] } } }),
  ],
];

/** What a string after `on:` stands for. */
export function expandShorthand(shorthand: string): Expansion {
  const text = shorthand.trim().replace(/\s+/g, ' ');
  for (const [pattern, expand] of FORMS) {
    const match = pattern.exec(text);
    if (match) return expand(...match.slice(1));
  }
  if (cronOf(text)) return { on: { schedule: text } };
  if (/^\w+$/.test(text)) return { on: { [text]: null } };
  throw new CompileError(
    `on: "${text}" is not an event, schedule or shorthand that the stand-in knows.`,
  );
}

/** A cron line, or undefined unless `schedule` is one or a phrase such as `daily` or `every 2h`. */
export function cronOf(schedule: string): string | undefined {
  const written = schedule.trim().replace(/\s+/g, ' ');
  if (CRON.test(written)) return written;
  const text = written.toLowerCase().replace(/ on weekdays$/, '');
  return CALENDAR.test(text) || INTERVAL.test(text) ? ANY_TIME : undefined;
}
