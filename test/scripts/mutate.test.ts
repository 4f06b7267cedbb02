import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { instrument } from '../../scripts/mutate/instrument.js';
import { measure } from '../../scripts/mutate/measure.js';
import type { Rehearsed, Request } from '../../scripts/mutate/rehearse.js';
import { describeScore } from '../../scripts/mutate/score.js';
import { aGuardrail, aTest } from '../report/examples.js';

describe('instrument', () => {
  it.each([
    ['if (a && b) go();', ['f:1:5:true', 'f:1:5:false']],
    ['x = a ? 1 : 2;', ['f:1:5:true', 'f:1:5:false']],
    ['all.filter(a => { return a; });', ['f:1:26:true', 'f:1:26:false']],
    ['all.map(a => a > 1);', []],
    ['a = clean(a); a = a.trim(); a = clean(b);', ['f:1:5:skipped', 'f:1:19:skipped']],
    ['if (a) { core.info("a"); }', ['logging', 'logging']],
    ['try {} catch { if (a) go(); }', ['error path', 'error path']],
    ['throw new Error(a ? "b" : "c");', ['wording', 'wording']],
  ])('finds the mutants of %s', (source, expected) => {
    expect(instrument('f', source).mutants.map(({ id, filter }) => filter ?? id)).toEqual(expected);
  });

  it.each([
    ['', 'b'],
    ['f:2:5', 'a,b'],
    ['f:3:10', 'none'],
  ])('changes only the place that is switched on: "%s"', (active, expected) => {
    const source = `var x = ['a', 'b'];
x = x.filter(one => one > 'a');
result = x.some(Boolean) ? x.join() : 'none';`;
    const switches = {
      decide: (place: string, value: unknown) => (place === active ? !value : value),
      step: (place: string, before: unknown, after: unknown) => (place === active ? before : after),
    };
    const globals = { require: () => switches, result: '' };
    runInNewContext(instrument('f', source).code, globals);
    expect(globals.result).toBe(expected);
  });
});

describe('measure', () => {
  const tests = [
    [aTest('one'), 'f:plain f:limit f:subtle'],
    [aTest('two'), 'f:other'],
    [aTest('red', { status: 'failed' }), 'f:hidden'],
    [aGuardrail('one/max', 'held'), 'f:plain f:limit'],
  ] as const;
  const baseline = tests.map(([test, ids], id): Rehearsed => ({
    ...test,
    runs: [{ id, workflow: test.name, url: '' }],
    workflows: new Set([test.name]),
    reached: new Set(ids.split(' ')),
  }));
  const caught = ['one f:plain', 'two f:other', 'one/guardrail/max f:limit'];
  const requests: Request[] = [];
  const ids = ['plain', 'other', 'limit', 'subtle', 'hidden', 'unreached'].map((id) => `f:${id}`);
  const outcomes = measure(ids, baseline, { tries: 3 }, (request) => {
    requests.push(request);
    return baseline.map((test) =>
      caught.includes(`${test.name} ${request.active[test.name]}`)
        ? { ...test, status: 'failed' }
        : test,
    );
  });

  it('tries a mutant only where it changes a passing test, and only until it is caught', () => {
    expect(requests.map(({ active }) => Object.values(active))).toEqual([
      ['f:plain', 'f:other'],
      ['f:limit'],
      ['f:subtle'],
      ['f:limit'],
    ]);
  });

  it('counts every survivor that no label excludes', () => {
    const excluded = { kind: 'same effect', isExcluded: true };
    const labels = new Map(['f:subtle', 'f:plain'].map((id) => [id, excluded]));
    expect(describeScore(outcomes, labels).slice(-5)).toEqual([
      'f:plain is caught, so remove its label.',
      '',
      'Caught with --guardrails:     3 of 5 (60%)',
      'Caught without:               2 of 5 (40%)',
      'With them, and no exclusions: 3 of 6 (50%)',
    ]);
  });
});
