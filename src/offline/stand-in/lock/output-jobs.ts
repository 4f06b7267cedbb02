import { mappingOf, type Mapping } from '../../../util/values.js';
import { AGENT_TOKEN } from '../../gh-aw/outputs/assignments.js';
import { permissionsOf } from '../safe-outputs/outputs.js';
import type { Worker } from '../safe-outputs/workers.js';
import { quote } from '../triggers/conditions.js';
import { camelCased, namesOf, sortedJson, underscored } from '../values.js';
import type { Workflow } from '../workflow.js';
import {
  AGENT_RAN,
  artifactName,
  identity,
  needsOf,
  outputsToken,
  script,
  SMALL_RUNNER,
  stagedEnv,
  stepsOf,
  upload,
  type Job,
} from './steps.js';

const PAYLOAD = 'needs.safe_outputs.outputs.call_workflow_payload';

/** The jobs that apply the agent's outputs. `after` names the jobs that must check them first. */
export function outputJobs(workflow: Workflow, after: readonly string[]): Record<string, Job> {
  const jobs: Record<string, Job> = { safe_outputs: handlersJob(workflow, after) };
  const assets = assetsEnv(workflow);
  if (assets) jobs.upload_assets = assetsJob(workflow, assets);
  if (uploadsSarif(workflow)) jobs.upload_code_scanning_sarif = sarifJob(workflow);
  for (const { type } of workflow.outputs.enabled.values()) {
    if (type.followUp) jobs[type.followUp.job] = followUpJob(type.followUp);
  }
  for (const worker of workflow.workers) {
    if (worker.event === 'workflow_call') jobs[`call-${worker.name}`] = callJob(worker);
  }
  for (const [name, job] of customJobs(workflow)) {
    jobs[name] = {
      name: job.name,
      needs: needsOf(['agent', ...after, ...namesOf(job.needs)]),
      if: ifRequested(name) + (typeof job.if === 'string' ? ` && (${job.if})` : ''),
      'runs-on': job['runs-on'] ?? 'ubuntu-latest',
      permissions: job.permissions,
      env: job.env,
      steps: stepsOf(job.steps),
    };
  }
  return jobs;
}

export function assetsEnv({ handlers: { upload_asset: assets } }: Workflow): Mapping | undefined {
  return (
    assets && {
      GH_AW_ASSETS_ALLOWED_EXTS: namesOf(assets['allowed-exts']).join(),
      GH_AW_ASSETS_BRANCH: assets.branch,
      GH_AW_ASSETS_MAX_SIZE_KB: assets['max-size'],
    }
  );
}

/** A name without a dot stands for an ecosystem, whose domains the stand-in does not know. */
export function allowedDomains({ frontmatter, outputs }: Workflow): string | undefined {
  const domains = [mappingOf(frontmatter.network).allowed, outputs.settings['allowed-domains']]
    .flatMap(namesOf)
    .filter((name) => name.includes('.'));
  return domains.length > 0 ? [...domains, 'github.com'].join() : undefined;
}

function handlersJob(workflow: Workflow, after: readonly string[]): Job {
  const { outputs, triggers, stem } = workflow;
  const { messages } = outputs.settings;
  const custom = customJobs(workflow).map(([name]) => [name, '']);
  const tokens = [...outputs.enabled.values()].flatMap(({ type: { token }, settings }) => {
    if (!token) return [];
    const { variable, byDefault, key = 'github-token' } = token;
    const named = key === null ? undefined : (settings[key] ?? outputs.settings[key]);
    return [[variable, named ?? byDefault] as const];
  });
  const sarif = upload(
    'Upload SARIF artifact',
    artifactName(workflow, 'code-scanning-sarif'),
    "steps.process_safe_outputs.outputs.sarif_file != ''",
  );
  return {
    needs: needsOf(['activation', 'agent', ...after, ...namesOf(outputs.settings.needs)]),
    if: [AGENT_RAN, ...after.map((job) => `needs.${job}.result == 'success'`)].join(' && '),
    'runs-on': SMALL_RUNNER,
    permissions: permissionsOf(outputs),
    env: {
      GH_AW_CALLER_WORKFLOW_ID: `\${{ github.repository }}/${stem}`,
      GH_AW_COMMANDS: triggers.slash && JSON.stringify(triggers.slash.names),
      GH_AW_SAFE_OUTPUT_MESSAGES: messages
        ? JSON.stringify(camelCased(mappingOf(messages)))
        : undefined,
      ...identity(workflow),
      ...stagedEnv(workflow),
      ...mappingOf(outputs.settings.env),
    },
    steps: [
      ...stepsOf(outputs.settings.steps),
      script(
        'Process Safe Outputs',
        'process_safe_outputs',
        {
          GH_AW_ALLOWED_DOMAINS: allowedDomains(workflow),
          GH_AW_SAFE_OUTPUT_JOBS:
            custom.length > 0 ? sortedJson(Object.fromEntries(custom)) : undefined,
          GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: sortedJson(workflow.handlers),
          ...copilotEnv(workflow.handlers),
          ...Object.fromEntries(tokens),
        },
        { with: { 'github-token': outputsToken(workflow) } },
      ),
      ...(uploadsSarif(workflow) ? [sarif] : []),
      upload('Upload Safe Outputs Items', artifactName(workflow, 'safe-outputs-items')),
    ],
  };
}

/** Without these, gh-aw's handlers drop `copilot` from the assignees of a new issue. */
function copilotEnv({
  create_issue: issue,
  create_pull_request: pull,
}: Workflow['handlers']): Mapping {
  if (![issue, pull].some((one) => namesOf(one?.assignees).includes('copilot'))) return {};
  return { GH_AW_ASSIGN_COPILOT: 'true', GH_AW_ASSIGN_TO_AGENT_TOKEN: AGENT_TOKEN };
}

function assetsJob(workflow: Workflow, assets: Mapping): Job {
  const env = { ...assets, ...identity(workflow), ...stagedEnv(workflow) };
  return {
    needs: ['activation', 'agent'],
    if: ifRequested('upload_asset'),
    'runs-on': SMALL_RUNNER,
    permissions: { contents: 'write' },
    steps: [script('Push assets', 'upload_assets', env)],
  };
}

function uploadsSarif({ outputs }: Workflow): boolean {
  return [...outputs.enabled.values()].some(
    ({ type }) => type.deferredTo === 'upload_code_scanning_sarif',
  );
}

function sarifJob(workflow: Workflow): Job {
  return {
    needs: 'safe_outputs',
    if: "needs.safe_outputs.outputs.sarif_file != ''",
    'runs-on': SMALL_RUNNER,
    permissions: { actions: 'read', contents: 'read', 'security-events': 'write' },
    steps: [
      {
        name: 'Upload SARIF to GitHub Code Scanning',
        id: 'upload_code_scanning_sarif',
        uses: 'github/codeql-action/upload-sarif@v4',
        with: { token: outputsToken(workflow), ref: '${{ github.ref }}', sha: '${{ github.sha }}' },
      },
    ],
  };
}

function followUpJob({ job, uses }: { job: string; uses: string }): Job {
  const file = `needs.safe_outputs.outputs.${job}_file`;
  return {
    needs: 'safe_outputs',
    if: `${file} != ''`,
    'runs-on': SMALL_RUNNER,
    steps: [{ uses, with: { file: `\${{ ${file} }}` } }],
  };
}

function callJob(worker: Worker): Job {
  const valueOf = (input: string): string =>
    input === 'payload' ? `\${{ ${PAYLOAD} }}` : `\${{ fromJSON(${PAYLOAD}).${input} }}`;
  return {
    needs: 'safe_outputs',
    if: `needs.safe_outputs.outputs.call_workflow_name == ${quote(worker.name)}`,
    uses: worker.path,
    with: Object.fromEntries(worker.inputs.map((input) => [input, valueOf(input)])),
    secrets: 'inherit',
    permissions: worker.permissions,
  };
}

export function customJobs({ outputs }: Workflow): [string, Mapping][] {
  return Object.entries(mappingOf(outputs.settings.jobs)).map(([name, job]) => [
    underscored(name),
    mappingOf(job),
  ]);
}

function ifRequested(tool: string): string {
  return `${AGENT_RAN} && contains(needs.agent.outputs.output_types, ${quote(tool)})`;
}
