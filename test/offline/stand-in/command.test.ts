import { describe, expect, it } from 'vitest';
import { ghAw, markdown, WORKFLOWS } from './support.js';

const SHA = 'a'.repeat(40);
const at = (name: string) => `${WORKFLOWS}/${name}`;
const good = markdown({ on: 'workflow_dispatch' });
const routed = markdown({
  on: { slash_command: { strategy: 'centralized' } },
  'safe-outputs': { 'create-issue': { expires: '2d' } },
});

describe("the stand-in's command line", () => {
  it.each(['a', 'a.md', at('a.md'), `./${at('a.md')}`, `/repo/${at('a.md')}`, WORKFLOWS])(
    'finds a workflow by %s',
    (name) => {
      const { exitCode, write } = ghAw(['compile', name], { [at('a.md')]: good });
      expect(exitCode).toBe(0);
      expect(write).toHaveProperty([at('a.lock.yml')]);
    },
  );

  it('judges each workflow by itself, and exits 1 if any fails', () => {
    const { stdout, write, exitCode } = ghAw(
      ['compile', '--json', 'a', 'broken', 'shared', 'absent'],
      {
        [at('a.md')]: good,
        [at('broken.md')]: '---\non: issues\non: push\n---\n',
        [at('shared.md')]: markdown({ tools: {} }),
      },
    );
    expect(JSON.parse(stdout)).toMatchObject([
      { workflow: 'a.md', valid: true, compiled_file: at('a.lock.yml') },
      { workflow: 'broken.md', valid: false, errors: [{ type: 'parse_error', line: 3 }] },
      { workflow: 'shared.md', valid: true, warnings: [{ type: 'shared_workflow' }] },
      { workflow: 'absent', valid: false, errors: [{ type: 'resolution_error' }] },
    ]);
    expect(Object.keys(write)).toEqual([at('a.lock.yml'), '.gitattributes']);
    expect(exitCode).toBe(1);
  });

  it.each([
    [['compile', '--json', '--nonsense'], 'unknown flag: --nonsense'],
    [['compile', '--json', '--gh-aw-ref', 'main'], 'full SHA'],
    [['compile', '--json', '--gh-aw-ref', SHA, '--action-mode', 'dev'], 'cannot be combined'],
    [['compile', '--json', '--purge', 'a'], 'cannot be combined'],
    [['logs'], 'unknown command'],
  ])('stops early on %j, with no JSON', (args, message) => {
    const result = ghAw(args, { [at('a.md')]: good });
    expect(result).toMatchObject({
      stdout: '',
      exitCode: 1,
      stderr: expect.stringContaining(message),
    });
    expect(result.write).toEqual({});
  });

  it('needs a git repository to compile everything', () => {
    expect(ghAw(['compile'], { [at('a.md')]: good }, false).stderr).toContain('git repository');
  });

  it('writes the router and the maintenance workflow only when it compiles everything', () => {
    const files = { [at('a.md')]: routed };
    const shared = [at('agentic_commands.yml'), at('agentics-maintenance.yml')];
    const written = (...args: string[]) =>
      shared.filter((path) => path in ghAw(['compile', ...args], files).write);
    expect(written()).toEqual(shared);
    expect(written('a')).toEqual([]);
    expect(ghAw(['compile'], { [at('a.md')]: good }).remove).toEqual(shared);
  });

  it('purges locks that have no source, and with --no-emit touches nothing', () => {
    const files = { [at('a.md')]: good, [at('a.lock.yml')]: '', [at('old.lock.yml')]: '' };
    const { remove } = ghAw(['compile', '--purge'], files);
    expect(remove.filter((path) => path.endsWith('.lock.yml'))).toEqual([at('old.lock.yml')]);
    const { write, remove: none } = ghAw(['compile', '--purge', '--no-emit'], files);
    expect([write, none]).toEqual([{}, []]);
  });

  it("adds to the user's .gitattributes once", () => {
    const files = { [at('a.md')]: good, '.gitattributes': '* text=auto' };
    const added = ghAw(['compile'], files).write['.gitattributes']!;
    expect(added).toMatch(/^\* text=auto\n\S+lock\.yml linguist-generated/);
    const again = ghAw(['compile'], { ...files, '.gitattributes': added });
    expect(again.write['.gitattributes']).toBeUndefined();
  });
});
