import type { CompilerInfo, JudgedAssumption, Results } from '../model/results.js';
import { describeShard } from '../suite/select.js';
import { plural } from '../util/text.js';
import { unique } from '../util/values.js';
import { inline } from './markdown.js';
import { describeSpend, duration } from './text.js';

const COMPILERS: Record<CompilerInfo['kind'], string> = {
  release: 'gh-aw release',
  source: 'gh-aw built from source',
  binary: 'local gh-aw binary',
  'stand-in': 'the stand-in, not gh-aw',
  'committed-locks': 'none, the committed lock files',
};

export const REHEARSAL =
  'This is a rehearsal against an offline GitHub: nothing ran on the real one, and times are simulated.';

/** How a run or its shards were set up, as pairs of a label and plain text. */
export function runFactsOf(...records: Results[]): [string, string][] {
  const each = (read: (results: Results) => string | string[] | false | undefined): string =>
    unique(records.flatMap(read).filter(Boolean)).join(', ');
  const ran = records.filter(({ dryRun }) => !dryRun);
  const requests = ran.reduce((sum, { requests }) => sum + requests.total, 0);
  const { start, stop } = spanOf(ran);
  const facts: [string, string | false | undefined][] = [
    ['Sandbox', each(({ repository }) => repository)],
    ['Compiler', each(({ compiler }) => compiler && describeCompiler(compiler))],
    ['Agent', each(({ useSamples }) => (useSamples ? 'samples replayed' : 'live engine'))],
    ['Spent', describeSpend(records)],
    ['Handlers', each((record) => record.offline && !record.dryRun && describeHandlers(record))],
    ['Faults', each(({ faults }) => faults)],
    ['Shard', each(({ shard }) => shard && describeShard(shard))],
    ['Took', ran.length > 0 && `${duration(stop - start)}, ${plural(requests, 'request')}`],
  ];
  return facts.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

/** From the first start to the last end, in milliseconds since the epoch. */
export function spanOf(records: readonly Results[]): { start: number; stop: number } {
  if (records.length === 0) return { start: 0, stop: 0 };
  return {
    start: Math.min(...records.map(({ startedAt }) => Date.parse(startedAt))),
    stop: Math.max(...records.map(({ finishedAt }) => Date.parse(finishedAt))),
  };
}

export function renderRunFacts(results: Results): string {
  return runFactsOf(results)
    .map(([label, text]) => `- **${label}:** ${inline(text)}`)
    .join('\n');
}

/** A rehearsal reports none, because the offline GitHub says nothing about the real one. */
export function contradictions({ offline, assumptions }: Results): JudgedAssumption[] {
  return offline ? [] : assumptions.filter(({ status }) => status === 'contradicted');
}

function describeCompiler({ kind, ref, version }: CompilerInfo): string {
  const versions = unique([ref, version]).filter((name) => name !== undefined);
  return versions.length > 0 ? `${COMPILERS[kind]} (${versions.join(' = ')})` : COMPILERS[kind];
}

function describeHandlers({ runtime, tests }: Results): string {
  if (runtime === undefined) return "built-in, not gh-aw's own";
  const builtIn = tests
    .flatMap(({ handlers }) => handlers)
    .filter(({ handler }) => handler === 'built-in')
    .map(({ type }) => type);
  const own = `gh-aw's own, from ${runtime}`;
  if (builtIn.length === 0) return own;
  return `${own}; built-in for ${unique(builtIn).sort().join(', ')}`;
}

/** What the summary and the page show about a run besides its tests. The cells are plain text. */
export function runTablesOf(
  records: readonly Results[],
): { id: string; title: string; columns: string[]; rows: string[][] }[] {
  const leftovers = records
    .flatMap((record) => record.leftovers)
    .map(({ what, reason }) => [what, reason]);
  const assumptions = records
    .flatMap(contradictions)
    .map(({ id, belief = '', evidence = '' }) => [id, belief, evidence]);
  return [
    { id: 'leftovers', title: 'Left behind', columns: ['What', 'Why'], rows: leftovers },
    {
      id: 'assumptions',
      title: 'Contradicted assumptions',
      columns: ['Assumption', 'Believed', 'Seen'],
      rows: assumptions,
    },
  ];
}
