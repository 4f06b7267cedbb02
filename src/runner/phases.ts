import { brokenContract } from '../plan/plan-test.js';
import type { Journal } from '../sandbox/journal.js';
import { AbortedError } from '../util/errors.js';
import type { RunContext } from './context.js';
import { getCompiler, compileWorkflows, getHandlers } from './phases/compile.js';
import { disableWorkflows } from './phases/disable-workflows.js';
import { skipGuardrails, skipSharedGates } from './phases/guardrails.js';
import {
  acquireLease,
  releaseLease,
  cleanUpEarlierRuns,
  undoChanges,
  lendToken,
} from './phases/lease.js';
import { planTests } from './phases/plan.js';
import { checkSandbox, skipFilteredTests } from './phases/preflight.js';
import { checkOutSandbox, publishTests } from './phases/publish.js';
import { runTests } from './phases/run-tests.js';
import { checkShippedLocks, refuseEmptyPrompts } from './phases/shipped.js';

interface Phase {
  setup: (run: RunContext) => Promise<void> | void;
  /** Runs once `setup` has begun, however that or any later phase ends. */
  teardown?: (run: RunContext) => Promise<void>;
  /** The run ends before this phase if every test has been refused. */
  needsTests?: true;
}

/** A run from start to end. Setups run from the top down, and then teardowns from the bottom up. */
const PHASES: Phase[] = [
  // These write nothing, so a run that they refuse leaves no trace.
  { setup: checkSandbox },
  { setup: skipFilteredTests },
  { setup: skipGuardrails },
  { setup: getCompiler },
  // From here on, the undo of each change is in the journal before the change is made.
  { setup: acquireLease, teardown: releaseLease },
  { setup: cleanUpEarlierRuns, teardown: undoChanges },
  { setup: lendToken },
  { setup: checkOutSandbox },
  { setup: compileWorkflows },
  { setup: refuseEmptyPrompts },
  { setup: checkShippedLocks },
  { setup: skipSharedGates },
  { setup: planTests },
  { setup: getHandlers, needsTests: true },
  { setup: disableWorkflows, needsTests: true },
  { setup: publishTests, needsTests: true },
  { setup: runTests, needsTests: true },
];

/** Each test's result goes to the run's recorder. */
export async function runPhases(run: RunContext): Promise<void> {
  if (failsEveryContract(run)) return;
  await runFrom(PHASES, run);
  run.sandbox.leases.throwIfWriteRefused();
  checkRestored(run.sandbox.journal);
}

/** Records the tests whose contracts are broken. If those are all, no sandbox is needed. */
function failsEveryContract({ suite, recorder }: RunContext): boolean {
  for (const name of recorder.open()) {
    const refusal = brokenContract(suite, name);
    if (refusal) recorder.record(name, refusal);
  }
  return recorder.open().length === 0;
}

/** A teardown outlasts a cancellation: cleanup has a client and a deadline of its own. */
async function runFrom([phase, ...later]: Phase[], run: RunContext): Promise<void> {
  if (!phase || (phase.needsTests && run.plans.length === 0)) return;
  try {
    await phase.setup(run);
    await runFrom(later, run);
  } finally {
    await phase.teardown?.(run);
  }
}

/** Most leftovers are harmless, but a token left behind or a workflow left disabled fails the run. */
function checkRestored(journal: Journal): void {
  const undos = journal.pending().map(({ undo }) => undo);
  const secret = undos.find((undo) => undo.kind === 'secret');
  if (secret) {
    throw new AbortedError(
      `The lent token may still be in ${secret.repository}. Run "gh-aw-e2e clean", or: gh secret delete ${secret.name} --repo ${secret.repository}`,
    );
  }
  const files = undos.flatMap((undo) =>
    undo.kind === 'workflow' && undo.enabled ? undo.file : [],
  );
  if (files.length > 0) {
    throw new AbortedError(`Could not enable ${files.join(', ')} again. Run "gh-aw-e2e clean".`);
  }
}
