import type { RepoActions } from './actions/model.js';
import type { WorkflowFile } from './actions/workflow-file.js';
import { isOpen } from './world/items.js';
import type { Project } from './world/model.js';

const NOUNS = { Issue: 'issue', PullRequest: 'pull request', Discussion: 'discussion' };

/** What a test could leave behind in a repository, read without the API. */
export type RepositoryState = ReturnType<typeof stateOf>;

export function inspect(repositories: readonly RepoActions[]): RepositoryState[] {
  return repositories.map(stateOf);
}

function stateOf({ world, repo, workflows, runs, caches }: RepoActions) {
  const { git, wiki } = repo;
  const present = workflows.all().filter(({ state }) => state !== 'deleted');
  const pages = wiki?.git.listFiles('HEAD', '').map(({ path }) => path) ?? [];
  const onRequestOnly = workflows.filesAt('HEAD').filter(isOnRequestOnly);
  return {
    name: repo.fullName,
    openItems: [...repo.items.values()]
      .filter(isOpen)
      .map(({ kind, number, title }) => `${NOUNS[kind]} #${number} ${title}`),
    branches: git.refsUnder('refs/heads/'),
    tags: git.refsUnder('refs/tags/'),
    otherRefs: git.refsUnder('').filter((ref) => !/^refs\/(heads|tags|pull)\//.test(ref)),
    releases: repo.releases.map(({ tag }) => tag),
    wikiPages: pages.filter((path) => path !== 'Home.md'),
    labels: repo.labels.map(({ name }) => name),
    milestones: repo.milestones.map(({ title }) => title),
    analyses: repo.analyses.length,
    projects: world.projects.filter(({ isDeleted }) => !isDeleted).flatMap(contentsOf),
    workflows: Object.fromEntries(present.map(({ path, state }) => [path, state])),
    onRequestOnly: onRequestOnly.map(({ path }) => path),
    unfinishedRuns: runs.filter((run) => !run.isFinished).length,
    caches: caches.map(({ key }) => key),
    writes: repo.writes,
  };
}

function isOnRequestOnly(file: WorkflowFile): boolean {
  if (!('definition' in file)) return false;
  const events = Object.keys(file.definition.on);
  return events.every((event) => event === 'workflow_dispatch' || event === 'workflow_call');
}

function contentsOf({ owner, number, fields, items, statusUpdates }: Project): string[] {
  return [
    ...fields.map(({ name }) => `field ${name}`),
    ...items.map(({ content }) => `item ${content.title}`),
    ...statusUpdates.map(({ body }) => `status update ${body ?? ''}`),
  ].map((part) => `${owner.login}/${number} ${part}`);
}
