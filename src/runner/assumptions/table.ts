import type { Assumption } from './assumption.js';
import { accounts } from './beliefs/accounts.js';
import { artifacts } from './beliefs/artifacts.js';
import { handlers } from './beliefs/handlers.js';
import { jobs } from './beliefs/jobs.js';
import { lists } from './beliefs/lists.js';
import { objects } from './beliefs/objects.js';
import { runs } from './beliefs/runs.js';
import { scanning } from './beliefs/scanning.js';
import { workflows } from './beliefs/workflows.js';

/**
 * What the harness or the offline GitHub relies on, and nobody has confirmed on GitHub. An id must
 * not change, because results store it and users quote it.
 */
export const ASSUMPTIONS: Record<string, Assumption> = {
  ...workflows,
  ...runs,
  ...jobs,
  ...lists,
  ...objects,
  ...scanning,
  ...accounts,
  ...artifacts,
  ...handlers,
  // No run can check these.
  'lost-runner-log-is-404': {
    belief: 'The log of a job whose runner is lost answers 404.',
    ifFalse: 'Only the offline GitHub is wrong: a log, or another refusal, is understood too.',
  },
  'lease-ref': {
    belief: 'GitHub accepts a push under refs/gh-aw-e2e/, and starts no workflow for it.',
    ifFalse: 'No run can begin, or each renewal of the lease starts a workflow.',
  },
  'post-step-after-timeout': {
    belief: "An action's post step runs after its job has timed out or been force-cancelled.",
    ifFalse: 'Workflows stay disabled and fixtures open until the next run, or the clean command.',
  },
  'samples-in-lock': {
    belief: 'Every gh-aw that has --use-samples puts the samples in the lock as GH_AW_SAMPLES.',
    ifFalse: 'Its locks are taken to call the engine, and are not started.',
  },
  'engine-log-formats': {
    belief: 'Claude, Codex and Copilot log each tool and skill as JSON events that we know.',
    ifFalse:
      'Tests of tools and skills are skipped, or a use goes unseen and they fail or pass wrongly.',
  },
  'engine-cost-fields': {
    belief: "gh-aw's usage files give tokens, and the cost as ai_credits of one cent each.",
    ifFalse: 'A cost is unknown or wrong, and the budget stops a run too early or too late.',
  },
};
