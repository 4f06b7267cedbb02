import { branchesStartingWith } from '../../github/files.js';
import { CLOCK_SLACK } from '../../github/time.js';
import type { Plan } from '../../model/plan.js';
import { secretsOf, type RunSettings } from '../../model/settings.js';
import type { TestUndo, Undo } from '../../model/undo.js';
import { isBranchOf } from '../../outputs/gh-aw/names.js';
import { describeFixtures, describeSteps } from '../../plan/describe.js';
import { undoAll } from '../../sandbox/cleanup/undo.js';
import type { Entry } from '../../sandbox/journal.js';
import { findNamed } from '../../sandbox/named.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import { sharingRunWith } from '../../suite/guardrails.js';
import type { Suite } from '../../suite/suite.js';
import { messageOf } from '../../util/errors.js';
import { plural } from '../../util/text.js';
import { VERSION } from '../../util/version.js';
import type { LastAwait, StepsVerdict } from '../steps/log.js';
import { readDigests } from './digests.js';
import { KEPT_VERSION, saveKept, type KeptRun, type KeptTest } from './record.js';
import { fingerprintOf, store } from './store.js';

/**
 * Moves the undos of what tests made from the journal to a record of their own, where only `clean`
 * acts on them. Workflows, the lease and a lent token stay in the journal. What cannot be kept is
 * cleaned up as usual.
 */
export class Keeper {
  readonly #settings: RunSettings;
  readonly #suite: Suite;
  readonly #sandbox: Sandbox;
  #run: KeptRun;

  constructor(settings: RunSettings, suite: Suite, sandbox: Sandbox) {
    this.#settings = settings;
    this.#suite = suite;
    this.#sandbox = sandbox;
    this.#run = {
      version: KEPT_VERSION,
      writtenBy: VERSION,
      runId: sandbox.runId,
      server: sandbox.host.github.apiUrl,
      sandbox: sandbox.name,
      useSamples: settings.useSamples,
      lenientModel: settings.lenientModel,
      undos: [],
      tests: [],
    };
  }

  /** `entries` are the test's pending undos. Its workflows must be disabled. */
  async keep(
    plan: Plan,
    entries: Entry[],
    outcome: StepsVerdict & Pick<KeptTest, 'runs'>,
    lastAwait?: LastAwait,
  ): Promise<void> {
    const { name, warnings } = plan;
    const github = this.#sandbox.cleanupGitHub;
    await this.#attempt(`What ${name} made`, async () => {
      const undos = await Promise.all(entries.map(({ undo }) => this.#stopAndNarrow(undo)));
      const suite = this.#suite;
      const readBack = suite.guardrails.has(name) ? undefined : lastAwait?.readBack;
      const stored = lastAwait && readBack && store(lastAwait, await readDigests(github, readBack));
      const common = {
        runs: outcome.runs,
        planned: {
          fixtures: describeFixtures(plan),
          trigger: describeSteps(plan),
          warnings: warnings.length > 0 ? warnings : undefined,
        },
        endedAt: github.time(),
        fingerprint: fingerprintOf(suite, name, lastAwait?.position),
        lastAwait: stored,
      };
      const tests = sharingRunWith(suite.guardrails, name).map((one) => {
        const { status, cause, message } = outcome.shares?.get(one) ?? outcome;
        return { name: one, status, cause, message, ...common };
      });
      this.#takeOver(entries, undos, ...tests);
    });
  }

  /** Labels, milestones and base branches belong to all tests, so they are kept once the last has ended. */
  async keepShared(): Promise<void> {
    const { cleanupGitHub: github, journal } = this.#sandbox;
    const { tests, runId } = this.#run;
    if (tests.length === 0) return;
    await this.#attempt('What the tests share', async () => {
      for (const entry of journal.pending()) {
        const { undo } = entry;
        if (undo.kind === 'branch') this.#takeOver([entry], [undo]);
        // One that was never made could be somebody else's by the time of `clean`.
        const isNamed = undo.kind === 'label' || undo.kind === 'milestone';
        if (isNamed && (await findNamed(github, undo))) {
          this.#takeOver([entry], [{ ...undo, until: github.time() + CLOCK_SLACK }]);
        }
      }
    });
    this.#sandbox.host.progress.warn(
      `Kept what ${plural(tests.length, 'test')} made. To remove it: gh-aw-e2e clean --run-id ${runId}`,
    );
  }

  /** Stops a test's runs, and narrows its undo to what is there now, since it may wait for days. */
  async #stopAndNarrow(undo: Undo): Promise<Undo> {
    if (undo.kind !== 'test') return undo;
    const { cleanupGitHub: github, journal } = this.#sandbox;
    const nothing = { repositories: [], branches: [], fixtureBranches: [], releases: [] };
    const nowhereElse = { projects: [], createsProjects: false, trackers: [] };
    const noUploads = { analyses: false, caches: false };
    const runsOnly = journal.add({ ...undo, ...nothing, ...nowhereElse, ...noUploads });
    const [leftover] = await undoAll(this.#sandbox, [runsOnly]);
    if (leftover) throw new Error(`${leftover.what}: ${leftover.reason}`);
    const branches = await Promise.all(undo.branches.map((one) => this.#pushed(one)));
    return { ...undo, branches: branches.flat(), until: github.time() + CLOCK_SLACK, atRest: true };
  }

  async #pushed(possible: TestUndo['branches'][number]): Promise<TestUndo['branches']> {
    const { repository, name: prefix, keep } = possible;
    return [...(await branchesStartingWith(this.#sandbox.cleanupGitHub, repository, prefix)).keys()]
      .filter((name) => !keep.includes(name) && isBranchOf(name, possible))
      .map((name) => ({ repository, name, exact: true, keep: [] }));
  }

  /** The record is on disk before the entries leave the journal. */
  #takeOver(entries: Entry[], undos: Undo[], ...tests: KeptTest[]): void {
    const before = this.#run;
    const run = {
      ...before,
      undos: [...before.undos, ...undos],
      tests: [...before.tests, ...tests],
    };
    saveKept(this.#settings.out, run, secretsOf(this.#settings));
    this.#run = run;
    for (const entry of entries) this.#sandbox.journal.settle(entry);
  }

  async #attempt(what: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) =>
      this.#sandbox.host.progress.warn(`${what} could not be kept. ${messageOf(error)}`),
    );
  }
}
