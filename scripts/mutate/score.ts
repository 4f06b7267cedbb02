import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { groupBy } from '../../src/util/group-by.js';
import type { Mutant } from './instrument.js';
import type { Outcome } from './measure.js';
import type { Rehearsed } from './rehearse.js';

/** Both are by kind. A mutant that is excluded needs a reason of its own. */
const labelsSchema = z.strictObject({
  digest: z.string(),
  excluded: z.record(z.string(), z.record(z.string(), z.string().min(1))),
  counted: z.record(z.string(), z.array(z.string())),
  /** By the name of a test. */
  first: z.record(z.string(), z.array(z.string())).default({}),
});

export interface Label {
  kind: string;
  /** It changes no effect and no refusal, so it is not part of the score. */
  isExcluded: boolean;
}

/** Labels name lines, so another version of gh-aw has none. */
function readFiles(digest: string): z.infer<typeof labelsSchema>[] {
  const folder = new URL('labels/', import.meta.url);
  return readdirSync(folder)
    .map((name) => labelsSchema.parse(parse(readFileSync(new URL(name, folder), 'utf8'))))
    .filter((labels) => labels.digest === digest);
}

/** The test to try first, for a mutant that changes many tests and shows in few. */
export function readFirstTries(digest: string): Map<string, string> {
  return new Map(
    readFiles(digest)
      .flatMap(({ first }) => Object.entries(first))
      .flatMap(([test, lists]) => lists.flatMap(idsIn).map((id) => [id, test] as const)),
  );
}

export function readLabels(digest: string): Map<string, Label> {
  const files = readFiles(digest);
  const labelled = (lists: string[], label: Label): [string, Label][] =>
    lists.flatMap(idsIn).map((id) => [id, label]);
  return new Map(
    files.flatMap(({ counted, excluded }) => [
      ...Object.entries(counted).flatMap(([kind, lists]) =>
        labelled(lists, { kind, isExcluded: false }),
      ),
      ...Object.entries(excluded).flatMap(([kind, reasons]) =>
        labelled(Object.keys(reasons), { kind, isExcluded: true }),
      ),
    ]),
  );
}

/** In `file:1:2:true 3:4`, the second is of the same file, and is both `true` and `false`. */
function idsIn(list: string): string[] {
  const file = list.slice(0, list.indexOf(':') + 1);
  return list
    .slice(file.length)
    .split(/\s+/)
    .flatMap((place) => (/\d$/.test(place) ? [`${place}:true`, `${place}:false`] : place))
    .map((place) => file + place);
}

/** A mutant that is caught counts whatever its label says, and a survivor without one counts too. */
export function describeScore(outcomes: readonly Outcome[], labels: Map<string, Label>): string[] {
  const isExcluded = ({ id }: Outcome): boolean => labels.get(id)?.isExcluded === true;
  const caught = outcomes.filter(({ caughtBy }) => caughtBy);
  const plain = caught.filter(({ needsGuardrails }) => !needsGuardrails);
  const alive = outcomes.filter(({ caughtBy }) => !caughtBy).sort(byPlace);
  const [excluded, survivors] = [alive.filter(isExcluded), alive.filter((one) => !isExcluded(one))];
  const share = (part: readonly Outcome[], whole: number): string =>
    `${part.length} of ${whole} (${Math.floor((100 * part.length) / Math.max(whole, 1))}%)`;
  const counted = outcomes.length - excluded.length;
  const byKind = (some: readonly Outcome[]): [string, Outcome[]][] => [
    ...groupBy(some, ({ id }) => labels.get(id)?.kind ?? 'no label'),
  ];
  return [
    ...byKind(survivors).flatMap(([kind, own]) => [
      `Survived, ${kind}: ${own.length}`,
      ...own.map(({ id, reached, tried }) =>
        reached > 0 ? `  ${id}, tried ${tried} of ${reached}` : `  ${id}, which changes no test`,
      ),
    ]),
    ...byKind(excluded).map(([kind, own]) => `Excluded by a label, ${kind}: ${own.length}`),
    ...caught
      .filter(({ id }) => labels.has(id))
      .map(({ id }) => `${id} is caught, so remove its label.`),
    '',
    `Caught with --guardrails:     ${share(caught, counted)}`,
    `Caught without:               ${share(plain, counted)}`,
    `With them, and no exclusions: ${share(caught, outcomes.length)}`,
  ];
}

/** The mutants that change no value in a passing test, and so are sure to survive. */
export function listUnreached(
  mutants: readonly Mutant[],
  baseline: readonly Rehearsed[],
  labels: Map<string, Label>,
): string[] {
  const passed = baseline.filter(({ status }) => status === 'passed');
  const counted = mutants.filter(({ id }) => !labels.get(id)?.isExcluded);
  const unreached = counted.filter(({ id }) => !passed.some(({ reached }) => reached.has(id)));
  return [
    ...unreached.map(({ id, text }) => `${id}  ${text.slice(0, 100)}`),
    `${unreached.length} of ${counted.length} that no label excludes change no passing test.`,
  ];
}

function byPlace(one: Outcome, other: Outcome): number {
  return one.id.localeCompare(other.id, 'en', { numeric: true });
}
