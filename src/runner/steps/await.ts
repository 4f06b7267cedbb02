import type { Run } from '../../github/runs.js';
import { CLOCK_SLACK } from '../../github/time.js';
import { ITEM_KEYS, type Expect } from '../../model/expect.js';
import type { Await, PlannedWorkflow, RunPlan } from '../../model/plan.js';
import { outputType } from '../../outputs/index.js';
import { isFailure, type CheckResult } from '../../outputs/verdict.js';
import { triggeredBy } from '../../plan/bystanders.js';
import { contextOf, type RunFacts } from '../../plan/context.js';
import { mergeResources, mergeWorkflows } from '../../plan/merge.js';
import { filesOfRuns } from '../../plan/workflows.js';
import type { Variables } from '../../suite/scenario/steps/variables.js';
import { SECOND } from '../../util/clock.js';
import type { Mapping } from '../../util/values.js';
import { checkOutputs, type ReadBack } from '../checks/read-back.js';
import { awaitOwnRun, hasActivated } from '../runs/await-run.js';
import { followRun } from '../runs/follow.js';
import { checkNoOtherLeader } from '../runs/other-leader.js';
import { wantedRunOf, type EventSubject } from '../runs/wanted-run.js';
import type { TestContext } from '../test-context.js';
import { checkWithinCooldown, checkTurns, makeMemories, waitOutCooldown } from './between-runs.js';
import { awaitChainedRun, chainedSubject, checkStartedOnce, createdItems } from './chain.js';
import { makeFixtures } from './fixtures.js';
import type { StepResult } from './log.js';
import { checkNotActivated, checkOnlyOutsiderRejected } from './not-activated.js';
import { prepareTrigger, raise, valuesOfItem, type TriggerStep } from './raise.js';
import { prepareOlderItems } from './search.js';

/** Long enough for GitHub to queue the runs in that order. */
const BETWEEN_DISPATCHES = 5 * SECOND;

/** Raises a step's event, waits for the runs that it starts, and reads back all that they did. */
export async function triggerAndAwait(
  test: TestContext,
  step: TriggerStep,
  { id, existingItems, overlap, runs: [head, ...tail] }: Await,
  isLastStep: boolean,
): Promise<StepResult> {
  const { github, budget, clock, signal } = test.runContext;
  const first = filledIn(head, test.variables);
  const runs = [first, ...tail.map((run) => filledIn(run, test.variables))];
  for (const run of runs) await waitOutCooldown(test, run);
  test.report('making fixtures');
  await makeMemories(test, first);
  await makeFixtures(test, step.trigger, first, existingItems);
  await prepareOlderItems(test, mergeResources(runs).searches);
  const readBack = await startReadBack(test, runs, first.expect);
  const actor = await prepareTrigger(test, step);
  await test.enableWorkflows(filesOfRuns(runs));

  const since = github.time() - CLOCK_SLACK;
  const earlier = test.runs.map((run) => run.id);
  const raised = await raise(test, step, actor, first);
  const dispatches = [raised];
  for (const run of overlap ? runs.slice(1) : []) {
    await clock.sleep(BETWEEN_DISPATCHES, signal);
    const trigger = test.variables.fill(run.trigger);
    dispatches.push(await raise(test, { ...step, trigger }, actor, run));
  }
  test.report('waiting for its run');

  // A batch also serves cleanup, so a test joins one only when it has nothing more to do.
  const joinsEarly = isLastStep && tail.length === 0 && hasPlainRecord(first);
  const rejections: CheckResult[] = [];
  let ownRun: Run | undefined;
  for (const [index, run] of runs.entries()) {
    const { inputs, runId, payload } = dispatches[index] ?? raised;
    const except = [...earlier, ...(overlap && ownRun ? [ownRun.id] : [])];
    const subject = run.chained ? await chainedSubject(test, run, readBack) : readBack.fixtures;
    const by = run.chained ? {} : { actor: actor.login, id: runId };
    const wanted = {
      ...wantedRunOf(run, since, subject, by.actor),
      id: by.id,
      except,
      oneOfSeveral: !!overlap,
    };
    test.expectRun(wanted);
    const finished = await (run.chained
      ? awaitChainedRun(test, run, wanted, readBack.runResults)
      : awaitOwnRun(test, run, wanted));
    await checkNoOtherLeader(test, finished.run, since);
    ownRun ??= finished.run;
    const facts = { ...factsOf(run, subject), inputs: run.chained ? {} : inputs };
    if (payload) facts.trigger = { ...facts.trigger, payload };
    if (run.expect.notActivated) {
      if (hasActivated(run.workflows[0], finished.jobs)) {
        checkWithinCooldown(test, run, finished.run);
      }
      rejections.push(...(await checkNotActivated(test, run, finished, readBack)));
      if (run.trigger.as && step.item) rejections.push(...checkOnlyOutsiderRejected(run, facts));
      continue;
    }
    const [workflow] = run.workflows;
    const context = contextOf(workflow, {
      ...facts,
      actor: by.actor ?? finished.run.actor,
      run: finished.run,
    });
    const artifacts = joinsEarly ? await test.joinBatch(finished.run) : [];
    for (const result of await followRun(test, run, {
      ...finished,
      workflow,
      context,
      artifacts,
    })) {
      if (run.chained) result.record.triggering = subject.triggering?.item;
      readBack.runResults.push(result);
    }
  }
  const values = { 'run-id': ownRun?.id, 'run-url': ownRun?.url };
  if (first.expect.notActivated) {
    await budget.charge(test.plan, test.runs);
    test.variables.set(id, values);
    return { checks: rejections };
  }
  for (const run of runs.slice(1)) await checkStartedOnce(test, run, since);
  // Before the slot is free, so that the next test knows what this one cost.
  await budget.charge(test.plan, test.runs);
  if (!joinsEarly) await (isLastStep ? test.joinBatch() : test.disableWorkflows());

  test.report('reading back');
  const checks = await checkOutputs(readBack, test.reader);
  if (overlap === 'in turn') checks.push(checkTurns(readBack.runResults));
  if (id !== undefined && !isLastStep && !checks.some(isFailure)) {
    test.variables.set(id, { ...values, ...(await nameCreatedItems(test, id, readBack)) });
  }
  return { checks, readBack };
}

/** Whether its run can start no other, costs nothing, and has no artifacts that a check looks for. */
function hasPlainRecord({ workflows: [workflow, worker] }: RunPlan): boolean {
  const uploads = workflow.outputs.some(({ type }) => outputType(type).readsArtifacts);
  return workflow.replays && !worker && !uploads;
}

function filledIn(run: RunPlan, variables: Variables): RunPlan {
  const expect = variables.fillMatchers(run.expect);
  const expecting = (workflow: PlannedWorkflow): PlannedWorkflow =>
    workflow.expect ? { ...workflow, expect } : workflow;
  const [own, ...workers] = run.workflows;
  return {
    ...run,
    trigger: variables.fill(run.trigger),
    items: variables.fill(run.items),
    expect,
    workflows: [expecting(own), ...workers.map(expecting)],
  };
}

/** Its `runResults` are filled in as the runs end. */
async function startReadBack(
  test: TestContext,
  runs: RunPlan[],
  expect: Expect,
): Promise<ReadBack> {
  const { plan, factory, runContext } = test;
  const resources = mergeResources(runs);
  const command = runs.find(({ trigger, chained }) => !chained && trigger.consumesLabel)?.trigger;
  const starters = runs.map(({ trigger }) => trigger.subject);
  return {
    repository: plan.repository,
    repositories: await Promise.all(
      Object.keys(plan.raises).map((one) => runContext.sandbox.repositories.requireSandbox(one)),
    ),
    // The run that raises `workflow_run` is our own doing, and can still be going.
    workflows: mergeWorkflows(runs).filter(({ file }) => !starters.includes(file)),
    releases: resources.releases,
    expect,
    labelCommand: command && { label: command.label ?? '', routed: command.routed },
    mayChangeOtherItems: resources.foreignChanges.length > 0,
    fixtures: factory.fixtures,
    baseline: await test.baselineFor(resources),
    bystanders: triggeredBy(plan, runContext.bystanders).map(({ file }) => file),
    runResults: [],
    attempts: expect.notActivated ? undefined : runContext.suite.guardrails.get(plan.name)?.run,
  };
}

/** What expressions can see of the event, now that its fixtures exist. */
function factsOf(run: RunPlan, subject: EventSubject): Omit<RunFacts, 'inputs'> {
  const { repository, vars, trigger } = run;
  const { triggering, triggeringPost } = trigger.on ? subject : {};
  const item = triggering?.item;
  return {
    repository,
    variables: vars,
    trigger,
    item: item && { ...item, draft: item.pull?.draft, branch: item.pull?.head },
    post: triggeringPost,
  };
}

/** Lets later steps refer to what the runs created. */
async function nameCreatedItems(
  test: TestContext,
  id: string,
  readBack: ReadBack,
): Promise<Mapping> {
  const values: Mapping = {};
  for (const [kind, item] of await createdItems(test, readBack)) {
    test.items.set(`${id}.${ITEM_KEYS[kind]}`, { fixture: { item, parts: [] }, isStale: true });
    values[ITEM_KEYS[kind]] = valuesOfItem(item);
  }
  return values;
}
