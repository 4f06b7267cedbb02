import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checked } from '../../../src/runner/assumptions/assumption.js';
import { AssumptionMonitor } from '../../../src/runner/assumptions/monitor.js';
import { ASSUMPTIONS } from '../../../src/runner/assumptions/table.js';
import { CASES } from './cases.js';
import { dispatch, exchange, judged, run, runs, WORKFLOW } from './exchanges.js';

const inOrder = runs(50, run(2, 40), run(1, 0));
const reversed = runs(50, run(1, 0), run(2, 40));

it('lets one contradiction outweigh confirmations before and after it', () => {
  expect(judged('runs-newest-first', [inOrder]).status).toBe('confirmed');
  expect(judged('runs-newest-first', [inOrder, reversed, inOrder]).status).toBe('contradicted');
});

it('reads a 304 as the reply that it stands for, at its own time', () => {
  const route = `GET ${WORKFLOW}/runs`;
  const empty = exchange(route, { workflow_runs: [] }, { at: 10, headers: { etag: '"1"' } });
  const unchanged = exchange(route, undefined, { at: 130, status: 304 });
  expect(judged('runs-listed-promptly', [dispatch(0, 1), empty, unchanged]).evidence).toBe(
    'Run 1 was not listed 130 s after its dispatch.',
  );
});

it("knows the routes under Enterprise Server's path", () => {
  const list = { workflow_runs: [run(2, 40), run(1, 0)] };
  const seen = exchange(`GET /api/v3/repos/acme/sandbox/${WORKFLOW}/runs`, list);
  expect(judged('runs-newest-first', [seen]).status).toBe('confirmed');
});

it('runs the other listeners when one throws', () => {
  const broken = checked({
    belief: '',
    ifFalse: '',
    any() {
      throw new Error('Broken');
    },
  });
  const monitor = new AssumptionMonitor({ broken, ...ASSUMPTIONS }, { offline: false });
  monitor.observe(inOrder);
  expect(monitor.findings()).toMatchObject([{ id: 'runs-newest-first', status: 'confirmed' }]);
});

it('is not disturbed by any reply to any request', () => {
  const known = Object.values(CASES).flatMap(({ against }) => Object.values(against).flat());
  const body = fc.oneof(
    fc.uint8Array(),
    fc.json().map((text) => new TextEncoder().encode(text)),
  );
  const odd = fc
    .tuple(fc.constantFrom(...known), body, fc.constantFrom(200, 302, 304, 403, 500), fc.string())
    .map(([{ request }, bytes, status, text]) => ({
      request: { ...request, body: text },
      reply: { status, body: bytes, headers: { date: text, location: `http://${text}` } },
    }));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(odd, fc.constantFrom(...known)), { maxLength: 30 }),
      (exchanges) => {
        expect(judged('lease-ref', exchanges).status).toBe('unverified');
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
