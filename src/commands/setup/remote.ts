import { actionsAreOn, actionsMayOpenPullRequests } from '../../github/capabilities.js';
import type { GitHub } from '../../github/client.js';
import { getFile, type RemoteFile } from '../../github/files.js';
import { mutate } from '../../github/graphql.js';
import type { WriteGuard } from '../../github/guard.js';
import { at, sameName } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { relationOf, type Remotes } from '../../sandbox/preflight/relation.js';
import { markByHand, MARKER_FILE, marks, Repositories } from '../../sandbox/repositories.js';
import { MINUTE, SECOND, type Clock } from '../../util/clock.js';
import { decodeText } from '../../util/encoding.js';
import { AbortedError, messageOf, UsageError } from '../../util/errors.js';
import { pollUntil } from '../../util/poll.js';
import type { Change } from './local.js';

export interface Target {
  github: GitHub;
  guard: WriteGuard;
  clock: Clock;
  signal: AbortSignal;
  name: string;
  /** The token's owner. */
  actor?: string;
  remotes: Remotes;
}

/** What a repository lacks to be a sandbox. With `create`, it need not exist. */
export async function remoteChanges(
  target: Target,
  create: boolean,
): Promise<{ changes: Change[]; isSelfHosted: boolean }> {
  const { github, guard, name, remotes } = target;
  const { features, actions, pullRequests } = settingsOf(target);
  if (create && !(await ifFound(github.rest.repos.get(at(name))))) {
    const changes = [createRepository(target), commitMarker(target), features, pullRequests];
    return { changes, isSelfHosted: remotes.own.some((one) => sameName(one, name)) };
  }
  const repository = await new Repositories(github, guard).describe(name);
  const isSelfHosted = (await relationOf(github, repository, remotes)) !== 'separate';
  const marker = await getFile(github, name, MARKER_FILE);
  // With --create, the user expects a new repository, and not one that is in use.
  if (create && !marks(marker, name)) {
    throw new UsageError(
      `${name} exists already, and is no sandbox. Choose another name, or drop --create to make it one.`,
    );
  }
  const changes = [
    !marks(marker, name) && commitMarker(target, marker),
    !(repository.hasIssues && repository.hasDiscussions) && features,
    (await actionsAreOn(github, name)) === false && actions,
    !(await actionsMayOpenPullRequests(github, name)) && pullRequests,
  ];
  return { changes: changes.filter((change) => change !== false), isSelfHosted };
}

/** Private, because it will get a copy of the checkout. */
function createRepository({ github, guard, name, actor = '' }: Target): Change {
  const { owner, repo } = at(name);
  const draft = {
    name: repo,
    description: 'A sandbox for end-to-end tests of agentic workflows. Keep nothing here.',
    private: true,
    auto_init: true,
  };
  const isPersonal = sameName(owner, actor);
  return {
    what: `Create the private repository ${name}`,
    async apply() {
      guard.allowOnce('POST', isPersonal ? '/user/repos' : `/orgs/${owner}/repos`);
      const { createForAuthenticatedUser, createInOrg } = github.rest.repos;
      await orExplain(
        isPersonal ? createForAuthenticatedUser(draft) : createInOrg({ org: owner, ...draft }),
        `Could not create ${name}. The owner must be the token's user, or an organisation in which that user may create repositories.`,
      );
    },
  };
}

/** A marker that names other repositories, as a fork's does, keeps them. */
function commitMarker({ github, guard, clock, signal, name }: Target, marker?: RemoteFile): Change {
  const lines = [marker ? decodeText(marker.bytes).trim() : '', name].filter(Boolean);
  return {
    what: `Commit ${MARKER_FILE} to the default branch of ${name}, which lets tests write there`,
    async apply() {
      guard.allowOnce('PUT', `/repos/${name}/contents/${MARKER_FILE}`);
      await orExplain(
        github.rest.repos.createOrUpdateFileContents({
          ...at(name),
          path: MARKER_FILE,
          message: 'Mark this repository as a sandbox for gh-aw-e2e',
          content: Buffer.from(`${lines.join('\n')}\n`).toString('base64'),
          sha: marker?.sha,
        }),
        `Could not commit the marker to ${name}. Tests push to its default branch too, so that must not be protected. To commit it yourself: ${markByHand(name)}`,
      );
      await pollUntil(
        () => getFile(github, name, MARKER_FILE),
        (file) => marks(file, name),
        { clock, signal, every: 2 * SECOND, atMost: MINUTE },
      );
    },
  };
}

async function orExplain(request: Promise<unknown>, explanation: string): Promise<void> {
  await request.catch((error: unknown) => {
    if (error instanceof AbortedError) throw error;
    throw new AbortedError(`${explanation}\nGitHub said: ${messageOf(error)}`);
  });
}

function settingsOf({ github, guard, name }: Target) {
  const { actions, repos } = github.rest;
  // Settings pass the guard as any write does: only once the repository says it is a sandbox.
  const inSandbox = (write: () => Promise<unknown>) => () =>
    new Repositories(github, guard).requireSandbox(name).then(write);
  return {
    features: {
      what: `Turn on issues and discussions in ${name}`,
      byHand: `gh repo edit ${name} --enable-issues --enable-discussions`,
      // REST has no documented way to turn on discussions.
      apply: inSandbox(async () => {
        const { node_id: repositoryId } = (await repos.get(at(name))).data;
        const input = { repositoryId, hasIssuesEnabled: true, hasDiscussionsEnabled: true };
        await mutate(github, name, ['updateRepository', input]);
      }),
    },
    actions: {
      what: `Turn on Actions in ${name}`,
      byHand: 'Settings, Actions, General, Actions permissions',
      apply: inSandbox(() =>
        actions.setGithubActionsPermissionsRepository({ ...at(name), enabled: true }),
      ),
    },
    pullRequests: {
      what: `Allow Actions to create and approve pull requests in ${name}`,
      byHand:
        'Settings, Actions, General, Workflow permissions. An organisation must allow it in its own settings first',
      apply: inSandbox(() =>
        actions.setGithubActionsDefaultWorkflowPermissionsRepository({
          ...at(name),
          can_approve_pull_request_reviews: true,
        }),
      ),
    },
  } satisfies Record<string, Change>;
}
