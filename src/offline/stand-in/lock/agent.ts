import type { Mapping } from '../../../util/values.js';
import { samplesJson } from '../safe-outputs/samples.js';
import { allOf } from '../triggers/conditions.js';
import { sortedJson } from '../values.js';
import type { Workflow } from '../workflow.js';
import { memorySteps } from './memory.js';
import { allowedDomains, assetsEnv, customJobs } from './output-jobs.js';
import { artifactName, needsOf, present, script, upload, type Job, type Step } from './steps.js';

export function agentJob(workflow: Workflow, needs: readonly string[]): Job {
  const assets = assetsEnv(workflow);
  const { frontmatter, triggers } = workflow;
  const readsJobs = needs.some((job) => triggers.condition?.includes(`needs.${job}.`));
  return {
    needs: needsOf(['activation', ...needs]),
    if: allOf(
      readsJobs && !triggers.condition?.includes('needs.pre_activation.') && triggers.condition,
      "needs.activation.outputs.daily_ai_credits_exceeded != 'true'",
    ),
    'runs-on': 'ubuntu-latest',
    permissions: frontmatter.permissions,
    concurrency: concurrencyOf(workflow),
    env: { ...assets, ...sanitiserEnv(workflow) },
    steps: present([
      ...frontmatter['pre-steps'],
      ...frontmatter.steps,
      ...memorySteps(workflow),
      ...frontmatter['pre-agent-steps'],
      executionStep(workflow),
      ...frontmatter['post-steps'],
      assets && upload('Upload Safe Outputs Assets', artifactName(workflow, 'safe-outputs-assets')),
      upload('Upload agent artifacts', artifactName(workflow, 'agent')),
    ]),
  };
}

function sanitiserEnv(workflow: Workflow): Mapping {
  const { outputs, triggers, handlers } = workflow;
  const keywords = outputs.settings['max-bot-mentions'];
  const references = outputs.settings['allowed-github-references'];
  const custom = customJobs(workflow).map(([name, { inputs }]) => [name, { inputs }] as const);
  return {
    GH_AW_COMMANDS: triggers.slash && JSON.stringify(triggers.slash.names),
    GH_AW_ALLOWED_DOMAINS: allowedDomains(workflow),
    GH_AW_ALLOWED_GITHUB_REFS: Array.isArray(references) ? references.join() : undefined,
    GH_AW_SAFE_OUTPUTS_CONFIG:
      keywords !== undefined || custom.length > 0
        ? sortedJson({ ...Object.fromEntries(custom), ...handlers, max_bot_mentions: keywords })
        : undefined,
  };
}

/** Replaying samples turns threat detection off. */
export function detectionJob({ useSamples, outputs }: Workflow): Job | undefined {
  if (useSamples || outputs.settings['threat-detection'] === false) return undefined;
  return {
    needs: ['activation', 'agent'],
    if: "always() && needs.agent.result != 'skipped'",
    'runs-on': 'ubuntu-latest',
    permissions: { contents: 'read' },
  };
}

/** gh-aw runs one agent at a time, unless each run is about its own item. */
function concurrencyOf({ engine, stem, triggers }: Workflow): Mapping | undefined {
  const events = Object.keys(triggers.events).filter((event) => event !== 'workflow_dispatch');
  const isAboutItems = events.some((event) => /^(issue|pull_request|discussion|push)/.test(event));
  if (events.length === 0 || isAboutItems) return undefined;
  const name = events.includes('workflow_call') ? stem : '${{ github.workflow }}';
  return { group: `gh-aw-${engine}-${name}`, queue: 'max' };
}

function executionStep({ useSamples, outputs, engine }: Workflow): Step {
  const id = 'agentic_execution';
  if (!useSamples) return script(`Execute ${engine}`, id);
  return script('Replay safe-outputs samples (deterministic)', id, {
    GH_AW_SAMPLES: samplesJson(outputs.samples),
  });
}
