import type { Observation } from './observations.js';
import type { Route } from './routes.js';

export interface Assumption {
  belief: string;
  ifFalse: string;
  /** Called once for each run. Absent if a run cannot check the assumption. */
  watch?: (verdicts: Verdicts) => [route: string, listener: Listener][];
}

export type Listener = (seen: Observation) => unknown;

/** How a listener reports on its assumption. The evidence is one short sentence. */
export interface Verdicts {
  confirm: (evidence: string) => void;
  contradict: (evidence: string) => void;
  decide: (holds: boolean, evidence: string) => void;
}

/** By route. `any` gets every exchange. One that throws on odd data is ignored. */
type Listeners<State> = Partial<
  Record<Route | 'any', (seen: Observation, check: NoInfer<State> & Verdicts) => unknown>
>;

/** An assumption that listeners check. Each run gives them a new copy of `state` to share. */
export function checked<State extends object>(
  row: Omit<Assumption, 'watch'> & { state?: State } & Listeners<State>,
): Assumption {
  const { belief, ifFalse, state = {} as State, ...listeners } = row;
  const watch: Assumption['watch'] = (verdicts) => {
    const check = { ...structuredClone(state), ...verdicts };
    return Object.entries(listeners).map(([route, listen]) => [
      route,
      (seen) => listen(seen, check),
    ]);
  };
  return { belief, ifFalse, watch };
}

export function seconds(milliseconds: number): string {
  return `${Math.round(milliseconds / 1000)} s`;
}
