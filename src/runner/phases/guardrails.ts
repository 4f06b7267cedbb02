import { toolName } from '../../outputs/index.js';
import { whyNoGuardrails } from '../../plan/options.js';
import type { CompileResult } from '../../sandbox/compiler/types.js';
import type { GuardrailRun } from '../../suite/guardrails.js';
import type { Suite } from '../../suite/suite.js';
import { unique } from '../../util/values.js';
import type { RunContext } from '../context.js';

/** Only the preflight can tell that the sandbox is the suite's own repository under another name. */
export function skipGuardrails({ suite, recorder, planOptions }: RunContext): Promise<void> {
  const message = whyNoGuardrails(planOptions);
  for (const name of message ? suite.guardrails.keys() : []) {
    if (recorder.open().includes(name)) recorder.record(name, { status: 'skipped', message });
  }
  return Promise.resolve();
}

/** Takes out of each copy an overstep that the compiler refused. Gives the copies that changed. */
export function withdrawRefused(suite: Suite, results: Map<string, CompileResult>): string[] {
  return runsOf(suite).flatMap((run) => {
    const result = results.get(run.copy);
    const error = result?.ok === false ? result.message : '';
    const [, key = '', index] = /safe-outputs\.([\w-]+)\.samples\[(\d+)\]/.exec(error) ?? [];
    const call = run.calls.filter(({ type }) => type === toolName(key))[Number(index)];
    const parts = call?.parts.filter(({ forbidden }) => forbidden) ?? [];
    const words = error.split(/[^\w-]+/);
    const named = parts.filter(({ changes = [] }) => changes.some((name) => words.includes(name)));
    const tests = (named.length > 0 ? named : parts).flatMap(({ test }) => test ?? []);
    if (tests.length === 0) return [];
    run.withdraw(unique(tests), error);
    return [run.copy];
  });
}

/** Without an outsider, the tests that share a run with `roles` go on without it. */
export async function skipSharedGates({ suite, sandbox, recorder }: RunContext): Promise<void> {
  for (const guardrail of suite.guardrails.values()) {
    const { name, run } = guardrail;
    if (!run?.calls[0] || !run.oversteps.get(name)?.gate) continue;
    const message = recorder.open().includes(name) && (await sandbox.outsider()).obstacle;
    if (!message) continue;
    run.oversteps.delete(name);
    delete guardrail.run;
    recorder.record(name, { status: 'skipped', message });
  }
}

export function runsOf({ guardrails }: Suite): GuardrailRun[] {
  return unique([...guardrails.values()].flatMap(({ run }) => run ?? []));
}
