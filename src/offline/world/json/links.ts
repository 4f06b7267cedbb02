import type { Comment, Item, Repository } from '../model.js';
import type { World } from '../world.js';

const FOLDERS = { Issue: 'issues', PullRequest: 'pull', Discussion: 'discussions' };

/** The page of an item, or the place of a comment on it. */
export function linkTo(world: World, subject: Item | Comment): string {
  switch (subject.kind) {
    case 'IssueComment':
      return `${linkTo(world, subject.issue)}#issuecomment-${subject.id}`;
    case 'DiscussionComment':
      return `${linkTo(world, subject.discussion)}#discussioncomment-${subject.id}`;
    case 'PullRequestReview':
      return `${linkTo(world, subject.pull)}#pullrequestreview-${subject.id}`;
    case 'PullRequestReviewComment':
      return `${linkTo(world, subject.thread.pull)}#discussion_r${subject.id}`;
    default:
      return htmlUrl(world, subject.repo, `/${FOLDERS[subject.kind]}/${subject.number}`);
  }
}

export function apiUrl(world: World, repo: Repository, path = ''): string {
  return `${world.urls.api}/repos/${repo.fullName}${path}`;
}

export function htmlUrl(world: World, repo: Repository, path = ''): string {
  return `${world.urls.server}/${repo.fullName}${path}`;
}
