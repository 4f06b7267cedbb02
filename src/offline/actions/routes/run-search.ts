import { MINUTE } from '../../../util/clock.js';
import { sameName } from '../../text.js';
import { isInRange } from '../../world/search.js';
import type { Run } from '../model.js';

/** Filtered lists come from a search index, which knows the runs as they were this long ago. */
const INDEX_LAG = 5 * MINUTE;
const MAX_RESULTS = 1000;

type Filter = (run: Run, wanted: string, indexedAt: number) => boolean;

const FILTERS: Record<string, Filter> = {
  actor: ({ trigger }, login) => sameName(trigger.actor.login, login),
  branch: ({ head }, branch) => head.branch === branch,
  event: ({ trigger }, name) => trigger.name === name,
  head_sha: ({ head }, sha) => head.sha === sha,
  check_suite_id: ({ checkSuiteId }, id) => String(checkSuiteId) === id,
  created: ({ createdAt }, range) => isInRange(createdAt, range),
  status({ history, state }, wanted, indexedAt) {
    const indexed = [...history, state].findLast(({ since }) => since <= indexedAt);
    return indexed?.status === wanted || indexed?.conclusion === wanted;
  },
};

/** Newest first. */
export function searchRuns(
  runs: readonly Run[],
  query: Record<string, string>,
  now: number,
): Run[] {
  const filters = Object.entries(FILTERS).filter(([name]) => query[name]);
  if (filters.length === 0) return runs.toReversed();
  const indexedAt = now - INDEX_LAG;
  return runs
    .filter((run) => run.createdAt <= indexedAt)
    .filter((run) => filters.every(([name, passes]) => passes(run, query[name] ?? '', indexedAt)))
    .slice(-MAX_RESULTS)
    .reverse();
}
