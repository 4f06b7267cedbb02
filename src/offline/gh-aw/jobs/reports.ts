import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import { Fields, textOf } from '../fields.js';
import { SAFE_OUTPUTS } from '../outputs/index.js';
import { findOpen } from '../processing/older-items.js';
import type { Item } from '../processing/processor.js';
import { footer, paragraphs } from '../text/bodies.js';
import { marker, runMarker } from '../text/markers.js';

const LABEL = 'agentic-workflows';
const WEEK_IN_HOURS = 7 * 24;

/** Jobs whose failure has a report of its own, or none. */
const CORE_JOBS = ['pre_activation', 'activation', 'agent', 'detection', 'safe_outputs'];

export async function commentOnNoop(
  context: GhAwContext,
  api: RepositoryApi,
  items: Item[],
): Promise<void> {
  const isOnlyNoop = items.every(({ type }) => type === 'noop');
  if (!isOnlyNoop || !context.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE')) return;
  const title = '[aw] No-Op Runs';
  const intro = 'Each run that found nothing to do comments here.\n\n<!-- gh-aw-noop-runs -->';
  const number = (await findIssue(api, title)) ?? (await openIssue(api, title, intro));
  const { workflowName, job } = context;
  const source = `> Generated from [${workflowName}](${job.run.url})`;
  await api.comment(number, paragraphs(`### ${workflowName}`, textOf(items[0]?.message), source));
}

export async function reportFailure(
  context: GhAwContext,
  api: RepositoryApi,
  items: Item[],
): Promise<void> {
  const isOn = context.env.flag('GH_AW_FAILURE_REPORT_AS_ISSUE', true);
  const problem = isOn && context.step('handle_agent_failure') && problemOf(context, items);
  if (!problem) return;
  const title = `[aw] ${context.workflowName} ${problem}`;
  const body = paragraphs(
    `[This run](${context.job.run.url}) ${problem}.`,
    ...items.map((item) => new Fields(item).text('reason')),
    footer(context, WEEK_IN_HOURS),
    marker('failure-issue', `true, workflow_id: ${context.workflowId}`),
  );
  const open = await findIssue(api, title);
  await (open ? api.comment(open, body) : openIssue(api, title, body));
}

function problemOf({ job: { needs }, env }: GhAwContext, items: Item[]): string | undefined {
  const outputs = new Fields(needs.safe_outputs?.outputs);
  const lostOutputs = outputs.number('code_push_failure_count') ?? 0;
  const lostDiscussions = outputs.number('create_discussion_error_count') ?? 0;
  if (needs.agent?.result === 'failure' || lostOutputs + lostDiscussions > 0) return 'failed';
  if (needs.agent?.result !== 'success') return undefined;
  if (items.length === 0) return 'produced no safe outputs';
  const reported = [...SAFE_OUTPUTS].filter(([type]) => items.some((item) => item.type === type));
  return reported
    .map(([, { problem }]) => problem)
    .find((problem) => problem && env.flag(problem.variable ?? '', true))?.title;
}

export async function reportFailedJobs(context: GhAwContext, api: RepositoryApi): Promise<void> {
  const jobs = Object.entries(context.job.needs)
    .filter(([key, { result }]) => result === 'failure' && !CORE_JOBS.includes(key))
    .map(([key]) => `- \`${key}\``);
  if (jobs.length === 0 || !context.env.flag('GH_AW_REPORT_FAILED_JOBS')) return;
  const title = `[aw] Failed jobs: ${context.workflowName}`;
  await openIssue(api, title, paragraphs(jobs.join('\n'), runMarker(context)));
}

function findIssue(api: RepositoryApi, title: string): Promise<number | undefined> {
  return findOpen(api, (issue) => issue.title === title, LABEL);
}

async function openIssue(api: RepositoryApi, title: string, body: string): Promise<number> {
  return (await api.openIssue({ title, body, labels: [LABEL] })).number;
}
