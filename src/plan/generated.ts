import { stringify } from 'yaml';
import type { PlannedWorkflow } from '../model/plan.js';
import { outputType } from '../outputs/index.js';
import { WORKFLOWS_FOLDER } from '../suite/files.js';
import { copyName } from '../suite/scenario/copy.js';
import type { Mapping } from '../util/values.js';

/**
 * A repository_dispatch leaves no trace but the runs that it starts. So a test that sends one to
 * the sandbox gets a workflow whose runs execute nothing, and have the event in their title.
 */
export function dispatchListeners(
  test: string,
  workflows: PlannedWorkflow[],
  raisedInSandbox: string[] = [],
): PlannedWorkflow[] {
  const outputs = workflows
    .flatMap((workflow) => workflow.outputs)
    .filter(({ type }) => outputType(type).listenerTitle !== undefined);
  const all = outputs.map(({ settings }) => settings);
  const title = outputs[0] && outputType(outputs[0].type).listenerTitle?.(all);
  if (!title || !raisedInSandbox.includes('repository_dispatch')) return [];
  return [
    idleWorkflow(copyName(test, 'listener'), { 'run-name': title, on: 'repository_dispatch' }),
  ];
}

/** A workflow whose runs execute nothing. */
export function idleWorkflow(name: string, heading: Mapping): PlannedWorkflow {
  const nothing = { if: '${{ false }}', 'runs-on': 'ubuntu-latest', steps: [{ run: 'exit 0' }] };
  return generatedWorkflow(name, { ...heading, permissions: {}, jobs: { nothing } });
}

/** An ordinary Actions workflow that we write for one test. */
export function generatedWorkflow(name: string, keys: Mapping, title = name): PlannedWorkflow {
  const text = stringify({ name: title, ...keys }, { lineWidth: 0 });
  return {
    name,
    file: `${WORKFLOWS_FOLDER}/${name}.yml`,
    title,
    agentic: false,
    replays: true,
    inputs: {},
    outputs: [],
    generated: `# Written by gh-aw-e2e for one test.\n${text}`,
  };
}
