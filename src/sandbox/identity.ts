import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { statusOf, unless } from '../github/status.js';
import { AbortedError } from '../support/errors.js';

/** Whose token it is. An App's token has no user. */
export async function identify(github: GitHub): Promise<string | undefined> {
  try {
    const reply = await unless([403], github.rest.users.getAuthenticated());
    // Only classic tokens tell their scopes.
    const scopes = reply?.headers['x-oauth-scopes']?.split(/,\s*/);
    if (scopes?.[0] && !scopes.includes('workflow')) {
      throw new AbortedError(
        'The token lacks the "workflow" scope, which publishing needs. Add it: gh auth refresh --scopes workflow',
      );
    }
    return reply?.data.login;
  } catch (error) {
    if (statusOf(error) !== 401) throw error;
    throw new AbortedError(
      'GitHub does not accept the token. It may have expired: make a new one.',
    );
  }
}

/** The repository's variables over the organisation's; nothing if the token may not list them. */
export async function readVariables(
  github: GitHub,
  repository: string,
): Promise<Record<string, string> | undefined> {
  const where = { ...at(repository), per_page: 30 };
  const { listRepoVariables, listRepoOrganizationVariables } = github.rest.actions;
  const own = await unless([403, 404], github.paginate(listRepoVariables, where));
  const shared = await unless(
    [403, 404, 422],
    github.paginate(listRepoOrganizationVariables, where),
  );
  return (
    own &&
    Object.fromEntries(
      [...(shared ?? []), ...own].map(({ name, value }) => [name.toUpperCase(), value]),
    )
  );
}
