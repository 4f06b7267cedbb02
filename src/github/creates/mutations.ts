import type { HttpReply } from '../../util/http.js';
import { documentOf, replyWith } from '../exchange.js';
import { NODE, select } from '../graphql.js';
import {
  hasFields,
  LAG,
  ours,
  REPEATABLE,
  type Create,
  type Search,
  type Table,
} from './search.js';

const POST = 'id body createdAt author { login }';
const NEW_NODE = /\$input\) \{ (\w+) \{(.*)\} \} \}$/s;

interface Post {
  id: string;
  createdAt: string;
  author: { login: string } | null;
  replies?: { nodes: Post[] };
}

/** Every mutation that we send. A create must be sent by `mutate` in graphql.ts. */
export const MUTATIONS: Table = {
  createDiscussion: posted({
    type: 'Discussion',
    same: ['title', 'body'],
    parent: 'repositoryId',
    list: [
      '... on Repository',
      'discussions(first: 50, orderBy: { field: CREATED_AT, direction: DESC })',
    ],
    fields: `${POST} title`,
  }),
  addDiscussionComment: posted({
    type: 'DiscussionComment',
    same: ['body'],
    parent: 'discussionId',
    list: ['... on Discussion', 'comments(last: 50)'],
    fields: `${POST} replies(last: 10) { nodes { ${POST} } }`,
  }),
  // GitHub does not document whether these fail for an item that is already in that state.
  closeDiscussion: stateChange('discussionId', 'Discussion { state: closed }', true),
  markPullRequestReadyForReview: stateChange(
    'pullRequestId',
    'PullRequest { state: isDraft }',
    false,
  ),

  deleteLabel: REPEATABLE,
  deleteProjectV2: REPEATABLE,
  deleteProjectV2Item: REPEATABLE,
  deleteProjectV2StatusUpdate: REPEATABLE,
  closeIssue: REPEATABLE,
  closePullRequest: REPEATABLE,
  updateDiscussion: REPEATABLE,
  updateRepository: REPEATABLE,
  addLabelsToLabelable: REPEATABLE,
  removeLabelsFromLabelable: REPEATABLE,
  replaceActorsForAssignable: REPEATABLE,
  lockLockable: REPEATABLE,
  unlockLockable: REPEATABLE,
};

export function mutationsIn(document: string): string[] {
  return document.match(/\w+(?=\s*\(\s*input\s*:)/g) ?? [];
}

interface Posting {
  type: string;
  same: string[];
  /** The input that names the node from which `list` leads to the newest posts. */
  parent: string;
  list: string[];
  fields: string;
}

function posted({ type, same, parent, list, fields }: Posting): Create {
  async function look(search: Search): Promise<HttpReply | undefined> {
    const { github, sent, request } = search;
    const newest = await select<Post[]>(github, [NODE, ...list, 'nodes'], fields, {
      id: sent[parent],
    });
    const alike = (newest ?? [])
      .flatMap((post) => [post, ...(post.replies?.nodes ?? [])])
      .filter((post) => hasFields(post, sent, same));
    const [found] = await ours(search, alike, (post) => ({ ...post, author: post.author?.login }));
    if (!found) return undefined;
    // The caller expects the fields that it selected on the new node.
    const [, field = '', wanted] = NEW_NODE.exec(documentOf(request)) ?? [];
    const node = await select(github, [NODE, `... on ${type}`], `id ${wanted ?? ''}`, {
      id: found.id,
    });
    return payload(search, { [field]: node });
  }
  return { lag: LAG.inList, look };
}

function stateChange(subject: string, selection: string, wanted: boolean): Create {
  async function look(search: Search): Promise<HttpReply | undefined> {
    const id = search.sent[subject];
    const node = await select<{ state: boolean }>(search.github, [NODE], `... on ${selection}`, {
      id,
    });
    return node?.state === wanted ? payload(search, {}) : undefined;
  }
  return { lag: LAG.byName, setsState: true, look };
}

function payload({ request }: Search, fields: object): HttpReply {
  const [mutation = ''] = mutationsIn(documentOf(request));
  return replyWith(200, { data: { [mutation]: { clientMutationId: null, ...fields } } });
}
