import type { Host } from '../model/host.js';
import type { Plan } from '../model/plan.js';
import { bareResult, RESULTS_VERSION, type Results, type TestResult } from '../model/results.js';
import { spendOf } from '../outputs/live/budget.js';
import { describeFixtures, describeSteps } from '../plan/describe.js';
import { sharingRunWith } from '../suite/guardrails.js';
import type { Suite } from '../suite/suite.js';
import { testOf } from '../suite/tests.js';
import { messageOf } from '../util/errors.js';
import { redact } from '../util/redact.js';
import { guardrailResult, type Outcome } from './guardrail-results.js';
import type { StepsVerdict } from './steps/log.js';

type Heading = Omit<Results, 'startedAt' | 'finishedAt' | 'tests' | 'aborted' | 'assumptions'>;

interface RecorderOptions {
  suite: Suite;
  tests: string[];
  host: Host;
  secrets: string[];
  assumptions?: () => Results['assumptions'];
  /** Gets the record whenever a test has ended, so that a killed run leaves a true one behind. */
  save?: (results: () => Results) => void;
}

const UNFINISHED = 'The run was stopped before it had finished.';

/** The results record while it is being filled in. */
export class ResultsRecorder {
  readonly heading: Heading;
  /** What was found before a test ran, and changes its result. By the test's name. */
  readonly amendments = new Map<string, (test: TestResult) => TestResult>();
  readonly #options: RecorderOptions;
  readonly #startedAt: number;
  readonly #tests = new Map<string, TestResult>();

  constructor(heading: Omit<Heading, 'version' | 'leftovers'>, options: RecorderOptions) {
    this.heading = { version: RESULTS_VERSION, ...heading, leftovers: [] };
    this.#options = options;
    this.#startedAt = options.host.clock.now();
    options.host.progress.selected(options.tests);
  }

  /** The tests that have no result yet. */
  open(): string[] {
    return this.#options.tests.filter((name) => !this.#tests.has(name));
  }

  /** The result of a guardrail test ends all that share its run, each by its own share of the checks. */
  record(
    name: string,
    { shares, ...result }: Outcome & Pick<StepsVerdict, 'shares'>,
    plan?: Plan,
  ): void {
    const { guardrails } = this.#options.suite;
    for (const one of sharingRunWith(guardrails, name)) {
      const guardrail = guardrails.get(one);
      if (!guardrail) this.#add(one, result, plan);
      else if (!this.#tests.has(one)) {
        this.#add(one, guardrailResult(guardrail, result, shares?.get(one)), plan);
      }
    }
  }

  #add(name: string, result: Outcome, plan?: Plan): void {
    const planned = plan && { fixtures: describeFixtures(plan), trigger: describeSteps(plan) };
    const given = { ...blank(name, this.#options), ...planned, ...result };
    const test = this.#redacted(this.amendments.get(name)?.(given) ?? given);
    if (plan?.warnings.length) test.warnings = [...plan.warnings, ...(test.warnings ?? [])];
    this.#tests.set(name, test);
    this.#options.host.progress.finished(test);
  }

  checkpoint(): void {
    try {
      this.#options.save?.(() => this.#unfinished());
    } catch (error) {
      this.#options.host.progress.detail(messageOf(error));
    }
  }

  results(aborted?: string): Results {
    const { tests, host, assumptions } = this.#options;
    return this.#redacted({
      ...this.heading,
      assumptions: assumptions?.() ?? [],
      startedAt: new Date(this.#startedAt).toISOString(),
      finishedAt: new Date(host.clock.now()).toISOString(),
      aborted,
      spend: spendOf([...this.#tests.values()]),
      tests: tests.map(
        (name) =>
          this.#tests.get(name) ?? {
            ...blank(name, this.#options),
            message: 'It did not get to finish.',
          },
      ),
    });
  }

  #unfinished(): Results {
    const results = this.results(UNFINISHED);
    // If this record is the last, nobody knows what the tests that are open went on to cost.
    const open = results.useSamples ? 0 : this.open().length;
    const { costUsd = 0, unknown = 0 } = results.spend ?? {};
    return open > 0 ? { ...results, spend: { costUsd, unknown: unknown + open } } : results;
  }

  #redacted<T>(value: T): T {
    return JSON.parse(redact(JSON.stringify(value), this.#options.secrets)) as T;
  }
}

function blank(name: string, { suite }: RecorderOptions): TestResult {
  const guardrail = suite.guardrails.get(name);
  return {
    ...(guardrail && guardrailResult(guardrail, { status: 'aborted' })),
    ...bareResult({ name, file: testOf(suite, name).file, status: 'aborted' }),
  };
}
