import { groupBy } from '../../src/util/group-by.js';
import { chooserOf } from './choose.js';
import type { Rehearsed, Request } from './rehearse.js';

export interface Outcome {
  id: string;
  /** The test that passes without the mutant and fails with it. */
  caughtBy?: string;
  /** Only a guardrail test caught it. */
  needsGuardrails?: boolean;
  /** How many trials it would change, and in how many of them it was switched on. */
  reached: number;
  tried: number;
}

/** Passing tests that share their workflow runs, and so can only try one mutant between them. */
interface Trial {
  names: string[];
  /** All tests in those runs, failing ones too. Without one, the copy could get another name. */
  filters: string[];
  isGuardrail: boolean;
  workflows: string[];
  reached: Set<string>;
}

interface Pending {
  outcome: Outcome;
  /** Those that it has yet to be tried in, best first. */
  trials: Trial[];
}

/**
 * Runs each mutant against the plain tests that it would change, and then, if it survives, against
 * the guardrail tests. It gets `tries` of each kind at most, which can only lower the score.
 */
export function measure(
  ids: readonly string[],
  baseline: readonly Rehearsed[],
  { tries, first }: { tries: number; first?: ReadonlyMap<string, string> },
  rehearse: (request: Request) => Rehearsed[],
): Outcome[] {
  const trials = trialsOf(baseline);
  const outcomes = ids.map((id): Outcome => ({
    id,
    reached: trials.filter(({ reached }) => reached.has(id)).length,
    tried: 0,
  }));
  for (const guardrails of [false, true]) {
    const choose = chooserOf(trials.filter(({ isGuardrail }) => isGuardrail === guardrails));
    const all = outcomes.map((outcome) => ({
      outcome,
      trials: choose(outcome.id, tries, ({ names }) =>
        names.includes(first?.get(outcome.id) ?? ''),
      ),
    }));
    for (let round = nextRound(all); round.size > 0; round = nextRound(all)) {
      const filters = [...round.keys()].flatMap((trial) => trial.filters);
      const active = [...round].flatMap(([{ workflows }, { id }]) =>
        workflows.map((workflow) => [workflow, id] as const),
      );
      judge(round, rehearse({ filters, guardrails, active: Object.fromEntries(active) }));
    }
  }
  return outcomes;
}

function trialsOf(baseline: readonly Rehearsed[]): Trial[] {
  const passed = baseline.filter(({ status }) => status === 'passed');
  return [...groupBy(passed, ({ runs }) => runs.map(({ id }) => id).join()).values()].map(
    (tests) => ({
      names: tests.map(({ name }) => name),
      filters: baseline
        .filter(({ runs }) => runs.some((run) => tests[0].runs.some(({ id }) => id === run.id)))
        .map(({ name }) => name),
      isGuardrail: tests.every(({ guardrail }) => guardrail),
      workflows: [...tests[0].workflows],
      reached: tests[0].reached,
    }),
  );
}

/** Takes trials with no workflow in common, so that one rehearsal tries many mutants. */
function nextRound(all: readonly Pending[]): Map<Trial, Outcome> {
  const round = new Map<Trial, Outcome>();
  const taken = new Set<string>();
  const alive = all
    .filter(({ outcome }) => !outcome.caughtBy)
    .sort((one, other) => one.trials.length - other.trials.length);
  for (const pending of alive) {
    // Most mutants are caught in two tries. One that was not is likely to need them all.
    const wanted = pending.outcome.tried < 2 ? 1 : Infinity;
    let given = 0;
    for (const trial of pending.trials) {
      if (given === wanted || trial.workflows.some((workflow) => taken.has(workflow))) continue;
      for (const workflow of trial.workflows) taken.add(workflow);
      round.set(trial, pending.outcome);
      given++;
    }
    pending.trials = pending.trials.filter((trial) => round.get(trial) !== pending.outcome);
  }
  return round;
}

function judge(round: Map<Trial, Outcome>, tests: readonly Rehearsed[]): void {
  for (const [{ names, isGuardrail }, outcome] of round) {
    const failed = tests.find(({ name, status }) => names.includes(name) && status === 'failed');
    outcome.tried++;
    if (failed) Object.assign(outcome, { caughtBy: failed.name, needsGuardrails: isGuardrail });
  }
}
