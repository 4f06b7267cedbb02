import { randomBytes } from 'node:crypto';
import type { GitHub } from '../github/client.js';
import type { Item, ItemKind } from '../github/items.js';
import { SECOND } from '../util/clock.js';
import { sha256 } from '../util/sha256.js';

/*
 * An ownership marker lets `clean` recognise a fixture without the journal. Its checksum covers the
 * thing that it was made for, so a copy elsewhere is invalid. It prevents accidents, and is no secret.
 */

const OWNERSHIP_MARKER = /gh-aw-e2e:([\w-]+):(\d{1,12}):([\da-f]{4})([\da-f]{8})\b/g;
const FIXTURE_MARKER = /<!-- gh-aw-e2e fixture: .*?-->/;
const FIXTURE_LIKE = /\(e2e[\da-f]{12}\)|<!-- gh-aw-e2e fixture: /;

export const NO_MARKER = 'It has no ownership marker of its own.';

/** What a marker is for. An item has no number yet when its marker is made. */
export type Subject = ItemKind | `${'branch' | 'release' | 'label' | 'milestone'} ${string}`;

/** Returns a new marker, which is short enough for a label's description. */
export type MarkerFactory = (repository: string, subject: Subject) => string;

export interface OwnershipMarker {
  text: string;
  runId: string;
  /** On GitHub's clock. */
  time: number;
}

export function markerFactory(github: GitHub, sandbox: string, runId: string): MarkerFactory {
  return (repository, subject) => {
    const fields = [
      runId,
      String(Math.floor(github.time() / SECOND)),
      randomBytes(2).toString('hex'),
    ];
    return `gh-aw-e2e:${fields.join(':')}${checksum([sandbox, repository, subject, ...fields])}`;
  };
}

/** It goes beside the fixture's marker, since a condition may look at either end of a body. */
export function withOwnershipMarker(body: string, marker: string): string {
  return body.replace(FIXTURE_MARKER, (fixture) => `${fixture}\n<!-- ${marker} -->`);
}

/** The marker in `text` that a run in this sandbox made for this subject. */
export function readOwnershipMarker(
  text: string,
  place: { sandbox: string; repository: string; subject: Subject },
): OwnershipMarker | undefined {
  const { sandbox, repository, subject } = place;
  for (const [whole, runId = '', seconds = '', salt = '', sum] of text.matchAll(OWNERSHIP_MARKER)) {
    if (sum !== checksum([sandbox, repository, subject, runId, seconds, salt])) continue;
    return { text: whole, runId, time: Number(seconds) * SECOND };
  }
  return undefined;
}

/** Each marker is unique, so the first item created with it is the fixture, and others are copies. */
export function originalsOf(
  items: Item[],
  markerOf: (item: Item) => OwnershipMarker | undefined,
): Map<Item, OwnershipMarker> {
  const firsts = new Map<string, [Item, OwnershipMarker]>();
  for (const item of items.toSorted((one, other) => other.number - one.number)) {
    const marker = markerOf(item);
    if (marker) firsts.set(marker.text, [item, marker]);
  }
  return new Map(firsts.values());
}

/** Does not check what the marker was made for. */
export function hasOwnershipMarker(text: string): boolean {
  return text.search(OWNERSHIP_MARKER) >= 0;
}

export function isFixtureLike({ title, body }: Item): boolean {
  return FIXTURE_LIKE.test(`${title}\n${body}`);
}

function checksum(fields: string[]): string {
  return sha256(fields.join('\n').toLowerCase()).slice(0, 8);
}
