import { groupBy } from '../../../util/group-by.js';
import { mapValues } from '../../../util/values.js';
import type { JobOutputs } from '../../actions/job.js';
import { decode } from '../../text.js';
import { readAgentOutput } from '../agent/ingest.js';
import { USAGE_FILE } from '../agent/telemetry.js';
import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import { updateStatus } from '../feedback.js';
import { Fields } from '../fields.js';
import { safeOutput } from '../outputs/index.js';
import type { Item } from '../processing/processor.js';
import { message, RUN_LINK } from '../text/bodies.js';
import { hasChange } from '../versions.js';
import { commentOnNoop, reportFailedJobs, reportFailure } from './reports.js';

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
