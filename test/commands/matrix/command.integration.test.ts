import { describe, expect, it } from 'vitest';
import { matrixCommand } from '../../../src/commands/matrix.js';
import type { Options } from '../../../src/commands/options/options.js';
import { listener } from '../../support/bundle.js';
import { startHarness, type Harness } from '../../support/harness.js';

const [STABLE, PRERELEASE] = ['v0.0.1-stand-in', 'v0.0.2-stand-in'];

async function refsOf(harness: Harness, request: Partial<Options>, apiUrl?: string) {
  const host = harness.hostWith({});
  const github = { ...host.github, ...(apiUrl && { apiUrl }) };
  const options = harness.optionsWith(request);
  const { matrix } = await matrixCommand(options, { ...host, github });
  return matrix.include.map(({ label, ref, sha }) => [label, ref, sha]);
}

describe('matrix', () => {
  it('pins each selection, and each list of refs without its duplicates', async () => {
    const harness = await startHarness();
    const shaOf = async (ref: string): Promise<string> =>
      (await harness.api(`GET /repos/github/gh-aw/commits/${ref}`)).sha;
    const [head, newer, older] = [
      await shaOf('main'),
      await shaOf(PRERELEASE),
      await shaOf(STABLE),
    ];
    expect(new Set([head, newer, older]).size).toBe(3);
    const main = ['main', head, head];
    const prerelease = ['prerelease', PRERELEASE, newer];
    const latest = ['latest', STABLE, older];

    expect(await refsOf(harness, {})).toEqual([main, prerelease, latest]);
    expect(await refsOf(harness, { selection: 'quick' })).toEqual([main]);
    expect(await refsOf(harness, { selection: 'prerelease' })).toEqual([prerelease]);
    expect(await refsOf(harness, { selection: 'release' })).toEqual([latest]);
    const refs = ['main:source', head.slice(0, 8), 'latest', STABLE, `${STABLE}:source`];
    expect(await refsOf(harness, { refs })).toEqual([
      main,
      latest,
      [`${STABLE}:source`, older, older],
    ]);

    await expect(refsOf(harness, { refs: ['main', 'absent'] })).rejects.toThrow('"absent"');
    await expect(refsOf(harness, { refs: ['main:extension'] })).rejects.toThrow('REF:source');
  });

  it('does without a pre-release, unless that is asked for by name', async () => {
    const harness = await startHarness();
    const sha = 'a'.repeat(40);
    const release = { tag_name: 'v1.0.0', prerelease: false, sha };
    const { env } = await listener(({ url = '' }, response) => {
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify(url.includes('/releases?') ? [release] : release));
    });
    const on = (request: Partial<Options>) => refsOf(harness, request, env.GITHUB_API_URL);
    expect(await on({})).toEqual([
      ['main', sha, sha],
      ['latest', 'v1.0.0', sha],
    ]);
    expect(harness.warnings).toEqual([expect.stringContaining('no pre-release')]);
    expect(await on({ selection: 'prerelease' })).toEqual([['latest', 'v1.0.0', sha]]);
    await expect(on({ refs: ['prerelease'] })).rejects.toThrow('no release "prerelease"');
  });
});
