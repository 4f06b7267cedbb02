import { z } from 'zod';
import { CLOCK_SLACK } from '../../../github/time.js';
import { MINUTE, SECOND } from '../../../util/clock.js';
import { checked, seconds } from '../assumption.js';
import { isFirstPage } from '../observations.js';
import { dispatched, refusal, runList, user } from '../shapes.js';

const LISTING_DELAY = 2 * MINUTE;
/** GitHub ends a request that takes longer. */
const LONGEST_REQUEST = 10 * SECOND;

const pull = z.object({
  number: z.number(),
  head: z.object({ ref: z.string(), sha: z.string() }),
  base: z.object({ ref: z.string() }),
});

export const runs = {
  'dispatch-names-run': checked({
    belief: "A server gives a dispatch its run's id, or refuses the request for it by name.",
    ifFalse: "The run is found by listing, where the same user's dispatch could pass for ours.",
    dispatch(seen, { confirm, contradict }) {
      if (seen.sent().return_run_details !== true) return;
      if (seen.ok) {
        const id = seen.read(dispatched).workflow_run_id;
        if (id) confirm(`The dispatch of ${seen.name} named run ${id}.`);
        else contradict(`The dispatch of ${seen.name} answered ${seen.status} without a run id.`);
      } else if (/return_run_details|not a permitted key/.test(seen.read(refusal))) {
        confirm('The server refused return_run_details by name.');
      }
    },
  }),

  'runs-newest-first': checked({
    belief: "A workflow's runs are listed newest first.",
    ifFalse:
      'Past a page of runs, tests fail as not started, and cleanup misses what their runs made.',
    runs(seen, { confirm, contradict }) {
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
  }),

  'runs-listed-promptly': checked({
    belief: 'A new run is listed within two minutes.',
    ifFalse: 'A run outlives a cancellation, and what it makes stays behind.',
    state: { unlisted: new Map<number, { file: string; time: number }>() },
    dispatch(seen, { unlisted }) {
      const id = seen.read(dispatched).workflow_run_id;
      if (id) unlisted.set(id, { file: seen.name, time: seen.time });
    },
    runs(seen, { unlisted, confirm, contradict }) {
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
  }),

  'date-precedes-run': checked({
    belief: "GitHub's Date header is at most 2 s ahead of the creation time of a later run.",
    ifFalse: 'Our run is taken for an old one: the test fails, and its outputs stay behind.',
    state: {
      sentBetween: new Map<number | undefined, { earliest: number; latest: number }>(),
      // Writes go one at a time, so each was sent after the reply to the one before.
      lastWrite: { time: 0 },
    },
    enable(seen, { lastWrite }) {
      lastWrite.time = seen.time;
    },
    dispatch(seen, { sentBetween, lastWrite }) {
      const earliest = Math.max(lastWrite.time, seen.time - LONGEST_REQUEST);
      lastWrite.time = seen.time;
      sentBetween.set(seen.read(dispatched).workflow_run_id, { earliest, latest: seen.time });
    },
    runs(seen, { sentBetween, confirm, contradict }) {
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
  }),

  'run-actor': checked({
    belief: "A run's actor is the user whose token started it.",
    ifFalse: 'Tests of events fail as not started, and cleanup misses what their runs made.',
    state: { ours: new Set<number | undefined>(), logins: [] as (string | undefined)[] },
    // The first request for the user is the main token's. A later one is the outsider's.
    user: (seen, { logins }) => logins.push(seen.ok ? seen.read(user).login : undefined),
    dispatch: (seen, { ours }) => ours.add(seen.read(dispatched).workflow_run_id),
    runs(seen, { ours, logins, decide }) {
      const [login] = logins;
      for (const { id, actor } of seen.read(runList)) {
        if (login === undefined || !ours.has(id)) continue;
        const found = actor?.login ?? 'null';
        decide(found === login, `Run ${id}, which ${login} started, has the actor ${found}.`);
      }
    },
  }),

  'pull-run-head-branch': checked({
    belief: "A run that a pull request, or a review of it, starts has that one's head branch.",
    ifFalse: 'Tests of these events fail as not started.',
    state: { pulls: [] as (z.infer<typeof pull> & { openedAt: number })[] },
    newPull: (seen, { pulls }) => pulls.push({ ...seen.read(pull), openedAt: seen.time }),
    runs(seen, { pulls, confirm, contradict }) {
      for (const run of seen.read(runList)) {
        if (!run.event.startsWith('pull_request')) continue;
        const branch = run.head_branch ?? '';
        // Any other branch may be that of somebody else's pull request.
        const isMisnamed = ({ head, base, number, openedAt }: (typeof pulls)[number]): boolean =>
          run.created_at >= openedAt - CLOCK_SLACK &&
          (run.head_sha === head.sha ||
            [base.ref, `${number}/merge`, `refs/pull/${number}/merge`].includes(branch));
        const evidence = `The ${run.event} run ${run.id} has the head_branch "${branch}".`;
        if (pulls.some(({ head }) => head.ref === branch)) confirm(evidence);
        else if (pulls.some(isMisnamed)) contradict(evidence);
      }
    },
  }),
};
