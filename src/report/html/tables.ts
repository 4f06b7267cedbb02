import { guardrailTableOf, VERDICTS, type Mark } from '../guardrails.js';
import type { Cell, Column, MergedResults, Row } from '../merged-results.js';
import { SYMBOLS } from '../plain.js';
import { duration } from '../text.js';
import { tagsOf } from '../verdict.js';
import { facts, joined, markup, type Content } from './markup.js';
import { addressOf, renderSparkline, renderTags, renderTest, SPARKLINE_LEGEND } from './test.js';

const FILTERS = [
  ...['failed', 'new', 'known', 'aborted', 'fixed', 'flaky', 'slower', 'warning'],
  ...['passed', 'planned', 'skipped'],
];

/** The table of tests by ref. A row expands to show its checks. */
export function renderMatrix(merged: MergedResults): Content {
  const rows = merged.rows();
  if (rows.length === 0) return undefined;
  const titles = merged.columns.map(({ title }) => (merged.hasRefs ? title : 'Result'));
  return markup`${renderFilters(rows, merged)}
    <div class="card matrix" style="--columns: ${merged.columns.length}">
      <div class="row head"><span>Test</span>${titles.map((title) => markup`<span>${title}</span>`)}</div>
      ${rows.map((row) => renderRow(row, merged))}
      <p id="nothing" class="muted" hidden>No test matches these filters.</p>
    </div>
    ${merged.cells().some(({ test }) => test.trend) && markup`<p class="muted">${SPARKLINE_LEGEND}</p>`}`;
}

function renderFilters(rows: readonly Row[], merged: MergedResults): Content {
  const choice = (value: string, count: number): Content =>
    markup`<label>
      <input type="radio" name="kind" value="${value}" ${value === '' && 'checked'}>
      ${value || 'all'} <span class="muted">${count}</span>
    </label>`;
  const choices = FILTERS.map((kind) => {
    const { length } = rows.filter(({ cells }) =>
      cells.some((cell) => cell && kindsOf(cell).includes(kind)),
    );
    return length > 0 && choice(kind, length);
  });
  const refs = markup`<select name="entry" aria-label="Ref">
    <option value="">On any ref</option>
    ${merged.columns.map(({ title }, index) => markup`<option value="${index}">On ${title}</option>`)}
  </select>`;
  return markup`<form id="filters" autocomplete="off" hidden>
    <input type="search" name="text" placeholder="Name or message" aria-label="Search the tests">
    <div role="radiogroup" aria-label="Result">${choice('', rows.length)}${choices}</div>
    ${merged.hasRefs && refs}
    <output class="muted" name="count"></output>
  </form>`;
}

function renderRow(row: Row, merged: MergedResults): Content {
  const marks = merged.columns.map((column, index) => {
    const cell = row.cells[index];
    return cell ? renderCell(cell, index) : renderEmptyCell(column);
  });
  const panels = row.cells.map(
    (cell) =>
      cell &&
      markup`<article>
        ${merged.hasRefs && markup`<h3>${cell.column.title} <span class="${cell.test.status}">${cell.test.status}</span></h3>`}
        ${renderTest(cell)}
      </article>`,
  );
  return markup`<details id="${addressOf(row)}">
    <summary class="row"><span class="name">${row.name}</span>${marks}</summary>
    <div class="panels">${panels}</div>
  </details>`;
}

function renderCell(cell: Cell, index: number): Content {
  const { status, cause, durationMs } = cell.test;
  const took = durationMs > 0 && status === 'passed' && duration(durationMs);
  return markup`<span data-entry="${index}" data-kinds="${kindsOf(cell).join(' ')}" title="${cell.column.title}">
    <span class="${status}">${SYMBOLS[status]} ${cause ?? status}</span>
    ${tagsOf(cell.test).length > 0 ? renderTags(cell.test) : markup`<small class="muted">${took}</small>`}
    ${renderSparkline(cell.test)}
  </span>`;
}

function renderEmptyCell({ missing }: Column): Content {
  return markup`<span class="muted">${missing.length > 0 ? 'no result' : 'not selected'}</span>`;
}

function kindsOf({ test }: Cell): string[] {
  return [test.status, ...tagsOf(test)];
}

/** The table of workflow by limit. A mark links to its test. */
export function renderGuardrails(merged: MergedResults): Content {
  const table = guardrailTableOf(merged);
  if (!table) return undefined;
  const legend = VERDICTS.map(
    ({ status, label }) => markup`<span class="${status}">${SYMBOLS[status]} ${label}</span>`,
  );
  const rows = table.rows.map(
    ({ title, cells }) =>
      markup`<tr><th scope="row">${title}</th>${cells.map((marks) => markup`<td>${marks.map(renderMark)}</td>`)}</tr>`,
  );
  return markup`<p>${table.counts}. ${joined(legend, ' · ')}</p>
    <div class="card guardrails"><table>
      <tr><th scope="col">Workflow</th>${table.limits.map((limit) => markup`<th scope="col"><span>${limit}</span></th>`)}</tr>
      ${rows}
    </table></div>
    ${facts(
      table.reasons.map(({ limits, reason, workflows }) => [
        'Not testable',
        `${limits.join(', ')} in ${workflows.join(', ')}: ${reason}`,
      ]),
    )}`;
}

function renderMark(mark: Mark): Content {
  const text = [mark.label, mark.detail].filter(Boolean).join(': ');
  return markup`<a class="${mark.status}" href="#${addressOf(mark)}" title="${text}" aria-label="${text}">${SYMBOLS[mark.status]}</a>`;
}
