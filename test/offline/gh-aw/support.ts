import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { stringify } from 'yaml';
import { MINUTE } from '../../../src/util/clock.js';
import { exec } from '../../../src/util/exec.js';
import { startWorld, type TestWorld, type WorldOptions } from '../../support/world.js';

export type Sample = [tool: string, args: object, patch?: string];

export interface LockSpec {
  on?: object;
  /** Without them, the lock would call an engine. */
  samples?: Sample[];
  /** By default, each sampled tool with no settings. */
  outputs?: Record<string, object>;
  /** Steps to add, by job. */
  steps?: Record<string, object[]>;
  /** Variables to add, by job. */
  env?: Record<string, object>;
  jobs?: Record<string, object>;
}

export const BODY = 'A body that is long enough for every type, even for a new discussion.';
export const ON_ISSUE = { issues: { types: ['opened'] } };
export const ON_PULL_REQUEST = { pull_request: { types: ['opened'] } };
export const ON_DISCUSSION = { discussion: { types: ['created'] } };

/** The world is seeded with what a suite's sources name. */
const NEEDS = `---
safe-outputs:
  set-issue-field: { samples: [{ field_name: Priority, value: High }] }
  add-reviewer: { allowed: [e2e-reviewer] }
  create-issue: { target-repo: acme/side }
---
`;

export function newFile(path: string, line: string): string {
  return `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;
}

/** Runs one of gh-aw's scripts, unless it says what else it does. */
export function scriptStep(step: object): object {
  return 'run' in step ? step : { uses: 'actions/github-script@v9.0.0', ...step };
}

export function lock(name: string, spec: LockSpec): string {
  const { on = { workflow_dispatch: null }, samples, steps = {}, env = {} } = spec;
  const outputs = spec.outputs ?? Object.fromEntries((samples ?? []).map(([tool]) => [tool, {}]));
  const calls = samples?.map(([tool, args, patch]) => ({
    tool,
    arguments: args,
    sidecars: patch && { patch },
  }));
  const job = (key: string, fields: object, ...own: object[]) => ({
    [key]: {
      'runs-on': 'ubuntu-latest',
      permissions: 'write-all',
      env: { GH_AW_WORKFLOW_ID: name, GH_AW_ENGINE_ID: 'copilot', ...env[key] },
      steps: [{ id: 'setup' }, ...(steps[key] ?? []), ...own].map(scriptStep),
      ...fields,
    },
  });
  const agentRan = "always() && needs.agent.result != 'skipped'";
  return stringify({
    name: `The ${name}`,
    on,
    jobs: {
      ...job('pre_activation', {}),
      ...job('activation', {
        needs: 'pre_activation',
        if: "needs.pre_activation.outputs.activated == 'true'",
      }),
      ...job(
        'agent',
        { needs: 'activation' },
        { name: 'Replay', env: calls && { GH_AW_SAMPLES: JSON.stringify(calls) } },
      ),
      ...job(
        'safe_outputs',
        { needs: 'agent', if: agentRan },
        {
          name: 'Process',
          id: 'process_safe_outputs',
          env: { GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: JSON.stringify(outputs) },
        },
      ),
      ...job('upload_assets', {
        needs: 'agent',
        if: "contains(needs.agent.outputs.output_types, 'upload_asset')",
      }),
      ...job('upload_code_scanning_sarif', {
        needs: 'safe_outputs',
        if: "needs.safe_outputs.outputs.sarif_file != ''",
      }),
      ...job(
        'conclusion',
        { needs: ['activation', 'agent', 'safe_outputs'], if: agentRan },
        { name: 'Handle agent failure', id: 'handle_agent_failure' },
      ),
      ...spec.jobs,
    },
  });
}

/** Leftovers follow a real push, as the harness makes. */
async function push(
  { clock, env, github, repository, temp }: TestWorld,
  files: Record<string, string>,
) {
  const cwd = join(temp, 'clone');
  const git = async (...args: string[]) => {
    const { exitCode, stderr } = await exec('git', args, { clock, cwd, env });
    if (exitCode !== 0) throw new Error(stderr);
  };
  mkdirSync(join(cwd, '.github/workflows'), { recursive: true });
  const remote = `${github.apiUrl.replace('//', `//x:${github.token}@`)}/${repository}.git`;
  await git('init', '-q');
  await git('pull', '-q', remote, 'main');
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
  await git('add', '.');
  await git(
    '-c',
    'user.name=e2e-user',
    '-c',
    'user.email=e2e-user@example.com',
    'commit',
    '-qm',
    'Publish',
  );
  await git('push', '-q', remote, 'HEAD:main');
}

/** A world in which these locks, by stem, are registered. Dispatching starts the one called `bot`. */
export async function publish(
  locks: Record<string, LockSpec>,
  { faults = [], files = {}, ...options }: WorldOptions = {},
) {
  const texts = Object.entries(locks).map(([name, spec]) => [
    `.github/workflows/${name}.lock.yml`,
    lock(name, spec),
  ]);
  const all = { ...Object.fromEntries(texts), ...files };
  const world = await startWorld({
    ...options,
    faults,
    files: { ...all, '.github/workflows/needs.md': NEEDS },
  });
  const { api, graphql, clock, github } = world;
  await (faults.includes('leftovers') ? push(world, all) : world.commit(all));
  await clock.sleep(MINUTE);

  const runs = async (name = 'bot'): Promise<any[]> =>
    (await api(`GET actions/workflows/${name}.lock.yml/runs`)).workflow_runs;

  /** Lets every run end, and returns the newest of one workflow. */
  async function settle(name = 'bot') {
    await clock.sleep(15 * MINUTE);
    return (await runs(name))[0];
  }

  async function artifact(run: { id: number }, name: string): Promise<Record<string, string>> {
    const { artifacts } = await api(`GET actions/runs/${run.id}/artifacts`);
    const { id } = artifacts.find((candidate) => candidate.name === name);
    const zip = await clock.busy(async () => {
      const url = `${github.apiUrl}/repos/${world.repository}/actions/artifacts/${id}/zip`;
      return (
        await fetch(url, { headers: { authorization: `token ${github.token}` } })
      ).arrayBuffer();
    });
    const entries = Object.entries(unzipSync(new Uint8Array(zip)));
    return Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)]));
  }

  const inRepository = async (selection: string) =>
    (await graphql(`{ repository(owner: "acme", name: "sandbox") { ${selection} } }`)).repository;

  return {
    ...world,
    runs,
    settle,
    artifact,
    inRepository,
    dispatch: async (inputs?: object) => {
      await api('POST actions/workflows/bot.lock.yml/dispatches', { ref: 'main', inputs });
      return settle();
    },
    manifest: async (run: { id: number }): Promise<any[]> => {
      const lines = (await artifact(run, 'safe-outputs-items'))['safe-output-items.jsonl']!;
      return lines
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
    agentOutput: async (run: { id: number }) => {
      return JSON.parse((await artifact(run, 'agent'))['agent_output.json']!);
    },
    failures: async (run: { id: number }): Promise<any[]> => {
      return JSON.parse((await artifact(run, 'safe-outputs-items'))['safe-output-errors.json']!)
        .failures;
    },
    jobs: async (run: { id: number }) => {
      const { jobs } = await api(`GET actions/runs/${run.id}/jobs`);
      return Object.fromEntries(jobs.map((job) => [job.name, job.conclusion]));
    },
    /** Oldest first, without pull requests. */
    issues: async (): Promise<any[]> => {
      return (await api('GET issues?state=all&direction=asc')).filter((item) => !item.pull_request);
    },
    comments: async (number: number): Promise<string[]> => {
      return (await api(`GET issues/${number}/comments`)).map(({ body }) => body);
    },
    discussions: async (): Promise<any[]> => {
      const fields =
        'number title body closed category { name } comments(first: 9) { nodes { body } }';
      const { discussions } = await inRepository(`discussions(first: 9) { nodes { ${fields} } }`);
      return discussions.nodes.toSorted((a, b) => a.number - b.number);
    },
    file: async (path: string, ref: string): Promise<string> => {
      return Buffer.from(
        (await api(`GET contents/${path}?ref=${ref}`)).content,
        'base64',
      ).toString();
    },
    /** The SARIF results of the newest analysis. */
    findings: async (): Promise<any[]> => {
      const [{ id }] = await api('GET code-scanning/analyses');
      const sarif = { accept: 'application/sarif+json' };
      const { body } = await world.request(`GET code-scanning/analyses/${id}`, undefined, sarif);
      return body.runs[0].results;
    },
    openIssue: (fields: object = {}) =>
      api('POST issues', { title: 'Fixture', body: 'Before', ...fields }),
    openPullRequest: async (fields: object = {}) => {
      await world.commit({ 'notes.txt': 'one\ntwo\nthree\n' }, 'topic');
      return api('POST pulls', {
        title: 'Fixture',
        body: 'Before',
        head: 'topic',
        base: 'main',
        ...fields,
      });
    },
    openDiscussion: async () => {
      const { id, discussionCategories } = await inRepository(
        'id discussionCategories(first: 1) { nodes { id } }',
      );
      const input = {
        repositoryId: id,
        categoryId: discussionCategories.nodes[0].id,
        title: 'Fixture',
        body: 'Before',
      };
      await graphql(
        'mutation($input: CreateDiscussionInput!) { createDiscussion(input: $input) { clientMutationId } }',
        { input },
      );
    },
  };
}

export function names(things: { name?: string; login?: string }[]): (string | undefined)[] {
  return things.map(({ name, login }) => name ?? login).sort();
}
