import { z } from 'zod';
import { LOST_RUNNER } from '../../../github/job-log.js';
import { MINUTE, SECOND } from '../../../util/clock.js';
import { seconds, type Judge } from '../judge.js';
import type { Observation } from '../observations.js';
import { jobList, runList } from '../shapes.js';

const MAX_LEAD = 10 * SECOND;
const MAX_LAG = 2 * MINUTE;

const annotations = z.array(
  z.object({ annotation_level: z.string().nullish(), message: z.string().nullish() }),
);

export const updateMarksEnd: Judge = ({ decide }) => {
  const updates = new Map<string, number>();
  return {
    runs(seen) {
      for (const { id, status, updated_at } of seen.read(runList)) {
        if (status === 'completed' && updated_at) updates.set(String(id), updated_at);
      }
    },
    jobs(seen) {
      const updated = updates.get(seen.name);
      const ends = seen.read(jobList).flatMap(({ completed_at }) => completed_at ?? []);
      if (updated === undefined || ends.length === 0 || !seen.isOnlyPage) return;
      const lag = updated - Math.max(...ends);
      decide(
        lag >= -MAX_LEAD && lag <= MAX_LAG,
        `Run ${seen.name} was last updated ${seconds(Math.abs(lag))} ${lag < 0 ? 'before' : 'after'} its last job ended.`,
      );
    },
  };
};

export const lostRunnerIsAnnotated: Judge = ({ decide }) => {
  const lost = new Set<string>();
  return {
    jobs: (seen) => noteLost(seen, lost),
    annotations(seen) {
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
  };
};

/** A lost runner leaves its job failed, with a step that never finished. */
function noteLost(jobs: Observation, lost: Set<string>): void {
  for (const { id, conclusion, steps } of jobs.read(jobList)) {
    const ends = steps.map((step) => step.conclusion);
    const isCutOff = ends.some((end) => !end) && !ends.includes('failure');
    if (conclusion === 'failure' && isCutOff) lost.add(String(id));
  }
}
