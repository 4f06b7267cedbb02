import { stringify } from 'yaml';
import { isMapping, mapValues, omit, type Mapping } from '../../../util/values.js';
import type { Workflow } from '../workflow.js';
import { activationJob } from './activation.js';
import { agentJob, detectionJob } from './agent.js';
import { conclusionJob } from './conclusion.js';
import { adjusted, customJobs } from './custom-jobs.js';
import { outputJobs } from './output-jobs.js';
import { preActivationJob } from './pre-activation.js';
import { setupStep, stepsOf, type Job } from './steps.js';

/** Every lock of gh-aw's mentions these, though it needs none of them. */
const USUAL_SECRETS = [
  'COPILOT_GITHUB_TOKEN',
  'GH_AW_GITHUB_MCP_SERVER_TOKEN',
  'GH_AW_GITHUB_TOKEN',
  'GITHUB_TOKEN',
];

/** A lock with the declarative parts of a real one, which are all that the offline GitHub reads. */
export function renderLock(workflow: Workflow): string {
  const { build, name, frontmatter, triggers, hashes, strict, engine } = workflow;
  const document = {
    name,
    on: triggers.events,
    permissions: {},
    concurrency: concurrencyOf(workflow),
    'run-name': frontmatter['run-name'] ?? name,
    env: Object.keys(frontmatter.env).length > 0 ? frontmatter.env : undefined,
    jobs: mapValues(jobsOf(workflow), (job, id) => job && completed(workflow, id, job)),
  };
  const mentioned = JSON.stringify([document, frontmatter]).match(
    /(?<=\bsecrets\.)[A-Z_][A-Z0-9_]*/g,
  );
  const secrets = [...new Set([...USUAL_SECRETS, ...(mentioned ?? [])])].sort();
  return renderYaml(document, {
    'gh-aw-metadata': {
      schema_version: 'v4',
      ...hashes,
      compiler_version: build.version,
      strict,
      agent_id: engine,
    },
    'gh-aw-manifest': { version: 1, secrets },
  });
}

export function renderYaml(document: Mapping, headers: Record<string, Mapping> = {}): string {
  const lines = Object.entries(headers).map(
    ([key, value]) => `# ${key}: ${JSON.stringify(value)}\n`,
  );
  return lines.join('') + stringify(document, { lineWidth: 0, aliasDuplicateObjects: false });
}

function jobsOf(workflow: Workflow): Record<string, Job | undefined> {
  const custom = customJobs(workflow);
  const gate = preActivationJob(workflow);
  const detection = detectionJob(workflow);
  const checks = detection ? ['detection'] : [];
  const outputs = outputJobs(workflow, checks);
  const first = [...(gate ? ['pre_activation'] : []), ...custom.beforeActivation];
  const last = [...checks, ...Object.keys(outputs), ...custom.beforeConclusion];
  return {
    pre_activation: gate,
    activation: activationJob(workflow, first),
    agent: agentJob(workflow, custom.beforeAgent),
    detection,
    ...outputs,
    ...custom.jobs,
    conclusion: conclusionJob(workflow, ['activation', 'agent', ...last]),
  };
}

/** gh-aw names each job after its id, and adds setup steps, so no job of a lock is without steps. */
function completed(workflow: Workflow, id: string, written: Job): Job {
  const job = adjusted(workflow, id, written);
  const isEmpty = !job.uses && stepsOf(job.steps).length === 0;
  return { ...job, ...(isEmpty && { steps: [setupStep(workflow)] }), name: job.name ?? id };
}

function concurrencyOf({ frontmatter, triggers, stem }: Workflow): Mapping {
  const own = frontmatter.concurrency;
  if (typeof own === 'string') return { group: own };
  if (isMapping(own) && own.group) return omit(own, ['job-discriminator']);
  if ('workflow_call' in triggers.events) return { group: `gh-aw-${stem}-\${{ github.run_id }}` };

  const isCommand = Boolean(triggers.slash ?? triggers.label);
  const listensTo = (prefix: string): boolean =>
    Object.keys(triggers.events).some((event) => event.startsWith(prefix));
  const keys = [
    ...(isCommand || listensTo('issue') ? ['github.event.issue.number'] : []),
    ...(isCommand || listensTo('pull_request') ? ['github.event.pull_request.number'] : []),
    ...(!isCommand && listensTo('discussion') ? ['github.event.discussion.number'] : []),
    ...(!isCommand && (listensTo('pull_request') || listensTo('push')) ? ['github.ref'] : []),
  ];
  const item = keys.length > 0 ? `-\${{ ${[...keys, 'github.run_id'].join(' || ')} }}` : '';
  return {
    group: `gh-aw-\${{ github.workflow }}${item}`,
    ...(!isCommand && listensTo('pull_request') && { 'cancel-in-progress': true }),
  };
}
