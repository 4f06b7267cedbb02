import { groupBy } from '../../../util/group-by.js';
import { mapValues } from '../../../util/values.js';
import type { JobOutputs } from '../../actions/job.js';
import { decode } from '../../text.js';
import { readAgentOutput } from '../agent/ingest.js';
import { USAGE_FILE } from '../agent/telemetry.js';
import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import { updateStatus } from '../feedback.js';
import { Fields, textOf } from '../fields.js';
import { SAFE_OUTPUTS, safeOutput } from '../outputs/index.js';
import { findOpen } from '../processing/older-items.js';
import type { Item } from '../processing/processor.js';
import { footer, message, paragraphs, RUN_LINK } from '../text/bodies.js';
import { marker, runMarker } from '../text/markers.js';
import { hasChange } from '../versions.js';

const LABEL = 'agentic-workflows';
const WEEK_IN_HOURS = 7 * 24;

/** Jobs whose failure has a report of its own, or none. */
const CORE_JOBS = ['pre_activation', 'activation', 'agent', 'detection', 'safe_outputs'];

/** Gets all of the agent's items, among which is a `noop`. */
export type NoopReporter = (
  context: GhAwContext,
  api: RepositoryApi,
  items: Item[],
) => Promise<void>;

export async function conclusion(
  context: GhAwContext,
  reportNoop: NoopReporter = commentOnNoop,
): Promise<JobOutputs> {
  const { items } = readAgentOutput(context);
  const step = context.step('handle_agent_failure');
  const api = context.home(step);
  const usage = context.download('agent')[USAGE_FILE];
  context.upload('usage', {
    'activity/summary.json': JSON.stringify(activitySummary(context)),
    ...(usage && { [USAGE_FILE]: usage }),
  });
  const noop = items.find(({ type }) => type === 'noop');
  if (noop) await context.attempt('report the no-op', () => reportNoop(context, api, items));
  await context.attempt('report the failure', () => reportFailure(context, api, items));
  await context.attempt('report the failed jobs', () => reportFailedJobs(context, api));

  const statusId = context.job.needs.activation?.outputs.comment_id;
  if (statusId) await updateStatus(context, api, statusId, finalStatus(context));
  const isIncomplete = items.some(({ type }) => safeOutput(type).problem?.failsRun);
  if (step && isIncomplete && hasChange(context.job, 'incompleteRunFails')) {
    context.setFailed(step, 'The agent did not complete its task.');
  }
  return { noop_message: new Fields(noop).text('message') };
}

function activitySummary(context: GhAwContext): object {
  const manifest = decode(context.download('safe-outputs-items')['safe-output-items.jsonl']);
  const lines = manifest.split('\n').filter(Boolean);
  const byType = groupBy(lines, (line) => Fields.fromJson(line).text('type'));
  const counts = mapValues(Object.fromEntries(byType), ({ length }) => length);
  return {
    schema: 'usage-activity-summary/v1',
    safe_outputs: { total_items: lines.length, items_by_type: counts },
  };
}

function finalStatus(context: GhAwContext): string {
  const { agent, safe_outputs } = context.job.needs;
  return agent?.result === 'success' && safe_outputs?.result !== 'failure'
    ? message(context, 'runSuccess', `${RUN_LINK} has finished.`)
    : message(context, 'runFailure', `${RUN_LINK} {status}.`, { status: 'failed' });
}

async function commentOnNoop(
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

async function reportFailure(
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

async function reportFailedJobs(context: GhAwContext, api: RepositoryApi): Promise<void> {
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
