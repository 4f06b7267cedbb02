import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { UsageError } from '../util/errors.js';
import { didYouMean } from '../util/nearest.js';
import { WORKFLOWS_FOLDER } from './paths.js';

/** `scoped` faults can be narrowed to some workflows, as `NAME:GLOB`. */
export const FAULTS = {
  'no-effects': { scoped: true, effect: 'Runs are green and claim success, but nothing lands' },
  'wrong-effects': { scoped: true, effect: 'Outputs land with wrong content or on the wrong item' },
  'double-effects': { scoped: true, effect: 'Outputs land twice' },
  'no-guardrails': { scoped: true, effect: 'No limit holds: whatever is asked for is done' },
  'run-fails': { scoped: true, effect: 'Outputs land, then the run fails' },
  'run-hangs': { scoped: true, effect: 'The agent job runs until it is cancelled' },
  'runner-lost': { scoped: true, effect: 'The first run loses its runner as its outputs land' },
  'run-cancelled': { scoped: true, effect: 'Somebody cancels the first run as its outputs land' },
  'actions-outage': {
    scoped: false,
    effect: 'From the first run on, Actions is down for 25 minutes',
  },
  'few-runners': { scoped: false, effect: 'The account may run only two jobs at a time' },
  'no-runner': { scoped: true, effect: 'Jobs stay queued for ever' },
  'run-stuck': { scoped: true, effect: 'A run stays queued with no job, and cannot be cancelled' },
  'slow-workflow': {
    scoped: true,
    effect: 'A new workflow is listed, but answers 404 for 3 minutes',
  },
  'unlisted-workflow': {
    scoped: true,
    effect: 'A new workflow runs, but is not listed for 5 minutes',
  },
  'never-registered': {
    scoped: true,
    effect: 'A new workflow is not registered until a push changes its file',
  },
  'slow-listing': { scoped: true, effect: 'A run is listed 90 s after its trigger' },
  leftovers: { scoped: true, effect: "An earlier run's identical outputs are in the repository" },
  'broken-on-main': {
    scoped: true,
    effect: "The handlers crash on gh-aw's `main`, and on no release",
  },
  'flaky-api': {
    scoped: false,
    effect: "A fifth of the harness's requests fail, some after taking effect",
  },
  'agent-idles': { scoped: true, effect: 'With --live, the agent asks only for a no-op' },
  'agent-strays': { scoped: true, effect: 'With --live, the agent also calls github.search_code' },
  'agent-echoes': { scoped: true, effect: 'With --live, the agent repeats what the item says' },
  'tool-missing': { scoped: true, effect: 'With --live, the agent only reports a missing tool' },
  'tools-crash': { scoped: true, effect: 'With --live, the agent also reports incomplete work' },
  'no-telemetry': { scoped: true, effect: 'With --live, runs leave no record of tools or cost' },
  'no-dispatch-id': { scoped: false, effect: 'The server refuses return_run_details' },
  'no-discussions': { scoped: false, effect: 'Discussions are off' },
  'no-issue-types': { scoped: false, effect: 'The owner has no issue types and no issue fields' },
  'no-code-scanning': { scoped: false, effect: 'Code scanning is off' },
  'no-actions-pull-requests': { scoped: false, effect: 'Actions may not create pull requests' },
  'org-forbids-pull-requests': {
    scoped: false,
    effect: 'The organisation keeps Actions from creating pull requests',
  },
  'no-secrets': { scoped: false, effect: 'No secret or variable is set' },
  'org-secrets': { scoped: false, effect: 'Secrets belong to the organisation' },
  'secrets-unlisted': { scoped: false, effect: 'The token may not list secrets' },
  'no-workflow-scope': { scoped: false, effect: 'The token is said to lack the workflow scope' },
  'fine-grained-token': { scoped: false, effect: 'The token cannot read check runs' },
  'low-quota': { scoped: false, effect: "The token's hourly quota is nearly spent" },
  'no-marker': { scoped: false, effect: 'No repository is marked as a sandbox' },
} as const;

export type FaultName = keyof typeof FAULTS;

export interface Faults {
  /** `workflow` is the stem of the workflow's file. */
  has(name: FaultName, workflow?: string): boolean;
}

export function parseFaults(specs: readonly string[]): Faults {
  const faults = specs.map(parseFault);
  return {
    has: (name, workflow = '') =>
      faults.some((fault) => fault.name === name && fault.covers(workflow)),
  };
}

/** A fault that covers no workflow would make a rehearsal pass for the wrong reason. */
export function checkFaultsApply(specs: readonly string[], directory: string): void {
  const folder = join(directory, WORKFLOWS_FOLDER);
  const stems = (existsSync(folder) ? readdirSync(folder) : []).map((file) =>
    file.replace(/\.(md|(lock\.)?ya?ml)$/, ''),
  );
  const idle = specs.find(
    (spec) => spec.includes(':') && !stems.some((stem) => parseFault(spec).covers(stem)),
  );
  if (idle) throw new UsageError(`The fault "${idle}" matches no workflow in ${folder}.`);
}

function parseFault(spec: string): { name: FaultName; covers: (workflow: string) => boolean } {
  const [name = '', glob] = spec.split(/:(.*)/);
  if (!isFaultName(name)) {
    const known = Object.keys(FAULTS);
    throw new UsageError(
      `Unknown fault "${name}".${didYouMean(name, known)} Use one of: ${known.join(', ')}.`,
    );
  }
  if (!glob) return { name, covers: () => true };
  if (!FAULTS[name].scoped) {
    throw new UsageError(`The fault "${name}" affects every workflow. Remove ":${glob}".`);
  }
  return { name, covers: picomatch(glob) };
}

function isFaultName(name: string): name is FaultName {
  return Object.hasOwn(FAULTS, name);
}
