import { z } from 'zod';
import { CLOCK_SLACK } from '../../../github/time.js';
import { ROUTER_FILE } from '../../../suite/lock.js';
import { MINUTE, SECOND } from '../../../util/clock.js';
import { checked, seconds } from '../assumption.js';
import { isFirstPage, type Observation } from '../observations.js';
import type { Route } from '../routes.js';
import { refusal, runList } from '../shapes.js';

const REGISTRATION_DELAY = MINUTE;
/** Before its push, a run lists the workflows twice: to inspect them, and to disable them. */
const LOOKS_BEFORE_PUSH = 2;
/** How long an event may take to become a run. */
const DELIVERY = 30 * SECOND;
/** A little less than the time for which a test waits for its run. */
const RUN_WAIT = 4 * MINUTE;

const EVENTS: Partial<Record<Route, string>> = {
  newIssue: 'issues',
  newPull: 'pull_request',
  newComment: 'issue_comment',
};

const workflowCount = z.object({ total_count: z.number() });

export const workflows = {
  // The push goes over git, so it is not observed here. But the harness lists the workflows again
  // while one is missing, and once more after the tests. So a listing that two more follow lacked
  // one.
  'registration-is-prompt': checked({
    belief: 'GitHub registers a pushed workflow within a minute.',
    ifFalse:
      'Its file is pushed again, and its test fails if that has not helped after ten minutes.',
    state: { looks: new Map<string, { time: number; count: number }[]>() },
    workflows(seen, { looks, confirm, contradict }) {
      if (!isFirstPage(seen.query)) return;
      const count = seen.read(workflowCount).total_count;
      const earlier = looks.get(seen.owner) ?? [];
      looks.set(seen.owner, [...earlier, { time: seen.time, count }]);
      const previous = earlier.at(-1);
      if (!previous) return;
      const pushedBy = earlier[LOOKS_BEFORE_PUSH]?.time ?? seen.time;
      const missingFor = (earlier.at(-2)?.time ?? pushedBy) - pushedBy;
      const waited = seen.time - pushedBy;
      if (missingFor > REGISTRATION_DELAY) {
        contradict(`A workflow was still unregistered ${seconds(missingFor)} after its push.`);
      } else if (count > previous.count && waited <= REGISTRATION_DELAY) {
        confirm(`New workflows were listed after a wait of ${seconds(waited)}.`);
      }
    },
  }),

  'enabled-hears-at-once': checked({
    belief: 'An event triggers a workflow that was enabled just before it.',
    ifFalse: 'Tests fail as not started.',
    state: { waiting: new Map<string, { enabledAt: number; firstLook?: number }>() },
    enable: (seen, { waiting }) => seen.ok && waiting.set(keyOf(seen), { enabledAt: seen.time }),
    disable: (seen, { waiting }) => waiting.delete(keyOf(seen)),
    dispatch(seen, { waiting, contradict }) {
      const wasEnabled = waiting.delete(keyOf(seen));
      if (wasEnabled && !seen.ok && seen.read(refusal).includes('disabled workflow')) {
        contradict(`${seen.name} was enabled, and its dispatch refused as disabled.`);
      }
    },
    runs(seen, { waiting, confirm, contradict }) {
      const wait = waiting.get(keyOf(seen));
      if (!wait || !isFirstPage(seen.query)) return;
      const { enabledAt } = wait;
      const run = seen.read(runList).findLast((one) => one.created_at >= enabledAt - CLOCK_SLACK);
      if (run) {
        waiting.delete(keyOf(seen));
        const after = Math.max(0, run.created_at - enabledAt);
        if (run.event !== 'workflow_dispatch' && after <= DELIVERY) {
          confirm(
            `${seen.name} was triggered by ${run.event} ${seconds(after)} after it was enabled.`,
          );
        }
        return;
      }
      wait.firstLook ??= seen.time;
      // A worker is enabled with its caller, but its runs are listed only after the caller ends.
      const isWorker = wait.firstLook - enabledAt > MINUTE;
      if (!isWorker && seen.time - wait.firstLook >= RUN_WAIT) {
        contradict(
          `${seen.name} had no run ${seconds(seen.time - enabledAt)} after it was enabled.`,
        );
      }
    },
  }),

  'disabled-starts-nothing': checked({
    belief: 'Once a workflow is disabled, no event starts it.',
    ifFalse: 'Another workflow could spend money, or do what a test expects and make it pass.',
    state: {
      periods: new Map<string, { from: number; until: number }[]>(),
      raised: [] as { owner: string; event: string; time: number }[],
    },
    any({ route, owner, ok, time }, { raised }) {
      const event = route && EVENTS[route];
      if (event && ok) raised.push({ owner, event, time });
    },
    disable(seen, { periods }) {
      const earlier = periods.get(keyOf(seen)) ?? [];
      if (seen.ok) periods.set(keyOf(seen), [...earlier, { from: seen.time, until: Infinity }]);
    },
    // Even a request that failed may have taken effect.
    enable(seen, { periods }) {
      for (const period of periods.get(keyOf(seen)) ?? []) {
        period.until = Math.min(period.until, seen.time - CLOCK_SLACK);
      }
    },
    runs(seen, { periods, raised, confirm, contradict }) {
      for (const { from, until } of periods.get(keyOf(seen)) ?? []) {
        const runs = seen.read(runList);
        const during = runs.filter(({ created_at }) => created_at > from && created_at < until);
        const late = during.find(({ created_at }) => created_at > from + DELIVERY);
        if (late) {
          contradict(
            `Run ${late.id} began ${seconds(late.created_at - from)} after ${seen.name} was disabled.`,
          );
        }
        const ignored = raised.find(
          ({ owner, event, time }) =>
            owner === seen.owner &&
            time > from &&
            time < Math.min(until, seen.time - DELIVERY) &&
            runs.some((run) => run.event === event),
        );
        if (ignored && during.length === 0 && seen.isOnlyPage) {
          confirm(`${seen.name} was not triggered by ${ignored.event} while it was disabled.`);
        }
      }
    },
  }),

  'nothing-left-running': checked({
    belief:
      "When a test's run has ended and its workflow is disabled, no other run of it does any work.",
    ifFalse: 'That run is cancelled, but what it has done by then is not checked.',
    state: { enabledPeriods: new Map<string, { since: number; isOver: boolean }>() },
    enable: (seen, { enabledPeriods }) =>
      enabledPeriods.set(keyOf(seen), { since: seen.time - CLOCK_SLACK, isOver: false }),
    disable(seen, { enabledPeriods }) {
      const period = enabledPeriods.get(keyOf(seen));
      if (period) period.isOver = seen.ok;
    },
    runs(seen, { enabledPeriods, confirm, contradict }) {
      const period = enabledPeriods.get(keyOf(seen));
      // The router is no test's own: it runs for every test's comments.
      if (!period?.isOver || ROUTER_FILE.endsWith(`/${seen.name}`)) return;
      const runs = seen.read(runList).filter(({ created_at }) => created_at >= period.since);
      // Without a successful run, the test was cut short and its own run may still be going.
      if (!runs.some(({ conclusion }) => conclusion === 'success')) return;
      const busy = runs.find(({ status }) => status === 'in_progress');
      if (busy) contradict(`Run ${busy.id} was in progress after ${seen.name} was disabled.`);
      else if (runs.every(({ status }) => status === 'completed')) {
        confirm(`Every run of ${seen.name} had ended after it was disabled.`);
      }
    },
  }),
};

function keyOf({ owner, name }: Observation): string {
  return `${owner} ${name}`;
}
