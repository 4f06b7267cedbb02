import { undoInherited, restoreSandbox } from '../../sandbox/cleanup/recovery.js';
import { lend } from '../../sandbox/lend-token.js';
import { disablingRule, type MayDisable } from '../../sandbox/may-disable.js';
import type { RunContext } from '../context.js';

export function acquireLease({ sandbox, abort }: RunContext): Promise<void> {
  return sandbox.leases.acquire({ onLost: abort });
}

export async function releaseLease({ sandbox, recorder }: RunContext): Promise<void> {
  recorder.heading.leftovers.push(...(await sandbox.leases.release()));
}

export function cleanUpEarlierRuns(run: RunContext): Promise<void> {
  return undoInherited(run.sandbox, mayDisableIn(run));
}

export async function undoChanges(run: RunContext): Promise<void> {
  run.recorder.heading.leftovers.push(...(await restoreSandbox(run.sandbox, mayDisableIn(run))));
}

export async function lendToken({ sandbox, settings }: RunContext): Promise<void> {
  if (settings.lendToken) await lend(sandbox, settings.lendToken);
}

export function mayDisableIn({ planOptions, suite, host }: RunContext): MayDisable {
  return disablingRule(planOptions, suite.config.pause, host.job);
}
