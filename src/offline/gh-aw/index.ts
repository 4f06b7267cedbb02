import { messageOf } from '../../util/errors.js';
import type { Job, JobOutcome, JobOutputs } from '../actions/job.js';
import { isStub } from '../actions/stubs.js';
import type { Ingester } from './agent/ingest.js';
import { GhAwContext, type GhAwServices } from './context.js';
import { effectFaultOf, withBrokenHandlers } from './faults/effects.js';
import { processBuiltIn } from './handler-manager.js';
import { activation } from './jobs/activation.js';
import { agent } from './jobs/agent.js';
import { conclusion, type NoopReporter } from './jobs/conclusion.js';
import { noteCustomSteps } from './jobs/custom-steps.js';
import { preActivation } from './jobs/pre-activation.js';
import { router } from './jobs/router.js';
import { safeOutputs, uploadAssets } from './jobs/safe-outputs.js';
import { uploadSarif } from './outputs/scanning.js';
import type { ItemProcessor } from './processing/processor.js';

/** gh-aw's own scripts, which replace the built-in ones when they are hosted. */
export interface HostedScripts {
  ingest?: Ingester;
  processItems?: ItemProcessor;
  reportNoop?: NoopReporter;
}

type Scripts = HostedScripts & { processItems: ItemProcessor };
type JobScript = (context: GhAwContext, scripts: Scripts) => Promise<JobOutputs>;

/** By the job's key. */
const JOBS = new Map(
  Object.entries<JobScript>({
    route: router,
    pre_activation: preActivation,
    activation,
    agent: (context, { ingest }) => agent(context, ingest),
    detection: () =>
      Promise.resolve({ detection_success: 'true', detection_conclusion: 'success' }),
    safe_outputs: (context, { processItems }) => safeOutputs(context, processItems),
    upload_assets: (context, { processItems }) => uploadAssets(context, processItems),
    async upload_code_scanning_sarif(context) {
      const fault = effectFaultOf(context);
      if (fault !== 'no-effects') await uploadSarif(context);
      if (fault === 'double-effects') await uploadSarif(context);
      return {};
    },
    conclusion: (context, { reportNoop }) => conclusion(context, reportNoop),
  }),
);

/** Simulates gh-aw's jobs in a lock. Any other job succeeds without being executed. */
export async function simulateJob(
  job: Job,
  services: GhAwServices,
  { isBroken, ...hosted }: HostedScripts & { isBroken: boolean },
): Promise<JobOutcome> {
  const script = /gh-aw-metadata:|GH_AW_/.test(job.source) && JOBS.get(job.key);
  if ((script && ['pre_activation', 'agent'].includes(job.key)) || job.steps.some(isStub)) {
    noteCustomSteps(job);
  } else if (!script) {
    job.note(`The job "${job.key}" was not executed: it succeeded with no outputs.`);
  }
  if (!script) return { conclusion: 'success', outputs: {} };
  const context = new GhAwContext(job, services);
  // gh-aw's own scripts cannot be told to drop their limits.
  const { ingest, processItems: handlers = processBuiltIn } = context.isGuarded ? hosted : {};
  const processItems = isBroken ? withBrokenHandlers(handlers) : handlers;
  const outputs = await script(context, { ...hosted, ingest, processItems }).catch(
    (error: unknown) => {
      context.setFailed(context.stepWith('GH_AW_SAMPLES') ?? job.steps.at(-1), messageOf(error));
      return {};
    },
  );
  return { ...context.result, outputs };
}
