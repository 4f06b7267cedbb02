import type { GitHub } from './client.js';
import { select } from './graphql.js';
import type { ItemKind } from './items.js';

const QUALIFIERS = { issue: 'is:issue', 'pull request': 'is:pr', discussion: '' };

/** The numbers of the items with this HTML comment that GitHub's index, which lags, takes for open. */
export async function searchOpenItems(
  github: GitHub,
  { repository, kind, marker }: { repository: string; kind: ItemKind; marker: string },
): Promise<number[]> {
  const phrase = marker.replace(/<!--|-->|"/g, ' ').trim();
  const nodes = await select<({ number: number; body: string } | null)[]>(
    github,
    ['search(query: $text, type: $type, first: 100)', 'nodes'],
    ['Issue', 'PullRequest', 'Discussion']
      .map((type) => `... on ${type} { number body }`)
      .join(' '),
    {
      text: `repo:${repository} ${QUALIFIERS[kind]} is:open "${phrase}" in:body`,
      type: kind === 'discussion' ? 'DISCUSSION' : 'ISSUE',
    },
  );
  // The index knows no punctuation, so it finds "a-b-c" for "a-b".
  return (nodes ?? []).flatMap((node) => (node?.body.includes(marker) ? [node.number] : []));
}
