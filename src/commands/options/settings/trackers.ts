import { PROBING } from '../commands.js';
import { option, type Settings } from '../setting.js';
import * as values from '../values.js';

const commands = [...PROBING, 'doctor', 'verify', 'clean'] as const;

/** How to read back, and remove, what workflows create outside GitHub. */
export const TRACKERS = {
  'jira-url': {
    description: 'The Jira site in which workflows create issues',
    commands,
    variables: ['JIRA_BASE_URL'],
    ...option('--jira-url <url>'),
  },
  'jira-user': {
    description: 'The email address of the Jira account that workflows use',
    schema: values.optionalText,
    commands,
    variables: ['JIRA_USER_EMAIL'],
  },
  'jira-token': {
    description: "That account's API token, to read their issues back and delete them",
    schema: values.optionalText,
    commands,
    variables: ['JIRA_API_TOKEN'],
  },
  'linear-token': {
    description: 'The Linear API key that workflows use, to read their issues back and delete them',
    schema: values.optionalText,
    commands,
    variables: ['LINEAR_API_KEY'],
  },
  'linear-url': {
    description: "The address of Linear's API, if it is reached through a proxy",
    commands,
    ...option('--linear-url <url>'),
  },
} as const satisfies Settings;
