import type { Results } from '../model/results.js';
import { failuresOf, groupsOf } from './causes.js';
import { changeSections } from './changes.js';
import { renderGroup } from './failure.js';
import { foldGuardrails } from './issues/guardrails.js';
import { inline, paragraph } from './markdown.js';
import { mergedOf } from './merge.js';
import { renderPage } from './sections.js';
import { renderTitle } from './summary.js';
import { EXIT, exitCodeOf } from './verdict.js';

/** GitHub refuses a comment of over 65,536 characters. */
const COMMENT_BYTES = 60_000;

export interface Comment {
  text: string;
  /** False if it only says that all is well. It then still replaces an earlier comment. */
  isWorthAdding: boolean;
}

/** What a reviewer needs of the summary. */
export function renderComment(results: Results, isPrivate: boolean): Comment {
  const merged = foldGuardrails(mergedOf(results), isPrivate);
  const skipped = merged.cells('skipped').map(({ test }) => `${test.name}: ${test.message ?? ''}`);
  const sections = [
    ...changeSections(results.changes),
    { title: 'Failed', items: groupsOf(failuresOf(merged)).map((one) => renderGroup(one, false)) },
    { title: 'Not run', items: [results.withheld ?? [], skipped].flat().map(inline), minor: true },
  ];
  const head = [renderTitle(mergedOf(results)), results.aborted && paragraph(results.aborted)];
  return {
    text: renderPage({ head: head.filter(Boolean).join('\n\n'), sections }, COMMENT_BYTES),
    isWorthAdding:
      exitCodeOf(results) !== EXIT.success || sections.some(({ items }) => items.length > 0),
  };
}
