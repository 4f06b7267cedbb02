import type { GitHub } from './client.js';
import { inputTypeOf, REPOSITORY, select, type Mutation, type Total } from './graphql.js';
import type { Item } from './items.js';
import { at } from './repository-name.js';

/* Each function here handles up to `BULK` things in one GraphQL request. */

/** GitHub ends a request after ten seconds, and runs its mutations one after the other. */
export const BULK = 15;

export function closeItems(github: GitHub, repository: string, items: Item[]): Promise<void> {
  const closings = items.map(({ kind, nodeId }): Mutation => {
    if (kind === 'issue') return ['closeIssue', { issueId: nodeId }];
    if (kind === 'discussion') return ['closeDiscussion', { discussionId: nodeId }];
    return ['closePullRequest', { pullRequestId: nodeId }];
  });
  return mutateAll(github, repository, closings);
}

/** Skips labels that do not exist, or that an open issue or pull request still has. */
export async function deleteUnusedLabels(
  github: GitHub,
  repository: string,
  names: string[],
): Promise<void> {
  const fields = names.map(
    (_, index) => `label${index}: label(name: $name${index}) { id }
      issues${index}: issues(labels: [$name${index}], states: [OPEN]) { totalCount }
      pulls${index}: pullRequests(labels: [$name${index}], states: [OPEN]) { totalCount }`,
  );
  const variables = names.map((name, index) => [`name${index}`, name] as const);
  const found = await select<Record<string, Partial<Total & { id: string }> | null>>(
    github,
    [REPOSITORY],
    fields.join('\n'),
    { ...at(repository), ...Object.fromEntries(variables) },
  );
  const deletions = names.flatMap((_, index): Mutation[] => {
    const id = found?.[`label${index}`]?.id;
    const isUnused = ['issues', 'pulls'].every(
      (list) => found?.[list + String(index)]?.totalCount === 0,
    );
    return id && isUnused ? [['deleteLabel', { id }]] : [];
  });
  if (deletions.length > 0) await mutateAll(github, repository, deletions);
}

async function mutateAll(github: GitHub, repository: string, all: Mutation[]): Promise<void> {
  const variables = all.map(([name], index) => `$input${index}: ${inputTypeOf(name)}!`);
  const fields = all.map(
    ([name], index) => `done${index}: ${name}(input: $input${index}) { clientMutationId }`,
  );
  await github.mutate(
    repository,
    `mutation (${variables.join(', ')}) { ${fields.join('\n')} }`,
    Object.fromEntries(all.map(([, input], index) => [`input${index}`, input])),
  );
}
