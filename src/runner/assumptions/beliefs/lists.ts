import { z } from 'zod';
import { SECOND } from '../../../util/clock.js';
import { mappingOf, textOf } from '../../../util/values.js';
import { checked, seconds, type Verdicts } from '../assumption.js';
import type { Observation } from '../observations.js';
import { time } from '../shapes.js';

const LIST_LAG = 30 * SECOND;

/** When each item was created that we have made or read by its number, by `REPOSITORY#NUMBER`. */
type Known = Map<string, number>;

const issue = z
  .object({ number: z.number(), created_at: time })
  .transform(({ number, created_at }) => ({ number, createdAt: created_at }));
const issues = z.array(issue);

const discussion = z.object({
  number: z.number(),
  url: z.string(),
  createdAt: time,
  updatedAt: time,
});
const discussionReply = z.object({
  data: z.object({
    createDiscussion: z.object({ discussion }).optional(),
    repository: z
      .object({
        discussion: discussion.optional(),
        discussions: z
          .object({ nodes: z.array(discussion), pageInfo: z.object({ hasNextPage: z.boolean() }) })
          .optional(),
      })
      .optional(),
  }),
});

export const lists = {
  'issues-listed-promptly': checked({
    belief: 'A list of issues since some time shows a new issue or pull request within 30 s.',
    ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
    state: { known: new Map<string, number>() },
    newIssue: noteIssue,
    newPull: noteIssue,
    item: noteIssue,
    issues(seen, check) {
      const since = seen.query.get('since');
      if (!since || seen.query.get('state') !== 'all' || !seen.isOnlyPage) return;
      const list = { items: seen.read(issues), since: Date.parse(since), time: seen.time };
      checkList(seen.owner, list, check);
    },
  }),

  'discussions-listed-promptly': checked({
    belief: 'Discussions can be listed by their last update, and a new one shows within 30 s.',
    ifFalse: 'An output is missed: a test fails, or passes despite a duplicate that stays open.',
    state: { known: new Map<string, number>() },
    graphql(seen, check) {
      const { createDiscussion, repository } = seen.read(discussionReply).data;
      const one = createDiscussion?.discussion ?? repository?.discussion;
      const home = one?.url.split('/').slice(-4, -2).join('/').toLowerCase() ?? '';
      if (one) check.known.set(`${home}#${one.number}`, one.createdAt);

      const { owner, repo, after } = mappingOf(seen.sent().variables);
      if (!repository?.discussions || after) return;
      const name = `${textOf(owner) ?? ''}/${textOf(repo) ?? ''}`.toLowerCase();
      const { nodes, pageInfo } = repository.discussions;
      const misplaced = nodes.find(
        ({ updatedAt }, index) => updatedAt > (nodes[index - 1]?.updatedAt ?? Infinity),
      );
      if (misplaced) {
        check.contradict(`${name}#${misplaced.number} was listed after an older discussion.`);
      }
      const since = pageInfo.hasNextPage ? (nodes.at(-1)?.updatedAt ?? Infinity) : 0;
      checkList(name, { items: nodes, since, time: seen.time }, check);
    },
  }),
};

function noteIssue(seen: Observation, { known }: { known: Known }): void {
  const { number, createdAt } = seen.read(issue);
  known.set(`${seen.owner}#${number}`, createdAt);
}

/** The list should hold every item that was created after `since`. */
function checkList(
  repository: string,
  list: { items: z.infer<typeof issues>; since: number; time: number },
  { known, confirm, contradict }: Verdicts & { known: Known },
): void {
  const listed = new Map(list.items.map((one) => [`${repository}#${one.number}`, one.createdAt]));
  for (const [item, createdAt] of known) {
    const age = list.time - createdAt;
    const isDue = item.startsWith(`${repository}#`) && createdAt > list.since && age > LIST_LAG;
    if (isDue && !listed.has(item)) {
      contradict(`${item} was not listed ${seconds(age)} after it was created.`);
    }
  }
  for (const [item, createdAt] of listed) {
    const age = list.time - createdAt;
    if (age <= LIST_LAG) confirm(`${item} was listed within ${seconds(age)}.`);
  }
}
