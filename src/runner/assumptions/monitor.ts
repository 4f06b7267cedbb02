import type { Exchange } from '../../github/exchange.js';
import type { JudgedAssumption } from '../../model/results.js';
import type { Assumption, Listener } from './assumption.js';
import { ExchangeReader, partsOf, type Observation } from './observations.js';
import type { Route } from './routes.js';

const LONGEST_EVIDENCE = 300;
const OFFLINE = 'Seen offline, which says nothing about GitHub: ';

/** Checks the assumptions against a run's HTTP exchanges. It never throws into the run. */
export class AssumptionMonitor {
  readonly #reader = new ExchangeReader();
  readonly #findings = new Map<string, JudgedAssumption>();
  readonly #listeners = new Map<string | undefined, Listener[]>();

  constructor(assumptions: Record<string, Assumption>, { offline }: { offline: boolean }) {
    for (const [id, { belief, watch }] of Object.entries(assumptions)) {
      const decide = (holds: boolean, seen: string): void => {
        // A contradiction overrides a confirmation. Otherwise the first evidence is kept.
        const status = this.#findings.get(id)?.status;
        if (status === 'contradicted' || (holds && status === 'confirmed')) return;
        const evidence = (offline ? OFFLINE : '') + seen.slice(0, LONGEST_EVIDENCE);
        this.#findings.set(
          id,
          holds
            ? { id, status: 'confirmed', ...(!offline && { evidence }) }
            : { id, belief, status: 'contradicted', evidence },
        );
      };
      const confirm = (evidence: string): void => decide(true, evidence);
      const contradict = (evidence: string): void => decide(false, evidence);
      for (const [route, listener] of watch?.({ confirm, contradict, decide }) ?? []) {
        this.#listeners.set(route, [...(this.#listeners.get(route) ?? []), listener]);
      }
    }
  }

  observe(exchange: Exchange): void {
    ignoringErrors(() => {
      const seen = this.#reader.read(exchange);
      this.#notify('any', seen);
      this.#notify(seen.route, seen);
      for (const part of partsOf(seen)) this.#notify(seen.route, part);
    });
  }

  /** It leaves out those that are unverified. */
  findings(): JudgedAssumption[] {
    return [...this.#findings.values()].sort((one, other) => one.id.localeCompare(other.id));
  }

  #notify(route: Route | 'any' | undefined, seen: Observation): void {
    for (const listener of this.#listeners.get(route) ?? []) ignoringErrors(() => listener(seen));
  }
}

function ignoringErrors(work: () => void): void {
  try {
    work();
  } catch {
    // A reply of an unexpected shape is not evidence either way.
  }
}
