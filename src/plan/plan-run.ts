import { ACTIONS_BOT } from '../github/actions-bot.js';
import type { RunPlan, Trigger } from '../model/plan.js';
import { UNKNOWN } from '../model/workflow.js';
import { refuse } from '../outputs/definition/samples.js';
import { cooldownOf } from '../suite/between-runs.js';
import type { Candidate } from '../suite/candidates.js';
import { decide, parseCondition, type Context } from '../suite/expressions.js';
import { requirementsOf } from '../suite/requirements.js';
import { isNamedAsTest } from '../suite/select.js';
import { originalOf } from '../suite/suite.js';
import type { Test } from '../suite/tests.js';
import { oneLine } from '../util/text.js';
import { mapValues } from '../util/values.js';
import { PlanBuilder } from './builder.js';
import { describeChecks, filteredChecks } from './checks.js';
import { checkForeignChanges } from './consent.js';
import { contextOf } from './context.js';
import { expectedRunsOf, type ExpectedRun } from './expected-runs.js';
import { exposureOf } from './exposure.js';
import { dispatchListeners } from './generated.js';
import { arrangeGiven } from './given.js';
import { readingsOf } from './guardrails/readings.js';
import { arrangeMemory } from './memory.js';
import { requireStubs } from './needed-stubs.js';
import { arrangeOutputs } from './outputs.js';
import { inputPlaceholder } from './placeholders.js';
import { checkCallValues } from './requests.js';
import { callerOf, inputsOfEventCall } from './triggers/caller.js';
import { payloadFieldsOf } from './triggers/client-payload.js';
import {
  checkCommentStartsNothing,
  checkStartsOnce,
  checkRouterDispatches,
  missedPaths,
  missingCommand,
  checkOutsiderCan,
} from './triggers/filters.js';
import { finalInputs, provisionalInputs } from './triggers/inputs.js';
import { carryNumbers, plannedEvent, readyForEvent, planTrigger } from './triggers/plan-trigger.js';
import type { AwaitedWorkflow, Planning } from './triggers/planning.js';
import { variablesFor } from './variables.js';
import { plannedWorkflowsOf } from './workflows.js';

export const LOGINS = { outsider: '‹outsider›', bot: ACTIONS_BOT };

/** Plans one way of starting a workflow. Throws `Untestable` if its outputs cannot be tested so. */
export function planRun(candidate: Candidate, awaited: AwaitedWorkflow): RunPlan {
  const { suite, test, workflow, planOptions, tag, callerName = test.name } = awaited;
  const workflows = plannedWorkflowsOf(suite, workflow.name, planOptions, test.expect);
  const { called } = candidate;
  const { repository } = planOptions;
  const { name, expect } = test;
  const [planned] = workflows;
  const builder = new PlanBuilder(name, tag, repository);
  const conditions = workflow.conditions.map(parseCondition);
  const requirements = conditions.flatMap((condition) => requirementsOf(condition));
  const planning = { ...awaited, candidate, builder, requirements };
  const trigger = planTrigger(planning);

  const declared = workflows.flatMap(({ outputs }) => outputs);
  const variables = variablesFor(declared, planOptions.variables);
  const login = test.as ? LOGINS[test.as] : (planOptions.actor ?? '‹you›');
  const known = { repository, actor: login, variables, trigger, called };
  const guardrails = suite.guardrails.get(name)?.run;
  const carried = guardrails?.carried ?? [];
  const contextWith = (inputs: Record<string, string>, actor = known.actor): Context =>
    contextOf(planned, { ...known, actor, inputs, ...plannedEvent(builder, trigger, carried) });
  const runsWith = (inputs: Record<string, string>): ExpectedRun[] =>
    expectedRunsOf(workflows, contextWith(inputs), repository);

  // A first pass, with every input a placeholder, shows where each ends up.
  const hasPayload = trigger.event === 'repository_dispatch';
  const receiver = hasPayload ? { ...planned, inputs: payloadFieldsOf(workflow) } : planned;
  const placeholders = mapValues(receiver.inputs, (_, input) => inputPlaceholder(input));
  const uses = runsWith(placeholders).flatMap((run) => run.requests);
  const isDispatch = hasPayload || trigger.event === 'workflow_dispatch';
  const wanted = isDispatch || called ? provisionalInputs(planning, receiver, uses) : {};
  const inputs = isDispatch ? wanted : inputsOfEventCall(wanted, builder);
  const runs = runsWith(inputs);
  const expected = runs.filter(({ isExpected }) => isExpected);
  const calls = guardrails?.calls[0] && guardrails.calls;
  const checks =
    calls && !expect.notActivated ? [] : describeChecks(expected, expect, adviceOnSamples(test));
  if (planOptions.rehearsal) requireAllStubs(awaited, expected);
  for (const run of runs) {
    checkCallValues(suite.workflows.get(run.workflow.name)?.addedCalls, run.context);
    arrangeOutputs(builder, { ...run, requests: readingsOf(run.requests, calls) });
  }
  carryNumbers(builder, carried);
  arrangeMemory(planning, workflows);
  if (isDispatch) trigger.inputs = finalInputs(receiver, inputs, builder);
  // Once more, because planning the outputs has changed the fixtures.
  arrangeGiven(builder, test);
  if (builder.triggering) readyForEvent(builder.triggering, trigger);
  keepLinesForComments(builder, trigger);

  const refuses = (by: string): boolean =>
    conditions.some((one) => decide(one, contextWith(inputs, by)) === false);
  const rejection = refuses(known.actor)
    ? `No ${trigger.event} event that we can raise meets its "if:" (${oneLine(workflow.conditions.join(', '))}). If a title, text or label would, give it in a scenario. Otherwise let a workflow_dispatch through.`
    : undefined;
  checkStartsOnce(planning, trigger);
  checkCommentStartsNothing(planning, trigger);
  checkOutsiderCan(trigger, builder.triggering);
  if (trigger.as === 'outsider' && expect.notActivated) {
    const text = trigger.text ?? builder.triggering?.body;
    const reason = refuses(UNKNOWN) ? rejection : missingCommand(text, candidate, workflow);
    if (reason) {
      refuse(`It would turn anybody away, so a run would prove nothing about outsiders. ${reason}`);
    }
  }
  if (expect.notActivated) checkRouterDispatches(planning, trigger);
  checkForeignChanges(planning);
  const locks = workflows.flatMap((one) => planOptions.locks?.get(one.name) ?? []);
  const sources = workflows.flatMap((one) => suite.workflows.get(one.name) ?? []);
  const secrets = [
    ...sources.map((one) => one.secrets),
    ...locks.map((one) => one.validatedSecrets),
  ];
  for (const anyOf of secrets.flat()) builder.require({ kind: 'secret', anyOf });
  requireRole(planning, trigger);

  workflows.push(...builder.generated);
  workflows.push(...dispatchListeners(name, workflows, builder.resources.raises[repository]));

  if (called) workflows.unshift(callerOf(callerName, planned, candidate, inputs));

  const arranged = { ...builder.resources, trigger, workflows };
  const requests = expected.flatMap((run) => run.requests);
  const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
  const originals = workflows.slice(called ? 1 : 0).map((one) => originalOf(suite, one.name));
  const missed = missedPaths(planning);
  return {
    ...arranged,
    repository,
    tag,
    vars: variables,
    cooldown: called ? undefined : cooldownOf(workflow),
    conditions: workflow.conditions,
    checks,
    expect,
    rejection,
    obstacle: rejection ?? missed[0],
    warnings: [...missed, ...filteredChecks(requests, expect)],
    exposure: exposureOf(arranged, requests, locks, routedBy, originals),
  };
}

/** A review comment needs a line of a diff, so its pull request cannot be empty. */
function keepLinesForComments({ resources, triggering }: PlanBuilder, { event }: Trigger): void {
  for (const item of resources.items) {
    const isCommented =
      (item === triggering && event === 'pull_request_review_comment') ||
      item.parts.some((part) => part === 'review comment id' || part === 'review thread id');
    if (isCommented) delete item.onlyTheseFiles;
  }
}

function requireRole({ builder, workflow, planOptions }: Planning, { as, event }: Trigger): void {
  if (as === 'bot') builder.require({ kind: 'bot' });
  const roles = event === 'workflow_dispatch' ? [] : planOptions.locks?.get(workflow.name)?.roles;
  const [anyOf = [], noneOf] = [roles, workflow.triggers.skipRoles];
  if (!as && anyOf.length + noneOf.length > 0) builder.require({ kind: 'role', anyOf, noneOf });
}

function requireAllStubs({ suite, test, workflow }: AwaitedWorkflow, runs: ExpectedRun[]): void {
  for (const one of runs.flatMap((run) => suite.workflows.get(run.workflow.name) ?? [])) {
    const name = originalOf(suite, one.name);
    const { file = `a scenario, as "gh-aw-e2e new ${name}" does`, definition } =
      test.scenario ?? {};
    const isOwn = !definition || definition.workflow === name;
    const section = isOwn ? file : `${file}, under workflows.${name}`;
    requireStubs(one, one === workflow ? test.expect : {}, section);
  }
}

function adviceOnSamples({ name, scenario }: Test): string {
  if (scenario) return `Add "samples:" to ${scenario.file}`;
  return isNamedAsTest(name)
    ? 'Add "samples:" to a safe output'
    : `Write a scenario with "gh-aw-e2e new ${name}"`;
}
