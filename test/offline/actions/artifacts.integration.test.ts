import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { RUNTIME_TOKEN } from '../../../src/offline/actions/routes/artifact-service.js';
import { agentic, startActions } from './support.js';

describe("a job's artifact", () => {
  it('shows when the job ends, and downloads from a URL that lasts a minute', async () => {
    let seenLater: Uint8Array | undefined;
    const { dispatch, wait, get, request } = await startActions(
      { 'a.yml': agentic() },
      {
        script({ key, artifacts }) {
          if (key === 'agent') artifacts.upload('agent', { 'logs/out.txt': 'héllo' });
          if (key === 'safe_outputs') seenLater = artifacts.download('agent')?.['logs/out.txt'];
          return {};
        },
      },
    );
    const id = await dispatch('a.yml');
    await wait(30);
    expect((await get(`actions/runs/${id}/artifacts`)).total_count).toBe(0);
    await wait(300);
    const [artifact] = (await get(`actions/runs/${id}/artifacts?name=agent`)).artifacts;
    expect(artifact.workflow_run.id).toBe(id);
    expect(strFromU8(seenLater!)).toBe('héllo');

    const location = (await request(`GET ${artifact.archive_download_url}`)).headers.get(
      'location',
    );
    const download = () => request(`GET ${location}`, undefined, { authorization: '' });
    expect(strFromU8(unzipSync((await download()).body)['logs/out.txt']!)).toBe('héllo');
    await wait(61);
    expect((await download()).status).toBe(403);
    await wait(90 * 24 * 3600);
    expect((await request(`GET ${artifact.archive_download_url}`)).status).toBe(410);
  });

  it('cannot take the name of another in its run', async () => {
    const { finish, jobs } = await startActions(
      { 'a.yml': agentic() },
      {
        script({ artifacts }) {
          artifacts.upload('same', { file: '' });
          return {};
        },
      },
    );
    expect(await jobs((await finish('a.yml')).id)).toMatchObject({
      pre_activation: 'success',
      activation: 'failure',
    });
  });
});

describe('the artifact service', () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  it('serves @actions/artifact, whose uploads REST can read', async () => {
    const { world, get, request } = await startActions({});
    vi.stubEnv('ACTIONS_RUNTIME_TOKEN', RUNTIME_TOKEN);
    vi.stubEnv('ACTIONS_RESULTS_URL', world.urls.api);
    vi.stubEnv('GITHUB_SERVER_URL', world.urls.server);
    // The client writes workflow commands, which a runner around these tests would obey.
    vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    const client = new DefaultArtifactClient();
    const file = join(world.directory, 'data.bin');
    const twoBlocks = randomBytes(9 * 2 ** 20);
    writeFileSync(file, twoBlocks);
    const upload = () =>
      client.uploadArtifact('results', [file], world.directory, { compressionLevel: 0 });

    const { id, digest } = await upload();
    await expect(upload()).rejects.toThrow('already exists');
    expect((await client.listArtifacts()).artifacts).toMatchObject([{ id, name: 'results' }]);
    const path = join(world.directory, 'back');
    await client.downloadArtifact(id!, { path });
    expect(readFileSync(join(path, 'data.bin')).equals(twoBlocks)).toBe(true);

    const { artifacts } = await get('actions/artifacts?name=results');
    expect(artifacts).toMatchObject([{ id, digest: `sha256:${digest}` }]);
    const { headers } = await request(`GET actions/artifacts/${id}/zip`);
    expect(twoBlocks.equals(unzipSync(await get(headers.get('location')!))['data.bin']!)).toBe(
      true,
    );

    await client.deleteArtifact('results');
    expect((await get('actions/artifacts')).total_count).toBe(0);
  });

  it('refuses a token that is no runtime token', async () => {
    const { world, request } = await startActions({});
    const url = `${world.urls.api}/twirp/github.actions.results.api.v1.ArtifactService/ListArtifacts`;
    expect(await request(`POST ${url}`, {})).toMatchObject({
      status: 401,
      body: { code: 'unauthenticated' },
    });
  });
});
