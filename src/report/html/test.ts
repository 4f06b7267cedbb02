import type { PastResult } from '../../model/history.js';
import type { Attempt, Check, TestResult } from '../../model/results.js';
import { visible } from '../../util/printable.js';
import { clip } from '../../util/text.js';
import { describeTrend, timeOf } from '../history/describe.js';
import type { Cell } from '../merged-results.js';
import { describeCheck, ownMessageOf, SYMBOLS } from '../plain.js';
import { describeUsage, duration, excerpt, moment, shortVersion } from '../text.js';
import { tagsOf } from '../verdict.js';
import { anchor, facts, joined, markup, type Content } from './markup.js';

const TEXT_LIMIT = 10_000;

/** A test that failed at once must still show. */
const SHORTEST_BAR = 40;

export const SPARKLINE_LEGEND =
  'Each bar is a recent result, as tall as it took, with the newest last. Striped bars failed, and hollow ones needed a second attempt.';

/** The id of a test's row, which stays the same from report to report. */
export function addressOf({ name }: Pick<TestResult, 'name'>): string {
  return `test:${encodeURIComponent(visible(name))}`;
}

export function renderTags(test: TestResult): Content {
  return tagsOf(test).map((tag) => markup` <span class="tag ${tag}">${tag}</span>`);
}

/** All that is known about one test on one ref. */
export function renderTest({ test, offline }: Cell): Content {
  const earlier = (test.attempts ?? []).map(
    (attempt, index) => markup`<div class="attempt">
      <h4>Attempt ${index + 1} <span class="${attempt.status}">${attempt.status}</span></h4>
      ${renderAttempt(attempt, offline)}
      ${facts(runFacts(attempt, offline))}
    </div>`,
  );
  const handlers = test.handlers.map(({ type, handler }) => `${type} (${handler})`);
  return [
    renderAttempt(test, offline),
    facts([
      ...warningFacts(test),
      ...test.notes.map((text) => ['Note', clip(text, TEXT_LIMIT)] as const),
      ['Creates', test.fixtures.join('\n')],
      ['Fires', test.trigger],
      ...runFacts(test, offline),
      ['Engine', test.usage && describeUsage(test.usage)],
      ['Handlers', handlers.join(', ')],
      ['History', describeTrend(test)],
      ['Issue', test.issue && anchor(test.issue, test.issue)],
      ['Source', test.file],
    ]),
    earlier,
    renderPastResults(test),
  ];
}

export function warningFacts({ warnings = [] }: TestResult): [string, string][] {
  return warnings.map((text) => ['Warning', clip(text, TEXT_LIMIT)]);
}

export function renderPlace({ cause, evidence }: Attempt, offline: boolean): Content {
  const { job, step, url } = evidence ?? {};
  const parts = [
    cause && markup`<code>${cause}</code>`,
    job && markup`job <b>${anchor(job, offline ? undefined : url)}</b>`,
    step && markup`step <b>${step}</b>`,
  ];
  return parts.some(Boolean) && markup`<p class="muted">${joined(parts, ' · ')}</p>`;
}

export function renderEvidence({ evidence }: Attempt): Content {
  if (!evidence?.lines.length) return undefined;
  return markup`<figure>
    <figcaption>${evidence.source ?? 'log'}</figcaption>
    <pre>${excerpt(evidence.lines)}</pre>
  </figure>`;
}

export function renderChecks(checks: readonly Check[], offline: boolean): Content {
  const items = checks.map((check) => {
    const { status, expected, found, url } = check;
    const quoted = (text: string | undefined): Content =>
      text !== undefined && markup`<code>${clip(text, TEXT_LIMIT)}</code>`;
    const comparison = facts([
      ['expected', quoted(expected)],
      ['found', quoted(found)],
    ]);
    return markup`<li>
      <span class="${status}" role="img" aria-label="${status}">${SYMBOLS[status]}</span>
      <div>
        ${anchor(clip(describeCheck(check), TEXT_LIMIT), offline ? undefined : url)}
        ${(status === 'failed' || status === 'warning') && comparison}
      </div>
    </li>`;
  });
  return items.length > 0 && markup`<ul class="checks">${items}</ul>`;
}

function renderAttempt(attempt: Attempt, offline: boolean): Content {
  const message = ownMessageOf(attempt);
  return [
    message && markup`<p class="text">${clip(message, TEXT_LIMIT)}</p>`,
    renderPlace(attempt, offline),
    renderEvidence(attempt),
    renderChecks(attempt.checks, offline),
  ];
}

function runFacts({ runs, durationMs }: Attempt, offline: boolean): [string, Content][] {
  const links = runs.map(({ id, url }) => (offline ? `${id} (simulated)` : anchor(id, url)));
  return [
    ['Run', links.length > 0 && joined(links, ', ')],
    ['Took', durationMs > 0 && duration(durationMs)],
  ];
}

/** One bar for each recent result, as tall as it took. `renderPastResults` has the figures. */
export function renderSparkline({ trend }: TestResult): Content {
  if (!trend) return undefined;
  const { nights } = trend;
  const longest = Math.max(1, ...nights.map(timeOf));
  const height = (result: PastResult): number =>
    Math.max(SHORTEST_BAR, Math.round((100 * timeOf(result)) / longest));
  const label = `Recent results, oldest first: ${nights.map(({ status }) => status).join(', ')}`;
  return markup`<span class="spark" role="img" aria-label="${label}">${nights.map(
    (result) => markup`<i class="${result.status}" style="height: ${height(result)}%"></i>`,
  )}</span>`;
}

/** Newest first, with a bar for the running time and a grey outline for the queue. */
function renderPastResults({ trend }: TestResult): Content {
  if (!trend) return undefined;
  const longest = Math.max(1, ...trend.nights.map((one) => timeOf(one) + (one.queuedMs ?? 0)));
  const width = (time: number): string => `width: ${Math.round((100 * time) / longest)}%`;
  const rows = trend.nights.toReversed().map((result) => {
    const { at, ghAw = '', status, queuedMs } = result;
    return markup`<tr>
      <td>${moment(at).replace(' UTC', '')}</td><td>${shortVersion(ghAw)}</td>
      <td class="${status}">${status}</td><td>${duration(timeOf(result))}</td>
      <td>${queuedMs !== undefined && duration(queuedMs)}</td>
      <td aria-hidden="true"><i class="${status}" style="${width(timeOf(result))}"></i><i style="${width(queuedMs ?? 0)}"></i></td>
    </tr>`;
  });
  const titles = ['UTC', 'gh-aw', 'Result', 'Ran', 'Queued'];
  return markup`<table class="nights" aria-label="Recent results">
    <tr>${titles.map((title) => markup`<th scope="col">${title}</th>`)}</tr>${rows}
  </table>`;
}
