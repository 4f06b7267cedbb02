import type { Mapping } from '../../../util/values.js';
import { permissionsOf } from '../safe-outputs/outputs.js';
import { anyOf } from '../triggers/conditions.js';
import type { Workflow } from '../workflow.js';
import { secretValidation } from './activation.js';
import {
  artifactName,
  identity,
  needsOf,
  outputsToken,
  present,
  script,
  SMALL_RUNNER,
  upload,
  type Job,
  type Step,
} from './steps.js';

export function conclusionJob(workflow: Workflow, needs: readonly string[]): Job {
  const { stem, outputs, handlers } = workflow;
  const { noop } = handlers;
  const token = { 'github-token': outputsToken(workflow) };
  const step = (name: string, id: string, env: Mapping, condition?: string): Step =>
    script(name, id, { ...identity(workflow), ...env }, { if: condition, with: token });
  const isOn = (key: string): string => String(outputs.settings[key] !== false);
  const noopEnv = {
    GH_AW_NOOP_MAX: String(noop?.max),
    GH_AW_NOOP_REPORT_AS_ISSUE: noop?.['report-as-issue'],
  };
  const failureEnv = { GH_AW_FAILURE_REPORT_AS_ISSUE: isOn('report-failure-as-issue') };
  const failedJobsEnv = { GH_AW_REPORT_FAILED_JOBS: isOn('report-failed-jobs') };
  return {
    needs: needsOf(needs),
    if: `always() && (needs.agent.result != 'skipped' || ${earlyFailures(workflow)})`,
    'runs-on': SMALL_RUNNER,
    permissions: { actions: 'read', ...permissionsOf(outputs) },
    concurrency: { group: `gh-aw-conclusion-${stem}`, 'cancel-in-progress': false, queue: 'max' },
    steps: present([
      upload('Upload usage artifact', artifactName(workflow, 'usage')),
      noop && step('Process no-op messages', 'noop', noopEnv),
      step('Handle agent failure', 'handle_agent_failure', failureEnv, 'always()'),
      step('Report failed jobs', 'report_failed_jobs', failedJobsEnv, 'always()'),
    ]),
  };
}

/** The failures of `activation` that are reported, though the agent never ran. */
function earlyFailures(workflow: Workflow): string {
  return anyOf(
    [
      "lockdown_check_failed == 'true'",
      "oauth_token_check_failed == 'true'",
      "stale_lock_file_failed == 'true'",
      ...(secretValidation(workflow) ? ["secret_verification_result == 'failed'"] : []),
      "daily_ai_credits_exceeded == 'true'",
    ].map((test) => `needs.activation.outputs.${test}`),
  );
}
