import { OUTPUT_TYPES, outputType } from '../outputs/index.js';
import { OWN_ISSUE_LABEL } from '../outputs/markers.js';
import { CONFIG_FILE } from '../suite/config.js';
import { demandsOf } from '../suite/demands.js';
import { decide, parseCondition } from '../suite/expressions.js';
import type { Lock } from '../suite/lock.js';
import { matchesGlob } from '../suite/select.js';
import { sourcesOf, withWorkers, type Suite } from '../suite/suite.js';
import { unique } from '../suite/values.js';
import type { Workflow } from '../suite/workflow.js';
import { candidatesOf, runsFromDefaultBranch, type Candidate } from './candidates.js';
import { contextOf } from './context.js';
import { Draft } from './draft.js';
import { exposureOf } from './exposure.js';
import { finalInputs, placeholdersFor, provisionalInputs } from './inputs.js';
import { actsOf, arrangeOutputs, isStaged, type Act } from './outputs.js';
import { Untestable, type Plan } from './plan.js';
import { scriptOf } from './scripts.js';
import { tagOf } from './tag.js';
import { arrangeTrigger, checkHeardOnce, plannedEvent } from './trigger.js';
import { variablesFor } from './variables.js';

/** What a plan depends on besides the suite. What is absent is not known yet, as in a dry run. */
export interface Circumstances {
  repository: string;
  selfHosted: boolean;
  /** Makes the tags of one run differ from those of any other. */
  session: string;
  useSamples: boolean;
  compile: boolean;
  dispatchOnly: boolean;
  onBranch: boolean;
  /** The branch that is published to. */
  baseBranch?: string;
  actor?: string;
  variables?: Record<string, string>;
  locks?: Map<string, Lock>;
}

/** Pure. Throws `Untestable` with the reason to skip the test. */
export function derivePlan(suite: Suite, name: string, circumstances: Circumstances): Plan {
  const workflow = suite.workflows.get(name);
  if (!workflow)
    throw new Untestable('Its frontmatter has no "on:", so nothing can start it. Add one.');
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

function usableCandidates(
  workflow: Workflow,
  { dispatchOnly, onBranch }: Circumstances,
): Candidate[] {
  const all = candidatesOf(workflow.triggers);
  const usable = all.filter(
    (candidate) =>
      (!dispatchOnly || candidate.event === 'workflow_dispatch') &&
      !(onBranch && runsFromDefaultBranch(candidate)),
  );
  if (usable.length > 0) return usable;
  const events = unique(all.map(({ event }) => event)).join(', ');
  if (all.length === 0) {
    const listened = Object.keys(workflow.triggers.events).join(', ') || 'nothing';
    throw new Untestable(
      `It listens to ${listened}, in a way that we cannot raise. Add workflow_dispatch to its "on:".`,
    );
  }
  throw new Untestable(
    dispatchOnly
      ? `It is started by ${events}, and only dispatched workflows were asked for.`
      : `GitHub runs ${events} from the default branch, not from the one published to. Run it without --branch.`,
  );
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
  const { repository, actor = '‹you›', locks, session } = circumstances;
  const [script] = scripts;
  const tag = tagOf(session, script.name);
  const draft = new Draft(script.name, tag, repository);
  const conditions = workflow.conditions.map(parseCondition);
  const demands = conditions.flatMap((condition) => demandsOf(condition));
  const trigger = arrangeTrigger(draft, candidate, demands);

  const variables = variablesFor(
    scripts.flatMap(({ outputs }) => outputs),
    circumstances.variables,
  );
  const contextWith = (inputs: Record<string, string>): Act['context'] =>
    contextOf(script, {
      repository,
      actor,
      variables,
      trigger,
      inputs,
      ...plannedEvent(draft, trigger),
    });
  const actsWith = (inputs: Record<string, string>): Act[] =>
    actsOf(scripts, { script, context: contextWith(inputs), seesTrigger: true }, repository);
  const inputs =
    trigger.event === 'workflow_dispatch'
      ? provisionalInputs(
          script,
          actsWith(placeholdersFor(script)).flatMap((act) => act.requests),
          demands,
          draft,
        )
      : {};
  const acts = actsWith(inputs);
  const checks = describeChecks(acts);
  acts.forEach((act) => arrangeOutputs(draft, act));
  trigger.inputs = finalInputs(script, inputs, draft);

  if (conditions.some((condition) => decide(condition, contextWith(inputs)) === false)) {
    throw new Untestable(
      `No ${trigger.event} event that we can raise meets its "if:" (${workflow.conditions.join(', ').trim()}).`,
    );
  }
  checkHeardOnce(draft, trigger, candidate, circumstances.baseBranch);
  checkForeignChanges(draft, suite, circumstances);
  const ownLocks = scripts.flatMap(({ name }) => locks?.get(name) ?? []);
  arrangeAccess(draft, {
    suite,
    scripts,
    locks: ownLocks,
    gated: trigger.event !== 'workflow_dispatch',
  });

  const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
  const plan = {
    ...draft.arrangement,
    name: script.name,
    repository,
    tag,
    trigger,
    scripts,
    variables,
    checks,
  };
  return {
    ...plan,
    exposure: exposureOf(
      plan,
      acts.flatMap((act) => act.requests),
      ownLocks,
      routedBy,
    ),
  };
}

function describeChecks(acts: Act[]): string[] {
  const checks = acts.flatMap(({ script, requests }) => {
    if (script.agentic && !script.replays) {
      const types = script.outputs.filter(
        ({ type, settings }) => type in OUTPUT_TYPES || settings.custom,
      );
      return types.map(
        ({ type }) => `Any ${type.replaceAll('_', '-')} that the engine asks for lands`,
      );
    }
    return requests.flatMap((request) =>
      isStaged(request)
        ? [`The staged ${request.type.replaceAll('_', '-')} is asked for, and does not land`]
        : outputType(request.type)
            .expect(request)
            .map(({ description }) => description),
    );
  });
  if (checks.length > 0) return checks;
  throw new Untestable(
    acts.some(({ requests }) => requests.length > 0)
      ? 'Its settings filter out all that its samples ask for, so a run would prove nothing.'
      : 'It has no samples, so a run would prove nothing. Add "samples:" to a safe output, or run it with --live.',
  );
}

function checkForeignChanges(draft: Draft, { config }: Suite, { selfHosted }: Circumstances): void {
  const [setting] = draft.arrangement.foreignChanges;
  if (!setting || !selfHosted) return;
  if (config['allow-foreign-changes'].some((glob) => matchesGlob(draft.test, glob))) return;
  throw new Untestable(
    `With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${CONFIG_FILE}.`,
  );
}

function arrangeAccess(
  draft: Draft,
  {
    suite,
    scripts,
    locks,
    gated,
  }: Pick<Subject, 'suite' | 'scripts'> & { locks: Lock[]; gated: boolean },
): void {
  const secrets = [
    ...scripts.flatMap(({ name }) => suite.workflows.get(name)?.secrets ?? []),
    ...locks.flatMap(({ validatedSecrets }) => validatedSecrets),
  ];
  secrets.forEach((names) => draft.require({ kind: 'secret', anyOf: names }));
  const anyOf = gated ? (locks[0]?.roles ?? []) : [];
  const noneOf = suite.workflows.get(draft.test)?.triggers.skipRoles ?? [];
  if (anyOf.length + noneOf.length > 0) draft.require({ kind: 'role', anyOf, noneOf });
  // Any run can make gh-aw open an issue of its own, under this label.
  draft.touch(draft.sandbox, 'report');
  draft.addNamed('label', { repository: draft.sandbox, name: OWN_ISSUE_LABEL, createdByRun: true });
}
