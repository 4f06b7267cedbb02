import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { startWorld } from '../../support/world.js';

describe('contents and refs', () => {
  it('change a file only given its blob', async () => {
    const { api, request } = await startWorld();
    const put = (extra = {}) =>
      request('PUT contents/docs/a%20b.txt', { message: 'Write', content: btoa('text'), ...extra });
    const { status, body } = await put();
    expect([status, (await put()).status, (await put({ sha: 'stale' })).status]).toEqual([
      201, 422, 409,
    ]);
    expect(await api('GET contents/docs')).toMatchObject([
      { path: 'docs/a b.txt', type: 'file', size: 4 },
    ]);
    const raw = await request('GET contents/docs%2Fa%20b.txt', undefined, {
      accept: 'application/vnd.github.raw',
    });
    expect(raw.body).toBe('text');
    await api('DELETE contents/docs/a%20b.txt', { message: 'Remove', sha: body.content.sha });
    expect((await api('GET contents')).map((entry: any) => entry.name)).toEqual([
      '.github',
      'README.md',
    ]);
    expect(await api('GET commits?path=docs')).toHaveLength(2);
  });

  it('keep the rules for refs', async () => {
    const { api, request, commit } = await startWorld();
    const old = (await api('GET branches/main')).commit.sha;
    const sha = await commit({ 'a.txt': 'a' }, 'a/b');
    const create = async (ref: string) => (await request('POST git/refs', { ref, sha })).status;
    for (const ref of [
      'refs/heads/a/b',
      'refs/heads/a',
      'refs/heads/a..b',
      'refs/x',
      'refs/pull/1/head',
    ]) {
      expect(await create(ref), ref).toBe(422);
    }
    expect((await request('PATCH git/refs/heads/a/b', { sha: old })).status).toBe(422);
    await api('PATCH git/refs/heads%2Fa%2Fb', { sha: old, force: true });
    expect(await api('GET git/matching-refs/heads/a')).toMatchObject([
      { ref: 'refs/heads/a/b', object: { sha: old } },
    ]);
    expect((await api(`GET commits/${sha.slice(0, 7)}`)).sha).toBe(sha);
    expect((await request('DELETE git/refs/heads/main')).status).toBe(422);
    expect((await request('DELETE git/refs/heads/absent')).status).toBe(422);
    expect((await api('GET git/trees/main?recursive=1')).tree).toHaveLength(3);
  });
});

describe('releases', () => {
  it('make their tag when published, and leave it when deleted', async () => {
    const { api, request, github } = await startWorld();
    const { id } = await api('POST releases', { tag_name: 'v1', draft: true });
    expect((await request('GET releases/tags/v1')).status).toBe(404);
    expect(await api('GET git/matching-refs/tags')).toEqual([]);
    await api(`PATCH releases/${id}`, { draft: false, body: 'Notes' });
    expect((await api('GET releases/tags/v1')).body).toBe('Notes');
    expect((await request('POST releases', { tag_name: 'v1' })).status).toBe(422);
    await api(`DELETE releases/${id}`);
    expect(await github.inspect()).toMatchObject([{ releases: [], tags: ['v1'] }]);
  });
});

describe('check runs', () => {
  it('come only from Apps, and are listed by the latest of each name', async () => {
    const { api, request, clientFor, github, commit } = await startWorld();
    const sha = await commit({ 'a.txt': 'a' }, 'a/b');
    const run = { name: 'Lint', head_sha: sha, output: { title: 'Title', summary: 'Summary' } };
    expect((await request('POST check-runs', run)).status).toBe(403);
    for (const conclusion of ['failure', 'success']) {
      await clientFor(github.jobToken).api('POST check-runs', { ...run, conclusion });
    }
    expect((await api(`GET commits/${sha}/check-runs`)).check_runs).toMatchObject([
      { status: 'completed', conclusion: 'success' },
    ]);
    expect((await api('GET commits/a/b/check-runs?filter=all&check_name=Lint')).total_count).toBe(
      2,
    );
  });
});

describe('code scanning', () => {
  const location = {
    physicalLocation: { artifactLocation: { uri: 'a.js' }, region: { startLine: 3 } },
  };
  const finding = { ruleId: 'rule', message: { text: 'Unsafe' }, locations: [location] };

  it('keeps analyses in sets that are deleted newest first', async () => {
    const { api, request, clientFor, github } = await startWorld();
    expect((await request('GET code-scanning/analyses')).status).toBe(404);
    const commit_sha = (await api('GET commits/main')).sha;
    for (const results of [[finding], []]) {
      const document = {
        version: '2.1.0',
        runs: [{ tool: { driver: { name: 'Scanner' } }, results }],
      };
      const sarif = gzipSync(JSON.stringify(document)).toString('base64');
      await clientFor(github.jobToken).api('POST code-scanning/sarifs', {
        commit_sha,
        ref: 'refs/heads/main',
        sarif,
      });
    }
    const [newer, older] = await api('GET code-scanning/analyses');
    expect(older).toMatchObject({
      analysis_key: '.github/workflows/e2e.yml:e2e',
      results_count: 1,
      deletable: false,
    });
    const sarif = await request(`GET code-scanning/analyses/${older.id}`, undefined, {
      accept: 'application/sarif+json',
    });
    expect(sarif.body.runs[0].results).toMatchObject([finding]);

    const remove = async (id: string) =>
      (await request(`DELETE code-scanning/analyses/${id}`)).status;
    expect([await remove(older.id), await remove(newer.id), await remove(older.id)]).toEqual([
      400, 200, 400,
    ]);
    expect(await remove(`${older.id}?confirm_delete`)).toBe(200);
  });

  it('can be off', async () => {
    const { request } = await startWorld({ faults: ['no-code-scanning'] });
    expect((await request('GET code-scanning/analyses')).status).toBe(403);
  });
});
