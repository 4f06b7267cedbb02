import { z } from 'zod';
import { LOST_RUNNER } from '../../../github/job-log.js';
import { MINUTE, SECOND } from '../../../util/clock.js';
import { seconds, checked } from '../assumption.js';
import { jobList, runList } from '../shapes.js';

const MAX_LEAD = 10 * SECOND;
const MAX_LAG = 2 * MINUTE;

const annotations = z.array(
  z.object({ annotation_level: z.string().nullish(), message: z.string().nullish() }),
);

export const jobs = {
  'update-marks-end': checked({
    belief:
      "A completed run's updated_at is when its last job ended, or at most two minutes later.",
    ifFalse: "Cleanup leaves a run's last outputs behind, or takes a later copy for one of them.",
    state: { updates: new Map<string, number>() },
    runs(seen, { updates }) {
      for (const { id, status, updated_at } of seen.read(runList)) {
        if (status === 'completed' && updated_at) updates.set(String(id), updated_at);
      }
    },
    jobs(seen, { updates, decide }) {
      const updated = updates.get(seen.name);
      const ends = seen.read(jobList).flatMap(({ completed_at }) => completed_at ?? []);
      if (updated === undefined || ends.length === 0 || !seen.isOnlyPage) return;
      const lag = updated - Math.max(...ends);
      decide(
        lag >= -MAX_LEAD && lag <= MAX_LAG,
        `Run ${seen.name} was last updated ${seconds(Math.abs(lag))} ${lag < 0 ? 'before' : 'after'} its last job ended.`,
      );
    },
  }),

  'lost-runner-annotation': checked({
    belief: 'A job whose runner is lost has an annotation that says so, in words that we know.',
    ifFalse: 'Unless it left a step unfinished, its test fails instead of being tried again.',
    state: { lost: new Set<string>() },
    // A lost runner leaves its job failed, with a step that never finished.
    jobs(seen, { lost }) {
      for (const { id, conclusion, steps } of seen.read(jobList)) {
        const ends = steps.map((step) => step.conclusion);
        const isCutOff = ends.some((end) => !end) && !ends.includes('failure');
        if (conclusion === 'failure' && isCutOff) lost.add(String(id));
      }
    },
    annotations(seen, { lost, decide }) {
      if (!lost.has(seen.name) || !seen.isOnlyPage) return;
      const errors = seen
        .read(annotations)
        .flatMap(({ annotation_level: level, message }) =>
          level === 'failure' && message ? [message] : [],
        );
      decide(
        errors.some((message) => LOST_RUNNER.test(message)),
        `Job ${seen.name} never ended a step, and has these errors: ${errors.join(' ') || 'none'}`,
      );
    },
  }),
};
