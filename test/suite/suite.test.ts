import { describe, expect, it } from 'vitest';
import { renameRepositories } from '../../src/suite/config.js';
import { selectTests } from '../../src/suite/select.js';
import { workflow } from '../support/harness.js';
import { createIssue, DISPATCH, SIMPLE } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const FILE = '.github/workflows/test-copilot-a.md';
const TEXT = workflow('test-copilot-a', SIMPLE)[FILE]!;
const read = (files: Parameters<typeof suiteOf>[0]) =>
  suiteOf(files).workflows.get('test-copilot-a');

describe('reading a workflow', () => {
  it.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${TEXT}`],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['spaces after the fences', TEXT.replaceAll('---\n', '---  \n')],
  ])('is not put off by %s', (_, content) => {
    expect(read({ [FILE]: content })).toEqual(read({ [FILE]: TEXT }));
  });

  it.each([
    ['---\non: push\nengine: [\nx: 1\n---\n', /test-copilot-a\.md:\d: /],
    ['---\non: push\non: issues\n---\n', /test-copilot-a\.md:3: /],
    ['---\non: push\n', /test-copilot-a\.md:1: the frontmatter never ends/],
    ['---\n- a list\n---\n', /expected "key: value"/],
  ])('says where it is broken (%#)', (text, message) => {
    expect(read({ [FILE]: text })?.problem).toMatch(message);
  });

  it('merges imports, the nearer file winning a type whole', () => {
    const found = read({
      ...workflow('test-copilot-a', {
        on: DISPATCH,
        imports: [{ uses: 'shared/near.md', with: { word: 'given' } }, 'other/repo/far.md@v1'],
        'safe-outputs': createIssue(),
      }),
      ...workflow('shared/near', {
        imports: ['deep.md'],
        'safe-outputs': {
          ...createIssue({ max: 9 }),
          noop: { samples: { message: '${{ github.aw.import-inputs.word }}' } },
        },
      }),
      ...workflow('shared/deep', { features: { samples: true } }),
    });
    expect(found).toMatchObject({
      alwaysReplays: true,
      unresolvedImports: ['other/repo/far.md@v1'],
    });
    expect(found?.outputs).toEqual([
      {
        type: 'create_issue',
        settings: {},
        samples: [expect.objectContaining({ title: 'Hello' })],
      },
      { type: 'noop', settings: {}, samples: [{ message: 'given' }] },
    ]);
  });
});

describe('the config', () => {
  it.each([
    ['sandbox: a/b', 'config.yml:1: sandbox: unknown key. Did you mean "sandboxes"?'],
    ['sandboxes: [nope]', 'sandboxes.0: expected a name such as owner/repo'],
    ['repositories: [', 'config.yml:1'],
  ])('is refused with its place if it says %j', (text, message) => {
    expect(() => suiteOf({ [FILE]: TEXT, '.github/e2e/config.yml': text })).toThrow(message);
  });

  it('renames whole names only, and each once', () => {
    const text = 'a/b A/B.git xa/b a/b-2 a/b.js https://host/a/b/issues c/d.';
    expect(renameRepositories(text, { 'a/b': 'c/d', 'c/d': 'e/f' })).toBe(
      'c/d c/d.git xa/b a/b-2 a/b.js https://host/c/d/issues e/f.',
    );
  });
});

describe('selection', () => {
  const select = (...filters: string[]) =>
    selectTests(
      suiteOf({
        ...workflow('test-claude-a', SIMPLE),
        ...workflow('test-copilot-b', {
          on: DISPATCH,
          'safe-outputs': { 'dispatch-workflow': ['test-copilot-worker'] },
        }),
        ...workflow('test-copilot-worker', SIMPLE),
        ...workflow('test-improver', SIMPLE),
        ...workflow('fragment', { tools: {} }),
      }),
      filters,
    );

  it.each([
    [[], ['test-claude-a', 'test-copilot-b']],
    [['!*-a'], ['test-copilot-b']],
    [['*'], ['test-claude-a', 'test-copilot-b', 'test-improver']],
    [['test-copilot-*'], ['test-copilot-b']],
    [['test-copilot-worker'], ['test-copilot-worker']],
    [
      ['./.github/workflows/test-improver.md', '*-a'],
      ['test-claude-a', 'test-improver'],
    ],
  ])('takes %j to mean %j', (filters, names) => {
    expect(select(...filters)).toEqual(names);
  });

  it('refuses a filter that matches nothing, even beside one that does', () => {
    expect(() => select('*-a', 'typo')).toThrow('"typo" matches no workflow');
    expect(() => select('!*')).toThrow('exclude every test');
  });
});
