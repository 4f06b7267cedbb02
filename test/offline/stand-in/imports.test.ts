import { describe, expect, it } from 'vitest';
import { compileMain, handlersOf, markdown, samplesOf } from './support.js';

const issues = (settings: object) => ({ 'safe-outputs': { 'create-issue': settings } });

describe("the stand-in's imports", () => {
  it('merges nested and circular imports, each once', () => {
    const { lock } = compileMain(
      { imports: ['shared/a.md'], steps: [{ run: 'main' }] },
      {
        'shared/a.md': markdown({
          imports: ['b.md#Section'],
          steps: [{ run: 'a' }],
          engine: 'claude',
        }),
        'shared/b.md': markdown({
          imports: ['a.md'],
          features: { samples: true },
          ...issues({ max: 3 }),
        }),
      },
      [],
    );
    expect(handlersOf(lock).create_issue).toEqual({ max: 3 });
    expect(samplesOf(lock)).toEqual([]);
    expect(lock.jobs.agent.steps.flatMap(({ run }) => run ?? [])).toEqual(['a', 'main']);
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

  it.each([
    ['acme/shared/a.md@v1', 'from another repository'],
    ['shared/absent.md', 'does not exist'],
    ['../../../outside.md', 'does not exist'],
  ])('refuses %s', (spec, message) => {
    expect(compileMain({ imports: [spec] }).error).toContain(message);
  });
});
