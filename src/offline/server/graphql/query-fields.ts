import { canSee } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import type { Item, Organization, User } from '../../world/model.js';
import { search } from '../../world/search.js';
import { connectionOf, type PageArguments } from './connection.js';
import { visibleNode, type Resolvers } from './resolver.js';

export const queryFields: Resolvers<unknown> = {
  node: (_, { id }: { id: string }, caller) => visibleNode(caller, id),
  nodes: (_, { ids }: { ids: string[] }, caller) => ids.map((id) => visibleNode(caller, id)),
  viewer: (_, __, { by }) => by.user,
  user: (_, { login }: { login: string }, { world }) =>
    world.accounts.findUser(login) ??
    notFound(`Could not resolve to a User with the login of '${login}'.`),
  organization: (_, { login }: { login: string }, { world }) =>
    world.accounts.findOrganization(login) ??
    notFound(`Could not resolve to an Organization with the login of '${login}'.`),
  repositoryOwner: (_, { login }: { login: string }, { world: { accounts } }) =>
    accounts.findOrganization(login) ?? accounts.findUser(login),
  repository(_, { owner, name }: { owner: string; name: string }, { world, by }) {
    const repo = world.findRepository(`${owner}/${name}`);
    if (repo && canSee(repo, by)) return repo;
    return notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
  },
  search(_, args: PageArguments & { query: string; type: string }, { world, by }) {
    const isDiscussions = args.type === 'DISCUSSION';
    const kinds: Item['kind'][] = isDiscussions ? ['Discussion'] : ['Issue', 'PullRequest'];
    const found = search(world, by, args.query, kinds);
    return {
      ...connectionOf('search', found, args),
      issueCount: isDiscussions ? 0 : found.length,
      discussionCount: isDiscussions ? found.length : 0,
    };
  },
};

export const actorFields: Resolvers<User | Organization> = {
  // Unlike REST, GraphQL leaves the suffix off a bot's login.
  login: ({ login }) => login.replace(/\[bot]$/, ''),
  url: ({ login }, _, { world }) => `${world.urls.server}/${encodeURIComponent(login)}`,
};
