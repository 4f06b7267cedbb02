import { Untestable, type PlannedWorkflow, type Trigger } from '../../model/plan.js';
import { readListener } from '../../suite/listener.js';
import { copyName } from '../../suite/scenario/copy.js';
import { stepFor, type Stub } from '../../suite/scenario/stubs.js';
import { textOf } from '../../util/values.js';
import { generatedWorkflow } from '../generated.js';
import { passesBranchFilter } from './paths.js';
import { requiredOf, type Planning } from './planning.js';

/* `workflow_run` is raised by a starter: a generated workflow that only succeeds or fails. */

const CONCLUSIONS = ['success', 'failure'] as const;

export function planWorkflowRun(planning: Planning): Partial<Trigger> {
  const { builder, requirements, candidate, test } = planning;
  const { action, filter } = candidate;
  const { workflows = [], types = [], conclusions = [] } = filter ?? {};
  const title = workflows.find((one) => !/[*?+[!]|\$\{\{/.test(one));
  if (!title) {
    throw new Untestable('Its "workflows:" spells out no name. Write a scenario, whose copy does.');
  }
  const asked = requiredOf(requirements, 'workflow_run\\.conclusion').map(({ literal }) => literal);
  if (types.length !== 1 && conclusions.length + asked.length === 0) {
    throw new Untestable('One run would start it several times. Narrow its "types" to one.');
  }
  const allowed = CONCLUSIONS.filter(
    (one) => conclusions.length === 0 || conclusions.includes(one),
  );
  const conclusion =
    test.given.conclusion ?? allowed.find((one) => asked.includes(one)) ?? allowed[0];
  if (!conclusion) {
    throw new Untestable(
      `It waits for a run that ends as ${conclusions.join(' or ')}, and ours can only succeed or fail.`,
    );
  }
  const starter = starterOf(copyName(builder.test, 'starter'), title, conclusion);
  checkStarter(starter.file, planning);
  builder.generated.push(starter);
  const run = {
    name: title,
    event: 'workflow_dispatch',
    conclusion: action === 'completed' ? conclusion : null,
  };
  const summary = `of a generated workflow named "${title}"`;
  return { subject: starter.file, payload: { workflow_run: run }, summary };
}

/** Refuses a starter that the workflow would ignore, or that could be taken for a workflow in real use. */
function checkStarter(starter: string, { candidate, suite, planOptions }: Planning): void {
  const { filter } = candidate;
  const { selfHosted, baseBranch } = planOptions;
  if (!filter) return;
  if (baseBranch && !passesBranchFilter(filter, baseBranch)) {
    throw new Untestable(
      `Its filter of branches leaves out ${baseBranch}, where our run would be.`,
    );
  }
  if (!selfHosted) return;
  const inUse = [
    ...[...suite.plainWorkflows.values()]
      .filter((file) => file !== starter)
      .map((file) => readListener(file, suite.read(file) ?? ''))
      .flatMap(({ title, events }) => [title, ...(events?.workflow_run?.workflows ?? [])]),
    ...[...suite.workflows.values()].flatMap(({ frontmatter }) => textOf(frontmatter.name) ?? []),
  ].map((title) => title.toLowerCase());
  const taken = filter.workflows.find((title) => inUse.includes(title.toLowerCase()));
  if (!taken) return;
  throw new Untestable(
    `It follows "${taken}", which is in use here, so a test may not pass a run off as that. Write a scenario with "event: workflow_run", whose copy follows a workflow of the test's own.`,
  );
}

function starterOf(name: string, title: string, result: Stub['result']): PlannedWorkflow {
  const steps = [{ name: 'End as planned', ...stepFor({ result }) }];
  // A required check goes by the name of its job, so that is ours alone.
  const jobs = { [name]: { 'runs-on': 'ubuntu-latest', steps } };
  return generatedWorkflow(name, { on: 'workflow_dispatch', permissions: {}, jobs }, title);
}
