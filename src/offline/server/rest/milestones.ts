import { z } from 'zod';
import { invalid, notFound } from '../../world/errors.js';
import { emit } from '../../world/events.js';
import { itemsOf } from '../../world/items.js';
import { milestoneJson } from '../../world/json/issues.js';
import { timestamp } from '../../world/json/values.js';
import type { Milestone } from '../../world/model.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { hasState, instant, ISSUES_OR_PULLS, stateFilter } from './lookups.js';

const draft = z.object({
  title: z.string().min(1),
  state: z.enum(['open', 'closed']).optional(),
  description: z.string().optional(),
  due_on: instant.transform((time) => timestamp(time)).optional(),
});

export const milestoneRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
  'GET /milestones'(req) {
    const { state } = req.parseQuery(z.object({ state: stateFilter }));
    return req.page(req.repo.milestones.filter((one) => hasState(one, state))).map(milestoneJson);
  },
  'POST /milestones'(req) {
    const { world, repo, by } = req;
    const { title, state, description, due_on: dueOn } = req.body(draft);
    if (repo.milestones.some((other) => other.title === title)) {
      invalid({ resource: 'Milestone', code: 'already_exists', field: 'title' });
    }
    const createdAt = world.clock.now();
    const milestone = world.ids.create('Milestone', {
      repo,
      number: ++repo.lastMilestoneNumber,
      title,
      description,
      dueOn,
      creator: by.user,
      createdAt,
      closedAt: state === 'closed' ? createdAt : undefined,
    });
    repo.milestones.push(milestone);
    emit(req, 'milestone', { action: 'created', milestone: milestoneJson(milestone) });
    return milestoneJson(milestone);
  },
  'GET /milestones/:number': (req) => milestoneJson(milestoneAt(req)),
  'DELETE /milestones/:number'(req) {
    const { world, repo } = req;
    const milestone = milestoneAt(req);
    repo.milestones = repo.milestones.filter((other) => other !== milestone);
    for (const issue of itemsOf(repo, 'Issue', 'PullRequest')) {
      if (issue.milestone === milestone) issue.milestone = undefined;
    }
    world.ids.forget(milestone);
    emit(req, 'milestone', { action: 'deleted', milestone: milestoneJson(milestone) });
  },
});

function milestoneAt(req: RepoRequest): Milestone {
  return req.repo.milestones.find(({ number }) => number === req.number()) ?? notFound();
}
