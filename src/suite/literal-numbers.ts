import { toolKey } from '../outputs/index.js';
import { textOf, unique, type Mapping } from '../util/values.js';
import { addCopy } from './scenario/attach.js';
import { copyName } from './scenario/copy.js';
import { isNamedAsTest } from './select.js';
import type { Suite } from './suite.js';
import type { Workflow } from './workflow.js';

const NAMES_AN_ITEM =
  /(^|_)(issue|item|pull_request|pull|pr|discussion)_number$|^(parent|duplicate_of)$/;

/**
 * A sample such as `issue_number: 1` names somebody else's item, and no fixture can get that number.
 * So the test runs from a copy that has an input in its place, one for each number.
 */
export function copyTestsWithLiteralNumbers(suite: Suite): void {
  for (const workflow of [...suite.workflows.values()]) {
    const { name, outputs } = workflow;
    if (!isNamedAsTest(name) || suite.scenarios.has(name) || !isOnlyDispatched(workflow)) continue;
    const changed = outputs.filter(({ samples }) => samples.flatMap(inputsFor).length > 0);
    if (changed.length === 0) continue;
    const all = changed.flatMap(({ samples }) => samples).flatMap(inputsFor);
    addCopy(suite, workflow, copyName(name), {
      samples: Object.fromEntries(
        changed.map(({ type, samples }) => [toolKey(type), samples.map(withInputs)]),
      ),
      inputs: unique(all.map(([, input]) => input)),
      stubs: {},
      workers: new Map(),
    });
  }
}

/** Beside a triggering item, a number may be there to show that gh-aw ignores it. */
function isOnlyDispatched({ triggers: { events, slashCommand, labelCommand } }: Workflow): boolean {
  const isPlain = Object.keys(events).every((event) =>
    ['workflow_dispatch', 'schedule'].includes(event),
  );
  return 'workflow_dispatch' in events && isPlain && !slashCommand && !labelCommand;
}

function inputsFor(sample: Mapping): [argument: string, input: string][] {
  return Object.entries(sample).flatMap(([key, value]) => {
    const [, number] = /^#?(\d+)$/.exec(textOf(value) ?? '') ?? [];
    return number && NAMES_AN_ITEM.test(key) ? [[key, `e2e_item_${number}`]] : [];
  });
}

function withInputs(sample: Mapping): Mapping {
  const replaced = inputsFor(sample).map(([key, input]): [string, string] => [
    key,
    `\${{ inputs.${input} }}`,
  ]);
  return { ...sample, ...Object.fromEntries(replaced) };
}
