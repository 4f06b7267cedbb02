import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { CONFIG_FILE } from '../../../src/suite/config.js';
import { readSuite } from '../../../src/suite/read-suite.js';
import { matchesGlob } from '../../../src/suite/select.js';
import { testOf } from '../../../src/suite/tests.js';
import { ROOT } from '../../docs/pages.js';
import { corpusCopy } from '../../support/corpus.js';
import { CORPUS, startHarness, verdicts } from '../../support/harness.js';
import { scratchFolder } from '../../support/scratch.js';

const EXAMPLE = join(ROOT, 'examples/gh-aw-test');
const LOCKED = 'test-copilot-submit-pull-request-review-locked';
const CONDITION = /If the title of the (issue|pull request|discussion) .*?"(.*?)"/;

function migrated(): string {
  const directory = scratchFolder();
  const workflows = '.github/workflows';
  cpSync(join(corpusCopy(), workflows), join(directory, workflows), { recursive: true });
  // The example's other scenarios, and some of its config, are for tests newer than the corpus.
  const scenario = `.github/e2e/${LOCKED}.yml`;
  cpSync(join(EXAMPLE, scenario), join(directory, scenario));
  const names = [...readSuite(directory).workflows.keys()];
  const config = parse(readFileSync(join(EXAMPLE, CONFIG_FILE), 'utf8'));
  const tests = Object.entries(config.tests).filter(([glob]) =>
    names.some((name) => matchesGlob(name, glob)),
  );
  writeFileSync(
    join(directory, CONFIG_FILE),
    stringify({ ...config, tests: Object.fromEntries(tests) }),
  );
  return directory;
}

describe.skipIf(!CORPUS)('gh-aw-test, with the files of examples/gh-aw-test', () => {
  it('has every title that a prompt asks for', () => {
    const suite = readSuite(migrated());
    const wishes = [...suite.workflows.values()].flatMap(({ name, file }) => {
      const [, kind, title] = CONDITION.exec(suite.read(file)!) ?? [];
      return kind ? [[name, { [kind.replace(' ', '-')]: { title } }] as const] : [];
    });
    expect(wishes).toHaveLength(34);
    expect(wishes.map(([name]) => [name, testOf(suite, name).given])).toEqual(wishes);
  });

  it('passes with such a title, and on a locked pull request', async () => {
    const filters = ['test-copilot-update-issue', LOCKED];
    const { run } = await startHarness({ directory: migrated() });
    expect(Object.values(verdicts(await run({ filters, compile: false })))).toEqual([
      'passed',
      'passed',
    ]);
  });
});
