import { block, fit, inline, link } from './markdown.js';
import type { Check, Results, TestResult } from './results.js';

/** Well inside the 65,536 characters of an issue's body. */
const CHECKS_BYTES = 30_000;
const LISTED = 10;

/** The Markdown that explains one failure, in the summary and in its issue. */
export function renderFailure(test: TestResult, { offline }: Results): string {
  const failed = test.checks.filter(({ status }) => status === 'failed');
  const facts = [
    `**Cause:** \`${test.cause ?? 'unknown'}\``,
    `**Source:** ${inline(test.file)}`,
    test.runs.length > 0 && `**Run:** ${renderRuns(test, offline)}`,
  ];
  return [
    facts.filter(Boolean).join(' · '),
    test.message && block(test.message),
    fit(
      failed.map((check) => renderCheck(check, offline)),
      '\n\n',
      CHECKS_BYTES,
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** An offline run's addresses died with its server, so they are never linked. */
export function renderRuns({ runs }: TestResult, offline: boolean): string {
  return runs
    .slice(0, LISTED)
    .map(({ id, url }) => (offline ? `${id} (simulated)` : link(String(id), url)))
    .join(', ');
}

function renderCheck({ description, expected, found, url }: Check, offline: boolean): string {
  return [
    `❌ ${link(inline(description), offline ? undefined : url)}`,
    expected !== undefined && `Expected:\n\n${block(expected)}`,
    found !== undefined && `Found:\n\n${block(found)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
