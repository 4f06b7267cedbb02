import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOut } from '../../../src/commands/matrix.js';
import { artifactName } from '../../../src/commands/options/values.js';
import { matrixSchema } from '../../../src/model/matrix.js';

const SHA = '1a2b3c4d5e6f'.padEnd(40, '0');
const MAIN = { label: 'main', ref: SHA, sha: SHA };
const LATEST = { label: 'latest', ref: 'v0.85.0', sha: 'f'.repeat(40) };
const PLAIN = { modes: ['samples'], shards: 1, sandboxes: [] } as const;

describe('the layout of a matrix', () => {
  it("runs entries in turn in the job's own sandbox, unless it is given others", () => {
    expect(layOut([MAIN, LATEST], PLAIN)).toEqual({
      maxParallel: 1,
      matrix: {
        include: [
          { ...MAIN, name: 'e2e-main-1a2b3c4d5e6f-samples', mode: 'samples' },
          { ...LATEST, name: 'e2e-latest-v0.85.0-samples', mode: 'samples' },
        ],
      },
    });
  });

  it('spreads the shards of an entry over the sandboxes, each counted once', () => {
    const sandboxes = ['a/one', 'a/two', 'A/One'];
    const { matrix, maxParallel } = layOut([LATEST], {
      modes: ['samples', 'live', 'live'],
      shards: 2,
      sandboxes,
    });
    expect(maxParallel).toBe(2);
    expect(matrix.include.map(({ name, shard, repository }) => [name, shard, repository])).toEqual([
      ['e2e-latest-v0.85.0-samples-1-of-2', '1/2', 'a/one'],
      ['e2e-latest-v0.85.0-samples-2-of-2', '2/2', 'a/two'],
      ['e2e-latest-v0.85.0-live-1-of-2', '1/2', 'a/one'],
      ['e2e-latest-v0.85.0-live-2-of-2', '2/2', 'a/two'],
    ]);
  });

  it('gives every entry a name of its own that an artifact can have, and no job an idle start', () => {
    const labels = fc.array(fc.string({ unit: 'grapheme', maxLength: 300 }), {
      minLength: 1,
      maxLength: 5,
    });
    const upTo = (max: number) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(labels, upTo(4), upTo(9), (names, shards, count) => {
        const refs = names.map((label, index) => {
          const sha = String(index).repeat(40);
          return { label, ref: sha, sha };
        });
        const sandboxes = Array.from({ length: count }, (_, index) => `a/s${index}`);
        const { matrix, maxParallel } = layOut(refs, { ...PLAIN, shards, sandboxes });
        const { include } = matrixSchema.parse(matrix);
        expect(new Set(include.map(({ name }) => artifactName.parse(name))).size).toBe(
          names.length * shards,
        );
        expect(maxParallel).toBe(Math.min(count, include.length));
        const first = include.slice(0, maxParallel).map(({ repository }) => repository);
        expect(new Set(first).size).toBe(maxParallel);
      }),
      { seed: 1 },
    );
  });

  it('refuses what GitHub would', () => {
    expect(() => layOut([MAIN], { ...PLAIN, modes: [] })).toThrow('no mode');
    expect(() => layOut([MAIN, LATEST], { ...PLAIN, shards: 129 })).toThrow('258 jobs');
  });
});
