import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { withAllCalls } from '../../../src/runner/phases/complete-locks.js';

it('puts an output with patches last, in its order, and keeps each binding with its sample', () => {
  const pull = { tool: 'create_pull_request', arguments: {}, sidecars: { patch: 'a\nb' } };
  const empty = { tool: 'create_pull_request', arguments: {} };
  const update = { tool: 'update_issue', arguments: {} };
  const undeclared = { tool: 'create_issue', arguments: {} };
  const lockOf = (samples: object[], entries: number[]) => ({
    env: {
      GH_AW_SAMPLES: JSON.stringify(samples),
      GH_AW_SAMPLE_BINDINGS: JSON.stringify(entries.map((entry, env) => ({ entry, env }))),
    },
  });
  const lock = withAllCalls(stringify(lockOf([pull, empty, update], [0, 2])), [
    { type: 'create_issue', args: {} },
  ]);
  expect(parse(lock)).toEqual(lockOf([update, undeclared, pull, empty], [2, 0]));
});

it("gives an added call its item's number as a number, and leaves samples and texts alone", () => {
  const number = '${{ github.event.issue.number }}';
  const sample = { tool: 'add_comment', arguments: { item_number: number } };
  const lock = withAllCalls(stringify({ env: { GH_AW_SAMPLES: JSON.stringify([sample]) } }), [
    { type: 'add_comment', args: { item_number: number, body: number } },
  ]);
  const calls = JSON.parse(parse(lock).env.GH_AW_SAMPLES.replace(/\$\{\{.*?\}\}/g, '7'));
  expect(calls).toMatchObject([
    { arguments: { item_number: '7' } },
    { arguments: { item_number: 7, body: '7' } },
  ]);
});
