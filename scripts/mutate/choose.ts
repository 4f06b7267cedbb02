import { groupBy } from '../../src/util/group-by.js';

/** A place this many lines from the mutant counts half. */
const NEAR = 60;
/** What a place still counts once a chosen trial has reached it. */
const ALREADY_REACHED = 0.2;

/**
 * Chooses the trials for a mutant, among those that it would change. The best takes paths near the
 * mutant that few others take, and that those chosen before it do not.
 */
export function chooserOf<T extends { reached: ReadonlySet<string> }>(
  trials: readonly T[],
): (id: string, count: number, isFirst: (trial: T) => boolean) => T[] {
  const all = groupBy(
    trials.flatMap((trial) => [...trial.reached].map((id) => ({ id, trial }))),
    ({ id }) => id,
  );
  return (id, count, isFirst) => {
    const { file, line } = placeOf(id);
    const weights = new Map<string, number>();
    for (const [other, reachers] of all) {
      const place = placeOf(other);
      if (place.file !== file) continue;
      const rarity = Math.log(1 + trials.length / reachers.length);
      weights.set(other, rarity / (1 + Math.abs(place.line - line) / NEAR));
    }
    const worth = ({ reached }: T): number =>
      [...weights].reduce((sum, [other, weight]) => sum + (reached.has(other) ? weight : 0), 0);

    const left = new Set(all.get(id)?.map(({ trial }) => trial));
    return Array.from({ length: Math.min(count, left.size) }, () => {
      const best =
        [...left].find(isFirst) ??
        [...left].reduce((one, other) => (worth(other) > worth(one) ? other : one));
      left.delete(best);
      for (const [other, weight] of weights) {
        if (best.reached.has(other)) weights.set(other, weight * ALREADY_REACHED);
      }
      return best;
    });
  };
}

function placeOf(id: string): { file?: string; line: number } {
  const [file, line] = id.split(':');
  return { file, line: Number(line) };
}
