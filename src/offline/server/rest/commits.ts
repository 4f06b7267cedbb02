import { notFound } from '../../world/errors.js';
import { changesBetween, sameEntry } from '../../world/git/diff.js';
import { ancestry, commitsBetween, mergeBase } from '../../world/git/history.js';
import { withRenames } from '../../world/git/renames.js';
import { changeJson, commitJson } from '../../world/json/git.js';
import type { Repository } from '../../world/model.js';
import { repositoryRoutes } from '../http.js';
import { commitAt } from './lookups.js';

const MOST_FILES = 300;
const MOST_COMMITS = 250;

export const commitRoutes = repositoryRoutes('contents', {
  'GET /commits'(req) {
    const { git, defaultBranch } = req.repo;
    const { sha = defaultBranch, path } = req.query;
    const commits = ancestry(git, git.resolve(sha) ?? notFound()).filter(
      ({ sha, parents: [parent = ''] }) =>
        !path || !sameEntry(git.entry(sha, path), git.entry(parent, path)),
    );
    return req.page(commits).map((commit) => commitJson(req, commit));
  },
  'GET /commits/:ref{.+}'(req) {
    const { repo, c } = req;
    const commit = repo.git.commit(commitAt(repo, req.param('ref')));
    return req.accepts(/\.sha\b/)
      ? c.body(commit.sha, 200, { 'content-type': 'application/vnd.github.sha; charset=utf-8' })
      : { ...commitJson(req, commit), files: filesJson(repo, commit.parents[0], commit.sha) };
  },
  'GET /compare/:range{.+}'(req) {
    const { git, owner, htmlUrl } = req.repo;
    const range = req.param('range');
    const [base, head] = range
      .split('...')
      .map((name) => git.resolve(name.replace(`${owner.login}:`, '')));
    if (!base || !head) return notFound();
    const common =
      mergeBase(git, base, head) ?? notFound(`No common ancestor between ${base} and ${head}.`);
    const ahead = commitsBetween(git, base, head);
    const behind = commitsBetween(git, head, base);
    return {
      html_url: htmlUrl + encodeURI(`/compare/${range}`),
      status: statusOf(ahead.length > 0, behind.length > 0),
      ahead_by: ahead.length,
      behind_by: behind.length,
      total_commits: ahead.length,
      base_commit: commitJson(req, git.commit(base)),
      merge_base_commit: commitJson(req, git.commit(common)),
      commits: ahead.slice(-MOST_COMMITS).map((commit) => commitJson(req, commit)),
      files: filesJson(req.repo, common, head),
    };
  },
});

function filesJson(repo: Repository, from: string | undefined, to: string): object[] {
  return withRenames(repo.git, changesBetween(repo.git, from, to))
    .slice(0, MOST_FILES)
    .map((change) => changeJson(repo, change));
}

function statusOf(isAhead: boolean, isBehind: boolean): string {
  if (isAhead) return isBehind ? 'diverged' : 'ahead';
  return isBehind ? 'behind' : 'identical';
}
