import type { Mapping } from '../../../util/values.js';
import type { Workflow } from '../workflow.js';

/** A job or a step. Keys whose value is undefined are left out of the file. */
export type Job = Mapping;
export type Step = Mapping;

export const SMALL_RUNNER = 'ubuntu-slim';
export const AGENT_RAN = "(!cancelled()) && needs.agent.result != 'skipped'";

export function setupStep({ build }: Workflow): Step {
  return { name: 'Setup Scripts', id: 'setup', uses: build.setupAction };
}

/** A step that runs one of gh-aw's scripts, which the offline GitHub knows by its id. */
export function script(name: string, id?: string, env?: Mapping, more: Step = {}): Step {
  return { name, id, uses: 'actions/github-script@v9.0.0', env, ...more };
}

/** The simulated job does the uploading, so the step need not say which files. */
export function upload(name: string, artifact: string, condition = 'always()'): Step {
  const inputs = { name: artifact, path: '/tmp/gh-aw/' };
  return { name, if: condition, uses: 'actions/upload-artifact@v7.0.1', with: inputs };
}

/** Leaves out the steps that a workflow does not need. */
export function present(steps: (Step | false | '' | undefined)[]): Step[] {
  return steps.filter((step) => typeof step === 'object');
}

/** A called workflow shares its caller's run, so its artifacts need other names. */
export function artifactName(
  { triggers }: Workflow,
  name: string,
  prefix = 'needs.activation.outputs.artifact_prefix',
): string {
  return 'workflow_call' in triggers.events ? `\${{ ${prefix} }}${name}` : name;
}

export function identity({ stem, name, engine, frontmatter }: Workflow): Mapping {
  return {
    GH_AW_ENGINE_ID: engine,
    GH_AW_TRACKER_ID: frontmatter['tracker-id'],
    GH_AW_WORKFLOW_ID: stem,
    GH_AW_WORKFLOW_NAME: name,
  };
}

export function outputsToken({ outputs }: Workflow): unknown {
  return (
    outputs.settings['github-token'] ?? '${{ secrets.GH_AW_GITHUB_TOKEN || secrets.GITHUB_TOKEN }}'
  );
}

export function stagedEnv({ outputs }: Workflow): Mapping {
  const { staged } = outputs.settings;
  return staged ? { GH_AW_SAFE_OUTPUTS_STAGED: staged === true ? 'true' : staged } : {};
}

export function stepsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function needsOf(jobs: readonly string[]): string | string[] | undefined {
  const unique = [...new Set(jobs)].sort();
  return unique.length > 1 ? unique : unique[0];
}
