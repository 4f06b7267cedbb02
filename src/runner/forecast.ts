import type { Circumstances } from '../plan/circumstances.js';
import { gatesOf, hazardsOf } from '../plan/hazards.js';
import { attempt, Untestable, type Plan } from '../plan/plan.js';
import type { TestResult } from '../report/results.js';
import { composeStarter } from '../starter/compose.js';
import { isNamedAsTest } from '../suite/select.js';
import { originalOf, type Suite } from '../suite/suite.js';
import { testOf } from '../suite/tests.js';
import type { Workflow } from '../suite/workflow.js';
import { unique } from '../support/values.js';
import { isPlan, triage } from './triage.js';

type Forecast = [result: Partial<TestResult> & Pick<TestResult, 'status'>, plan?: Plan];

/** An outlook plans a workflow many times over, and nobody reads more of them than this. */
const MOST_OUTLOOKS = 100;

/** What a dry run says of one test: its plan, or why it has none, and what to beware of. */
export function forecast(
  suite: Suite,
  name: string,
  circumstances: Circumstances,
  selected: number,
): Forecast {
  const test = testOf(suite, name);
  const cast = test.workflows.flatMap((one) => suite.workflows.get(one) ?? []);
  const outcome = triage(suite, name, circumstances);
  const replays = isPlan(outcome) && circumstances.useSamples;
  const outputs = cast
    .flatMap((workflow) => workflow.outputs)
    .filter(({ samples }) => !replays || samples.length > 0);
  const isProduction = cast.some((one) => !isNamedAsTest(originalOf(suite, one.name)));
  const all = unique([
    ...hazardsOf(outputs, { withEngine: !replays }),
    ...(test.expect.notActivated ? [] : cast.flatMap(gatesOf)),
    ...(isPlan(outcome) && circumstances.selfHosted && isProduction
      ? ['It is not named as a test, so a run needs a separate sandbox (--repository).']
      : []),
  ]);
  const warnings = all.length > 0 ? all : undefined;
  if (isPlan(outcome)) {
    const checks = outcome.checks.map((description) => ({
      description,
      status: 'planned' as const,
    }));
    return [{ status: 'planned', checks, warnings }, outcome];
  }
  const [own] = cast;
  const wantsScenario = own && !test.scenario && !isNamedAsTest(name) && circumstances.useSamples;
  const message =
    wantsScenario &&
    selected <= MOST_OUTLOOKS &&
    lacksSamples(own) &&
    outlook(suite, own, circumstances);
  return [{ ...outcome, ...(message && { message }), warnings }];
}

function lacksSamples({ outputs }: Workflow): boolean {
  return outputs.every(({ samples }) => samples.length === 0);
}

/** To advise `new` is honest only if it would help, so it is tried. */
function outlook(suite: Suite, workflow: Workflow, circumstances: Circumstances): string {
  const compiling = { ...circumstances, selfHosted: false, compile: true, locks: undefined };
  const starter = attempt(() => composeStarter({ suite, workflow, circumstances: compiling }));
  if (starter instanceof Untestable) return starter.message;
  const { event = '', samples = {} } = starter.definition;
  const command = `"gh-aw-e2e new ${workflow.name}" writes a scenario that fires ${event}`;
  if (!('noop' in samples)) {
    return `It has no samples. ${command} and checks ${Object.keys(samples).join(', ')}.`;
  }
  const reasons = [...starter.leftOut].map(([key, reason]) => ` ${key}: ${reason}`).join('');
  return `It has no samples. ${command}, but checks only that it starts.${reasons}`;
}
