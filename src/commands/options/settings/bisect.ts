import { option, type Settings } from '../setting.js';
import * as values from '../values.js';

const commands = ['bisect'] as const;

/** Where to look for the commit at fault. */
export const BISECT = {
  good: {
    description:
      'A version of gh-aw on which the tests pass. Defaults to their last pass in the history. If it is newer than `bad`, the fix is found',
    commands,
    ...option('--good <ref>'),
  },
  bad: {
    description:
      'A version on which they fail. Without it, the failures of the last run in `out` are bisected, or else `main`, or with `runtime` its `HEAD`',
    commands,
    ...option('--bad <ref>'),
  },
  'max-probes': {
    description:
      'Stop bisecting after this many probes, counting commits that are stepped over. The same command then resumes',
    commands,
    default: '60',
    ...option('--max-probes <count>', values.wholeNumber(1, 10_000)),
  },
} as const satisfies Settings;
