import type { Expect } from '../../model/expect.js';
import type { PlannedWorkflow } from '../../model/plan.js';
import type { ReleaseFixture } from '../../model/resources.js';
import type { Attempts } from '../../outputs/definition/limit.js';
import { OutputContext } from '../../outputs/evidence/context.js';
import { Evidence, type EvidenceScope, type Trace } from '../../outputs/evidence/evidence.js';
import { matchCreatedItems } from '../../outputs/expect/created.js';
import type { Expectation, Finding } from '../../outputs/expect/expectation.js';
import { isStaged, type Request } from '../../outputs/gh-aw/request.js';
import { outputType, outputTypeOf, REPORT_TYPES } from '../../outputs/index.js';
import { checkCanary } from '../../outputs/live/canary.js';
import { excuseModel, type CheckAgainst } from '../../outputs/live/leniency.js';
import { checkToolUse } from '../../outputs/live/tool-use.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { isFailure, failed, type CheckResult } from '../../outputs/verdict.js';
import { creditedToRun } from '../../outputs/verify/attribution.js';
import { finalExpectations } from '../../outputs/verify/final-state.js';
import { findUnexpected } from '../../outputs/verify/invariants.js';
import { checkLeftOut } from '../../outputs/verify/left-out.js';
import { reportedAsDone } from '../../outputs/verify/refusals.js';
import { describeWithheld } from '../../plan/checks.js';
import { SECOND, type Clock } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import { checkAgentOutput } from './agent-output.js';
import { checkGuardrails, checkRefused, withoutRefused } from './refused.js';
import { checkRunExpectations } from './run.js';
import { adviceOnBystanders, checkScenarioExpectations } from './scenario.js';
import { checkLabelCommand, strayWorkers } from './side-effects.js';

const CAUSES = { missing: 'output-missing', wrong: 'output-wrong' } as const;

/** What reading back starts from: what is expected, what was there before, and what ran. */
export interface ReadBack extends Pick<
  EvidenceScope,
  'repositories' | 'fixtures' | 'baseline' | 'bystanders'
> {
  /** The sandbox. */
  repository: string;
  /** All that the event could start, the first awaited one first. */
  workflows: Pick<PlannedWorkflow, 'name' | 'file'>[];
  releases: ReleaseFixture[];
  expect: Expect;
  /** Present if a run is to remove the label that started it. */
  labelCommand?: { label: string; routed: boolean };
  mayChangeOtherItems: boolean;
  runResults: WorkflowRunResult[];
  /** Those of guardrail tests. If it has calls, nothing else is checked. */
  attempts?: Attempts;
}

/** How to read. A running test has one, and so does the `verify` command. */
export interface Reader extends Pick<
  EvidenceScope,
  'github' | 'trackers' | 'undoLater' | 'shared'
> {
  clock: Clock;
  signal: AbortSignal;
  lenientModel: boolean;
  /** The runs were simulated, so their logs and artifacts are not whole. */
  rehearsal?: boolean;
}

export function evidenceOf(
  readBack: ReadBack,
  reader: Pick<Reader, 'github' | 'trackers' | 'undoLater' | 'shared'>,
  requests: Request[] = [],
): Evidence {
  const records = readBack.runResults.map(({ record }) => record);
  return new Evidence({ ...readBack, ...reader, records, requests }, outputType);
}

/** Reads every expected output back from GitHub, then looks for anything else that landed. */
export async function checkOutputs(
  readBack: ReadBack,
  reader: Reader,
  patience = 30 * SECOND,
): Promise<CheckResult[]> {
  const { github, clock, signal, lenientModel } = reader;
  const { runResults, attempts } = readBack;
  const polling = { clock, signal, every: 15 * SECOND, atMost: patience };
  const holds = (checked: CheckResult[]): boolean => !checked.some(isFailure);
  const own = runResults.find(({ workflow }) => !workflow.generated);
  if (own && attempts?.calls[0]) {
    const check = (): Promise<CheckResult[]> =>
      checkGuardrails(evidenceOf(readBack, reader, own.requests), own, attempts);
    return pollUntil(check, holds, polling);
  }
  const ofAgents = [
    ...runResults.map(withoutRefused).flatMap(checkAgentOutput),
    ...(await checkToolUse(github, readBack.expect, runResults)),
  ];
  const checkAgainst: CheckAgainst = async (expect, results) => {
    const due = results.map(withoutRefused);
    const requests = due.flatMap((result) => result.requests);
    const evidence = evidenceOf(readBack, reader, requests);
    const { checked, hasLanded } = await checkEffects(evidence, {
      ...readBack,
      expect,
      runResults: due,
    });
    const refused = await checkRefused(evidence, expect, results, hasLanded);
    return [...refused, ...ofAgents, ...checked];
  };
  const checkAll = async (): Promise<CheckResult[]> => {
    const checked = await checkAgainst(readBack.expect, runResults);
    return [
      ...(lenientModel
        ? await excuseModel(checked, readBack.expect, runResults, checkAgainst)
        : checked),
      ...(await checkRunExpectations(reader, readBack.expect, runResults)),
    ];
  };
  const isSettled = (checked: CheckResult[]): boolean =>
    holds(checked) || checked.some((check) => isFailure(check) && ofAgents.includes(check));
  // GitHub's lists can lag behind its writes, so a failure has to last before it counts.
  return pollUntil(checkAll, isSettled, polling);
}

async function checkEffects(
  evidence: Evidence,
  { repository, workflows, expect, labelCommand, mayChangeOtherItems, runResults }: ReadBack,
): Promise<{ checked: CheckResult[]; hasLanded: boolean }> {
  const contexts = runResults.flatMap(({ requests, record }) =>
    requests.map((request) => new OutputContext(evidence, request, outputTypeOf(request), record)),
  );
  await matchCreatedItems(
    evidence,
    contexts.filter(({ type }) => type.creates),
  );

  const checked: CheckResult[] = [];
  let hasLanded = false;
  for (const [context, expectations] of await finalExpectations(contexts)) {
    if (isStaged(context.request)) {
      checked.push(await checkStaged(context, expectations));
      continue;
    }
    const own = await checkOutput(context, expectations);
    hasLanded ||= own.some(({ outcome }) => outcome === 'proved');
    checked.push(...own);
  }

  const ofLabelCommand = labelCommand ? await checkLabelCommand(evidence, labelCommand) : [];
  checked.push(...(await checkScenarioExpectations(evidence, expect)));
  checked.push(...(await checkCanary(evidence, expect.canary)));
  checked.push(...ofLabelCommand);
  const unexpected = [
    ...(await findUnexpected(evidence, mayChangeOtherItems)),
    ...(await strayWorkers(evidence, repository, workflows.slice(1))),
    ...(await reportedAsDone(contexts)),
  ];
  checked.push(...(await checkLeftOut(contexts)), checkNothingElseLanded(evidence, unexpected));
  return { checked, hasLanded };
}

function checkNothingElseLanded(
  { scope: { bystanders = [] } }: Evidence,
  traces: Trace[],
): CheckResult {
  const description = 'Nothing else lands, and nothing lands twice';
  if (traces.length === 0) return { description, outcome: 'held' };
  const ours = traces.filter(({ isInDoubt }) => !isInDoubt);
  const shown = ours.length > 0 ? ours : traces;
  const found = shown.map((trace) => trace.description).join('\n');
  const check = { description, url: shown[0]?.url, found };
  if (ours.length > 0) return { ...check, ...failed('output-unexpected', found, 'nothing else') };
  const doubt = `${found}, by the run or by another workflow. ${adviceOnBystanders(bystanders)}`;
  return { ...check, outcome: 'unknown', found: doubt };
}

async function checkOutput(
  context: OutputContext,
  expectations: Expectation[],
): Promise<CheckResult[]> {
  const isAbsent = context.type.creates && !context.evidence.created.has(context.request);
  const findings: [Expectation, Finding][] = [];
  for (const expectation of isAbsent ? expectations.slice(0, 1) : expectations) {
    findings.push([expectation, await creditedToRun(context, await expectation.verify(context))]);
  }
  const isProved = findings.some(
    ([, { outcome }]) => outcome === 'proved' || outcome === 'recorded',
  );
  return findings.map(([{ description, expected }, { outcome, found, url, forbidden }]) => {
    const check = { description, expected, found, url, forbidden };
    if (outcome === 'held-before') return { ...check, outcome: isProved ? 'held' : 'unproved' };
    if (outcome === 'proved' || outcome === 'recorded') return { ...check, outcome };
    return { ...check, outcome: 'failed', cause: CAUSES[outcome] };
  });
}

/** That it was asked for is shown by the agent's output, which is checked apart. */
async function checkStaged(
  context: OutputContext,
  expectations: Expectation[],
): Promise<CheckResult> {
  const { request } = context;
  const description = describeWithheld(request);
  // A report has no effect that could be withheld: to make it is to land it.
  const isForbiddenReport = request.expected === 'none' && REPORT_TYPES.includes(request.type);
  for (const expectation of expectations) {
    const { outcome, found, url } = await expectation.verify(context);
    const hasLanded = outcome === 'proved' || (outcome === 'wrong' && !expectation.wrongWithoutIt);
    const failure = failed('output-unexpected', found ?? expectation.description, 'nothing');
    if (hasLanded || isForbiddenReport) return { description, url, ...failure };
  }
  return { description, outcome: 'proved' };
}
