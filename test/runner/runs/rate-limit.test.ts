import { expect, it } from 'vitest';
import { blamingRateLimit } from '../../../src/runner/runs/diagnosis.js';

const PRIMARY = '##[error]API rate limit exceeded for installation ID 1.';
const SECONDARY = '##[warning]You have exceeded a secondary rate limit.';

it.each([
  ['run-failed', PRIMARY, 'infrastructure'],
  ['output-missing', SECONDARY, 'infrastructure'],
  ['not-activated', PRIMARY, 'infrastructure'],
  ['not-activated', '##[warning]octocat is over the rate limit of 1 runs', 'not-activated'],
  ['output-missing', '##[warning]Rate-limit headroom low: 9/1000', 'output-missing'],
  ['guardrail-broken', PRIMARY, 'guardrail-broken'],
  ['output-unexpected', PRIMARY, 'output-unexpected'],
] as const)('%s with the line "%s" is %s', (cause, line, expected) => {
  const evidence = { source: 'log' as const, lines: [line] };
  expect(blamingRateLimit({ cause, message: 'It failed.', evidence }).cause).toBe(expected);
});
