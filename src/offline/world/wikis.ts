import type { Access } from './access.js';
import { seedFiles } from './commits.js';
import { emit } from './events.js';
import { changesBetween } from './git/diff.js';
import { GitRepository } from './git/repository.js';
import { RepositoryContents, type Repository } from './model.js';
import type { World } from './world.js';

const DEFAULT_BRANCH = 'master';

/** A wiki is a git repository with its repository's name and permissions. Each has a home page. */
export function wikiOf(world: World, repo: Repository): Repository {
  if (!repo.wiki) {
    const directory = repo.git.directory.replace(/\.git$/, '.wiki.git');
    const git = new GitRepository(directory, DEFAULT_BRANCH);
    repo.wiki = Object.assign(new RepositoryContents(), repo, {
      git,
      defaultBranch: DEFAULT_BRANCH,
    });
    seedFiles(world, repo.wiki, { 'Home.md': `Welcome to the wiki of ${repo.name}.\n` });
  }
  return repo.wiki;
}

/** Moves a ref of `access.repo`'s wiki. Only a page that is created or edited raises `gollum`. */
export function updateWikiRef(access: Access, ref: string, sha: string | undefined): void {
  const { world, repo } = access;
  const { git } = wikiOf(world, repo);
  const previous = git.refs.get(ref);
  if (sha) git.refs.set(ref, sha);
  else git.refs.delete(ref);
  if (!sha || !previous || ref !== `refs/heads/${DEFAULT_BRANCH}`) return;
  const pages = changesBetween(git, previous, sha).flatMap(({ path, before, after }) => {
    const name = /([^/]+)\.md$/.exec(path)?.[1];
    if (!name || !after) return [];
    return {
      page_name: name,
      title: name.replaceAll('-', ' '),
      summary: null,
      action: before ? 'edited' : 'created',
      sha,
      html_url: `${repo.htmlUrl}/wiki/${name}`,
    };
  });
  if (pages.length > 0) emit(access, 'gollum', { pages });
}
