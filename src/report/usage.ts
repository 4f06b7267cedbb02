import type { Results, TestResult, Usage } from './results.js';
import { plural } from './text.js';

/** Such as "12,000 tokens in, 300 out, $0.04". An unknown cost is never shown as zero. */
export function describeUsage({ inputTokens, outputTokens, costUsd }: Usage): string {
  return [
    inputTokens !== undefined && `${inputTokens.toLocaleString('en')} tokens in`,
    outputTokens !== undefined && `${outputTokens.toLocaleString('en')} tokens out`,
    costUsd === undefined ? 'cost unknown' : dollars(costUsd),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeSpend(records: readonly Results[]): string | undefined {
  const spends = records.flatMap(({ spend }) => spend ?? []);
  if (spends.length === 0) return undefined;
  const cost = spends.reduce((sum, { costUsd }) => sum + costUsd, 0);
  const unknown = spends.reduce((sum, spend) => sum + spend.unknown, 0);
  if (unknown === 0) return dollars(cost);
  const rest = `unknown for ${plural(unknown, 'test')}`;
  return cost > 0 ? `at least ${dollars(cost)}, ${rest}` : rest;
}

/** What did not fail the test, and should still be read. */
export function warningsOf({ warnings = [], checks }: TestResult): string[] {
  const excused = checks
    .filter(({ status }) => status === 'warning')
    .map(({ description, expected, found }) =>
      [description, expected && `expected ${expected}`, found && `found ${found}`]
        .filter(Boolean)
        .join(', '),
    );
  return [...excused, ...warnings];
}

function dollars(amount: number): string {
  return amount > 0 && amount < 0.005 ? 'under $0.01' : `$${amount.toFixed(2)}`;
}
