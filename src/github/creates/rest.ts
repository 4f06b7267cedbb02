import { createHash } from 'node:crypto';
import type { HttpReply } from '../../util/http.js';
import { textOf } from '../../util/values.js';
import { replyWith } from '../exchange.js';
import { runsSince } from '../runs.js';
import { ifFound } from '../status.js';
import { timestamp } from '../time.js';

import {
  hasFields,
  LAG,
  ours,
  REPEATABLE,
  type Create,
  type Search,
  type Table,
} from './search.js';

const REPOSITORY = '/repos/{owner}/{repo}';
const PAGE = { per_page: 100 };
const NEWEST = { ...PAGE, state: 'all', sort: 'created', direction: 'desc' } as const;

/** Every POST that we send, and every PUT that cannot be repeated. */
export const REST_CREATES: Table = {
  [`POST ${REPOSITORY}/issues`]: listed(['title', 'body'], async ({ github, where }) => {
    const { data } = await github.rest.issues.listForRepo({ ...where, ...NEWEST });
    return data.filter((issue) => !issue.pull_request);
  }),
  [`POST ${REPOSITORY}/pulls`]: listed(['title'], async ({ github, where, sent }) => {
    // A head in a fork names its owner already.
    const head = String(sent.head).replace(/^(?!.*:)/, `${where.owner}:`);
    const [pull] = (await github.rest.pulls.list({ ...where, ...NEWEST, head })).data;
    // The list leaves out fields that a create answers with.
    return pull ? [(await github.rest.pulls.get({ ...where, pull_number: pull.number })).data] : [];
  }),
  [`POST ${REPOSITORY}/issues/{number}/comments`]: listed(['body'], (search) =>
    search.github.paginate(search.github.rest.issues.listComments, {
      ...search.where,
      ...PAGE,
      issue_number: Number(search.subject),
      since: timestamp(search.since),
    }),
  ),
  [`POST ${REPOSITORY}/pulls/{number}/comments`]: listed(['body', 'path'], (search) =>
    search.github.paginate(search.github.rest.pulls.listReviewComments, onPull(search)),
  ),
  [`POST ${REPOSITORY}/pulls/{number}/reviews`]: listed(['body'], (search) =>
    search.github.paginate(search.github.rest.pulls.listReviews, onPull(search)),
  ),
  [`POST ${REPOSITORY}/milestones`]: listed(['title', 'description'], ({ github, where }) =>
    github.paginate(github.rest.issues.listMilestones, { ...where, ...PAGE, state: 'all' }),
  ),
  [`POST ${REPOSITORY}/releases`]: named(async ({ github, where, sent }) => {
    const tag = String(sent.tag_name);
    const { data } = await github.rest.repos.getReleaseByTag({ ...where, tag });
    // A release's `created_at` is the date of its commit, so it cannot be used here.
    return hasFields(data, sent, ['name', 'body']) && data;
  }),
  [`POST ${REPOSITORY}/labels`]: named(async ({ github, where, sent }) => {
    const { data } = await github.rest.issues.getLabel({ ...where, name: String(sent.name) });
    return hasFields(data, sent, ['description']) && data;
  }),
  [`POST ${REPOSITORY}/git/refs`]: named(async ({ github, where, sent }) => {
    const ref = String(sent.ref).replace(/^refs\//, '');
    const { data } = await github.rest.git.getRef({ ...where, ref });
    return data.object.sha === sent.sha && data;
  }),
  [`PUT ${REPOSITORY}/contents/{+path}`]: named(async ({ github, where, subject: path, sent }) => {
    const ref = textOf(sent.branch);
    const { data } = await github.rest.repos.getContent({ ...where, path, ref });
    return 'sha' in data && data.sha === blobSha(String(sent.content)) && { content: data };
  }),
  'POST /user/repos': named(async (search) =>
    newRepository(search, (await search.github.rest.users.getAuthenticated()).data.login),
  ),
  'POST /orgs/{org}/repos': named((search) => newRepository(search, search.subject)),

  [`POST ${REPOSITORY}/actions/workflows/{workflow}/dispatches`]: {
    lag: LAG.run,
    look: lookForRun,
  },
  [`POST ${REPOSITORY}/dispatches`]: { lag: LAG.run, look: lookForRun },

  [`POST ${REPOSITORY}/issues/{number}/labels`]: REPEATABLE,
  [`POST ${REPOSITORY}/issues/{number}/assignees`]: REPEATABLE,
  [`POST ${REPOSITORY}/actions/runs/{run}/cancel`]: REPEATABLE,
  [`POST ${REPOSITORY}/actions/runs/{run}/force-cancel`]: REPEATABLE,
  // A duplicate git object is harmless, because no ref points at it.
  [`POST ${REPOSITORY}/git/blobs`]: REPEATABLE,
  [`POST ${REPOSITORY}/git/trees`]: REPEATABLE,
  [`POST ${REPOSITORY}/git/commits`]: REPEATABLE,
};

interface Listed {
  node_id: string;
  created_at?: string;
  submitted_at?: string;
  user?: { login: string } | null;
}

/** For a thing that is found in `list`, by the `fields` that were sent. */
function listed(fields: string[], list: (search: Search) => Promise<Listed[]>): Create {
  async function look(search: Search): Promise<HttpReply | undefined> {
    const alike = (await list(search)).filter((one) => hasFields(one, search.sent, fields));
    const [found] = await ours(search, alike, (one) => ({
      id: one.node_id,
      createdAt: one.created_at ?? one.submitted_at,
      author: one.user?.login,
    }));
    return found && replyWith(201, found);
  }
  return { lag: LAG.inList, look };
}

/** For a thing with a unique name. `get` returns false if somebody else created it. */
function named(get: (search: Search) => Promise<object | false>): Create {
  async function look(search: Search): Promise<HttpReply | undefined> {
    const found = await ifFound(get(search));
    return found ? replyWith(201, found) : undefined;
  }
  return { lag: LAG.byName, look };
}

function onPull({ where, subject }: Search): Search['where'] & { pull_number: number } {
  return { ...where, ...PAGE, pull_number: Number(subject) };
}

async function newRepository(
  { github, sent, since }: Search,
  owner: string,
): Promise<object | false> {
  const { data } = await github.rest.repos.get({ owner, repo: String(sent.name) });
  return Date.parse(data.created_at) >= since && data;
}

function blobSha(base64: string): string {
  const bytes = Buffer.from(base64, 'base64');
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** A dispatch creates nothing but the run that it starts, so that is what to look for. */
async function lookForRun(search: Search): Promise<HttpReply | undefined> {
  const { github, request, where, sent, subject: workflow, since, created } = search;
  const event = workflow ? 'workflow_dispatch' : 'repository_dispatch';
  const ref = textOf(sent.ref)?.replace(/^refs\/(heads|tags)\//, '');
  const recent = await runsSince(github, `${where.owner}/${where.repo}`, workflow, since);
  const alike = recent.filter(
    (run) => run.event === event && run.headBranch === (ref ?? run.headBranch),
  );
  const runs = await ours(search, alike, (run) => ({ id: run.id, author: run.actor }));
  const [run, another] = runs;
  const earlier = created.withoutId.filter(
    ({ path, at }) => path === request.url.pathname && at >= since,
  );
  if (!run || runs.length <= earlier.length) return undefined;
  return sent.return_run_details && !another
    ? replyWith(200, { workflow_run_id: run.id })
    : replyWith(204);
}
