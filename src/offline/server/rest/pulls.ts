import { z } from 'zod';
import { changesSince } from '../../world/git/diff.js';
import { commitsBetween } from '../../world/git/history.js';
import { withRenames } from '../../world/git/renames.js';
import { closeItem, editItem, itemsOf } from '../../world/items.js';
import { changeJson, commitJson } from '../../world/json/git.js';
import { linkTo } from '../../world/json/posts.js';
import { pullJson, pullSummaryJson } from '../../world/json/pulls.js';
import { mergePull, mergeRequest, updateBranch } from '../../world/merging.js';
import type { PullRequest, Repository } from '../../world/model.js';
import { changeBase, createPull, pullDraft, reopenPull } from '../../world/pulls.js';
import { repositoryRoutes } from '../http.js';
import { authorizePull, direction, hasState, pullAt, sorted, stateFilter } from './lookups.js';

const filters = z.object({
  state: stateFilter,
  head: z.string().default(''),
  base: z.string().optional(),
  sort: z.enum(['created', 'updated', 'popularity', 'long-running']).default('created'),
  direction: direction.optional(),
});

/** `draft` is not among these: REST ignores it, and only GraphQL can change it. */
const update = pullDraft
  .pick({ title: true, body: true, base: true })
  .extend({ state: z.enum(['open', 'closed']) })
  .partial();

export const pullRoutes = [
  repositoryRoutes('pull-requests', {
    'GET /pulls': (req) =>
      req.page(selectPulls(req.repo, req.parseQuery(filters))).map(pullSummaryJson),
    'POST /pulls': (req) => pullJson(createPull(req, req.body(pullDraft))),
  }),
  repositoryRoutes(authorizePull, {
    'GET /pulls/:number': (req) => pullJson(pullAt(req)),
    'PATCH /pulls/:number'(req) {
      const pull = pullAt(req);
      const { base, state, ...texts } = req.body(update);
      if (state === 'open') reopenPull(req, pull);
      if (base) changeBase(req, pull, base);
      editItem(req, pull, texts);
      if (state === 'closed') closeItem(req, pull);
      return pullJson(pull);
    },
    'GET /pulls/:number/files'(req) {
      const { repo, base, head } = pullAt(req);
      const changes = withRenames(repo.git, changesSince(repo.git, base.sha, head.sha));
      return req.page(changes).map((change) => changeJson(repo, change));
    },
    'GET /pulls/:number/commits'(req) {
      const { repo, base, head } = pullAt(req);
      const commits = commitsBetween(repo.git, base.sha, head.sha);
      return req.page(commits).map((commit) => commitJson(req, commit));
    },
    'PUT /pulls/:number/update-branch'(req) {
      const pull = pullAt(req);
      const request = req.body(z.object({ expected_head_sha: z.string().optional() }));
      updateBranch(req, pull, request.expected_head_sha);
      return req.json({ message: 'Updating pull request branch.', url: linkTo(pull) }, 202);
    },
  }),
  repositoryRoutes('contents', {
    'PUT /pulls/:number/merge'(req) {
      const sha = mergePull(req, pullAt(req), req.body(mergeRequest));
      return { sha, merged: true, message: 'Pull Request successfully merged' };
    },
  }),
];

function selectPulls(repo: Repository, query: z.infer<typeof filters>): PullRequest[] {
  const { state, base, head, sort, direction = sort === 'created' ? 'desc' : 'asc' } = query;
  const pulls = itemsOf(repo, 'PullRequest').filter(
    (pull) =>
      hasState(pull, state) &&
      pull.base.ref === (base ?? pull.base.ref) &&
      // A head without its owner filters nothing.
      (!head.includes(':') || head === `${(pull.head.fork ?? repo).owner.login}:${pull.head.ref}`),
  );
  return sorted(pulls, (pull) => (sort === 'updated' ? pull.updatedAt : pull.createdAt), direction);
}
