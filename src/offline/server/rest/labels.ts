import { z } from 'zod';
import { sameName } from '../../text.js';
import { notFound } from '../../world/errors.js';
import { labelJson } from '../../world/json/posts.js';
import {
  createLabel,
  deleteLabel,
  editLabel,
  findLabel,
  labelsNamed,
  setLabels,
} from '../../world/labels.js';
import type { Label } from '../../world/model.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { issueAt, ISSUES_OR_PULLS } from './lookups.js';

export const labelNames = z.array(
  z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]),
);

const labelList = z.union([
  labelNames,
  z.object({ labels: labelNames }).transform(({ labels }) => labels),
]);

const appearance = z.object({
  color: z.string().optional(),
  description: z.string().max(100).optional(),
});
const draft = appearance.extend({ name: z.string() });
const update = appearance.extend({ new_name: z.string().optional() });

export const labelRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
  'GET /labels'(req) {
    const labels = req.repo.labels.toSorted((one, other) =>
      one.name.localeCompare(other.name, 'en'),
    );
    return req.page(labels).map(labelJson);
  },
  'POST /labels': (req) => labelJson(createLabel(req, req.body(draft))),
  'GET /labels/:name{.+}': (req) => labelJson(labelAt(req)),
  'PATCH /labels/:name{.+}'(req) {
    const label = labelAt(req);
    const { new_name: name, ...rest } = req.body(update);
    editLabel(req, label, { name, ...rest });
    return labelJson(label);
  },
  'DELETE /labels/:name{.+}': (req) => deleteLabel(req, labelAt(req)),
  'GET /issues/:number/labels': (req) => req.page(issueAt(req).labels).map(labelJson),
  'POST /issues/:number/labels': (req) =>
    relabel(req, (old) => [...old, ...labelsNamed(req, req.body(labelList))]),
  'PUT /issues/:number/labels': (req) => relabel(req, () => labelsNamed(req, req.body(labelList))),
  'DELETE /issues/:number/labels/:name{.+}': (req) =>
    relabel(req, (old) => {
      const kept = old.filter(({ name }) => !sameName(name, req.param('name')));
      return kept.length < old.length ? kept : notFound('Label does not exist');
    }),
});

function relabel(req: RepoRequest, change: (old: Label[]) => Label[]): Response {
  const issue = issueAt(req);
  setLabels(req, issue, change(issue.labels));
  return req.json(issue.labels.map(labelJson));
}

function labelAt(req: RepoRequest): Label {
  return findLabel(req.repo, req.param('name')) ?? notFound();
}
