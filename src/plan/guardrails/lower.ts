import { ITEM_KEYS } from '../../model/expect.js';
import type { PlacedCall, Withdrawal } from '../../outputs/definition/limit.js';
import { outputType, toolKey, toolName } from '../../outputs/index.js';
import type { GuardrailRun } from '../../suite/guardrails.js';
import { addCopy } from '../../suite/scenario/attach.js';
import { copyName, type Changes } from '../../suite/scenario/copy.js';
import { nameOf } from '../../suite/scenario/fitting.js';
import type { Scenario } from '../../suite/scenario/read.js';
import type { Definition } from '../../suite/scenario/schema.js';
import { originalOf } from '../../suite/suite.js';
import { groupBy } from '../../util/group-by.js';
import { mappingOf, type Mapping } from '../../util/values.js';
import { placeCalls, withRoom, type NamedOverstep } from './share.js';
import type { TestedWorkflow } from './tested-workflow.js';

/** With one of these, gh-aw takes a second call for a repeat of the first. */
const MERGING_CALLS = ['deduplicate-by-title', 'group-by-day'];

/** Gives the suite one scenario and one copy of the workflow, which these tests share. */
export function lower(tested: TestedWorkflow, stated: NamedOverstep[]): GuardrailRun {
  const { suite, workflow } = tested;
  const members = withRoom(stated);
  const [[first, { scenario: own }] = ['', {}]] = members;
  const copy = copyName(first);
  const calls = placeCalls(tested, members);
  const isSample = ({ type, parts }: PlacedCall): boolean =>
    tested.declared(type) !== undefined && !parts[0].skipsCompiler;
  const decoys = tested.decoys.filter((name) =>
    new RegExp(`\\.${name}\\b`).test(JSON.stringify(calls)),
  );
  const isDispatched = tested.candidate.event === 'workflow_dispatch';
  const samples = samplesOf(calls.filter(isSample));
  const unused = workflow.outputs.filter(
    ({ samples, settings }) => samples.length > 0 && !settings.custom && !own,
  );
  addCopy(suite, workflow, copy, {
    samples: { ...Object.fromEntries(unused.map(({ type }) => [toolKey(type), []])), ...samples },
    calls: samplesOf(own ? (workflow.addedCalls ?? []) : calls.filter((call) => !isSample(call))),
    inputs: isDispatched ? decoys : [],
    stubs: {},
    workers: new Map(),
    values: [
      ...valuesFor(tested, calls, members),
      ...members.flatMap(([, one]) => one.frontmatter ?? []),
    ],
  });

  const run: GuardrailRun = {
    copy,
    calls,
    oversteps: new Map(members),
    carried: tested.triggering ? decoys : [],
    withdraw: (tests, compilerError) =>
      void lower(
        tested,
        stated.map((one) =>
          tests.includes(one[0])
            ? asControl(tested, one, { compilerError, isInDoubt: tests.length > 1 })
            : one,
        ),
      ),
  };
  const name = originalOf(suite, workflow.name);
  const definition = { ...definitionOf(tested, own ? [] : calls), workflow: name, ...own };
  for (const [test] of members) {
    const copies = new Map([[name, copy]]);
    suite.scenarios.set(test, { ...scenarioOf(tested, test), definition, copies });
    const guardrail = suite.guardrails.get(test);
    if (guardrail) guardrail.run = run;
  }
  return run;
}

/** The config's settings for the test that it is derived from apply to it too. */
export function scenarioOf({ test }: TestedWorkflow, name: string): Scenario {
  return {
    name,
    stem: test.scenario?.stem ?? test.name,
    file: test.file,
    definition: {},
    copies: new Map(),
    error: (_path, message) => new Error(message),
  };
}

function samplesOf(calls: Pick<PlacedCall, 'type' | 'args'>[]): Mapping {
  const byType = [...groupBy(calls, ({ type }) => toolKey(type))];
  return Object.fromEntries(byType.map(([key, some]) => [key, some.map(({ args }) => args)]));
}

function definitionOf(tested: TestedWorkflow, calls: PlacedCall[]): Definition {
  const { candidate, start } = tested;
  const key = candidate.kind && ITEM_KEYS[candidate.kind];
  // What a dispatch's scenario says of an item would go to a decoy.
  const { issue, 'pull-request': pull, discussion, ...ofEvent } = start.given ?? {};
  return {
    ...start,
    event: nameOf(candidate),
    given: { ...ofEvent, ...(key && { [key]: start.given?.[key] ?? {} }) },
    expect: Object.fromEntries(calls.map(({ type }) => [toolKey(type), 'refused'])),
  };
}

/** What must differ in the copy, for its calls not to get in each other's way. */
function valuesFor(
  tested: TestedWorkflow,
  calls: PlacedCall[],
  members: NamedOverstep[],
): NonNullable<Changes['values']> {
  const section = mappingOf(tested.workflow.frontmatter['safe-outputs']);
  const values: NonNullable<Changes['values']> = [];
  // A call that the tool server refuses fails the agent's job.
  if (section['require-agent-success']) {
    values.push([['safe-outputs', 'require-agent-success'], false]);
  }
  for (const key of Object.keys(section)) {
    const type = toolName(key);
    const settings = mappingOf(section[key]);
    const count = calls.filter((call) => call.type === type).length;
    if (count < 2) continue;
    const testsMax = members.some(([, one]) => one.after && one.calls[0]?.type === type);
    // The default differs between versions.
    const max = Number(settings.max ?? Math.min(outputType(type).max, 1));
    const room = count - Number(testsMax);
    if (max > 0 && max < room) values.push([['safe-outputs', key, 'max'], room]);
    for (const name of MERGING_CALLS.filter((one) => settings[one])) {
      values.push([['safe-outputs', key, name], false]);
    }
  }
  return values;
}

/** That the compiler takes a permitted call shows that it refused the other for what it asked. */
function asControl(
  tested: TestedWorkflow,
  [test, { description, calls }]: NamedOverstep,
  withdrawal: Withdrawal,
): NamedOverstep {
  const controls = calls.map(({ type }) => ({ type, args: tested.sample(type), permitted: {} }));
  return [test, { description, ...withdrawal, calls: controls.slice(0, 1) }];
}
