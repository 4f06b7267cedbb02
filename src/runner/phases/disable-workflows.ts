import { uniqueNames, sameName } from '../../github/repository-name.js';
import { whyNotBeside, type Bystander } from '../../plan/bystanders.js';
import { eventsRaisedIn, eventOf } from '../../plan/exposure.js';
import { workflowFilesOf } from '../../plan/workflows.js';
import { USUAL_REGISTRATION } from '../../sandbox/publish/registration.js';
import { writeInto } from '../../sandbox/publish/workspace.js';
import { WorkflowToggles, type ToggleOptions } from '../../sandbox/workflow-toggles.js';
import { filesIn } from '../../suite/files.js';
import { ROUTER_FILE } from '../../suite/lock.js';
import { SECOND } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import { unique } from '../../util/values.js';
import type { RunContext } from '../context.js';
import { mayDisableIn } from './lease.js';
import { refusePlans } from './plan.js';

/** Disables the workflows that the tests' events would trigger, in the sandbox and side repositories. */
export async function disableWorkflows(run: RunContext): Promise<void> {
  const { sandbox, plans, clock, signal } = run;
  const { clone, base, selfHosted } = run.workspace;
  const repositories = uniqueNames(plans.flatMap(({ raises }) => Object.keys(raises)));
  const sides = repositories.filter((name) => !sameName(name, sandbox.name));
  for (const { file, generated } of plans.flatMap(({ workflows }) => workflows)) {
    if (generated) writeInto(clone, file, generated);
  }

  const survey = (repository: string, more: string[], tree?: ToggleOptions['tree']) => {
    const { github, journal } = sandbox;
    const ofTests = plans.flatMap((plan) => eventsRaisedIn(plan, repository)).map(eventOf);
    const [raised, mayDisable] = [unique([...more, ...ofTests]), mayDisableIn(run)];
    return WorkflowToggles.survey({ github, journal, repository, raised, mayDisable, tree });
  };

  await sandbox.leases.acquireSides(sides);
  const all = await Promise.all([
    // Publishing raises these two.
    survey(sandbox.name, ['push', 'create'], base),
    ...sides.map((name) => survey(name, [])),
  ]);
  [run.toggles] = all;
  const read = filesIn(clone.directory);
  const files = unique(plans.flatMap(workflowFilesOf));
  for (const file of files.sort((a, b) => Number(b === ROUTER_FILE) - Number(a === ROUTER_FILE))) {
    run.toggles.adopt(file, read(file) ?? '', { before: base.read(file), isSeparate: !selfHosted });
  }
  await sandbox.leases.saveJournal();

  run.progress.phase('Disabling the workflows that are triggered by the same events');
  const disable = async (toggles: WorkflowToggles): Promise<Bystander[]> => {
    // A workflow that was pushed a moment ago can be disabled only once GitHub has registered it.
    const unregistered = await pollUntil(
      () => toggles.disableAll(),
      (files) => files.length === 0,
      { clock, signal, every: 10 * SECOND, atMost: USUAL_REGISTRATION },
    );
    return toggles.bystanders(unregistered);
  };
  run.bystanders = (await Promise.all(all.map(disable))).flat();
  refusePlans(run, (plan) => {
    const message = whyNotBeside(plan, run.bystanders);
    return message ? { status: 'skipped', message } : undefined;
  });
}
