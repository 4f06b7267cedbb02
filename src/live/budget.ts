import type { GitHub } from '../github/client.js';
import type { Run } from '../github/runs.js';
import type { Plan } from '../plan/plan.js';
import type { Results, TestResult, Usage } from '../report/results.js';
import { readUsage, sumUsage } from './usage.js';

/** The least that a test is taken to have cost, if its runs do not say. */
const ASSUMED_COST_USD = 1;

/** What the engines have cost so far, and whether another test may start. */
export class Budget {
  readonly #github: GitHub;
  readonly #limitUsd: number;
  readonly #charged = new Set<number>();
  readonly #byTest = new Map<string, Usage>();

  constructor(github: GitHub, limitUsd: number) {
    this.#github = github;
    this.#limitUsd = limitUsd;
  }

  /** Counts each of these finished runs, once. */
  async charge({ name, scripts }: Plan, runs: Run[]): Promise<void> {
    for (const run of runs.filter(({ id }) => !this.#charged.has(id))) {
      this.#charged.add(run.id);
      for (const usage of await readUsage(this.#github, run, scripts)) {
        const before = this.#byTest.get(name);
        this.#byTest.set(name, before ? sumUsage([before, usage]) : usage);
      }
    }
  }

  /** Over all of its attempts. */
  usageOf(test: string): Usage | undefined {
    return this.#byTest.get(test);
  }

  /** Says why no more tests may start. */
  objection(): string | undefined {
    const usages = [...this.#byTest.values()];
    const assumed = Math.max(ASSUMED_COST_USD, ...usages.map(({ costUsd = 0 }) => costUsd));
    const unknown = usages.filter(isUnknown).length;
    const spent = totalCost(usages.filter((usage) => !isUnknown(usage))) + unknown * assumed;
    if (spent < this.#limitUsd) return undefined;
    const basis =
      unknown > 0 ? `, counting $${assumed.toFixed(2)} for each test of unknown cost` : '';
    return `The budget of $${this.#limitUsd} is used up: $${spent.toFixed(2)} is spent${basis}. Raise max-cost-usd, or select fewer tests.`;
  }
}

export function spendOf(tests: TestResult[]): Results['spend'] {
  const usages = tests.flatMap(({ usage }) => usage ?? []);
  if (usages.length === 0) return undefined;
  return { costUsd: totalCost(usages), unknown: usages.filter(isUnknown).length };
}

function isUnknown({ costUsd, costIsPartial = false }: Usage): boolean {
  return costUsd === undefined || costIsPartial;
}

function totalCost(usages: Usage[]): number {
  return sumUsage(usages).costUsd ?? 0;
}
