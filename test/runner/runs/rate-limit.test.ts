import { expect, it } from 'vitest';
import { rateLimitBehind } from '../../../src/runner/runs/rate-limit.js';
import { MINUTE } from '../../../src/util/clock.js';

const PRIMARY = '##[error]API rate limit exceeded for installation ID 1.';
const ANONYMOUS =
  'API rate limit exceeded for 192.0.2.1. (Authenticated requests get a higher rate limit.)';
const SECONDARY = '##[warning]You have exceeded a secondary rate limit.';

it.each([
  ['run-failed', PRIMARY, 60 * MINUTE],
  ['run-failed', ANONYMOUS, MINUTE],
  ['output-missing', SECONDARY, MINUTE],
  ['not-activated', PRIMARY, 60 * MINUTE],
  ['not-activated', '##[warning]octocat is over the rate limit of 1 runs', undefined],
  ['output-missing', '##[warning]Rate-limit headroom low: 9/1000', undefined],
  ['guardrail-broken', PRIMARY, undefined],
  ['output-unexpected', PRIMARY, undefined],
] as const)('%s with the line "%s" waits for %s ms', (cause, line, expected) => {
  expect(rateLimitBehind([{ cause, evidence: { source: 'log', lines: [line] } }])).toBe(expected);
});

it.each([
  [PRIMARY, 60 * MINUTE],
  ['A comment says: API rate limit exceeded', undefined],
])('a check that found "%s" waits for %s ms', (found, expected) => {
  const checks = [{ description: 'The run asks for it', status: 'failed' as const, found }];
  const shares = [{ cause: 'guardrail-broken' }, { cause: 'output-missing', checks }] as const;
  expect(rateLimitBehind(shares)).toBe(expected);
});
