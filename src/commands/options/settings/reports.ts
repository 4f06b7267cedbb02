import { COMMAND_NAMES, PROBING, RUNNING } from '../commands.js';
import { option, toggle, type Settings } from '../setting.js';
import * as values from '../values.js';

/** What is written, and where. */
export const REPORTS = {
  out: {
    description:
      'The folder for the reports, the log and the cleanup journal. It is relative to the current directory, not to `working-directory`',
    commands: [...PROBING, 'verify', 'clean', 'report', 'upgrade'],
    default: 'e2e-results',
    ...option('--out <folder>', values.text),
  },
  history: {
    description:
      'A file that remembers earlier results. It is read, and then updated. The action defaults to the artifact of its last run on the default branch',
    commands: [...PROBING, 'report'],
    ...option('--history <path>', values.text.optional()),
  },
  'report-issues': {
    description:
      'Open and close issues for failing tests in the current repository, and update a status issue. Only a run of the default branch, without local edits, changes them',
    commands: [...PROBING, 'report'],
    ...toggle('--report-issues'),
    actionDefault: 'true',
  },
  'assign-copilot': {
    description: "Assign new failure issues to Copilot. This needs a user's `token`",
    commands: [...RUNNING, 'report'],
    ...toggle('--assign-copilot'),
  },
  'artifact-name': {
    description:
      'The name of the artifact that the reports are uploaded to. Each job of a matrix needs its own',
    schema: values.artifactName,
    commands: [...PROBING, 'report'],
    default: 'e2e-results',
  },
  capture: {
    description:
      'Save every request to GitHub and its reply beside the reports, with tokens redacted',
    commands: RUNNING,
    ...toggle('--capture'),
  },
  json: {
    description: 'Print only JSON on standard output',
    commands: COMMAND_NAMES,
    cliOnly: true,
    ...toggle('--json'),
  },
  verbose: {
    description: 'Show every step, and the checks of the tests that pass',
    commands: [...PROBING, 'setup', 'doctor', 'verify', 'clean', 'report', 'upgrade'],
    cliOnly: true,
    ...toggle('--verbose'),
  },
} as const satisfies Settings;
