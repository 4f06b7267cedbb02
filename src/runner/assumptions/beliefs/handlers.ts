import { z } from 'zod';
import { SECOND } from '../../../util/clock.js';
import { textOf } from '../../../util/values.js';
import { checked } from '../assumption.js';
import { askedIn, manifestIn, reportsFailure, typeOf, jobList, runList } from '../shapes.js';

/** A little less than the time for which a test looks for an output. */
const OUTPUT_WAIT = 20 * SECOND;

const checkRunCount = z.object({ total_count: z.number() });

export const handlers = {
  'called-job-names': checked({
    belief: 'The jobs of a called workflow are named "CALLER / JOB".',
    ifFalse: 'Tests of call-workflow fail.',
    state: { jobsByRun: new Map<string, string[]>() },
    jobs(seen, { jobsByRun }) {
      const jobs = seen.read(jobList).filter(({ conclusion }) => conclusion !== 'skipped');
      const called = jobs.map(({ name }) => name).filter((name) => /^call-| \/ /.test(name));
      jobsByRun.set(seen.name, called);
    },
    agentArchive(seen, { jobsByRun, decide }) {
      const jobs = jobsByRun.get(seen.name) ?? [];
      for (const item of askedIn(seen, 'call_workflow')) {
        const worker = textOf(item.workflow_name) ?? '';
        // A caller may have any display name, so only the form is checked.
        const own = jobs.find((name) => name.includes(' / '));
        const job = own ?? jobs[0];
        if (worker && job) {
          decide(job === own, `Run ${seen.name} called ${worker}, and has the job "${job}".`);
        }
      }
    },
  }),

  // A dispatched run that neither we nor an agent asked for must come from the central router.
  'routed-run-knows-item': checked({
    belief: 'The aw_context of a routed command gives the handlers their triggering item.',
    ifFalse: 'Tests of centralized commands pass offline and fail on GitHub.',
    state: {
      askedFor: new Set<string | undefined>(),
      routed: new Set<string>(),
      untargeted: new Map<string, string>(),
    },
    dispatch: (seen, { askedFor }) => askedFor.add(stemOf(seen.name)),
    runs(seen, { askedFor, routed }) {
      if (!seen.name || askedFor.has(stemOf(seen.name))) return;
      for (const { id, event } of seen.read(runList)) {
        if (event === 'workflow_dispatch') routed.add(String(id));
      }
    },
    agentArchive(seen, { askedFor, routed, untargeted }) {
      for (const item of askedIn(seen, 'dispatch_workflow')) {
        askedFor.add(textOf(item.workflow_name));
      }
      const item = askedIn(seen, 'add_comment', 'add_labels').find((one) => !one.item_number);
      if (item && routed.has(seen.name)) untargeted.set(seen.name, typeOf(item));
    },
    handlersArchive(seen, { untargeted, decide }) {
      const type = untargeted.get(seen.name);
      if (!type || reportsFailure(seen)) return;
      const isDone = (manifestIn(seen) ?? []).some((line) => typeOf(line) === type);
      decide(
        isDone,
        `The routed run ${seen.name} ${isDone ? 'did' : 'skipped'} its ${type}, which named no item.`,
      );
    },
  }),

  'check-run-name': checked({
    belief: 'A check run is by default named after its workflow, followed by "(Result)".',
    ifFalse: 'Tests of create-check-run that set no name fail.',
    state: {
      titles: new Map<string, string>(),
      /** The default names of reported check runs, each with the time when we first looked for it. */
      awaited: new Map<string, number | undefined>(),
    },
    runs(seen, { titles }) {
      for (const { id, name } of seen.read(runList)) titles.set(String(id), name ?? '');
    },
    handlersArchive(seen, { titles, awaited }) {
      if (manifestIn(seen)?.some((line) => typeOf(line) === 'create_check_run')) {
        awaited.set(`${titles.get(seen.name) ?? ''} (Result)`, undefined);
      }
    },
    checkRuns(seen, { awaited, confirm, contradict }) {
      const name = seen.query.get('check_name') ?? '';
      if (!awaited.has(name)) return;
      const firstLook = awaited.get(name) ?? seen.time;
      awaited.set(name, firstLook);
      if (seen.read(checkRunCount).total_count > 0) confirm(`A check run is named "${name}".`);
      else if (seen.time - firstLook >= OUTPUT_WAIT) {
        contradict(`A run reports a check run, but none is named "${name}".`);
      }
    },
  }),
};

function stemOf(file: string): string {
  return file.replace(/(\.lock)?\.ya?ml$/, '');
}
