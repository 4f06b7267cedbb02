import { planWith, type Attempt } from '../plan/attempt.js';
import { usableCandidates, type Candidate } from '../plan/candidates.js';
import type { Circumstances } from '../plan/circumstances.js';
import { attempt } from '../plan/derive.js';
import { Untestable } from '../plan/plan.js';
import { scriptsOf } from '../plan/scripts.js';
import type { Given } from '../scenario/given.js';
import { originalOf, type Suite } from '../suite/suite.js';
import type { Test } from '../suite/tests.js';
import type { Workflow } from '../suite/workflow.js';
import { happeningsOf, objectionTo, triggerOf, waysToHear, type Happening } from './happenings.js';
import type { Part } from './program.js';

/** One awaited workflow, with a test that has its step's `expect`, `given`, `inputs` and `as`. */
export interface Role {
  suite: Suite;
  circumstances: Circumstances;
  test: Test;
  workflow: Workflow;
  tag: string;
}

type Option = Attempt & Pick<Part, 'link'>;

export function planDispatched(role: Role): Part {
  const ways = usableCandidates(role.workflow, role.circumstances).filter(
    ({ event }) => event === 'workflow_dispatch',
  );
  const options = ways.map((candidate) => attempt(() => planAs(candidate, role)));
  return choose(options, role, 'has no workflow_dispatch in its "on:"');
}

/**
 * Plans a workflow that the step's happening starts, or else one of the `earlier` runs. A dispatch
 * is no happening, since it reaches one workflow only.
 */
export function planStarted(role: Role, happening: Happening | undefined, earlier: Part[]): Part {
  const { test, workflow, circumstances } = role;
  const scripts = test.expect.notActivated ? [] : earlier.flatMap(({ plan }) => plan.scripts);
  const happenings = [
    ...(happening ? [happening] : []),
    ...scripts.flatMap((script) => happeningsOf(script, happening?.kind)),
  ];
  const options = happenings.flatMap((one) => {
    const ways = attempt(() => waysToHear(workflow, one, circumstances));
    if (ways instanceof Untestable) return [ways];
    return ways
      .filter(({ called }) => !(called && one.link))
      .map((candidate) => attempt(() => planHeard(candidate, one, role)));
  });
  const followsRuns = workflow.triggers.events.workflow_run && !circumstances.onBranch;
  if (followsRuns && scripts.length > 0) {
    const candidate = { event: 'workflow_run', action: 'completed', routed: false };
    options.unshift(attempt(() => ({ ...planAs(candidate, withoutStep(role)), link: {} })));
  }

  const { event, action } = happening ? triggerOf(happening) : {};
  const sources = [
    event && `${event}.${action ?? ''}`,
    scripts.length > 0 && 'anything that the workflows before it in the list do',
  ];
  return choose(
    options,
    role,
    `does not listen to ${sources.filter(Boolean).join(', or to ') || 'the dispatch of another'}`,
  );
}

function planHeard(candidate: Candidate, happening: Happening, own: Role): Option {
  const { text, label, link } = happening;
  const role = link ? withoutStep(own) : own;
  const given: Given = { ...(link?.created ? {} : own.test.given), comment: text, label };
  const planned = planAs(candidate, { ...role, test: { ...role.test, given } });
  const objection = objectionTo(happening, candidate, role.workflow) ?? planned.objection;
  return { ...planned, objection, link };
}

function planAs(candidate: Candidate, role: Role): Attempt {
  const { suite, circumstances, workflow, tag } = role;
  // A generated caller is named after its test, and one test may need several.
  const name = candidate.called
    ? `${role.test.name}${tag.replace(/^\w+/, '')}-${workflow.name}`
    : role.test.name;
  const test = { ...role.test, name };
  const scripts = scriptsOf(suite, workflow.name, circumstances, test.expect);
  if (workflow.triggers.needsApproval) {
    throw new Untestable('It waits for a person\'s approval. Remove "manual-approval" to test it.');
  }
  return planWith(candidate, { suite, test, workflow, scripts, circumstances, tag });
}

function withoutStep(role: Role): Role {
  return { ...role, test: { ...role.test, as: undefined, given: {}, inputs: {} } };
}

/** A scenario says that the workflow starts. If it no longer does, that is a failure and no skip. */
function choose(options: (Option | Untestable)[], role: Role, deafness: string): Part {
  const name = originalOf(role.suite, role.workflow.name);
  const planned = options.filter((one): one is Option => !(one instanceof Untestable));
  const best = planned.find(({ objection }) => !objection) ?? planned[0];
  if (!best) {
    const [reason] = options;
    throw new Untestable(
      reason instanceof Untestable ? `${name}: ${reason.message}` : `${name} ${deafness}.`,
    );
  }
  const { plan, link, objection } = best;
  if (!objection || (!plan.activates && !plan.trigger.as)) return { plan, link };
  const effect = plan.activates ? 'will not activate' : 'would turn anybody away, outsider or not';
  const warning = `${name} ${effect}. ${objection}`;
  return { plan: { ...plan, warnings: [warning, ...plan.warnings] }, link };
}
