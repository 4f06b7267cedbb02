import type { GuardrailResult, TestResult } from '../model/results.js';
import type { Share } from '../outputs/verdict.js';
import { describeOverstep } from '../plan/checks.js';
import type { Guardrail } from '../suite/guardrails.js';

export type Outcome = Partial<TestResult> & Pick<TestResult, 'status'>;

/** One guardrail test's result, out of that of its run. Without a share, it ends as the run did. */
export function guardrailResult(guardrail: Guardrail, ofRun: Outcome, share?: Share): Outcome {
  const { test, workflow, output, limit, name, run } = guardrail;
  const overstep = run?.oversteps.get(name);
  const { layer = overstep?.layer, ...verdict } = share ?? {};
  const result = { ...ofRun, ...(share && { cause: undefined, message: undefined }), ...verdict };
  if (result.status === 'planned' && overstep?.calls[0]) {
    result.checks = describeOverstep(overstep).map((description) => ({
      description,
      status: 'planned',
    }));
  }
  // The run that a gate turned away is no part of the others' proof.
  if (share && !overstep?.gate) {
    result.runs = result.runs?.filter(({ url }) => share.checks.some((one) => one.url === url));
  }
  if (share && result.status !== 'failed') result.evidence = undefined;
  if (overstep?.compilerError) {
    const note = `The compiler refused its sample: ${overstep.compilerError}`;
    result.notes = [note, ...(result.notes ?? [])];
  }
  const held = result.status === 'passed' ? layer : undefined;
  return {
    ...result,
    guardrail: { test, workflow, output, limit, verdict: verdictOf(result), layer: held },
  };
}

function verdictOf({ status, cause }: Outcome): GuardrailResult['verdict'] {
  if (cause === 'guardrail-broken') return 'broken';
  if (status === 'passed') return 'held';
  if (status === 'skipped') return 'not-testable';
  return status === 'planned' ? undefined : 'unproven';
}
