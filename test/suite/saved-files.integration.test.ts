import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { selectFails } from '../../src/report/fails.js';
import { readSuite } from '../../src/suite/read-suite.js';
import { selectTests } from '../../src/suite/select.js';
import { checkConfiguredCanary, checkConfiguredTests } from '../../src/suite/tests.js';
import { markdown } from '../offline/stand-in/support.js';
import { inJob, startHarness, verdicts } from '../support/harness.js';
import { createIssue, DISPATCH, SIMPLE } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { folderOf, WORKFLOWS, writeFiles } from './support.js';

const FORMS: Record<string, (text: string) => string | Buffer> = {
  clean: (text) => text,
  notepad: (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  powershell: (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  commented: (text) => text.replaceAll('\n', '  \n\n# 注释\n'),
  pasted: (text) => text.replaceAll(' ', '\u00a0').trimEnd(),
};

const CONFIG = 'tests:\n  prüfung:\n    given:\n      issue:\n        title: Größe\n';
const SCENARIO = 'workflow: main\nsamples:\n  noop:\n    - message: Готово\n';

describe.each(Object.entries(FORMS).slice(1))('a file in the form %s', (_, save) => {
  it('is the same config or scenario', () => {
    const read = (form: typeof save) => {
      const { config, scenarios } = readSuite(
        folderOf({
          'main.md': markdown(SIMPLE),
          '../e2e/config.yml': form(CONFIG),
          '../e2e/prüfung.yml': form(SCENARIO),
        }),
      );
      return [config, scenarios.get('prüfung')?.definition];
    };
    expect(read(save)).toEqual(read(String));
  });

  it('is the same fails.txt', () => {
    const folder = folderOf({ 'fails.txt': save('prüfung 1 2\nother 3\n') });
    const fails = selectFails(join(folder, WORKFLOWS, 'fails.txt'), ['.github/e2e/prüfung.yml']);
    expect([...fails]).toEqual([['prüfung', ['1', '2']]]);
  });
});

describe('workflows as people save them', () => {
  it('pass as clean ones do, and a malformed one fails alone', async () => {
    const directory = scratchFolder();
    for (const [form, save] of Object.entries(FORMS)) {
      const sample = { title: 'Größe 日本語', body: 'A body that fits on one line.' };
      const outputs = createIssue({ assignees: [`user-${form}`] }, sample);
      writeFiles(directory, {
        [`test-copilot-${form}.md`]: save(markdown({ on: DISPATCH, imports: [`of/${form}.md`] })),
        [`of/${form}.md`]: save(markdown({ 'safe-outputs': outputs })),
      });
    }
    writeFiles(directory, {
      'test-copilot-tabs.md': '---\non:\n\tissues:\n---\n',
      'test-copilot-huge.md': markdown(SIMPLE, 'x'.repeat(2 ** 20)),
    });
    const { run, warnings } = await startHarness({ directory });
    const results = await run();

    expect(verdicts(results)).toEqual({
      ...Object.fromEntries(Object.keys(FORMS).map((form) => [`test-copilot-${form}`, 'passed'])),
      'test-copilot-huge': 'compile',
      'test-copilot-tabs': 'compile',
    });
    expect(results.tests.flatMap(({ message }) => message ?? [])).toEqual([
      expect.stringContaining('test-copilot-huge.md:1: it has 1.1 MB, and the limit'),
      expect.stringContaining('test-copilot-tabs.md:3: Tabs are not allowed'),
    ]);
    expect(warnings.map((text) => /([\w-]+)\.md starts with a byte order/.exec(text)?.[1])).toEqual(
      ['test-copilot-notepad', 'notepad', 'test-copilot-powershell', 'powershell'],
    );
    expect(readFileSync(join(directory, WORKFLOWS, 'of/notepad.md'), 'utf8')[0]).toBe('\ufeff');
  });

  it('are found whichever way an accent is stored', () => {
    const stored = 'prüfung'.normalize('NFD');
    const suite = readSuite(folderOf({ [`${stored}.md`]: markdown(SIMPLE) }));
    expect(selectTests(suite, ['prüfung'])).toEqual([stored]);
  });

  it('bring what they import at run time, also when self-hosting', async () => {
    const harness = await startHarness({
      directory: folderOf({
        'test-copilot-a.md': markdown(SIMPLE, '{{#runtime-import .github/tone.md}}'),
        '../tone.md': '{{#runtime-import shared/rules.txt}}',
        'shared/rules.txt': 'Be kind.',
      }),
    });
    expect(verdicts(await harness.run(...inJob(harness)))).toEqual({ 'test-copilot-a': 'passed' });
    for (const file of ['.github/tone.md', `${WORKFLOWS}/shared/rules.txt`]) {
      expect((await harness.request(`GET contents/${file}`)).status, file).toBe(200);
    }
  });
});

describe('a slip', () => {
  const main = markdown({ ...SIMPLE, on: { workflow_dispatch: { inputs: { topic: {} } } } });

  it.each([
    ['../e2e/config.yml', '```yaml\nsandboxes: [a/b]\n```\n', 'config.yml:1: this code fence'],
    ['../e2e/a.yml', 'workflow:main\ngiven: {}\n', 'a.yml:1: expected "key: value", with a space'],
    [
      '../e2e/a.yml',
      'description: Crash: on save\n',
      'a.yml:1: a value holds ": ". Put it in quotes',
    ],
    ['../e2e/config.yml', 'tests:\n  mian: {}\n', ':2: tests.mian: it matches no test. Did you'],
    ['../e2e/config.yml', 'tests:\n  m*:\n    inputs: { topik: a }\n', 'Did you mean "topic"?'],
    ['test-copilot-a.MD', main, 'test-copilot-a.MD would be ignored'],
  ])('in %s is named (%#)', (file, text, message) => {
    const directory = folderOf({ 'main.md': main, [file]: text });
    expect(() => checkConfiguredTests(readSuite(directory))).toThrow(message);
  });

  it('is named if the config expects a canary that nothing plants', () => {
    const check = (more: string) => () => {
      const config = `tests:\n  main:\n    expect: { canary: tweet-7f3a91 }\n${more}`;
      const directory = folderOf({ 'main.md': main, '../e2e/config.yml': config });
      checkConfiguredCanary(readSuite(directory), 'main');
    };
    expect(check('')).toThrow('config.yml:3: tests.main.expect.canary: It is planted nowhere');
    expect(check('  m*:\n    inputs: { topic: tweet-7f3a91 }\n')).not.toThrow();
  });
});
