import { PROBING, RUNNING } from '../commands.js';
import { option, toggle, type Settings } from '../setting.js';
import * as values from '../values.js';

/** Which tests run, and how. */
export const TESTS = {
  filters: {
    description:
      'Globs that select tests by name, separated by commas or spaces. A leading `!` excludes. Defaults to every scenario and every workflow named `test-ENGINE-FEATURE`',
    schema: values.list,
    commands: [...PROBING, 'doctor', 'verify', 'upgrade'],
  },
  'changed-since': {
    description:
      'Run only the tests whose workflow, imports or scenario changed since this git ref, and tell how contracts differ from it. For a pull request, a step without `token`, `repository` or `offline` rehearses what changed since the base',
    commands: RUNNING,
    ...option('--changed-since <ref>'),
  },
  shard: {
    description: 'Run one part of the selected tests. `1/3` is the first of three parts',
    commands: RUNNING,
    ...option('--shard <part>', values.shard.optional()),
  },
  guardrails: {
    description:
      'Also test that each workflow cannot do what its frontmatter forbids. Needs samples and a separate sandbox',
    commands: [...PROBING, 'matrix', 'upgrade'],
    ...toggle('--guardrails'),
  },
  'workflow-dispatch-only': {
    description: 'Skip the tests that `workflow_dispatch` cannot start',
    commands: PROBING,
    ...toggle('--workflow-dispatch-only'),
  },
  'dry-run': {
    description: 'Show what would be done, without doing it',
    commands: [...RUNNING, 'clean'],
    ...toggle('-n, --dry-run'),
  },
  'use-samples': {
    description: "Replay each workflow's samples instead of calling its engine",
    schema: values.boolean,
    commands: [...PROBING, 'doctor'],
    default: 'true',
    flags: [
      { syntax: '--use-samples', sets: 'true' },
      { syntax: '--live', sets: 'false', description: 'Call the engine, which costs money' },
    ],
  },
  'lenient-model': {
    description: "With a live engine, only warn when a check fails because of the model's choices",
    commands: [...PROBING, 'verify'],
    ...toggle('--lenient-model'),
  },
  'max-cost-usd': {
    description: 'With a live engine, stop starting tests once this many dollars have been spent',
    commands: PROBING,
    default: '5',
    ...option('--max-cost-usd <dollars>', values.positiveNumber(100_000)),
  },
  'batch-size': {
    description: 'The most workflow runs to have in progress at once',
    schema: values.wholeNumber(1, 500),
    commands: PROBING,
    default: '10',
    flags: [
      { syntax: '--batch-size <count>' },
      { syntax: '--no-parallel', sets: '1', description: 'Run one test at a time' },
    ],
  },
  'timeout-minutes': {
    description:
      "How long a workflow run may take, not counting time in the queue. Defaults to the workflow's own `timeout-minutes` (20 if it has none) plus 10",
    commands: PROBING,
    ...option('--timeout-minutes <minutes>', values.positiveNumber(1440).optional()),
  },
  keep: {
    description:
      'Leave fixtures and outputs in the sandbox, so that you can inspect them or run `verify`',
    commands: RUNNING,
    ...toggle('--keep'),
  },
  workflow: {
    description: 'The workflow to write a scenario for',
    schema: values.optionalText,
    commands: ['new'],
    cliOnly: true,
  },
  update: {
    description: "Accept the changes to a workflow's contract, or to all if none is named",
    commands: ['new'],
    cliOnly: true,
    ...toggle('-u, --update'),
  },
} as const satisfies Settings;
