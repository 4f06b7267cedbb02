import { z } from 'zod';
import * as values from './values.js';

export const COMMANDS = {
  run: 'Run the tests',
  clean: 'Undo what an interrupted run left in the sandbox',
  coverage: 'Show which safe outputs and triggers have a test',
  serve: 'Start the offline GitHub, and print the environment that points a client at it',
} as const;

export type CommandName = keyof typeof COMMANDS;

export interface Flag {
  /** In commander's notation. */
  syntax: string;
  /** What a flag without an argument stands for. */
  sets?: string;
  /** By default the setting's own. */
  description?: string;
  repeatable?: boolean;
}

export interface Setting {
  description: string;
  schema: z.ZodType;
  commands: readonly CommandName[];
  default?: string;
  /** Where the action's default is not the CLI's. */
  actionDefault?: string;
  /** The action has no such input. */
  cliOnly?: boolean;
  flags?: readonly Flag[];
  /** Read in this order when nothing is given. A token is never a flag, which `ps` would show. */
  variables?: readonly string[];
}

export const SERVED_REPOSITORY = 'example/sandbox';

const toggle = (syntax: string) =>
  ({ schema: values.boolean, default: 'false', flags: [{ syntax, sets: 'true' }] }) as const;

/** Every input and flag, by the input's name. action.yml and the reference page follow it. */
const TABLE = {
  command: {
    description: 'What to do: `run` the tests, or `clean` up after an interrupted run',
    schema: z.enum(['run', 'clean'], 'run or clean'),
    commands: ['run', 'clean'],
    default: 'run',
  },
  filters: {
    description:
      'Globs over test names, split at commas and white space; `!` excludes. By default every workflow that is named as a test',
    schema: values.list,
    commands: ['run'],
  },
  'gh-aw-ref': {
    description:
      "The gh-aw to test. `latest`, `prerelease` or a release tag is downloaded; a branch, a SHA or `REF:source` is built. By default the committed locks' version, else `latest`",
    schema: values.optionalText,
    commands: ['run'],
    flags: [{ syntax: '--gh-aw-ref <ref>' }],
  },
  'gh-aw-bin': {
    description: 'A gh-aw executable to compile with: a path, or a name on `PATH`',
    schema: values.optionalText,
    commands: ['run'],
    flags: [{ syntax: '--gh-aw-bin <path>' }],
  },
  'use-samples': {
    description: "Replay each workflow's samples instead of calling its engine",
    schema: values.boolean,
    commands: ['run'],
    default: 'true',
    flags: [
      { syntax: '--use-samples', sets: 'true' },
      { syntax: '--live', sets: 'false', description: 'Call the engine, which costs money' },
    ],
  },
  token: {
    description:
      "A user's personal access token, which acts in the sandbox. The job's token can neither push workflows nor fire events",
    schema: values.optionalText,
    commands: ['run', 'clean'],
    variables: ['GH_AW_TEST_PAT', 'GH_TOKEN'],
  },
  'github-token': {
    description: 'Reads gh-aw and writes report issues',
    schema: values.optionalText,
    commands: ['run', 'clean'],
    actionDefault: '${{ github.token }}',
    variables: ['GITHUB_TOKEN'],
  },
  repository: {
    description: `The sandbox, as \`owner/repo\`. By default the current repository; for \`serve\`, \`${SERVED_REPOSITORY}\``,
    schema: values.repositoryName.optional(),
    commands: ['run', 'clean', 'serve'],
    flags: [{ syntax: '--repository <owner/repo>' }],
  },
  'batch-size': {
    description: 'How many workflow runs may be in flight',
    schema: values.wholeNumber(1, 500),
    commands: ['run'],
    default: '10',
    flags: [
      { syntax: '--batch-size <count>' },
      { syntax: '--no-parallel', sets: '1', description: 'Run one test at a time' },
    ],
  },
  'timeout-minutes': {
    description: 'How long to wait for each workflow run',
    schema: values.positiveNumber(1440),
    commands: ['run'],
    default: '20',
    flags: [{ syntax: '--timeout-minutes <minutes>' }],
  },
  compile: {
    description: 'Compile the workflows instead of using the committed lock files',
    schema: values.boolean,
    commands: ['run'],
    default: 'true',
    flags: [{ syntax: '--no-compile', sets: 'false', description: 'Use the committed lock files' }],
  },
  offline: {
    description: 'Rehearse against an embedded GitHub, in seconds and with no token',
    commands: ['run'],
    ...toggle('--offline'),
  },
  'dry-run': {
    description: 'Show what each test would create, fire and check, and do none of it',
    commands: ['run'],
    ...toggle('-n, --dry-run'),
  },
  'workflow-dispatch-only': {
    description: 'Skip the tests that a dispatch cannot start',
    commands: ['run'],
    ...toggle('--workflow-dispatch-only'),
  },
  branch: {
    description: 'Publish to this branch of the sandbox, and dispatch from it',
    schema: values.branchName.optional(),
    commands: ['run'],
    flags: [{ syntax: '--branch <name>' }],
  },
  'working-directory': {
    description: 'The checkout that holds the suite',
    schema: values.text,
    commands: ['run', 'clean', 'coverage', 'serve'],
    default: '.',
    flags: [{ syntax: '-C, --working-directory <folder>' }],
  },
  out: {
    description:
      'The folder for the reports, the log and the journal. It is not relative to the working directory',
    schema: values.text,
    commands: ['run', 'clean'],
    default: 'e2e-results',
    flags: [{ syntax: '--out <folder>' }],
  },
  'report-issues': {
    description:
      'Keep one issue open in the current repository for each failing test. Rehearsals and dry runs file none',
    commands: ['run'],
    ...toggle('--report-issues'),
    actionDefault: 'true',
  },
  'artifact-name': {
    description: 'The artifact that receives the reports. Each job of a matrix needs its own name',
    schema: values.artifactName,
    commands: ['run'],
    default: 'e2e-results',
  },
  fault: {
    description: 'Faults for the offline GitHub to have, each as `NAME` or `NAME:GLOB`',
    schema: values.list,
    commands: ['run', 'serve'],
    flags: [{ syntax: '--fault <name>', repeatable: true }],
  },
  runtime: {
    description:
      "Make the offline GitHub run gh-aw's own handlers from this folder: `setup/js` of github/gh-aw-actions, or `actions/setup/js` of github/gh-aw",
    schema: values.optionalText,
    commands: ['run', 'serve'],
    flags: [{ syntax: '--runtime <folder>' }],
  },
  capture: {
    description: 'Save the exchanges with GitHub beside the reports, with tokens redacted',
    commands: ['run'],
    ...toggle('--capture'),
  },
  port: {
    description: 'The port to listen on, on loopback. By default a free one',
    schema: values.wholeNumber(1, 65_535).optional(),
    commands: ['serve'],
    cliOnly: true,
    flags: [{ syntax: '--port <number>' }],
  },
  speed: {
    description: "How many times as fast as real time the offline GitHub's clock runs",
    schema: values.positiveNumber(10_000),
    commands: ['serve'],
    default: '30',
    cliOnly: true,
    flags: [{ syntax: '--speed <factor>' }],
  },
  json: {
    description: 'Print JSON, and nothing else, on standard output',
    commands: ['run', 'clean', 'coverage', 'serve'],
    cliOnly: true,
    ...toggle('--json'),
  },
  verbose: {
    description: 'Show every step, and the checks of the tests that pass',
    commands: ['run', 'clean'],
    cliOnly: true,
    ...toggle('--verbose'),
  },
} as const satisfies Record<string, Setting>;

export type Name = keyof typeof TABLE;
export type Value<N extends Name> = z.output<(typeof TABLE)[N]['schema']>;

export const SETTINGS: Record<Name, Setting> = TABLE;
export const NAMES = Object.keys(TABLE) as Name[];
export const INPUTS = NAMES.filter((name) => !SETTINGS[name].cliOnly);
