import { awaitedRuns, type RunPlan } from '../model/plan.js';
import { OUTPUT_TYPES, toolKey } from '../outputs/index.js';
import { defaultPlanOptions } from '../plan/options.js';
import { isPlan, planTest } from '../plan/plan-test.js';
import type { Coverage, Row } from '../report/coverage.js';
import { EVENTS } from '../suite/raisable-events.js';
import { readSuite } from '../suite/read-suite.js';
import { selectTests } from '../suite/select.js';
import type { Suite } from '../suite/suite.js';
import { unique } from '../util/values.js';
import type { Options } from './options/options.js';

const TRIGGERS = [
  'workflow_dispatch',
  'schedule',
  ...Object.keys(EVENTS),
  'labeled',
  'repository_dispatch',
  'slash_command',
  'label_command',
  'central router',
];

/** Counts what a run would exercise: a test that would be skipped, or a type without samples, covers nothing. */
export function coverageCommand(options: Options): Coverage {
  const suite = readSuite(options.workingDirectory);
  const planOptions = defaultPlanOptions('coverage', options.repository);
  const plans = selectTests(suite, options.filters)
    .map((name) => planTest(suite, name, planOptions))
    .filter(isPlan);
  const rows = (known: string[], coveredBy: (run: RunPlan) => string[]): Row[] =>
    unique([...known, ...plans.flatMap(awaitedRuns).flatMap(coveredBy)]).map((name) => ({
      name,
      tests: plans
        .filter((plan) => awaitedRuns(plan).flatMap(coveredBy).includes(name))
        .map((plan) => plan.name),
    }));
  return {
    outputs: rows(Object.keys(OUTPUT_TYPES).map(toolKey), outputsOf),
    triggers: rows(TRIGGERS, (plan) => triggersOf(plan, suite)),
  };
}

function outputsOf({ workflows }: RunPlan): string[] {
  return (workflows.find(({ generated }) => !generated) ?? workflows[0]).outputs
    .filter(({ samples }) => samples.length > 0)
    .map(({ type }) => toolKey(type));
}

function triggersOf({ workflows: [{ name }], trigger }: RunPlan, suite: Suite): string[] {
  const { event, action, command, routed } = trigger;
  if (command) return [command, ...(routed ? ['central router'] : [])];
  const isScheduled =
    event === 'workflow_dispatch' && suite.workflows.get(name)?.triggers.events.schedule;
  return [isScheduled ? 'schedule' : event, ...(action === 'labeled' ? ['labeled'] : [])];
}
