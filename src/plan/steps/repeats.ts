import type { Expect } from '../../model/expect.js';
import { attempt, callsEngine, Untestable, type Await, type RunPlan } from '../../model/plan.js';
import type { Declared } from '../../model/workflow.js';
import { outputType } from '../../outputs/index.js';
import { repoMemoriesOf, savesCacheMemory } from '../../suite/between-runs.js';
import { isTool } from '../../suite/safe-outputs.js';
import type { Test } from '../../suite/tests.js';
import type { Workflow } from '../../suite/workflow.js';
import { mappingOf, textOf } from '../../util/values.js';
import { startsPaidAgent } from '../consent.js';

/* What shows only across runs: a cooldown, memory and concurrency. */

/** Plans the test's trigger once more, with these changes. It may throw `Untestable`. */
export type Replan = (expect: Partial<Expect>, tag: string, changes?: Partial<Test>) => RunPlan;

type DerivedAwait = Omit<Await, 'existingItems'>;

const FIRST = 'first-run';
const MEMORY_FILE = 'gh-aw-e2e.md';
/** With one of these, a memory may be elsewhere, or may not take our file. */
const MEMORY_LIMITS = ['target-repo', 'file-glob', 'allowed-extensions'];
/** With one of these, a second run rightly does something else than the first. */
const ONCE_ONLY = ['deduplicate-by-title', 'group-by-day', 'preserve-branch-name'];

export const RUNS_IN_TURN = 'The second of two runs waits until the first has ended';

/** The awaits that a workflow's frontmatter asks for. What cannot be checked becomes a warning. */
export function deriveAwaits(
  workflow: Workflow,
  run: RunPlan,
  replan: Replan,
): [DerivedAwait, ...DerivedAwait[]] {
  const warnings: string[] = [];
  const unlessUntestable = <T>(what: string, plan: () => T): T | undefined => {
    const planned = attempt(plan);
    if (!(planned instanceof Untestable)) return planned;
    warnings.push(`Its ${what} is not checked. ${planned.message}`);
    return undefined;
  };
  const first = unlessUntestable('repo-memory', () => withMemory(workflow, run, replan)) ?? run;
  const tag = `${run.tag}-2`;
  const second = run.cooldown
    ? unlessUntestable('cooldown', () => withinCooldown(workflow, run, replan, tag))
    : unlessUntestable('effect on a later run', () => afterFirst(workflow, run, replan, tag));
  const head: DerivedAwait = { runs: [{ ...first, warnings: [...first.warnings, ...warnings] }] };
  return second ? [{ ...head, id: FIRST }, second] : [head];
}

/** Samples write no memory, so a fixture stands for what an earlier run left. */
function withMemory(workflow: Workflow, run: RunPlan, replan: Replan): RunPlan {
  const memories = repoMemoriesOf(workflow);
  if (memories.length === 0) return run;
  // The fixture would count as proof, and so pass an engine that did nothing.
  if (run.workflows.some(callsEngine)) throw new Untestable('That takes samples.');
  const limit = MEMORY_LIMITS.find((key) => memories.some(({ settings }) => key in settings));
  if (limit) throw new Untestable(`With ${limit}, the run may not see a fixture.`);
  const text = `gh-aw-e2e wrote this for one test (${run.tag}).`;
  const holdsIt = { [MEMORY_FILE]: { contains: text } };
  const artifacts = Object.fromEntries(memories.map(({ artifact }) => [artifact, holdsIt]));
  return {
    ...replan({ artifacts }, run.tag),
    memories: memories.map(({ branch }) => ({ branch, path: MEMORY_FILE, text })),
  };
}

function withinCooldown(
  { frontmatter }: Workflow,
  run: RunPlan,
  replan: Replan,
  tag: string,
): DerivedAwait {
  if (run.workflows[0].generated) throw new Untestable('A called workflow has no runs of its own.');
  const gate = otherGateOf(frontmatter);
  if (gate) throw new Untestable(`A second run could be turned away by ${gate} as well.`);
  checkHasNoFixedTag(run);
  const runs: Await['runs'] = [replan({ notActivated: true, jobs: { agent: 'skipped' } }, tag)];
  return { label: 'Within the cooldown', runs };
}

function afterFirst(
  workflow: Workflow,
  run: RunPlan,
  replan: Replan,
  tag: string,
): DerivedAwait | undefined {
  const hasCache = savesCacheMemory(workflow);
  const overlap = overlapOf(workflow, run);
  if (!hasCache && !overlap) return undefined;
  checkRepeatable(workflow, run);
  // A cache's key ends in the id of the run that saved it, so no earlier night's can pass for it.
  const restores = { matches: `Cache restored from key: memory-.*-{{${FIRST}.run-id}}\\b` };
  const again = replan(hasCache ? { logs: { agent: restores } } : {}, tag);
  if (!overlap) return { label: 'Second run', runs: [again] };
  const checks = [...again.checks, ...(overlap === 'in turn' ? [RUNS_IN_TURN] : [])];
  return { label: 'Two runs at once', runs: [{ ...again, checks }, again], overlap };
}

/** Two runs can be told apart only by what they create. */
export function canOverlap({ workflows, items, searches, trigger }: RunPlan): boolean {
  const onlyCreates = workflows.every((workflow) =>
    workflow.outputs
      .filter((one) => one.samples.length > 0 || (callsEngine(workflow) && hasEffect(one)))
      .every(({ type }) => ['issue', 'discussion'].includes(outputType(type).creates ?? '')),
  );
  return (
    onlyCreates && items.length + searches.length === 0 && trigger.event === 'workflow_dispatch'
  );
}

function hasEffect(output: Declared): boolean {
  return isTool(output) && !outputType(output.type).reports;
}

/** A run that is cancelled shows nothing. */
function overlapOf({ frontmatter }: Workflow, run: RunPlan): Await['overlap'] {
  const { concurrency } = frontmatter;
  const { group = concurrency, 'cancel-in-progress': cancels = false } = mappingOf(concurrency);
  if (!concurrency || cancels !== false || !canOverlap(run)) return undefined;
  const shared = textOf(group)?.replace(/\$\{\{\s*github\.(workflow|repository|ref)\s*\}\}/g, '');
  return shared === undefined || shared.includes('${{') ? 'in any order' : 'in turn';
}

function checkRepeatable({ frontmatter }: Workflow, run: RunPlan): void {
  const [own, ...others] = run.workflows;
  const outputs = run.workflows.flatMap((one) => one.outputs);
  // A cache belongs to one ref, which a pull request does not share with the next.
  if (run.trigger.event !== 'workflow_dispatch' || own.generated) {
    throw new Untestable('That takes a workflow_dispatch.');
  }
  if (![own, ...others].every(({ replays }) => replays) || outputs.some(startsPaidAgent)) {
    throw new Untestable('Another run would cost money. Ask for it with "steps:" in a scenario.');
  }
  const once =
    otherGateOf(frontmatter) ??
    ONCE_ONLY.find((key) => outputs.some(({ settings }) => settings[key]));
  if (once) throw new Untestable(`With ${once}, another run would not do the same.`);
  checkHasNoFixedTag(run);
}

/** What else, besides a cooldown, may turn a run away because of an earlier one. */
function otherGateOf(frontmatter: Workflow['frontmatter']): string | undefined {
  if (mappingOf(frontmatter.on)['skip-if-match']) return 'skip-if-match';
  return frontmatter['user-rate-limit'] ? 'user-rate-limit' : undefined;
}

function checkHasNoFixedTag({ releases, tag }: RunPlan): void {
  if (releases.every((release) => release.tag.startsWith(tag))) return;
  throw new Untestable('Its release can be made only once.');
}
