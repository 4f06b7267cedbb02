import { createHash } from 'node:crypto';
import { groupBy } from '../../util/group-by.js';
import { VERSION } from '../../util/version.js';
import { shortVersionOf } from '../blame.js';
import { failuresOf, groupsOf, type Group } from '../causes.js';
import { gapsOf, testsOf, verdictOf, type Column, type MergedResults } from '../merged-results.js';
import { triagePrompt } from '../prompt.js';
import { REHEARSAL, runFactsOf, runTablesOf, spanOf } from '../run-facts.js';
import { moment } from '../text.js';
import { EXIT, type ExitCode, type Status } from '../verdict.js';
import { renderFailures } from './failures.js';
import { facts, joined, Markup, markup, type Content } from './markup.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';
import { renderGuardrails, renderMatrix } from './tables.js';
import { renderTimeline } from './timeline.js';

/** The page loads nothing and runs only our script, even if some text were left unescaped. */
const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The status whose colour a verdict takes. */
const TONES: Record<ExitCode, Status> = {
  [EXIT.success]: 'passed',
  [EXIT.failed]: 'failed',
  [EXIT.usage]: 'aborted',
  [EXIT.aborted]: 'aborted',
};

/** `report.html`. All of it can be read without its script, which adds the filters. */
export function renderHtml(merged: MergedResults): string {
  const groups = groupsOf(failuresOf(merged));
  const name = merged.isRehearsal ? 'gh-aw-e2e rehearsal' : 'gh-aw-e2e';
  const { headline, records, isRehearsal } = merged;
  const start = !isRehearsal && records.length > 0 && moment(spanOf(records).start);
  const sections = [
    { id: 'failures', title: 'What broke', body: renderFailures(groups, merged) },
    ...runTablesOf(merged.records).map((table) => ({
      ...table,
      body: renderTable(table.columns, table.rows),
    })),
    { id: 'guardrails', title: 'Guardrails', body: renderGuardrails(merged) },
    { id: 'tests', title: 'Tests', body: renderMatrix(merged) },
    { id: 'timeline', title: 'Timeline', body: renderTimeline(merged) },
    { id: 'prompt', title: 'Prompt for a coding agent', body: renderPrompt(groups) },
  ].filter(({ body }) => body);

  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="gh-aw-e2e ${VERSION}">
      <title>${headline} · ${name}</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      <header>
        <p class="muted">${joined([name, start], ' · ')}</p>
        <nav>${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
        <h1 class="${TONES[merged.exitCode]}">${headline}</h1>
      </header>
      <main>
        ${merged.isRehearsal && markup`<p class="notice">${REHEARSAL}</p>`}
        ${renderEntries(merged)}
        ${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
      </main>
      <script type="module">${new Markup(SCRIPT)}</script>
    </body>
    </html>
  `.source;
}

function renderTable(titles: string[], rows: Content[][]): Content {
  if (rows.length === 0) return undefined;
  return markup`<table class="card">
    <tr>${titles.map((title) => markup`<th>${title}</th>`)}</tr>
    ${rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}
  </table>`;
}

function renderPrompt(groups: readonly Group[]): Content {
  if (groups.length === 0) return undefined;
  return markup`<button type="button" hidden>Copy</button><pre>${triagePrompt(groups)}</pre>`;
}

/** A card for each ref, with its verdict and how it ran. */
function renderEntries(merged: MergedResults): Content {
  const cards = merged.columns.map((column) => {
    const { code, text } = verdictOf(column);
    const heading =
      merged.hasRefs &&
      markup`<h2>${column.title} <code class="muted">${shortVersionOf(column)}</code></h2>
        <p class="${TONES[code]}">${text}</p>`;
    const setting = facts(runFactsOf(...column.records));
    const needsRoom = merged.hasRefs && column.records.length > 0;
    return markup`<article class="card">
      ${heading}
      ${renderShares(column)}
      ${gapsOf(column).map((gap) => markup`<p class="aborted text">${gap}</p>`)}
      ${needsRoom ? markup`<details><summary class="muted">How it ran</summary>${setting}</details>` : setting}
    </article>`;
  });
  return markup`<div class="entries">${cards}</div>`;
}

function renderShares(column: Column): Content {
  const shares = [...groupBy(testsOf(column), ({ status }) => status)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([status, { length }]) => markup`<i class="${status}" style="flex: ${length}"></i>`);
  return markup`<div class="shares">${shares}</div>`;
}
