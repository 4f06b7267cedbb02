import { permissionsOf } from '../outputs/outputs.js';
import type { Mapping } from '../values.js';
import type { Workflow } from '../workflow.js';
import {
  artifactName,
  identity,
  needsOf,
  outputsToken,
  script,
  SMALL_RUNNER,
  upload,
  type Job,
} from './steps.js';

/** The failures of `activation` that are reported, though the agent never ran. */
const REPORTED = [
  'lockdown_check_failed',
  'oauth_token_check_failed',
  'stale_lock_file_failed',
  'daily_ai_credits_exceeded',
].map((output) => `needs.activation.outputs.${output} == 'true'`);

export function conclusionJob(workflow: Workflow, needs: readonly string[], noop?: Mapping): Job {
  const { stem, outputs } = workflow;
  const authorised = { with: { 'github-token': outputsToken(workflow) } };
  const noopEnv = noop && {
    ...identity(workflow),
    GH_AW_NOOP_MAX: String(noop.max),
    GH_AW_NOOP_REPORT_AS_ISSUE: noop['report-as-issue'],
  };
  return {
    needs: needsOf(needs),
    if: `always() && (needs.agent.result != 'skipped' || ${REPORTED.join(' || ')})`,
    'runs-on': SMALL_RUNNER,
    permissions: { actions: 'read', ...permissionsOf(outputs) },
    concurrency: { group: `gh-aw-conclusion-${stem}`, 'cancel-in-progress': false, queue: 'max' },
    steps: [
      upload('Upload usage artifact', artifactName(workflow, 'usage'), [
        'usage/aw_info.json',
        'usage/activity/summary.json',
      ]),
      ...(noopEnv ? [script('Process no-op messages', 'noop', noopEnv, authorised)] : []),
      script(
        'Handle agent failure',
        'handle_agent_failure',
        {
          ...identity(workflow),
          GH_AW_FAILURE_REPORT_AS_ISSUE: String(
            outputs.settings['report-failure-as-issue'] !== false,
          ),
        },
        { if: 'always()', ...authorised },
      ),
    ],
  };
}
