import type { GitHub } from '../../github/client.js';
import { runsSince } from '../../github/runs.js';
import type { Expect } from '../../model/expect.js';
import type { TestResult } from '../../model/results.js';
import { verdictOf, type Verdict } from '../../outputs/verdict.js';
import { withLabel } from '../../plan/steps/describe.js';
import { baseOf } from '../../suite/guardrails.js';
import { UnsetVariable, Variables } from '../../suite/scenario/steps/variables.js';
import { namesIn } from '../../suite/scenario/variables.js';
import type { Suite } from '../../suite/suite.js';
import { testOf, type Test } from '../../suite/tests.js';
import { checkOutputs, type ReadBack, type Reader } from '../checks/read-back.js';
import { firstChange, readDigests } from './digests.js';
import type { KeptRun, KeptTest } from './record.js';
import { currentExpect, faultsIn, fingerprintOf, restore } from './store.js';
import type { StoredAwait } from './stored-await.js';

export interface Kept {
  run: KeptRun;
  test: KeptTest;
}

type Result = Verdict & Partial<Pick<TestResult, 'notes'>>;

const RUN_AGAIN = 'Run it again with --keep.';

/** Checks a kept test against what its scenario expects now. It passes only on what its run left. */
export async function verifyKept(
  { run, test }: Kept,
  suite: Suite,
  reader: Reader,
): Promise<Result> {
  const { name, status, cause, message, lastAwait: stored } = test;
  if (baseOf(name) !== undefined) {
    return skip('A guardrail test has no expectations to edit. Run it again.');
  }
  const current = testOf(suite, name);
  if (fingerprintOf(suite, name, stored?.position) !== test.fingerprint) {
    const what = current.scenario?.definition.steps ? "its last await's" : 'its';
    return skip(`More than ${what} expectations has changed since its run. ${RUN_AGAIN}`);
  }
  if (!stored) {
    return status === 'failed'
      ? { status, cause, message, checks: [] }
      : skip('Its last event was not followed by any outputs that could be read back again.');
  }
  if (await hasRunSince(reader.github, run.sandbox, stored, test.endedAt)) {
    return skip(`Its workflow has run again, and that could be taken for this run. ${RUN_AGAIN}`);
  }
  const expect = filledExpect(current, stored);
  if (expect instanceof UnsetVariable) {
    return skip(`${expect.message} in the record, which holds no command's output. ${RUN_AGAIN}`);
  }

  const readBack = restore(stored, run.sandbox, expect);
  const lenientModel = run.lenientModel || reader.lenientModel;
  const verdict = await verdictNow(readBack, { ...reader, lenientModel }, stored.label);
  if (verdict.status !== 'passed') return withOtherSteps(verdict, stored);
  // A change could be anybody's, and would be taken for the run's.
  const digests = await readDigests(reader.github, readBack, stored.digestVersion);
  const changed = firstChange(stored.digests, digests);
  if (changed) return skip(`Its ${changed} has changed since its run. ${RUN_AGAIN}`);
  if (stored.faults.length === 0) return withOtherSteps(verdict, stored);
  // This shows a repair to anything else, such as a branch: the old checks would no longer fail.
  const asThen = restore(stored, run.sandbox, stored.expect);
  const { checks } = await verdictNow(asThen, { ...reader, lenientModel: run.lenientModel });
  return stored.faults.every((fault) => faultsIn(checks).includes(fault))
    ? withOtherSteps(verdict, stored)
    : skip(`What its run got wrong has changed since. ${RUN_AGAIN}`);
}

async function verdictNow(readBack: ReadBack, reader: Reader, label?: string): Promise<Verdict> {
  const checks = await checkOutputs(readBack, reader, 0);
  return verdictOf(
    checks.map((check) => ({ ...check, description: withLabel({ label }, check.description) })),
  );
}

function filledExpect(test: Test, stored: StoredAwait): Expect | UnsetVariable {
  const { position, variables } = stored;
  const expect = currentExpect(test, position);
  // These were derived from its frontmatter, which is as it was.
  const { logs, artifacts } = stored.expect;
  if (!test.scenario) return { ...expect, logs, artifacts };
  if (!variables) return expect;
  const used = namesIn(JSON.stringify(expect)).map(
    (name) => [name.replace(/\..*/, ''), undefined] as const,
  );
  try {
    return new Variables({ ...Object.fromEntries(used), ...variables }).fillMatchers(expect);
  } catch (error) {
    if (error instanceof UnsetVariable) return error;
    throw error;
  }
}

/** The other steps are as they were, or the fingerprint would differ. So their results still count. */
function withOtherSteps(verdict: Verdict, { label = '', otherSteps }: StoredAwait): Result {
  if (!otherSteps) return verdict;
  const { before, after, ...ifPassed } = otherSteps;
  const note = `Only ${label} was checked again. The other steps count as they did in the run.`;
  return {
    ...(verdict.status === 'passed' ? ifPassed : verdict),
    checks: [...before, ...verdict.checks, ...after],
    notes: before.length + after.length > 0 ? [note] : [],
  };
}

function skip(message: string): Verdict {
  return { status: 'skipped', message, checks: [] };
}

async function hasRunSince(
  github: GitHub,
  repository: string,
  { workflows }: StoredAwait,
  time: number,
): Promise<boolean> {
  const lists = await Promise.all(
    workflows.map(({ file }) => runsSince(github, repository, file, time)),
  );
  return lists
    .flat()
    .some(({ createdAt, conclusion }) => createdAt > time && conclusion !== 'skipped');
}
