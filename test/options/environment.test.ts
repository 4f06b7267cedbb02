import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { childEnvironment, jobOf, serverOf } from '../../src/options/environment.js';
import { redact } from '../../src/support/redact.js';
import { scratchFolder } from '../shell/scratch.js';

describe('childEnvironment', () => {
  it('withholds tokens under any name, inputs and command files', () => {
    const token = 'ghp_0123456789abcdef';
    const env = {
      PATH: '/bin',
      GITHUB_ACTIONS: 'true',
      'INPUT_GITHUB-TOKEN': 'a',
      ACTIONS_RUNTIME_TOKEN: 'b',
      GH_TOKEN: 'c',
      GITHUB_TOKEN: 'd',
      GH_AW_TEST_PAT: 'e',
      GITHUB_ENV: '/runner/env',
      MIRROR: `https://x:${token}@host.example`,
      HEADER: `basic ${btoa(`x-access-token:${token}`)}`,
    };
    expect(childEnvironment(env, (text) => redact(text, [token, 'bin']))).toEqual({
      PATH: '/bin',
      GITHUB_ACTIONS: 'true',
    });
  });
});

describe('serverOf', () => {
  it.each([
    ['https://github.com', 'https://api.github.com', 'https://api.github.com/graphql'],
    ['https://acme.ghe.com', 'https://api.acme.ghe.com', 'https://api.acme.ghe.com/graphql'],
    ['http://127.0.0.1:1', 'http://127.0.0.1:1/api/v3', 'http://127.0.0.1:1/api/graphql'],
  ])('finds all of %s from any one address', (serverUrl, apiUrl, graphqlUrl) => {
    const all = { serverUrl, apiUrl, graphqlUrl };
    expect(serverOf({ GITHUB_SERVER_URL: `${serverUrl}/` })).toEqual(all);
    expect(serverOf({ GITHUB_API_URL: apiUrl })).toEqual(all);
    expect(serverOf({ GITHUB_GRAPHQL_URL: graphqlUrl })).toEqual(all);
  });

  it('is github.com only when nothing is set', () => {
    expect(serverOf({ GITHUB_API_URL: '' }).serverUrl).toBe('https://github.com');
    expect(() => serverOf({ GITHUB_API_URL: 'localhost:80' })).toThrow('GITHUB_API_URL must be');
  });
});

describe('jobOf', () => {
  it('describes the job that we run in, if any', () => {
    const env = {
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_RUN_ID: '33587922577',
      GITHUB_EVENT_NAME: 'schedule',
      GITHUB_WORKFLOW_REF: 'acme/app/.github/workflows/nightly.yml@refs/heads/a.yml@b',
    };
    expect(jobOf(env, 'https://h.example')).toEqual({
      repository: 'acme/app',
      eventName: 'schedule',
      isOffDefaultBranch: false,
      workflowPath: '.github/workflows/nightly.yml',
      runId: 33587922577,
      runUrl: 'https://h.example/acme/app/actions/runs/33587922577',
    });
    expect(jobOf({}, 'https://h.example')).toBeUndefined();
  });

  const repository = { default_branch: 'trunk' };
  const afterRun = (event, head_branch) => ({ repository, workflow_run: { event, head_branch } });

  it.each([
    ['refs/heads/trunk', { repository }, false],
    ['refs/heads/main', { repository }, true],
    ['refs/tags/trunk', { repository }, true],
    ['refs/heads/trunk', { schedule: '0 3 * * *' }, false],
    ['refs/heads/trunk', { repository, issue: { number: 1 } }, false],
    ['refs/heads/trunk', { repository, issue: { pull_request: {} } }, true],
    ['refs/heads/trunk', afterRun('push', 'trunk'), false],
    ['refs/heads/trunk', afterRun('push', 'fix'), true],
    ['refs/heads/trunk', afterRun('pull_request', 'trunk'), true],
  ])('tells whether %s is off the default branch, given %j', (ref, payload, isOff) => {
    const file = join(scratchFolder(), 'event.json');
    writeFileSync(file, JSON.stringify(payload));
    const env = { GITHUB_REPOSITORY: 'acme/app', GITHUB_RUN_ID: '1', GITHUB_EVENT_PATH: file };
    expect(jobOf({ ...env, GITHUB_REF: ref }, 'https://h.example')?.isOffDefaultBranch).toBe(isOff);
  });
});
