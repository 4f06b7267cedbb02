import { PROBING } from '../commands.js';
import { option, toggle, type Settings } from '../setting.js';
import * as values from '../values.js';

export const SERVED_REPOSITORY = 'example/sandbox';

/** The sandbox, the tokens, and the options of `setup` and `clean`. */
export const SANDBOX = {
  token: {
    description:
      "A user's personal access token for the sandbox. The job's own token is not enough, because it cannot push workflows or trigger them with events",
    schema: values.optionalText,
    commands: [...PROBING, 'setup', 'doctor', 'verify', 'clean', 'report'],
    variables: ['GH_AW_TEST_PAT', 'GH_TOKEN'],
  },
  'github-token': {
    description: 'The token for downloading gh-aw, filing issues and commenting on a pull request',
    schema: values.optionalText,
    commands: [...PROBING, 'doctor', 'verify', 'clean', 'matrix', 'report', 'upgrade'],
    actionDefault: '${{ github.token }}',
    variables: ['GITHUB_TOKEN'],
  },
  'outsider-token': {
    description:
      'The token of a user with no role in the sandbox, for scenarios with `as: outsider`',
    schema: values.optionalText,
    commands: [...PROBING, 'doctor'],
    variables: ['GH_AW_OUTSIDER_PAT'],
  },
  'lend-token': {
    description:
      'Store the token in the sandbox as a secret with this name until the run ends. Tests that write to another repository need it',
    commands: PROBING,
    cliOnly: true,
    ...option('--lend-token <secret>', values.secretName.optional()),
  },
  repository: {
    description: `The sandbox that the tests run in, as \`owner/repo\`. Defaults to the current repository, or for \`serve\` to \`${SERVED_REPOSITORY}\``,
    commands: [...PROBING, 'setup', 'doctor', 'clean', 'serve'],
    ...option('--repository <owner/repo>', values.repositoryName.optional()),
  },
  branch: {
    description: 'Publish the workflows to this branch of the sandbox, and dispatch them from it',
    commands: PROBING,
    ...option('--branch <name>', values.branchName.optional()),
  },
  create: {
    description: 'Create the sandbox repository',
    commands: ['setup'],
    cliOnly: true,
    ...toggle('--create'),
  },
  yes: {
    description: 'Do not ask before writing',
    commands: ['setup'],
    cliOnly: true,
    ...toggle('-y, --yes'),
  },
  action: {
    description:
      'Also write a workflow that runs the tests every night, using this ref of the action',
    commands: ['setup'],
    cliOnly: true,
    ...option('--action <owner/repo@ref>', values.actionRef.optional()),
  },
  'run-id': {
    description: "Also remove what one run left behind. The id is in that run's report",
    commands: ['clean'],
    ...option('--run-id <id>'),
  },
  all: {
    description:
      'For `clean`: also remove everything that can be traced to any test. For `new`: write a scenario for every workflow that has no test',
    commands: ['clean', 'new'],
    ...toggle('--all'),
  },
  'older-than': {
    description:
      'Also remove everything that can be traced to a test and is older than this, such as `90m`, `12h` or `7d`',
    commands: ['clean'],
    ...option('--older-than <age>', values.duration.optional()),
  },
} as const satisfies Settings;
