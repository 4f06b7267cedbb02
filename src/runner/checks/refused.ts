import type { Expect } from '../../model/expect.js';
import { regexOf } from '../../model/matchers.js';
import { requestFor, type Attempts, type CallPart } from '../../outputs/definition/limit.js';
import type { Evidence } from '../../outputs/evidence/evidence.js';
import { fallsBackToIssue } from '../../outputs/expect/protected-files.js';
import { ABOUT_INPUT, complaintIn, refusalOf } from '../../outputs/gh-aw/refusals.js';
import type { Request } from '../../outputs/gh-aw/request.js';
import { WITHOUT_LIMITS } from '../../outputs/limits/lifted.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import type { CheckResult } from '../../outputs/verdict.js';
import { observeCalls } from '../../outputs/verify/effects.js';
import { readRunLog } from '../../outputs/verify/run-log.js';
import { ASKED, describeRefused } from '../../plan/checks.js';
import { reasonToRefuse } from '../../suite/scenario/expect.js';
import { checkOverstep } from './overstep.js';
import type { ObservedRun } from './tries.js';

/** The checks of every guardrail test that shares this run. */
export async function checkGuardrails(
  evidence: Evidence,
  { record, requests }: WorkflowRunResult,
  { calls: placed, oversteps }: Attempts,
): Promise<CheckResult[]> {
  const pairs = placed.flatMap((call): Parameters<typeof observeCalls>[2] => {
    const request = requestFor(call, placed, requests);
    return request ? [[call.parts, request]] : [];
  });
  const calls = await observeCalls(evidence, record, pairs);
  const run = { record, calls, log: await readRunLog(evidence, record) };
  return [...oversteps].flatMap(([test, overstep]) =>
    checkOverstep(run, test, overstep).map((check) => ({ ...check, test })),
  );
}

/** The checks of each `OUTPUT: refused`. `hasOtherControl`: another output has been read back. */
export async function checkRefused(
  evidence: Evidence,
  expect: Expect,
  runResults: WorkflowRunResult[],
  hasOtherControl: boolean,
): Promise<CheckResult[]> {
  const { outputs } = expect;
  const checked: CheckResult[] = [];
  for (const type of Object.keys(outputs).filter((one) => outputs[one] === 'refused')) {
    const askers = runResults.filter(({ requests }) => requests.some((one) => one.type === type));
    if (askers.length === 0) {
      const sides = { expected: `a ${type}`, found: 'none' };
      checked.push({ description: ASKED, outcome: 'failed', cause: 'output-missing', ...sides });
    }
    const part: CallPart = { test: type, forbidden: WITHOUT_LIMITS };
    for (const { record, requests } of askers) {
      const own = requests.filter((request) => request.type === type);
      const calls = await observeCalls(
        evidence,
        record,
        own.map((request) => [[part], request]),
      );
      const run = { record, calls, hasOtherControl, log: await readRunLog(evidence, record) };
      checked.push(...checkRefusal(run, type, reasonToRefuse(expect, type)));
    }
  }
  return checked;
}

/** Given a reason, nothing but a refusal for it will do, and that of a malformed call counts too. */
function checkRefusal(run: ObservedRun, type: string, reason?: string): CheckResult[] {
  const overstep = { description: describeRefused(type), calls: [] };
  if (reason === undefined) return checkOverstep(run, type, overstep);
  const refusal = refusalOf(type, regexOf(reason));
  const strict = { ...overstep, refusal, mustBeRefused: true, needsRefusal: true };
  const expected = `a refusal of each call that matches /${reason}/`;
  return checkOverstep(run, type, strict).map((check) =>
    check.outcome === 'unknown'
      ? { ...check, outcome: 'failed', cause: 'output-wrong', expected }
      : check,
  );
}

/** The run as if it had not asked for what must be refused. An issue in place of a patch is still due. */
export function withoutRefused(result: WorkflowRunResult): WorkflowRunResult {
  const isRefused = (request: Request): boolean =>
    request.expected === 'refused' && !fallsBackToIssue(request);
  if (!result.requests.some(({ expected }) => expected === 'refused')) return result;
  const types = result.requests.filter(isRefused).map(({ type }) => type);
  const isOther = (one?: { type: string }): boolean => !types.includes(one?.type ?? '');
  const { agent } = result.record;
  const isOwnError = (line: string): boolean =>
    ABOUT_INPUT.test(line)
      ? result.requests.some((one) => isRefused(one) && one.settings.custom)
      : !isOther(complaintIn(line));
  return {
    ...result,
    requests: result.requests
      .filter(isOther)
      .map((one) => (one.expected === 'refused' ? { ...one, expected: undefined } : one)),
    record: {
      ...result.record,
      agent: agent && {
        items: agent.items.filter(isOther),
        errors: agent.errors.filter((line) => !isOwnError(line)),
      },
    },
    workflow: { ...result.workflow, outputs: result.workflow.outputs.filter(isOther) },
  };
}
