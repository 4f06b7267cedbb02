import { z } from 'zod';
import { levelToPost } from '../../world/access.js';
import { commentOnIssue, deleteComment, editComment, react } from '../../world/comments.js';
import { itemsOf, PERMISSION_FOR } from '../../world/items.js';
import { commentJson } from '../../world/json/issues.js';
import { reactionJson, REACTIONS } from '../../world/json/posts.js';
import type { Comment, IssueComment, Item, Repository } from '../../world/model.js';
import { repositoryRoutes, type Needs, type RepoRequest, type Routes } from '../http.js';
import { direction, instant, issueAt, ISSUES_OR_PULLS, sorted } from './lookups.js';

export const text = z.object({ body: z.string() });

const choice = z.object({ content: z.enum(REACTIONS) });

const filters = z.object({
  since: instant.default(0),
  sort: z.enum(['created', 'updated']).optional(),
  direction: direction.default('asc'),
});

export const commentRoutes = [
  repositoryRoutes(ISSUES_OR_PULLS, {
    'GET /issues/comments': (req) => selectComments(req, commentsIn(req.repo)).map(commentJson),
    'GET /issues/comments/:id': (req) => commentJson(commentAt(req)),
    'PATCH /issues/comments/:id'(req) {
      const comment = commentAt(req);
      editComment(req, comment, req.body(text).body);
      return commentJson(comment);
    },
    'DELETE /issues/comments/:id': (req) => deleteComment(req, commentAt(req)),
    'GET /issues/:number/comments'(req) {
      const [{ comments }, { since }] = [issueAt(req), req.parseQuery(filters)];
      return req.page(comments.filter(({ updatedAt }) => updatedAt >= since)).map(commentJson);
    },
  }),
  repositoryRoutes((req) => req.authorize(ISSUES_OR_PULLS, levelToPost(req.by)), {
    'POST /issues/:number/comments': (req) =>
      commentJson(commentOnIssue(req, issueAt(req, levelToPost(req.by)), req.body(text).body)),
  }),
  reactionRoutes(ISSUES_OR_PULLS, '/issues/comments/:id', commentAt),
  reactionRoutes(ISSUES_OR_PULLS, '/issues/:number', issueAt),
];

export function reactionRoutes(
  needs: Needs,
  path: string,
  subjectAt: (req: RepoRequest) => Item | Comment,
): Routes {
  return repositoryRoutes(needs, {
    [`GET ${path}/reactions`](req) {
      const { content } = req.parseQuery(choice.partial());
      const found = subjectAt(req).reactions.filter((one) => !content || one.content === content);
      return req.page(found).map(reactionJson);
    },
    [`POST ${path}/reactions`](req) {
      const { reaction, isNew } = react(req, subjectAt(req), req.body(choice).content);
      return req.json(reactionJson(reaction), isNew ? 201 : 200);
    },
  });
}

function commentAt(req: RepoRequest): IssueComment {
  const comment = req.byId(commentsIn(req.repo));
  if (req.level === 'write') req.authorize(PERMISSION_FOR[comment.issue.kind]);
  return comment;
}

/** The page that the query asks for. GitHub ignores `direction` unless `sort` is given. */
export function selectComments<T extends Comment>(req: RepoRequest, comments: T[]): T[] {
  const { since, sort, direction } = req.parseQuery(filters);
  const recent = comments.filter(({ updatedAt }) => updatedAt >= since);
  const key = (comment: T): number => (sort === 'updated' ? comment.updatedAt : comment.id);
  return req.page(sorted(recent, key, sort ? direction : 'asc'));
}

function commentsIn(repo: Repository): IssueComment[] {
  return itemsOf(repo, 'Issue', 'PullRequest').flatMap(({ comments }) => comments);
}
