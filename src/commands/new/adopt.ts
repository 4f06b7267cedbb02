import { attempt, Untestable } from '../../model/plan.js';
import { NOOP } from '../../outputs/index.js';
import { defaultPlanOptions } from '../../plan/options.js';
import { isPlan, planTest } from '../../plan/plan-test.js';
import { readSuite, readWorkflows } from '../../suite/read-suite.js';
import { isNamedAsTest } from '../../suite/select.js';
import { ONLY_STARTS, writeScenario, type NewScenario } from './index.js';

export interface Adoption {
  written: NewScenario[];
  /** The workflows that had a scenario already, or are tests themselves. */
  kept: string[];
  /** What no test covers. Without `output`, that is all that the workflow does. */
  untested: { workflow: string; output?: string; reason: string }[];
}

/** Writes a scenario for every workflow that has no test. */
export function adoptCommand(directory: string): Adoption {
  const tested = [...readSuite(directory).scenarios.values()].map((one) => one.definition.workflow);
  const suite = readWorkflows(directory);
  const adoption: Adoption = { written: [], kept: [], untested: [] };
  const { written, kept, untested } = adoption;
  for (const workflow of suite.workflows.values()) {
    const { name } = workflow;
    if (tested.includes(name) || isNamedAsTest(name)) {
      kept.push(name);
      continue;
    }
    const outcome = attempt(() => writeScenario(suite, workflow));
    if (outcome instanceof Untestable) untested.push({ workflow: name, reason: outcome.message });
    else written.push(outcome);
  }
  const adopted = readSuite(directory);
  for (const { test: workflow, samples, leftOut } of written) {
    const plan = planTest(adopted, workflow, { ...defaultPlanOptions('new'), rehearsal: true });
    const omissions = Object.entries(leftOut).map(([output, reason]) => ({ output, reason }));
    if (!isPlan(plan)) untested.push({ workflow, reason: plan.message ?? '' });
    else if (omissions.length > 0) untested.push(...omissions.map((one) => ({ workflow, ...one })));
    else if (samples.includes(NOOP)) untested.push({ workflow, reason: ONLY_STARTS });
  }
  return adoption;
}
