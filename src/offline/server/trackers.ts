import { buildSchema, graphql } from 'graphql';
import { Hono } from 'hono';
import { z } from 'zod';
import { JIRA_PATH, LINEAR_PATH } from '../paths.js';
import type { Json } from '../world/json/values.js';
import type { World } from '../world/world.js';
import type { ApiEnv, Routes } from './http.js';

/* As much of Jira's and Linear's APIs as creating, finding and deleting an issue takes. */

const OWN_SINCE = /^creator = currentUser\(\) AND created >= (\d+)$/;

const newJiraIssue = z.object({
  fields: z.object({
    project: z.object({ key: z.string() }),
    issuetype: z.object({ name: z.string() }),
    summary: z.string(),
    description: z
      .looseObject({ type: z.literal('doc') })
      .nullable()
      .default(null),
  }),
});

const LINEAR_SCHEMA = `
  type Query { viewer: User! issues(filter: IssueFilter, first: Int, after: String): IssueConnection! }
  type Mutation { issueCreate(input: IssueCreateInput!): IssuePayload! issueDelete(id: String!): IssuePayload! }
  type User { id: ID! }
  type Team { id: ID! }
  type Issue {
    id: ID! identifier: String! url: String! createdAt: String! title: String! description: String team: Team!
  }
  type IssuePayload { success: Boolean! issue: Issue }
  type IssueConnection { nodes: [Issue!]! pageInfo: PageInfo! }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  input IssueCreateInput { teamId: String! title: String description: String }
  input IssueFilter { creator: NullableUserFilter createdAt: DateComparator }
  input NullableUserFilter { isMe: BooleanComparator }
  input BooleanComparator { eq: Boolean }
  input DateComparator { gte: String }
`;

/** Each tracker has one account, whose credential is any token of the administrator. */
function isAccount({ tokens, accounts }: World, token = ''): boolean {
  return tokens.find(token)?.user === accounts.admin;
}

export function jiraRoutes(world: World): Routes {
  const { ids, clock } = world;
  const issues = new Map<string, { id: string; key: string; fields: { created: string } }>();
  return new Hono<ApiEnv>()
    .basePath(`${JIRA_PATH}/rest/api/3`)
    .use(async (c, next) => {
      const encoded = c.req.header('authorization')?.replace(/^Basic /, '') ?? '';
      const [, token] = Buffer.from(encoded, 'base64').toString().split(':');
      return isAccount(world, token) ? next() : c.json({ errorMessages: ['Unauthorized'] }, 401);
    })
    .get('/myself', (c) => c.json({ accountId: '1' }))
    .post('/issue', async (c) => {
      const { data } = newJiraIssue.safeParse(await c.req.json());
      if (!data) return c.json({ errorMessages: ['The fields are invalid.'] }, 400);
      const id = String(ids.next());
      const key = `${data.fields.project.key}-${id.slice(-4)}`;
      const created = new Date(clock.now()).toISOString().replace('Z', '+0000');
      issues.set(id, { id, key, fields: { ...data.fields, created } });
      return c.json({ id, key, self: `${c.req.url}/${id}` }, 201);
    })
    .get('/search/jql', (c) => {
      const [, since] = OWN_SINCE.exec(c.req.query('jql') ?? '') ?? [];
      if (!since) return c.json({ errorMessages: ['The offline Jira knows only one query.'] }, 400);
      const found = [...issues.values()].filter(
        ({ fields }) => Date.parse(fields.created) >= Number(since),
      );
      return c.json({ issues: found, isLast: true });
    })
    .delete('/issue/:id', (c) => c.body(null, issues.delete(c.req.param('id')) ? 204 : 404));
}

export function linearRoutes(world: World): Routes {
  const { ids, clock, urls } = world;
  const issues = new Map<string, { createdAt: string }>();
  const rootValue = {
    viewer: { id: '1' },
    issues: ({ filter }: { filter?: { createdAt?: { gte?: string } } }) => ({
      nodes: [...issues.values()].filter(
        ({ createdAt }) => createdAt >= (filter?.createdAt?.gte ?? ''),
      ),
      pageInfo: { hasNextPage: false },
    }),
    issueCreate({ input }: { input: { teamId: string; title: string } }) {
      const id = String(ids.next());
      const identifier = `E2E-${id.slice(-4)}`;
      const url = `${urls.server}${LINEAR_PATH}/issue/${identifier}`;
      const createdAt = new Date(clock.now()).toISOString();
      const issue = { ...input, id, identifier, url, createdAt, team: { id: input.teamId } };
      issues.set(id, issue);
      return { success: true, issue };
    },
    issueDelete: ({ id }: { id: string }) => ({ success: issues.delete(id) }),
  };
  return new Hono<ApiEnv>().post(LINEAR_PATH, async (c) => {
    if (!isAccount(world, c.req.header('authorization'))) {
      return c.json({ errors: [{ message: 'Authentication required' }] }, 401);
    }
    const { query, variables } = await c.req.json<{ query: string; variables?: Json }>();
    const schema = buildSchema(LINEAR_SCHEMA);
    return c.json(await graphql({ schema, source: query, variableValues: variables, rootValue }));
  });
}
