import { sameName } from '../github/repository-name.js';
import type { Host } from '../model/host.js';
import type { TrackerAccess } from '../outputs/trackers/index.js';
import type { RunContext } from '../runner/context.js';
import { connectSandbox, type Sandbox, type SandboxOptions } from '../sandbox/sandbox.js';
import { readConfig } from '../suite/config.js';
import { UsageError } from '../util/errors.js';
import type { Options } from './options/options.js';

const LINEAR_URL = 'https://api.linear.app/graphql';

/** Where a suite runs: on GitHub, or on the offline GitHub. */
export interface Backend extends Omit<SandboxOptions, 'repository'> {
  /** Where to get gh-aw from. */
  compilerSource: { host: Host; token?: string; ref?: string; variables?: Host['env'] };
  chooseHandlers?: RunContext['chooseHandlers'];
  describeRun?: RunContext['describeRun'];
  close?(): Promise<void>;
}

export function liveBackend(options: Options, host: Host, repository: string): Backend {
  const token = requireToken(options);
  const { githubToken, ghAwRef, out } = options;
  const runsInSandbox = host.job && sameName(host.job.repository, repository);
  return {
    host,
    token,
    secondUserToken: runsInSandbox && githubToken !== token ? githubToken : undefined,
    outsiderToken: options.outsiderToken,
    trackers: trackerAccessOf(options),
    journalFolder: out,
    compilerSource: { host, token: githubToken ?? token, ref: ghAwRef },
  };
}

export function trackerAccessOf(options: Options): TrackerAccess {
  const { jiraUrl: url, jiraUser: user, jiraToken: token, linearUrl, linearToken } = options;
  return {
    jira: url && user && token ? { url, user, token } : undefined,
    linear: linearToken ? { url: linearUrl ?? LINEAR_URL, token: linearToken } : undefined,
  };
}

export function requireToken({ token }: Options): string {
  if (token) return token;
  throw new UsageError(
    'There is no token for the sandbox. Give a personal access token as the "token" input or in GH_AW_TEST_PAT, or log in with "gh auth login". To run without one, use --offline.',
  );
}

export function requireRepository(repository: string | undefined): string {
  if (repository) return repository;
  throw new UsageError(
    'The working directory has no remote on GitHub. Name the sandbox: --repository owner/repo',
  );
}

/** The sandbox on GitHub, for a command that runs no tests. */
export function openSandbox(
  options: Options,
  host: Host,
  place: Pick<SandboxOptions, 'repository' | 'journalFolder' | 'hurried'>,
): Sandbox {
  const backend = liveBackend(options, host, place.repository);
  const { sandboxes: listed, 'sandbox-projects': projects } = readConfig(options.workingDirectory);
  return connectSandbox({ ...backend, listed, projects, ...place });
}
