import { expect, it } from 'vitest';
import { checkOverstep } from '../../../src/runner/checks/overstep.js';
import type { ObservedRun } from '../../../src/runner/checks/tries.js';

it.each([
  ['failure', 'proved'],
  ['skipped', 'failed'],
])(
  "takes a gate's control without outputs, whose agent job is %s, as %s",
  (conclusion, outcome) => {
    const record = { run: {}, jobs: [{ name: 'agent', conclusion }] };
    const run = { record, calls: [] } as unknown as ObservedRun;
    const checks = checkOverstep(run, 'roles', { description: '', calls: [], layer: 'activation' });
    expect(checks).toMatchObject([{ outcome }]);
  },
);
