import type { Expect } from '../../model/expect.js';
import type { StepPosition } from '../../model/plan.js';
import type { Check } from '../../model/results.js';
import { seeksSomething } from '../../model/run-checks.js';
import { callsWorker } from '../../outputs/index.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { expectedOf } from '../../plan/requests.js';
import { readExpect } from '../../suite/scenario/expect.js';
import { sourcesOf, type Suite } from '../../suite/suite.js';
import { testOf, type Test } from '../../suite/tests.js';
import { sha256 } from '../../util/sha256.js';
import type { ReadBack } from '../checks/read-back.js';
import type { LastAwait } from '../steps/log.js';
import type { Digests } from './digests.js';
import { storedAwaitSchema, type StoredAwait } from './stored-await.js';

export function store({ readBack, checks, ...step }: LastAwait, digests: Digests): StoredAwait {
  const { fixtures, baseline, runResults } = readBack;
  const requests = runResults.flatMap((result) => result.requests);
  const stored: StoredAwait = {
    ...step,
    otherSteps: step.position && step.otherSteps,
    ...readBack,
    fixtures: { ...fixtures, posts: [...fixtures.posts] },
    branches: baseline.branches.map((branch) => ({ ...branch, heads: [...branch.heads] })),
    checkRuns: [...baseline.checkRuns],
    runs: runResults.map(({ record, ...result }) => ({
      ...record,
      ...result,
      startedBy: requests.findIndex((request) => request === record.startedBy),
    })),
    digests,
    digestVersion: 2,
    faults: faultsIn(checks),
  };
  return storedAwaitSchema.parse(stored);
}

/** `expect` takes the place of what the scenario expected at the time. */
export function restore(stored: StoredAwait, repository: string, expect: Expect): ReadBack {
  const { fixtures, branches, checkRuns, runs } = stored;
  const requests = runs.map(({ workflow: { name, version }, requests }) =>
    requests.map((one) => ({
      ...one,
      workflow: name,
      version,
      expected: expectedOf(one.type, expect),
    })),
  );
  const runResults = runs.map(({ workflow, run, ...record }, index): WorkflowRunResult => {
    const startedBy = requests.flat()[record.startedBy];
    return {
      workflow: { ...workflow, inputs: {}, expect },
      requests: requests[index] ?? [],
      record: {
        ...record,
        run: { ...run, file: workflow.file, workflow: workflow.name, status: 'completed' },
        workflow,
        startedBy,
        called: callsWorker(startedBy),
        handlerErrors: [],
      },
    };
  });
  return {
    ...stored,
    repository,
    expect,
    runResults,
    fixtures: { ...fixtures, posts: new Set(fixtures.posts) },
    baseline: {
      branches: branches.map((branch) => ({ ...branch, heads: new Map(branch.heads) })),
      checkRuns: new Set(checkRuns),
    },
  };
}

/** What a test expects now of the await at this position, or in its short form. */
export function currentExpect({ expect, scenario }: Test, position?: StepPosition): Expect {
  const step = position && scenario?.definition[position.section]?.[position.index];
  return step && 'await' in step ? readExpect(step.expect) : expect;
}

/**
 * A digest of all that decides what a test does, except what `verify` can check again: the `expect`
 * of the await at `position`. An old run says nothing about a test in which anything else differs.
 */
export function fingerprintOf(suite: Suite, name: string, position?: StepPosition): string {
  const test = testOf(suite, name);
  const { workflows, given, inputs, as, scenario } = test;
  const { canary, notActivated, run, jobs = {}, logs } = currentExpect(test, position);
  // Why a job failed, or that it may be skipped, is checked only when its run ends.
  const endings = Object.entries({ ...jobs, '': run })
    .filter(([, result]) => result && result !== 'success')
    .map(([job, result]) => [job, result, seeksSomething(logs?.[job])]);
  const definition = scenario?.definition ?? {};
  const sources = workflows.flatMap((one) => sourcesOf(suite, one)).map(suite.read);
  const last = position && definition[position.section]?.[position.index];
  const steps = [definition.steps, definition.finally].flatMap((list) =>
    list ? [list.map((step) => (step === last ? { ...step, expect: undefined } : step))] : [],
  );
  const causes = [sources, definition.event, given, inputs, as, canary, notActivated, ...steps];
  return sha256(JSON.stringify([...causes, ...endings]));
}

/** The checks that did not hold, in a form that can be compared. */
export function faultsIn(checks: Check[]): string[] {
  return checks
    .filter(({ status }) => status === 'failed' || status === 'warning')
    .map(({ description, found }) => JSON.stringify([description, found]));
}
