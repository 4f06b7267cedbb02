import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../util/errors.js';
import { RUNTIME_TOKEN } from './actions/routes/artifact-service.js';
import { actionsRoutes } from './actions/routes/index.js';
import { Scheduler } from './actions/scheduler.js';
import { startCopilot } from './copilot.js';
import { parseFaults } from './faults.js';
import { leftoverPlanter } from './gh-aw/faults/leftovers.js';
import { GitStore } from './gh-aw/git-store.js';
import { simulateJob } from './gh-aw/index.js';
import { inspect } from './inspect.js';
import { Runtimes } from './runtime/index.js';
import { createApp } from './server/app.js';
import { listen, type Listener } from './server/listen.js';
import { seedSandbox } from './server/seed/index.js';
import { committedReleases } from './server/seed/suite.js';
import type { OfflineGitHub, OfflineOptions } from './types.js';
import { Upstream } from './upstream.js';
import type { Repository } from './world/model.js';
import { World } from './world/world.js';

/** Starts an embedded GitHub on loopback, seeded with what the suite needs. */
export async function startOfflineGitHub(options: OfflineOptions): Promise<OfflineGitHub> {
  const { clock, repository, tempDirectory } = options;
  const faults = parseFaults(options.faults);
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new UsageError(`"${repository}" cannot name the sandbox. Write it as owner/repo.`);
  }
  const listener = await clock.busy(() => listen(options.port));
  let directory: string | undefined;
  try {
    mkdirSync(tempDirectory, { recursive: true });
    directory = mkdtempSync(join(tempDirectory, 'offline-'));
    return assemble(new World(clock, faults, listener.urls, directory), listener, options);
  } catch (error) {
    await listener.close();
    if (directory) rmSync(directory, { recursive: true, force: true });
    throw error;
  }
}

function assemble(world: World, listener: Listener, options: OfflineOptions): OfflineGitHub {
  const { clock, urls, directory } = world;
  const { env, onExchange } = options;
  const sandbox = seedSandbox(world, options.directory, options.repository, options.lentSecret);
  const seeded = [...world.repositories];
  const standIn = { node: options.node, apiUrl: urls.api };
  const upstream = new Upstream(world, standIn, committedReleases(options.directory));

  const botToken = (name: string): string =>
    outsideJobToken(world, world.findRepository(name) ?? sandbox, { unmetered: true });
  const services = { world, botToken, git: new GitStore(world, env) };
  const runtimes = new Runtimes(world, env);
  if (options.runtime) runtimes.add(undefined, options.runtime);
  const actions = new Scheduler(world, (job) =>
    simulateJob(job, services, {
      ...runtimes.scriptsFor(job),
      isBroken: upstream.breaks(job.source, job.workflow),
    }),
  );
  const copilot = startCopilot(world);
  const routes = [upstream.routes(), ...actionsRoutes(actions)];
  const git = { env, afterDefaultBranchPush: leftoverPlanter(services) };
  listener.serve(createApp(world, { routes, git, onExchange }));

  const { token } = world.tokens.user;
  const jobToken = outsideJobToken(world, sandbox);
  return {
    apiUrl: urls.api,
    graphqlUrl: urls.graphql,
    serverUrl: urls.server,
    token,
    jobToken,
    outsiderToken: world.tokens.outsider.token,
    env: {
      GITHUB_API_URL: urls.api,
      GITHUB_GRAPHQL_URL: urls.graphql,
      GITHUB_SERVER_URL: urls.server,
      GITHUB_REPOSITORY: sandbox.fullName,
      GITHUB_TOKEN: jobToken,
      FORK_GITHUB_TOKEN: outsideJobToken(world, sandbox, { fromFork: true }),
      GH_TOKEN: token,
      GH_HOST: new URL(urls.server).hostname,
      ACTIONS_RESULTS_URL: urls.api,
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    },
    hostRuntime: (setupAction, runtime) => runtimes.add(setupAction, runtime),
    describeRun: (runId) => actions.describeRun(runId),
    moveGhAwMain: (state) => upstream.moveMain(state),
    commitToGhAw: (change) => upstream.change(change),
    inspect: () => Promise.resolve(inspect(seeded.map((repo) => actions.actionsOf(repo)))),
    async close() {
      copilot.stop();
      await runtimes.close();
      await actions.close();
      await clock.busy(() => listener.close());
      rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** The GITHUB_TOKEN of a job that runs elsewhere and may do everything. */
function outsideJobToken(
  world: World,
  repository: Repository,
  { unmetered = false, fromFork = false } = {},
): string {
  const job = { runId: 0, workflowPath: '.github/workflows/e2e.yml', job: 'e2e', unmetered };
  const permissions = fromFork ? 'read-all' : 'write-all';
  return world.tokens.issueToJob({ repository, permissions, ...job }).token;
}
