import { describe, expect, it } from 'vitest';
import { ASSUMPTIONS } from '../../../src/runner/assumptions/table.js';
import { CASES } from './cases.js';
import { exchange, judged } from './exchanges.js';

it('has a contradicting case for every assumption that a run checks', () => {
  const ids = Object.keys(ASSUMPTIONS).filter((id) => ASSUMPTIONS[id]?.watch);
  expect(Object.keys(CASES).sort()).toEqual(ids.sort());
});

describe.each(Object.entries(CASES))('%s', (id, { against, innocent = {} }) => {
  it.each(Object.entries(against))('is contradicted: %s', (evidence, exchanges) => {
    expect(judged(id, exchanges)).toMatchObject({
      status: 'contradicted',
      evidence: expect.stringContaining(evidence),
    });
  });

  it.each(Object.entries(innocent))('is left unverified when %s', (_why, exchanges) => {
    expect(judged(id, exchanges).status).toBe('unverified');
  });
});

it.each([
  [7, 'confirmed'],
  [8, 'unverified'],
])('takes 501 writes, %i s apart, as %s', (interval, status) => {
  const writes = Array.from({ length: 501 }, (_, index) =>
    exchange('PATCH issues/1', {}, { at: index * interval }),
  );
  expect(judged('only-creation-is-limited', writes).status).toBe(status);
});

it("confirms a user's 404, which the offline GitHub, with only organisations, never gives", () => {
  const exchanges = [
    exchange('GET /repos/acme/sandbox', { owner: { login: 'acme', type: 'User' } }),
    exchange('GET /orgs/acme/issue-types', { message: 'Not Found' }, { status: 404 }),
  ];
  expect(judged('user-has-no-issue-types', exchanges).status).toBe('confirmed');
});
