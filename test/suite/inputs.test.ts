import { describe, expect, it } from 'vitest';
import { refuseUnknownInputs } from '../../src/commands/options/conflicts.js';
import { read, type Given, type Source } from '../../src/commands/options/read.js';
import { resolveOptions } from '../../src/commands/options/resolve.js';
import { selectTests } from '../../src/suite/select.js';
import { workflow } from '../support/harness.js';
import { SIMPLE } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const action = (given: Given): Source => ({
  shell: 'action',
  given,
  env: {},
  cwd: import.meta.dirname,
});

describe('inputs as people type them', () => {
  it('mean what the clean ones do', () => {
    const typed = {
      offline: 'True',
      compile: ' FALSE\r\n',
      'batch-size': '',
      'changed-since': ' ',
      filters: '\ufeffa-*, b,\r\n\r\n!c,',
    };
    const clean = { offline: 'true', compile: 'false', filters: 'a-* b !c' };
    expect(resolveOptions('run', action(typed))).toEqual(resolveOptions('run', action(clean)));
  });

  it('may name a test by its file', () => {
    const suite = suiteOf({ ...workflow('prüfung.agent', SIMPLE), ...workflow('other', SIMPLE) });
    for (const filter of [
      'prüfung.agent.md',
      './prüfung.agent.md',
      'prüfung.agent.lock.yml',
      'workflows/prü*.md',
      '.\\.github\\workflows\\prüfung.agent.md',
      '/home/me/project/.github/workflows/prüfung.agent',
    ]) {
      expect(selectTests(suite, [filter]), filter).toEqual(['prüfung.agent']);
      expect(selectTests(suite, ['*', `!${filter}`]), filter).toEqual(['other']);
    }
  });

  it.each([
    [() => read('command', action({ command: 'reprot' })), 'report'],
    [() => read('offline', action({ offline: 'ture' })), 'true'],
    [() => read('modes', action({ modes: 'live, sample' })), 'samples'],
    [() => resolveOptions('run', action({ offline: 'true', fault: 'no-efects' })), 'no-effects'],
    [() => refuseUnknownInputs({ INPUT_DRY_RUN: 'true' }), 'dry-run'],
    [() => refuseUnknownInputs({ INPUT_FILTER: 'a', INPUT_OFFLINE: 'true' }), 'filters'],
  ])('are refused with the nearest right one (%#)', (attempt, meant) => {
    expect(attempt).toThrow(`Did you mean "${meant}"?`);
  });

  it("may include a job's own variable only while it is empty", () => {
    expect(() =>
      refuseUnknownInputs({ INPUT_CHANGELOG: '', 'INPUT_DRY-RUN': 'true' }),
    ).not.toThrow();
    expect(() => refuseUnknownInputs({ INPUT_CHANGELOG: 'x' })).toThrow('variable INPUT_CHANGELOG');
  });
});
