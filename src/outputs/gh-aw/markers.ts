import type { Item } from '../../github/items.js';

/* gh-aw signs what it writes with HTML comments, which it strips from whatever an agent says. */

const RUN_MARKER = /<!-- gh-aw-agentic-workflow: .*?-->/g;
const WORKFLOW_MARKER = /<!-- gh-aw-workflow-id: (.+?) -->/g;
const OWN_ISSUE_TITLE = /^\[(aw|agentics|missing tool|missing data|incomplete)\] /;
/** What gh-aw tells the triggering item when there is no status comment to add it to. */
const NOTICE = /^\W*(Pull request created|Issue created|Commit pushed|Created related issue): /;

export const OWN_ISSUE_LABEL = 'agentic-workflows';

export function markedRuns(text: string): number[] {
  return (text.match(RUN_MARKER) ?? []).flatMap((marker) => {
    const id = /, id: (\d+),/.exec(marker)?.[1] ?? /\/actions\/runs\/(\d+)/.exec(marker)?.[1];
    return id === undefined ? [] : [Number(id)];
  });
}

/** With `footer: false`, only the workflow's marker is written, and not the run's. */
export function markedWorkflows(text: string): string[] {
  return [...text.matchAll(WORKFLOW_MARKER)].map(([, name = '']) => name);
}

export function linksToRun(text: string, runId: number): boolean {
  return new RegExp(`/actions/runs/${runId}(?!\\d)`).test(text);
}

/** The visible line that credits a run. */
export function hasFooter(text: string, runId: number): boolean {
  return text.split('\n').some((line) => line.startsWith('> ') && linksToRun(line, runId));
}

/** Failure reports, the no-op log and group parents: gh-aw opens these itself, unasked. */
export function isOwnIssue({ kind, title, body, labels }: Item): boolean {
  if (kind !== 'issue') return false;
  const isReport = OWN_ISSUE_TITLE.test(title) && labels.includes(OWN_ISSUE_LABEL);
  return isReport || body.includes('<!-- gh-aw-group: ');
}

export function isStatusComment(body: string): boolean {
  return body.includes('<!-- gh-aw-comment-type: reaction -->');
}

export function isNotice(body: string): boolean {
  return NOTICE.test(body);
}

export interface Authorship {
  runIds: number[];
  /** The workflows that ran. Nothing else runs them while their test does. */
  workflows: string[];
  /** When the first of those runs was created. */
  since: number;
}

/** Whether one of these runs created the item, by its markers. */
export function isCreatedBy(item: Item, { runIds, workflows, since }: Authorship): boolean {
  if (item.createdAt < since) return false;
  const runs = markedRuns(item.body);
  if (runs.length > 0) return runs.some((id) => runIds.includes(id));
  return markedWorkflows(item.body).some((name) => workflows.includes(name));
}

/* With `replace-island`, a workflow owns the part of a body between two markers with its name. */

export const REPLACE_ISLAND = 'replace-island';

export interface Island {
  above: string;
  inside: string;
  below: string;
}

export function withIsland(workflow: string, { above, inside, below }: Island): string {
  const [start, end] = markersOf(workflow);
  return `${above}${start}${inside}${end}${below}`;
}

export function islandIn(body: string, workflow: string): Island | undefined {
  const [start, end] = markersOf(workflow);
  const from = body.indexOf(start);
  const to = body.indexOf(end, from);
  if (from < 0 || to < 0) return undefined;
  const inside = body.slice(from + start.length, to);
  return { above: body.slice(0, from), inside, below: body.slice(to + end.length) };
}

function markersOf(workflow: string): [start: string, end: string] {
  return [`<!-- gh-aw-island-start:${workflow} -->`, `<!-- gh-aw-island-end:${workflow} -->`];
}
