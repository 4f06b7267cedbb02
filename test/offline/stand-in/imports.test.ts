import { describe, expect, it } from 'vitest';
import { compileMain, handlersOf, markdown, samplesOf, stepOf } from './support.js';

const CACHE = `../aw/imports/acme/kit/${'a'.repeat(40)}`;
const issues = (settings: object) => ({ 'safe-outputs': { 'create-issue': settings } });

describe("the stand-in's imports", () => {
  it('merges nested imports, with the steps of each before those of its importer', () => {
    const { lock } = compileMain(
      { imports: ['shared/a.md'], steps: [{ run: 'main' }] },
      {
        'shared/a.md': markdown({
          imports: ['b.md#Section'],
          steps: [{ run: 'a' }],
          engine: 'claude',
        }),
        'shared/b.md': markdown(
          { steps: [{ run: 'b' }], features: { samples: true }, ...issues({ max: 3 }) },
          '## Section',
        ),
      },
      [],
    );
    expect(handlersOf(lock).create_issue).toEqual({ max: 3 });
    expect(samplesOf(lock)).toEqual([]);
    expect(lock.jobs.agent.steps.flatMap(({ run }) => run ?? [])).toEqual(['b', 'a', 'main']);
    expect(lock.jobs.safe_outputs.env.GH_AW_ENGINE_ID).toBe('claude');
  });

  it("lets the workflow's own type replace the imported ones whole", () => {
    const others = { 'a.md': markdown(issues({ max: 3 })), 'b.md': markdown(issues({ max: 4 })) };
    const imports = ['a.md', 'b.md'];
    const { lock } = compileMain({ imports, ...issues({ labels: 'own' }) }, others);
    expect(handlersOf(lock).create_issue).toEqual({ max: 1, labels: ['own'] });
    expect(compileMain({ imports }, others).error).toContain('set in both a.md and b.md');
  });

  it('fills in the inputs of an import, or their defaults', () => {
    const shared = markdown({
      'import-schema': { prefix: { type: 'string' }, max: { type: 'number', default: 2 } },
      ...issues({
        'title-prefix': '${{ github.aw.import-inputs.prefix }}',
        max: '${{ github.aw.import-inputs.max }}',
      }),
    });
    const imports = [{ uses: '.github/workflows/a.md', with: { prefix: 'Daily' } }];
    const { lock } = compileMain({ imports }, { 'a.md': shared });
    expect(handlersOf(lock).create_issue).toEqual({ max: 2, title_prefix: 'Daily' });
  });

  it("takes a remote file from gh-aw's cache, and passes over what adds nothing", () => {
    const { lock } = compileMain(
      { imports: ['acme/kit/flows/a.md@v1', 'acme/kit@v1', 'absent.md?', '../agents/x.md'] },
      {
        [`${CACHE}/flows_a.md`]: markdown({ imports: ['b.md'] }),
        [`${CACHE}/flows_b.md`]: markdown(issues({ max: 3 })),
        '../agents/x.md': markdown({ tools: ['read'], ...issues({ max: 4 }) }),
      },
    );
    expect(handlersOf(lock).create_issue).toEqual({ max: 3 });
  });

  it('takes gates from an import, jobs from a YAML file and outputs from an include', () => {
    const main = { on: { issues: null, 'skip-bots': ['a'] }, imports: ['gate.md', 'build.yml'] };
    const { lock } = compileMain(
      {},
      {
        'main.md': markdown(main, '{{#import out.md}}\n{{#runtime-import text.md}}'),
        'gate.md': markdown({ on: { 'skip-bots': ['b'] } }),
        'build.yml': 'on: push\njobs: { build: { steps: [{ run: make }] } }',
        'out.md': markdown(issues({ max: 3 })),
        'text.md': markdown({ 'safe-outputs': { 'add-comment': null } }),
      },
    );
    expect(stepOf(lock.jobs.pre_activation, 'check_skip_bots').env.GH_AW_SKIP_BOTS).toBe('a,b');
    expect(lock.jobs.agent.needs).toEqual(['activation', 'build']);
    expect(handlersOf(lock).create_issue).toEqual({ max: 3 });
    expect(handlersOf(lock)).not.toHaveProperty('add_comment');
  });

  it.each([
    [['acme/shared/a.md@v1'], 'from another repository'],
    [['shared/absent.md'], 'does not exist'],
    [['../../../outside.md'], 'outside .github'],
    [['cycle.md'], 'form a cycle'],
    [['text.md#Absent'], 'has no section "Absent"'],
    [['typed.md'], '"size" is required'],
    [[{ uses: 'typed.md', with: { size: 'big' } }], '"size" is not a valid number'],
    [[{ uses: 'typed.md', with: { size: 1, sise: 1 } }], '"sise" is not in its import-schema'],
    [['text.md', { uses: 'text.md', with: { size: 1 } }], 'with different parameters'],
  ])('refuses %j', (imports, message) => {
    const others = {
      'cycle.md': markdown({ imports: ['main.md'] }),
      'text.md': '# Title',
      'typed.md': markdown({ 'import-schema': { size: { type: 'number', required: true } } }),
    };
    expect(compileMain({ imports }, others).error).toContain(message);
  });
});
