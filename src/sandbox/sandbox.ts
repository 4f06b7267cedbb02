import { randomUUID } from 'node:crypto';
import type { GitHub } from '../github/client.js';
import { createGitHub, type GitHubOptions } from '../github/create-client.js';
import { WriteGuard } from '../github/guard.js';
import type { Host } from '../model/host.js';
import { connectTrackers, type TrackerAccess, type Trackers } from '../outputs/trackers/index.js';
import { cached } from '../util/cached.js';
import type { Clock } from '../util/clock.js';
import { memoized } from '../util/memoized.js';
import { Clone } from './git/clone.js';
import { Journal } from './journal.js';
import { Leases } from './lease/leases.js';
import { identifyOutsider, type Outsider } from './outsider.js';
import { markerFactory, type MarkerFactory } from './ownership-marker.js';
import { Repositories } from './repositories.js';

/** A connected sandbox repository, as `run`, `clean` and `doctor` use it. */
export interface Sandbox {
  /** As `owner/repo`. */
  name: string;
  /** Names this process in the journal, the lease and ownership markers. */
  runId: string;
  token: string;
  host: Host;
  clock: Clock;
  /** Stops when the run is cancelled. */
  github: GitHub;
  /** Goes on after a cancellation, which is when cleanup matters most. */
  cleanupGitHub: GitHub;
  /** The sandbox and its side repositories. None can be written to before it is verified. */
  repositories: Repositories;
  /** Cleanup may empty those that the config lists, and delete one that it proves a test's. */
  projects: { listed: string[]; allowDeletion(name: string): void };
  trackers: Trackers;
  /** How to undo every change that has been made and not yet undone. */
  journal: Journal;
  leases: Leases;
  /** Reads a list once for each repository, since many prerequisites are looked up in it. */
  lookUp: <T>(read: Read<T>, repository: string) => Promise<T>;
  marker: MarkerFactory;
  /** A second identity that may write to the sandbox, if we have one. */
  secondUser?: GitHub;
  /** A user without a role in the sandbox, who is looked up when a test first needs one. */
  outsider: () => Promise<Outsider>;
  /** A new, empty clone of the sandbox or of a side repository. */
  clone: (repository?: string) => Promise<Clone>;
  /** The same for a repository's wiki, which the guard treats as part of that repository. */
  cloneWiki: (repository: string) => Promise<Clone>;
  /** Aborts when little time is left for cleanup. */
  hurry: AbortSignal;
  /** The tags that this process has seen with a test's release, and has yet to delete. */
  releaseTags: Set<string>;
}

type Read<T> = (github: GitHub, repository: string) => Promise<T>;

export interface SandboxOptions {
  host: Host;
  repository: string;
  token: string;
  secondUserToken?: string;
  outsiderToken?: string;
  /** These must not be published either. */
  otherTokens?: (string | undefined)[];
  /** The config's `sandboxes`. */
  listed?: string[] | null;
  /** The config's `sandbox-projects`. */
  projects?: string[];
  trackers?: TrackerAccess;
  journalFolder: string;
  observe?: GitHubOptions['observe'];
  /** The job may have been cancelled, and so have only minutes left. */
  hurried?: boolean;
}

/** Makes no request. */
export function connectSandbox(options: SandboxOptions): Sandbox {
  const { host, repository: name, token, otherTokens, observe, hurried } = options;
  const { clock, signal, progress } = host;
  const runId = randomUUID();
  const guard = new WriteGuard();
  const projects = options.projects ?? [];
  for (const project of projects) guard.allowProjectCleanup(project, 'contents');
  const actingAs = (token: string): GitHub =>
    createGitHub({
      ...host.github,
      token,
      clock,
      signal,
      guard,
      observe,
      beforeWrite: () => leases.renewIfDue(),
      warn: (text) => progress.warn(text),
    });
  const github = actingAs(token);
  const cleanupGitHub = github.withSignal(new AbortController().signal);
  const repositories = new Repositories(cleanupGitHub, guard, options.listed);
  const journal = new Journal(options.journalFolder, {
    server: host.github.apiUrl,
    sandbox: name,
    session: runId,
    pid: host.processes?.own,
  });
  const access = { ...host, signal: undefined, token, otherTokens, guard };
  const clone = async (repository: string, signal?: AbortSignal): Promise<Clone> =>
    Clone.create(await repositories.requireSandbox(repository), { ...access, signal });
  const cloneWiki = async (repository: string): Promise<Clone> => {
    const verified = await repositories.requireSandbox(repository);
    const cloneUrl = verified.cloneUrl.replace(/(\.git)?$/, '.wiki.git');
    return Clone.create({ ...verified, cloneUrl }, access);
  };
  const leases: Leases = new Leases({
    host,
    sandbox: name,
    runId,
    github: cleanupGitHub,
    guard,
    journal,
    clone,
    hurried,
  });
  const lookups = cached((read: Read<unknown>) => memoized((one) => read(github, one)));
  const ifGiven = (token?: string): GitHub | undefined =>
    token === undefined ? undefined : actingAs(token);
  let outsider: Promise<Outsider> | undefined;
  return {
    name,
    runId,
    token,
    host,
    clock,
    github,
    cleanupGitHub,
    repositories,
    projects: {
      listed: projects,
      allowDeletion: (project) => guard.allowProjectCleanup(project, 'whole'),
    },
    trackers: connectTrackers(options.trackers ?? {}, clock),
    journal,
    leases,
    lookUp: <T>(read: Read<T>, repository: string) => lookups(read)(repository) as Promise<T>,
    marker: markerFactory(github, name, runId),
    secondUser: ifGiven(options.secondUserToken),
    outsider: () => (outsider ??= identifyOutsider(name, github, ifGiven(options.outsiderToken))),
    clone: (repository = name) => clone(repository, signal),
    cloneWiki,
    hurry: hurried ? AbortSignal.abort() : signal,
    releaseTags: new Set(),
  };
}
