import type { PlannedWorkflow } from '../../model/plan.js';
import type { Request } from '../gh-aw/request.js';
import { has } from '../gh-aw/versions.js';
import { outputType, reportsFailure, toolKey } from '../index.js';

/** A job that gh-aw fails because of what the agent asks for. */
export interface DerivedFailure {
  job: string;
  /** Completes "The run fails, because". */
  reason: string;
  /** An error that the job logs if it fails for this reason. */
  error: RegExp;
  /** If not, this version of gh-aw may just as well let the job succeed. */
  isCertain: boolean;
  /** The failure is all that a sample is expected to cause. */
  isProof?: boolean;
}

/** How gh-aw ends a run whose output has a `report_incomplete`, be it the agent's or its own. */
export const INCOMPLETE = { job: 'conclusion', error: /not complete (the|its) task/ };

export function derivedFailures(
  { agentic, replays, version }: Pick<PlannedWorkflow, 'agentic' | 'replays' | 'version'>,
  requests: Request[],
): DerivedFailure[] {
  if (!agentic) return [];
  // A call that gh-aw refuses is a test only as a sample. From an engine it is a mistake.
  const refused = requests.flatMap((request): DerivedFailure[] => {
    const refusal = replays ? outputType(request.type).refusal?.(request) : undefined;
    return refusal ? [{ ...refusal, job: 'safe_outputs', isCertain: true, isProof: true }] : [];
  });
  const failing = (reason: string, fails: boolean | undefined): DerivedFailure[] =>
    fails === false ? refused : [...refused, { ...INCOMPLETE, reason, isCertain: fails === true }];

  const report = requests.find(reportsFailure);
  if (report) {
    return failing(
      `the agent asks for ${toolKey(report.type)}`,
      has(version, 'incompleteRunFails'),
    );
  }
  if (requests.some(({ type }) => outputType(type).reports !== 'something missing')) return refused;
  const reason = requests.length > 0 ? 'only reports something missing' : 'asks for nothing';
  return failing(`the agent ${reason}`, has(version, 'emptyRunFails'));
}

export function describeFailure({ reason }: DerivedFailure): string {
  return `The run fails, because ${reason}`;
}
