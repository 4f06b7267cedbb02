import { Untestable, type PlannedWorkflow } from '../../model/plan.js';
import type { Input } from '../../model/workflow.js';
import { CALL_WORKFLOW } from '../../outputs/index.js';
import type { Candidate } from '../../suite/candidates.js';
import { copyName } from '../../suite/scenario/copy.js';
import { isNumberInput } from '../../suite/scenario/numbers.js';
import { mapValues } from '../../util/values.js';
import { FIXTURE_MARK, type PlanBuilder } from '../builder.js';
import { generatedWorkflow } from '../generated.js';
import { kindSuggestedBy, inputBehind, TRIGGERING_ITEM } from '../placeholders.js';

const TEXT_INPUT: Input = { type: 'string', required: false, options: [] };

/**
 * An ordinary Actions workflow that the event starts, and that calls `callee`. To the runner it is a
 * workflow with one sample, a call-workflow.
 */
export function callerOf(
  test: string,
  callee: PlannedWorkflow,
  candidate: Candidate,
  inputs: Record<string, string>,
): PlannedWorkflow {
  const { event, action } = candidate;
  const isDispatch = event === 'workflow_dispatch';
  const name = copyName(test, 'caller');
  const item = `github.event.${/^(issue|pull_request|discussion)/.exec(event)?.[1] ?? 'issue'}`;

  const expressionOf = (value: string, input: string): string => {
    if (isDispatch) return `inputs['${input}']`;
    if (value === TRIGGERING_ITEM) return `format('{0}', ${item}.number)`;
    return `'${value.replaceAll("'", "''")}'`;
  };
  const isText = (input: string): boolean =>
    !['boolean', 'number'].includes(callee.inputs[input]?.type ?? '');

  const workflow = {
    on: {
      [event]: isDispatch
        ? { inputs: mapValues(inputs, () => ({ type: 'string' })) }
        : { types: [action] },
    },
    jobs: {
      [`call-${callee.name.replace(/\W/g, '-')}`]: {
        if: isDispatch ? undefined : `contains(${item}.body, '${FIXTURE_MARK}')`,
        // Only a ceiling: each job of a lock names the permissions that it gets.
        permissions: 'write-all',
        uses: `./${callee.file}`,
        with: mapValues(inputs, (value, input) => {
          const text = expressionOf(value, input);
          return `\${{ ${isText(input) ? text : `fromJSON(${text})`} }}`;
        }),
        secrets: 'inherit',
      },
    },
  };
  const passed = mapValues(inputs, (value, input) => `\${{ ${expressionOf(value, input)} }}`);
  return {
    ...generatedWorkflow(name, workflow),
    inputs: isDispatch ? mapValues(inputs, () => TEXT_INPUT) : {},
    outputs: [
      {
        type: CALL_WORKFLOW,
        settings: { workflows: [callee.name] },
        samples: [{ workflow_name: callee.name, inputs: passed }],
      },
    ],
  };
}

/** A caller is published before the fixtures exist, so the only one it can name is its event's. */
export function inputsOfEventCall(
  inputs: Record<string, string>,
  { triggering }: PlanBuilder,
): Record<string, string> {
  // The event has one item, and different inputs must get different items.
  const first = Object.keys(inputs).find(
    (name) => inputBehind(inputs[name]) && !isNumberInput(name),
  );
  const settled = (name: string): string => {
    const kind = kindSuggestedBy(name) ?? triggering?.kind;
    const isFree = name === first || isNumberInput(name);
    if (isFree && /number/i.test(name) && kind === triggering?.kind) return TRIGGERING_ITEM;
    throw new Untestable(
      `Its input ${name} needs a fixture other than the one that starts it. Say "event: workflow_call" and no more, so that the caller is dispatched.`,
    );
  };
  return mapValues(inputs, (value, name) => (inputBehind(value) ? settled(name) : value));
}
