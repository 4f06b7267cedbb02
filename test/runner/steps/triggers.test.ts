import { expect, it } from 'vitest';
import { raiserOf } from '../../../src/runner/steps/triggers.js';
import { EVENTS } from '../../../src/suite/raisable-events.js';

it('can raise every event that can be planned', () => {
  for (const [event, { actions }] of Object.entries(EVENTS)) {
    for (const action of actions) expect(() => raiserOf({ event, action })).not.toThrow();
  }
  expect(() => raiserOf({ event: 'fork' })).toThrow('no way to raise');
});
