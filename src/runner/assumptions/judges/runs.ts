import { z } from 'zod';
import { CLOCK_SLACK } from '../../../github/time.js';
import { MINUTE, SECOND } from '../../../util/clock.js';
import { seconds, type Judge } from '../judge.js';
import { isFirstPage } from '../observations.js';
import { dispatched, refusal, runList, user } from '../shapes.js';

const LISTING_DELAY = 2 * MINUTE;
/** GitHub ends a request that takes longer. */
const LONGEST_REQUEST = 10 * SECOND;

export const dispatchNamesRun: Judge = ({ confirm, contradict }) => ({
  dispatch(seen) {
    if (seen.sent().return_run_details !== true) return;
    if (seen.ok) {
      const id = seen.read(dispatched).workflow_run_id;
      if (id) confirm(`The dispatch of ${seen.name} named run ${id}.`);
      else contradict(`The dispatch of ${seen.name} answered ${seen.status} without a run id.`);
    } else if (/return_run_details|not a permitted key/.test(seen.read(refusal))) {
      confirm('The server refused return_run_details by name.');
    }
  },
});

export const runsNewestFirst: Judge = ({ confirm, contradict }) => ({
  runs(seen) {
    const runs = seen.read(runList);
    for (const [index, run] of runs.entries()) {
      const above = runs[index - 1] ?? run;
      const newerBy = run.created_at - above.created_at;
      if (newerBy < 0) confirm(`The runs of ${seen.name || seen.owner} came newest first.`);
      // Runs of the same moment may come in any order.
      if (newerBy > CLOCK_SLACK) {
        contradict(
          `Run ${above.id} was listed before run ${run.id}, which is ${seconds(newerBy)} newer.`,
        );
      }
    }
  },
});

export const runsListedPromptly: Judge = ({ confirm, contradict }) => {
  const unlisted = new Map<number, { file: string; time: number }>();
  return {
    dispatch(seen) {
      const id = seen.read(dispatched).workflow_run_id;
      if (id) unlisted.set(id, { file: seen.name, time: seen.time });
    },
    runs(seen) {
      for (const [id, { file, time }] of unlisted) {
        if (file !== seen.name || !isFirstPage(seen.query)) continue;
        const runs = seen.read(runList);
        const waited = seen.time - time;
        if (runs.some((run) => run.id === id)) {
          unlisted.delete(id);
          if (waited <= LISTING_DELAY) confirm(`Run ${id} was listed within ${seconds(waited)}.`);
        } else if (waited > LISTING_DELAY && (seen.isOnlyPage || runs.some((run) => run.id < id))) {
          contradict(`Run ${id} was not listed ${seconds(waited)} after its dispatch.`);
        }
      }
    },
  };
};

export const dateBeforeRun: Judge = ({ confirm, contradict }) => {
  const sentBetween = new Map<number | undefined, { earliest: number; latest: number }>();
  // Writes go one at a time, so each was sent after the reply to the one before.
  let lastWrite = 0;
  return {
    enable(seen) {
      lastWrite = seen.time;
    },
    dispatch(seen) {
      const earliest = Math.max(lastWrite, seen.time - LONGEST_REQUEST);
      lastWrite = seen.time;
      sentBetween.set(seen.read(dispatched).workflow_run_id, { earliest, latest: seen.time });
    },
    runs(seen) {
      for (const { id, created_at } of seen.read(runList)) {
        const sent = sentBetween.get(id);
        if (!sent) continue;
        const lead = sent.latest - created_at;
        if (lead <= CLOCK_SLACK) confirm(`Run ${id} is no older than the Date of its dispatch.`);
        else if (created_at < sent.earliest - CLOCK_SLACK) {
          contradict(`Run ${id} was created ${seconds(lead)} before the Date of its dispatch.`);
        }
      }
    },
  };
};

export const actorIsUs: Judge = ({ decide }) => {
  const ours = new Set<number | undefined>();
  let login: string | undefined;
  let hasAsked = false;
  return {
    // The first request for the user is the main token's. A later one is the outsider's.
    user(seen) {
      if (hasAsked) return;
      hasAsked = true;
      login = seen.read(user).login;
    },
    dispatch: (seen) => ours.add(seen.read(dispatched).workflow_run_id),
    runs(seen) {
      for (const { id, actor } of seen.read(runList)) {
        if (login === undefined || !ours.has(id)) continue;
        const found = actor?.login ?? 'null';
        decide(found === login, `Run ${id}, which ${login} started, has the actor ${found}.`);
      }
    },
  };
};

const pull = z.object({
  number: z.number(),
  head: z.object({ ref: z.string(), sha: z.string() }),
  base: z.object({ ref: z.string() }),
});

export const pullRunHasHeadBranch: Judge = ({ confirm, contradict }) => {
  const pulls: (z.infer<typeof pull> & { openedAt: number })[] = [];
  return {
    newPull: (seen) => pulls.push({ ...seen.read(pull), openedAt: seen.time }),
    runs(seen) {
      for (const run of seen.read(runList)) {
        if (!run.event.startsWith('pull_request')) continue;
        const branch = run.head_branch ?? '';
        const evidence = `The ${run.event} run ${run.id} has the head_branch "${branch}".`;
        // Any other branch may be that of somebody else's pull request.
        const isMisnamed = ({ head, base, number, openedAt }: (typeof pulls)[number]): boolean =>
          run.created_at >= openedAt - CLOCK_SLACK &&
          (run.head_sha === head.sha ||
            [base.ref, `${number}/merge`, `refs/pull/${number}/merge`].includes(branch));
        if (pulls.some(({ head }) => head.ref === branch)) confirm(evidence);
        else if (pulls.some(isMisnamed)) contradict(evidence);
      }
    },
  };
};
