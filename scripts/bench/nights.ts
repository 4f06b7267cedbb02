import { simulate, type Entry, type Night } from './simulate.js';
import {
  listSandboxes,
  multiplied,
  relocated,
  SANDBOX,
  SIDE_REPOSITORY,
  type Workplace,
} from './suites.js';

/** What gh-aw-test's own nightly runs. */
const NIGHTLY = {
  slots: 25,
  filters: ['test-copilot-*', 'test-claude-create-issue', 'test-codex-create-issue'],
};

const NIGHTS = {
  nightly: ({ suite }) => [{ ...NIGHTLY, directory: suite, repository: SANDBOX }],
  three(workplace) {
    const entry = (suffix: string): Entry => ({
      ...NIGHTLY,
      directory: relocated(workplace, suffix),
      repository: SANDBOX + suffix,
    });
    const entries = [entry('-a'), entry('-b'), entry('-c')] as const;
    listSandboxes(
      entries[0].directory,
      ['-a', '-b', '-c'].flatMap((suffix) => [SANDBOX + suffix, SIDE_REPOSITORY + suffix]),
    );
    return [...entries];
  },
  once: (workplace) => [times(workplace, 1)],
  tenfold: (workplace) => [times(workplace, 10)],
} satisfies Record<string, (workplace: Workplace) => [Entry, ...Entry[]]>;

export type NightName = keyof typeof NIGHTS | 'again';

export function playNight(name: NightName, workplace: Workplace): Promise<Night> {
  if (name === 'again') return simulate(NIGHTS.nightly(workplace), workplace.scratch, 2);
  return simulate(NIGHTS[name](workplace), workplace.scratch);
}

function times(workplace: Workplace, copies: number): Entry {
  const directory = multiplied(workplace, copies);
  return { directory, repository: SANDBOX, slots: 20 * copies, filters: [] };
}
