import { samplesJson } from '../safe-outputs/samples.js';
import type { Mapping } from '../values.js';
import type { Workflow } from '../workflow.js';
import { artifactName, needsOf, upload, type Job, type Step } from './steps.js';

export function agentJob(workflow: Workflow, needs: readonly string[], assets?: Mapping): Job {
  const { frontmatter, engine, stem, triggers } = workflow;
  const isSerial = 'schedule' in triggers.events || 'workflow_call' in triggers.events;
  return {
    needs: needsOf(['activation', ...needs]),
    if: "needs.activation.outputs.daily_ai_credits_exceeded != 'true'",
    'runs-on': 'ubuntu-latest',
    permissions: frontmatter.permissions,
    concurrency: isSerial ? { group: `gh-aw-${engine}-${stem}`, queue: 'max' } : undefined,
    env: assets,
    steps: [
      ...frontmatter['pre-steps'],
      ...frontmatter.steps,
      ...frontmatter['pre-agent-steps'],
      executionStep(workflow),
      ...frontmatter['post-steps'],
      ...(assets
        ? [
            upload('Upload Safe Outputs Assets', artifactName(workflow, 'safe-outputs-assets'), [
              'safeoutputs/assets/',
            ]),
          ]
        : []),
      upload('Upload agent artifacts', artifactName(workflow, 'agent'), [
        'aw-prompts/prompt.txt',
        'agent-stdio.log',
        'safeoutputs.jsonl',
        'agent_output.json',
      ]),
    ],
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
    steps: [],
  };
}

function executionStep({ useSamples, outputs, engine }: Workflow): Step {
  const id = 'agentic_execution';
  if (!useSamples) return { name: `Execute ${engine}`, id };
  return {
    name: 'Replay safe-outputs samples (deterministic)',
    id,
    env: { GH_AW_SAMPLES: samplesJson(outputs.samples) },
  };
}
