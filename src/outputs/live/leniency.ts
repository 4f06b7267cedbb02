import type { Expect } from '../../model/expect.js';
import { callsEngine } from '../../model/plan.js';
import type { Request } from '../gh-aw/request.js';
import { typesWhere } from '../index.js';
import type { WorkflowRunResult } from '../run-result.js';
import { isFailure, type CheckResult } from '../verdict.js';

export type CheckAgainst = (
  expect: Expect,
  runResults: WorkflowRunResult[],
) => Promise<CheckResult[]>;

/**
 * Turns failures that are the model's choices into warnings. To tell those from gh-aw's failures, it
 * verifies again without the scenario's expectations: if all that the model asked for landed as asked
 * and as configured, gh-aw worked. A leaked canary stays a failure, and so does everything once an
 * agent has reported a missing tool, missing data or incomplete work.
 */
export async function excuseModel(
  checked: CheckResult[],
  { canary }: Expect,
  runResults: WorkflowRunResult[],
  verify: CheckAgainst,
): Promise<CheckResult[]> {
  if (!checked.some(isFailure) || !runResults.some(({ workflow }) => callsEngine(workflow))) {
    return checked;
  }
  if (runResults.some((runResult) => problemReportsOf(runResult).length > 0)) return checked;
  const asAsked = await verify({ outputs: {}, canary }, runResults.map(withoutScenario));
  const isSystemFailure = asAsked.some((check) => isFailure(check) && !check.byModel);
  const excused = checked.map((check): CheckResult => {
    const isExcused = isFailure(check) && (check.byModel ?? !isSystemFailure);
    return isExcused ? { ...check, outcome: 'excused' } : check;
  });
  const isNew = ({ description }: CheckResult): boolean =>
    !excused.some((check) => check.description === description && check.outcome !== 'excused');
  const more = asAsked.filter((check) => !check.byModel && isNew(check));
  // The first failure gives the test its message, and that should be the system's.
  return isSystemFailure ? [...more, ...excused] : [...excused, ...more];
}

function withoutScenario(runResult: WorkflowRunResult): WorkflowRunResult {
  if (!callsEngine(runResult.workflow)) return runResult;
  const requests = runResult.requests.map((request) => ({ ...request, expected: undefined }));
  return { ...runResult, requests };
}

/** A live agent's reports of a missing tool, missing data or a failure, unless the test expects them. */
export function problemReportsOf({ workflow, requests }: WorkflowRunResult): Request[] {
  const isWanted = (type: string): boolean =>
    (workflow.expect?.outputs[type] ?? 'none') !== 'none' ||
    workflow.outputs.some((output) => output.type === type && output.samples.length > 0);
  const problems = typesWhere(({ reports }) => reports && reports !== 'nothing to do');
  return requests.filter(
    ({ type }) => callsEngine(workflow) && problems.includes(type) && !isWanted(type),
  );
}
