import { PROBING } from '../commands.js';
import { option, toggle, type Settings } from '../setting.js';
import * as values from '../values.js';

/** The embedded GitHub. */
export const OFFLINE = {
  offline: {
    description:
      'Rehearse the tests against a simulated GitHub. This takes seconds and needs no token',
    commands: [...PROBING, 'upgrade'],
    ...toggle('--offline'),
  },
  watch: {
    description: 'Rehearse, and then rehearse again the tests that each saved file affects',
    commands: ['run'],
    cliOnly: true,
    ...toggle('--watch'),
  },
  fault: {
    description:
      'Inject these faults into the offline GitHub, each written as `NAME` or `NAME:GLOB`',
    schema: values.list,
    commands: [...PROBING, 'serve', 'upgrade'],
    flags: [{ syntax: '--fault <name>', repeatable: true }],
  },
  'stand-in': {
    description:
      'Rehearse with the stand-in compiler and the built-in handlers, without looking for an installed gh-aw or for the handlers that a lock pins',
    // With a default, the action's input would always override the variable.
    schema: values.boolean.optional(),
    commands: [...PROBING, 'upgrade'],
    flags: [{ syntax: '--stand-in', sets: 'true' }],
    variables: ['GH_AW_E2E_STAND_IN'],
  },
  download: {
    description: "Let a rehearsal download gh-aw's handlers at the version that a lock pins, once",
    schema: values.boolean,
    commands: [...PROBING, 'upgrade'],
    default: 'true',
    flags: [
      {
        syntax: '--no-download',
        sets: 'false',
        description: "Rehearse with gh-aw's own handlers only if they are cached",
      },
    ],
  },
  runtime: {
    description:
      'Run these safe-output handlers in the offline GitHub, whichever the locks pin. Name the folder `setup/js` of github/gh-aw-actions, or `actions/setup/js` of github/gh-aw',
    commands: [...PROBING, 'serve'],
    ...option('--runtime <folder>'),
  },
  port: {
    description: 'The loopback port to listen on. Defaults to any free port',
    commands: ['serve'],
    cliOnly: true,
    ...option('--port <number>', values.wholeNumber(1, 65_535).optional()),
  },
  speed: {
    description: "Run the offline GitHub's clock this many times faster than real time",
    commands: ['serve'],
    default: '30',
    cliOnly: true,
    ...option('--speed <factor>', values.positiveNumber(10_000)),
  },
} as const satisfies Settings;
