import type { TrackerName } from '../../../model/resources.js';
import { namesRun } from '../../../outputs/expect/outside.js';
import { lackOf, type Trackers } from '../../../outputs/trackers/index.js';
import type { Tracker, TrackerIssue } from '../../../outputs/trackers/tracker.js';
import { MINUTE } from '../../../util/clock.js';
import { unique } from '../../../util/values.js';
import type { Resource } from '../resource.js';

interface Found {
  name: string;
  tracker: Tracker;
  issue: TrackerIssue;
}

/** How far back `clean --all` looks in an account, which may have many other issues. */
const LOOK_BACK = 90 * 24 * 60 * MINUTE;

/** What the workflows' own account created in Jira or Linear, with the id of a test's run in it. */
export const trackerIssues: Resource<Found> = {
  name: 'issues outside GitHub',
  describe: ({ name, issue }) => ({ what: `issue ${issue.key} in ${name}`, url: issue.url }),
  remove: ({ tracker, issue }) => tracker.remove(issue),
  test: {
    list: ({ undo, trackers, runIds }) =>
      issuesIn(trackers, runIds.length > 0 ? (undo.trackers ?? []) : [], undo.since),
    // Somebody may have filed an issue about the run since.
    isOurs: ({ issue }, { runIds, runsEnded }) =>
      namesRun(`${issue.title}\n${issue.body}`, runIds) && issue.createdAt <= runsEnded + MINUTE,
  },
  repository: {
    // Each long number in an issue is sent to GitHub as a run's id, so no other tracker is read.
    list({ github, trackers, needed }) {
      const names = needed.flatMap((one) => (one.kind === 'tracker' ? one.name : []));
      const reachable = unique(names).filter((name) => trackers[name]);
      return issuesIn(trackers, reachable, github.time() - LOOK_BACK);
    },
    isOurs: ({ issue }, { coversNamedRun }) =>
      coversNamedRun(`${issue.title}\n${issue.body}`, issue.createdAt),
  },
};

async function issuesIn(trackers: Trackers, names: TrackerName[], since: number): Promise<Found[]> {
  const lists = names.map(async (name) => {
    const tracker = trackers[name];
    if (!tracker) throw new Error(lackOf(name));
    return (await tracker.issuesSince(since)).map((issue) => ({ name, tracker, issue }));
  });
  return (await Promise.all(lists)).flat();
}
