import type { Await, Plan, PlannedStep, StepHeading } from '../../model/plan.js';
import type { Check, TestResult } from '../../model/results.js';
import {
  isProof,
  sharesOf,
  verdictOf,
  isFailure,
  failed,
  type CheckResult,
  type Share,
  type Verdict,
} from '../../outputs/verdict.js';
import { withLabel } from '../../plan/steps/describe.js';
import type { Variables } from '../../suite/scenario/steps/variables.js';
import { textsOf, type Mapping } from '../../util/values.js';
import type { ReadBack } from '../checks/read-back.js';
import type { TestFailure } from '../failure.js';

export type StepsVerdict = Verdict &
  Partial<Pick<TestResult, 'evidence' | 'notes' | 'flaky'>> & {
    /** By the name of a guardrail test. */
    shares?: Map<string, Share>;
  };

export interface StepResult {
  checks: CheckResult[];
  /** Present if outputs were read back. */
  readBack?: ReadBack;
}

interface LogEntry extends StepResult {
  step?: PlannedStep;
  /** It kept the step from being checked at all. The one check stands for it. */
  failure?: TestFailure;
}

/** The last await of a test, if `verify` could read its outputs back again. */
export interface LastAwait extends Pick<Await, 'label' | 'position'> {
  readBack: ReadBack;
  /** What reading back found. */
  checks: Check[];
  /** The values that its `expect` may use. */
  variables?: Mapping;
  /** The test's verdict if this await passes, with the checks of the other steps. */
  otherSteps: Omit<Verdict, 'checks'> & { before: Check[]; after: Check[] };
}

/** The others are a command's output, the environment, or gone when the test ends. */
const STORED_VARIABLES = ['repository', 'branch', 'tag', 'offline', 'live'];

/** What has come of a test's steps so far, and the verdict that follows. */
export class StepLog {
  ranEveryStep = false;
  readonly #plan: Plan;
  readonly #entries: LogEntry[] = [];
  readonly #notes: string[] = [];

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  get failures(): CheckResult[] {
    return checksOf(this.#entries).filter(isFailure);
  }

  add(step: PlannedStep, result: StepResult): void {
    this.#entries.push({ step, ...result });
  }

  skip({ label = 'A step' }: StepHeading, reason: string): void {
    this.#notes.push(`${label} was skipped, because ${reason}.`);
  }

  fail(description: string, failure: TestFailure, step?: PlannedStep): void {
    const checks = [{ description, ...failed(failure.cause, failure.message) }];
    this.#entries.push({ step, failure, checks });
  }

  verdict(all = this.#entries): StepsVerdict {
    const entries = all.filter(({ step }) => step?.await?.guardrail === undefined);
    const checks = checksOf(entries);
    const verdict = { ...verdictOf(checks), notes: this.#notes, shares: sharesOf(checksOf(all)) };
    const broken = entries.find((entry) => entry.checks.some(isFailure));
    if (broken?.failure) {
      const { message, evidence } = broken.failure;
      const step = broken.checks[0]?.description ?? '';
      return { ...verdict, message: `${step}: ${message}`, evidence };
    }
    const isInDoubt = checks.some(({ outcome }) => outcome === 'unproved' || outcome === 'unknown');
    const reason = broken || isInDoubt ? undefined : this.#whyNoProof(entries);
    if (reason) {
      return { ...verdict, status: 'skipped', message: [reason, ...this.#notes].join(' ') };
    }
    return {
      ...verdict,
      flaky: verdict.status === 'passed' && checks.some(({ retried }) => retried),
    };
  }

  /** Only the last event's outputs can be read again, since each step changes what earlier ones left. */
  lastAwait(variables: Variables): LastAwait | undefined {
    const entries = this.#entries;
    const index = entries.findLastIndex(({ step }) => step?.operation.kind === 'trigger');
    const { step, readBack, checks = [] } = entries[index] ?? {};
    if (!step?.await || !readBack) return undefined;
    const passing: LogEntry = { step, checks: [{ description: '', outcome: 'proved' }] };
    const { status, cause, message } = this.verdict(entries.with(index, passing));
    const verdict =
      status === 'passed' && !this.ranEveryStep
        ? ({ status: 'skipped', message: 'Its later steps did not run. Run it again.' } as const)
        : { status, cause, message };
    const triggers = this.#plan.steps.filter(({ operation }) => operation.kind === 'trigger');
    const ids = triggers.flatMap((one) => textsOf([one.id, one.await?.id]));
    return {
      label: step.await.label,
      position: step.await.position,
      readBack,
      checks: verdictOf(checks.filter(({ retried }) => !retried)).checks,
      variables: this.#plan.variables && variables.pick([...STORED_VARIABLES, ...ids]),
      otherSteps: {
        ...verdict,
        before: verdictOf(checksOf(entries.slice(0, index))).checks,
        after: verdictOf(checksOf(entries.slice(index + 1))).checks,
      },
    };
  }

  #whyNoProof(entries: LogEntry[]): string | undefined {
    const awaits = entries.filter(({ step }) => step?.await && !step.isFinal);
    const idle = awaits.find(({ checks }) => !checks.some(isProof))?.step?.await?.label;
    if (idle) {
      return `${idle} proves nothing: all that it checks would hold without its run. To show that nothing lands, say "expect: none".`;
    }
    // A scenario that is about workflows does not pass on the checks that only surround them.
    const isProved = this.#plan.steps.some((step) => step.await && !step.isFinal)
      ? awaits.length > 0
      : checksOf(entries).some(({ outcome }) => outcome === 'proved');
    return isProved ? undefined : 'The steps that ran prove nothing.';
  }
}

/** Each names its step. A final step can fail a test, but cannot make it pass. */
function checksOf(entries: LogEntry[]): CheckResult[] {
  return entries.flatMap(({ step, checks, failure }) =>
    checks.map((check) => ({
      test: step?.await?.guardrail,
      ...check,
      description: withLabel(step && !failure ? (step.await ?? step) : {}, check.description),
      outcome: step?.isFinal && check.outcome === 'proved' ? 'held' : check.outcome,
    })),
  );
}
