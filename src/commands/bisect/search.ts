import { groupBy } from '../../util/group-by.js';

/**
 * How often each neighbour must agree, the first run included. A test that fails at random with
 * probability p gets a culprit with probability at most p^8 (1-p)^5: once in 49,000 for a third,
 * and never more than once in 5,700.
 */
export const CONFIRMATIONS = { bad: 8, good: 5 };
/** A neighbour may give no verdict this often, as in an outage, and still be confirmed. */
const MOST_UNKNOWN = 2;
/** The bad neighbour comes first, because it is the likelier to expose a flaky test. */
const SIDES = ['bad', 'good'] as const;

/** `bad` is the failure of the bad end. Any other failure is `unknown`. */
export type Verdict = 'good' | 'bad' | 'unknown';

/** One run of some tests at a commit. Commits are numbered from the good end, which is 0. */
export interface Probe {
  at: number;
  tests: string[];
  isRepeat: boolean;
}

export interface Observation extends Omit<Probe, 'tests'> {
  verdicts: ReadonlyMap<string, Verdict>;
}

export interface Search {
  /** The number of the bad end. */
  last: number;
  /** These are cheaper to test, so they come first. */
  releases: ReadonlySet<number>;
  /** These will probably give no verdict, so they come last. */
  suspects?: ReadonlySet<number>;
  /** The later commit that reverts a commit, if there is one. */
  revertOf?: (at: number) => number | undefined;
  tests: readonly string[];
  observations: readonly Observation[];
  /** What a rehearsal has found and confirmed, which is tried first. */
  hints?: ReadonlyMap<string, Span>;
}

export type Finding =
  /** It has a single culprit if the two ends of `span` are neighbours. */
  | { kind: 'found'; span: Span }
  /** `at` is the end that is not as it was said to be, or where the test changed its verdict. */
  | { kind: 'passes' | 'fails' | 'untestable' | 'flaky'; at: number }
  | { kind: 'open'; span: Span; wants: (lanes: number) => Omit<Probe, 'tests'>[] };

/** One test's verdicts at each commit, in the order in which they came. */
type Seen = ReadonlyMap<number, Verdict[]>;

/** A test passes at `good` and fails at `bad`. */
export interface Span {
  good: number;
  bad: number;
}

export function findingOf(search: Search, test: string): Finding {
  const { last, hints, revertOf } = search;
  const seen = verdictsOf(search, test);
  const where = (verdict: Verdict): number[] =>
    [...seen].filter(([, all]) => all.includes(verdict)).map(([at]) => at);
  const flaky = where('good').find((at) => where('bad').includes(at));
  if (flaky !== undefined) return { kind: 'flaky', at: flaky };
  const good = Math.max(0, ...where('good'));
  const span = { good, bad: Math.min(last, ...where('bad').filter((at) => at > good)) };
  return (
    checkEnd(seen, span, last, 'bad') ??
    checkHint(seen, span, hints?.get(test)) ??
    checkEnd(seen, span, 0, 'good') ??
    narrow(seen, span, search) ??
    checkRevert(seen, span, revertOf?.(span.bad)) ??
    confirm(seen, span)
  );
}

function checkEnd(seen: Seen, span: Span, at: number, wanted: Verdict): Finding | undefined {
  const verdict = seen.get(at)?.[0];
  if (!verdict) return open(span, () => [at]);
  if (verdict === wanted) return undefined;
  return { kind: ({ good: 'passes', bad: 'fails', unknown: 'untestable' } as const)[verdict], at };
}

function checkHint(seen: Seen, span: Span, hint: Span | undefined): Finding | undefined {
  if (!hint) return undefined;
  const untried = SIDES.map((side) => hint[side]).filter((at) => !seen.has(at));
  if (untried.length > 0) return open(span, () => untried);
  const holds = isSingle(hint) && SIDES.every((side) => seen.get(hint[side])?.[0] === side);
  return holds ? { kind: 'found', span: hint } : undefined;
}

function narrow(seen: Seen, span: Span, { releases, suspects }: Search): Finding | undefined {
  const { good, bad } = span;
  const inside = Array.from({ length: bad - good - 1 }, (_, index) => good + 1 + index);
  const untried = inside.filter((at) => !seen.has(at));
  if (untried.length === 0) return undefined;
  const downloads = untried.filter((at) => releases.has(at));
  if (downloads.length > 0) return open(span, (lanes) => releasePoints(downloads, span, lanes));
  const sound = untried.filter((at) => !suspects?.has(at));
  const candidates = new Set(sound.length > 0 ? sound : untried);
  const avoided = inside.filter((at) => !candidates.has(at));
  return open(span, (lanes) => splitPoints([...candidates], avoided, lanes));
}

/** If the test passes at the revert, the fault came back later, and the search goes on from there. */
function checkRevert(seen: Seen, span: Span, revert: number | undefined): Finding | undefined {
  return revert === undefined || seen.has(revert) ? undefined : open(span, () => [revert]);
}

function confirm(seen: Seen, span: Span): Finding {
  const repeats: number[] = [];
  for (const side of SIDES) {
    const all = seen.get(span[side]) ?? [];
    const agreed = all.filter((verdict) => verdict === side).length;
    if (all.length - agreed > MOST_UNKNOWN) return { kind: 'flaky', at: span[side] };
    const missing = Math.max(CONFIRMATIONS[side] - agreed, 0);
    repeats.push(...Array.from({ length: missing }, () => span[side]));
  }
  return repeats.length > 0 ? open(span, () => repeats, true) : { kind: 'found', span };
}

function open(span: Span, commits: (lanes: number) => number[], isRepeat = false): Finding {
  return { kind: 'open', span, wants: (lanes) => commits(lanes).map((at) => ({ at, isRepeat })) };
}

export function isSingle({ good, bad }: Span): boolean {
  return bad - good === 1;
}

function verdictsOf({ observations }: Search, test: string): Seen {
  const own = observations.flatMap(({ at, verdicts }) => {
    const verdict = verdicts.get(test);
    return verdict ? { at, verdict } : [];
  });
  return new Map(
    [...groupBy(own, ({ at }) => at)].map(([at, all]) => [at, all.map(({ verdict }) => verdict)]),
  );
}

/** Releases are unevenly spaced, so it takes those that cut the commits into the most equal parts. */
function releasePoints(releases: readonly number[], { good, bad }: Span, lanes: number): number[] {
  const left = [...releases];
  return Array.from({ length: lanes }).flatMap((_, lane) => {
    const cut = good + ((bad - good) * (lane + 1)) / (lanes + 1);
    return left.sort((one, other) => Math.abs(one - cut) - Math.abs(other - cut)).splice(0, 1);
  });
}

/** The candidates that cut the rest into equal parts. `avoided` are commits that give no verdict. */
function splitPoints(
  candidates: readonly number[],
  avoided: readonly number[],
  lanes: number,
): number[] {
  if (lanes === 1) return midpoint(candidates, avoided);
  const step = (candidates.length + 1) / (lanes + 1);
  const indexes = Array.from({ length: lanes }, (_, lane) => Math.ceil((lane + 1) * step) - 1);
  return candidates.filter((_, index) => lanes >= candidates.length || indexes.includes(index));
}

/**
 * Commits that do not build come in runs, so it keeps twice as far from them with each that it meets.
 * It leaves the middle only as far as adds no probe to the worst case.
 */
function midpoint(candidates: readonly number[], avoided: readonly number[]): number[] {
  const { length } = candidates;
  const largestSide = 2 ** Math.floor(Math.log2(length)) - 1;
  const farEnough = 2 ** (avoided.length - 1);
  return candidates
    .map((at, index) => ({
      at,
      side: Math.max(index, length - 1 - index),
      distance: Math.min(farEnough, ...avoided.map((other) => Math.abs(at - other))),
    }))
    .filter(({ side }) => side <= largestSide)
    .sort((one, other) => other.distance - one.distance || one.side - other.side)
    .slice(0, 1)
    .map(({ at }) => at);
}
