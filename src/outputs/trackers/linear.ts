import { readConnection, type Page } from '../../github/graphql.js';
import type { Clock } from '../../util/clock.js';
import { callerOf, TRACKER_CLOCK_SLACK, type Tracker } from './tracker.js';

export interface LinearAccess {
  url: string;
  token: string;
}

interface Issue {
  id: string;
  identifier: string;
  url: string;
  createdAt: string;
  title: string;
  description: string | null;
  team: { id: string };
}

const ISSUES = `query($filter: IssueFilter, $after: String) {
  issues(filter: $filter, first: 100, after: $after) {
    nodes { id identifier url createdAt title description team { id } }
    pageInfo { hasNextPage endCursor }
  }
}`;

export function connectLinear({ url, token }: LinearAccess, clock: Clock): Tracker {
  const call = callerOf(url, token, clock);
  const send = async <T>(query: string, variables?: object): Promise<T> => {
    const reply = await call<{ data: T; errors?: { message: string }[] }>('POST', '', {
      query,
      variables,
    });
    if (reply.errors?.[0]) throw new Error(`Linear answered: ${reply.errors[0].message}`);
    return reply.data;
  };
  return {
    identify: () => send('query { viewer { id } }'),
    async issuesSince(since) {
      const filter = {
        creator: { isMe: { eq: true } },
        createdAt: { gte: new Date(since - TRACKER_CLOCK_SLACK).toISOString() },
      };
      const issues = await readConnection(
        async (after) => (await send<{ issues: Page<Issue> }>(ISSUES, { filter, after })).issues,
      );
      return issues.map(({ identifier, description, team, ...rest }) => ({
        ...rest,
        createdAt: Date.parse(rest.createdAt),
        key: identifier,
        place: team.id,
        body: description ?? '',
      }));
    },
    remove: ({ id }) => send('mutation($id: String!) { issueDelete(id: $id) { success } }', { id }),
  };
}
