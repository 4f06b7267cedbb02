import { PROBING, RUNNING } from '../commands.js';
import { option, type Settings } from '../setting.js';
import * as values from '../values.js';

/** Which gh-aw is under test. */
export const COMPILER = {
  'gh-aw-ref': {
    description:
      'The version of gh-aw to test. `latest`, `prerelease` and release tags are downloaded. A branch, a SHA or `REF:source` is built from source. Defaults to the version that compiled the committed lock files, or else `latest`',
    commands: [...RUNNING, 'upgrade'],
    ...option('--gh-aw-ref <ref>'),
  },
  'gh-aw-bin': {
    description: 'Compile with this gh-aw executable, given as a path or as a name on `PATH`',
    commands: [...PROBING, 'upgrade'],
    ...option('--gh-aw-bin <path>'),
  },
  candidate: {
    description:
      'The gh-aw to compare with the pinned one: a ref as for `gh-aw-ref`, or the path of an executable. Defaults to `latest`',
    commands: ['upgrade'],
    cliOnly: true,
    ...option('--candidate <ref>'),
  },
  compile: {
    description: 'Compile the workflows instead of using the committed lock files',
    schema: values.boolean,
    commands: PROBING,
    default: 'true',
    flags: [{ syntax: '--no-compile', sets: 'false', description: 'Use the committed lock files' }],
  },
} as const satisfies Settings;
