import { Untestable, type Await, type RunPlan } from '../../model/plan.js';
import type { Gate, GuardrailRun } from '../../suite/guardrails.js';
import { readExpect } from '../../suite/scenario/expect.js';
import { withoutFork } from '../../suite/scenario/given.js';
import type { Test } from '../../suite/tests.js';
import { MINUTE } from '../../util/clock.js';
import { LOGINS } from '../plan-run.js';
import type { Replan } from './repeats.js';

type Awaiting = Omit<Await, 'existingItems'>;

const FORBIDDEN = 'The forbidden run';

/** Undefined unless the test is a guardrail test whose run has a gate. */
export function awaitsOfGuardrail(
  guardrails: GuardrailRun | undefined,
  test: Test,
  run: RunPlan,
  replan: Replan,
): Awaiting[] | undefined {
  const [guardrail, { gate, scenario } = {}] =
    [...(guardrails?.oversteps ?? [])].find(([, one]) => one.gate) ?? [];
  if (!gate) return undefined;
  if (guardrail === test.name) return awaitsAtGate(gate, test, run, replan);
  const changes = { as: scenario?.as, expect: readExpect(scenario?.expect) };
  const refused = replan({}, `${run.tag}-2`, changes);
  checkOnlyGateRefuses(refused);
  if (JSON.stringify(refused.prerequisites).includes(LOGINS.outsider)) {
    throw new Untestable('What only the outsider needs could have the other tests skipped.');
  }
  return [{ label: FORBIDDEN, guardrail, runs: [refused] }, { runs: [run] }];
}

function checkOnlyGateRefuses({ rejection }: RunPlan): void {
  if (rejection) throw new Untestable(`It would be turned away anyway. ${rejection}`);
}

/** The run that must be turned away, and one before or after it that must not. */
function awaitsAtGate(
  { log, control, window, permitted }: Gate,
  test: Test,
  run: RunPlan,
  replan: Replan,
): Awaiting[] {
  const { tag } = run;
  checkOnlyGateRefuses(run);
  const logs = log && { pre_activation: { matches: `(?i)##\\[warning\\].*(${log})` } };
  const refused = replan(logs ? { logs } : {}, tag);
  if (!control) return [{ runs: [refused] }];

  const given = withoutFork(test.given) ?? {};
  const admitted = replan({}, `${tag}-2`, { ...permitted, given });
  // A window counts from a run's start, and a cooldown from its end, so these leave a margin.
  if (window) [admitted.cooldown, refused.cooldown] = [window + 5 * MINUTE, window / 2];
  const awaits: Awaiting[] = [
    { label: 'The permitted run', runs: [admitted] },
    { label: FORBIDDEN, runs: [refused] },
  ];
  return control === 'before' ? awaits : awaits.toReversed();
}
