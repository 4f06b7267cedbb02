import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { withAllCalls } from '../../../src/runner/phases/guardrails.js';

it('puts patches after all other calls, and keeps each binding with its sample', () => {
  const pull = { tool: 'create_pull_request', arguments: {}, sidecars: { patch: 'a\nb' } };
  const update = { tool: 'update_issue', arguments: {} };
  const undeclared = { tool: 'create_issue', arguments: {} };
  const lockOf = (samples: object[], entries: number[]) => ({
    env: {
      GH_AW_SAMPLES: JSON.stringify(samples),
      GH_AW_SAMPLE_BINDINGS: JSON.stringify(entries.map((entry, env) => ({ entry, env }))),
    },
  });
  const lock = withAllCalls(stringify(lockOf([pull, update], [0, 1])), [
    { type: 'create_issue', args: {} },
  ]);
  expect(parse(lock)).toEqual(lockOf([update, undeclared, pull], [2, 0]));
});
