import { CONFIG_FILE } from '../suite/config.js';
import { demandsOf } from '../suite/demands.js';
import { decide, parseCondition, type Context } from '../suite/expressions.js';
import { sourcesOf, withWorkers, type Suite } from '../suite/suite.js';
import type { Workflow } from '../suite/workflow.js';
import { checkForeignChanges, requireRole, requireSecrets } from './access.js';
import { usableCandidates, type Candidate } from './candidates.js';
import type { Circumstances } from './circumstances.js';
import { contextOf } from './context.js';
import { describeChecks } from './describe.js';
import { Draft } from './draft.js';
import { exposureOf } from './exposure.js';
import { finalInputs, placeholdersFor, provisionalInputs } from './inputs.js';
import { actsOf, arrangeOutputs, type Act } from './outputs.js';
import { Untestable, type Plan } from './plan.js';
import { scriptOf } from './scripts.js';
import { tagOf } from './tag.js';
import { arrangeTrigger, checkHeardOnce, plannedEvent } from './trigger.js';
import { variablesFor } from './variables.js';

/** Pure. Throws `Untestable` with the reason to skip the test. */
export function derivePlan(suite: Suite, name: string, circumstances: Circumstances): Plan {
  const workflow = suite.workflows.get(name);
  if (!workflow) {
    throw new Untestable('Its frontmatter has no "on:", so nothing can start it. Add one.');
  }
  const { useSamples, locks, compile } = circumstances;
  const [, ...workers] = withWorkers(suite, name);
  const scripts: Plan['scripts'] = [
    scriptOf(suite, name, useSamples, locks?.get(name)),
    ...workers.map((worker) => scriptOf(suite, worker, useSamples, locks?.get(worker))),
  ];
  if (
    !compile &&
    scripts.flatMap((one) => sourcesOf(suite, one.name)).some((file) => suite.renamed.has(file))
  ) {
    throw new Untestable(
      `Its committed lock names a repository that ${CONFIG_FILE} renames. Run it without --no-compile.`,
    );
  }
  if (workflow.triggers.needsApproval) {
    throw new Untestable('It waits for a person\'s approval. Remove "manual-approval" to test it.');
  }

  const reasons: Untestable[] = [];
  for (const candidate of usableCandidates(workflow, circumstances)) {
    try {
      return planWith(candidate, { suite, workflow, scripts, circumstances });
    } catch (error) {
      if (!(error instanceof Untestable)) throw error;
      reasons.push(error);
    }
  }
  throw new Untestable(reasons[0]?.message);
}

interface Subject {
  suite: Suite;
  workflow: Workflow;
  scripts: Plan['scripts'];
  circumstances: Circumstances;
}

function planWith(
  candidate: Candidate,
  { suite, workflow, scripts, circumstances }: Subject,
): Plan {
  const { repository, actor = '‹you›', session, baseBranch } = circumstances;
  const [script] = scripts;
  const { name } = script;
  const tag = tagOf(session, name);
  const draft = new Draft(name, tag, repository);
  const conditions = workflow.conditions.map(parseCondition);
  const demands = conditions.flatMap((condition) => demandsOf(condition));
  const trigger = arrangeTrigger(draft, candidate, demands);

  const declared = scripts.flatMap(({ outputs }) => outputs);
  const variables = variablesFor(declared, circumstances.variables);
  const known = { repository, actor, variables, trigger };
  const contextWith = (inputs: Record<string, string>): Context =>
    contextOf(script, { ...known, inputs, ...plannedEvent(draft, trigger) });
  const actsWith = (inputs: Record<string, string>): Act[] =>
    actsOf(scripts, { script, context: contextWith(inputs), seesTrigger: true }, repository);

  // A first pass, with every input a placeholder, shows where each ends up.
  const uses = actsWith(placeholdersFor(script)).flatMap((act) => act.requests);
  const isDispatch = trigger.event === 'workflow_dispatch';
  const inputs = isDispatch ? provisionalInputs(script, uses, demands, draft) : {};
  const acts = actsWith(inputs);
  const checks = describeChecks(acts);
  for (const act of acts) arrangeOutputs(draft, act);
  trigger.inputs = finalInputs(script, inputs, draft);

  if (conditions.some((condition) => decide(condition, contextWith(inputs)) === false)) {
    throw new Untestable(
      `No ${trigger.event} event that we can raise meets its "if:" (${workflow.conditions.join(', ').trim()}).`,
    );
  }
  checkHeardOnce(draft, trigger, candidate, baseBranch);
  checkForeignChanges(draft, suite, circumstances);
  const locks = scripts.flatMap((one) => circumstances.locks?.get(one.name) ?? []);
  requireSecrets(draft, suite, scripts, locks);
  requireRole(draft, trigger, workflow.triggers.skipRoles, circumstances.locks?.get(name));

  const plan = { ...draft.arrangement, name, repository, tag, trigger, scripts, variables, checks };
  const requests = acts.flatMap((act) => act.requests);
  const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
  return { ...plan, exposure: exposureOf(plan, requests, locks, routedBy) };
}
