import type { Results, Usage } from '../model/results.js';
import { clip, plural } from '../util/text.js';

export const EXCERPT_LINES = 30;
const EXCERPT_WIDTH = 500;
const EXCERPT_LIMIT = 2900;

const HALF_A_CENT = 0.005;

/** The last lines of a log, which is where a step fails. */
export function excerpt(lines: readonly string[]): string {
  const kept = lines.slice(-EXCERPT_LINES).map((line) => clip(line, EXCERPT_WIDTH));
  while (kept.join('\n').length > EXCERPT_LIMIT) kept.shift();
  return [...(kept.length < lines.length ? ['…'] : []), ...kept].join('\n');
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** Such as "2026-03-01 03:17 UTC". */
export function moment(time: string | number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Shortens a commit, and leaves a tag as it is. */
export function shortVersion(version: string): string {
  return version.replace(/^([0-9a-f]{7})[0-9a-f]{33}$/, '$1');
}

/** Pads every cell but the last of each row to the width of its column. */
export function aligned(rows: readonly string[][]): string[][] {
  const widths = rows[0]
    ?.slice(0, -1)
    .map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  return rows.map((row) => row.map((cell, at) => cell.padEnd(widths?.[at] ?? 0)));
}

/** Joins the parts that are not empty. */
export function joinGiven(
  separator: string,
  parts: (string | number | false | undefined)[],
): string {
  return parts.filter(Boolean).join(separator);
}

/** Such as "12,000 tokens in, 300 out, $0.04". An unknown cost is never shown as zero. */
export function describeUsage(usage: Usage): string {
  const { inputTokens, outputTokens } = usage;
  return joinGiven(', ', [
    inputTokens !== undefined && `${inputTokens.toLocaleString('en')} tokens in`,
    outputTokens !== undefined && `${outputTokens.toLocaleString('en')} tokens out`,
    describeCost(usage),
  ]);
}

export function describeSpend(records: readonly Results[]): string | undefined {
  const spends = records.flatMap(({ spend }) => spend ?? []);
  if (spends.length === 0) return undefined;
  const cost = spends.reduce((sum, { costUsd }) => sum + costUsd, 0);
  const unknown = spends.reduce((sum, spend) => sum + spend.unknown, 0);
  const amount = dollars(cost) + (records.every(({ offline }) => offline) ? ' (simulated)' : '');
  if (unknown === 0) return amount;
  const rest = `unknown for ${plural(unknown, 'test')}`;
  return cost >= HALF_A_CENT ? `at least ${amount}, ${rest}` : rest;
}

function describeCost({ costUsd, costIsPartial }: Usage): string {
  if (costUsd === undefined || (costIsPartial && costUsd < HALF_A_CENT)) return 'cost unknown';
  return costIsPartial ? `at least ${dollars(costUsd)}` : dollars(costUsd);
}

function dollars(amount: number): string {
  return amount > 0 && amount < HALF_A_CENT ? 'under $0.01' : `$${amount.toFixed(2)}`;
}
