import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isScalar, parseDocument, visit } from 'yaml';
import { toolName } from '../../outputs/index.js';
import { whyNoGuardrails } from '../../plan/options.js';
import type { CompileResult } from '../../sandbox/compiler/types.js';
import type { GuardrailRun } from '../../suite/guardrails.js';
import { lockFileOf } from '../../suite/lock.js';
import type { Suite } from '../../suite/suite.js';
import type { Workflow } from '../../suite/workflow.js';
import { listOf, mappingOf, parseJson, textOf, unique, type Mapping } from '../../util/values.js';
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

export function completeLocks(suite: Suite, directory: string, compiled: string[]): void {
  const overstepping = runsOf(suite).flatMap(({ copy, calls }) => (calls[0] ? copy : []));
  for (const name of compiled) {
    const added = suite.workflows.get(name)?.addedCalls ?? [];
    if (added.length === 0 && !overstepping.includes(name)) continue;
    const path = join(directory, lockFileOf(name));
    writeFileSync(path, withAllCalls(readFileSync(path, 'utf8'), added));
  }
}

/**
 * Does to a lock what no frontmatter can. It adds the calls that no sample can make, and
 * puts outputs with patches last, since after a refused one an older gh-aw cancels the others.
 */
export function withAllCalls(lock: string, added: Workflow['addedCalls'] = []): string {
  const entries = added.map(({ type, args: { patch, ...rest } }) => ({
    tool: type,
    arguments: rest,
    ...(patch !== undefined && { sidecars: { patch } }),
  }));
  let order: number[] = [];
  const sorted = rewrite(lock, 'GH_AW_SAMPLES', (compiled) => {
    const all: Mapping[] = [...compiled, ...entries];
    const last = all.filter((one) => 'patch' in mappingOf(one.sidecars)).map(({ tool }) => tool);
    const turn = (index: number): number => Number(last.includes(all[index]?.tool));
    order = [...all.keys()].sort((one, other) => turn(one) - turn(other));
    return order.map((index) => all[index]);
  });
  return rewrite(sorted, 'GH_AW_SAMPLE_BINDINGS', (bindings) =>
    bindings.map((one) => ({ ...one, entry: order.indexOf(Number(one.entry)) })),
  );
}

/** Changes the JSON list in a variable, and leaves the rest of the lock as it was written. */
function rewrite(lock: string, variable: string, change: (list: Mapping[]) => unknown[]): string {
  let text = lock;
  visit(lock.includes(variable) ? parseDocument(lock) : null, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || key.value !== variable || !isScalar(value)) return undefined;
      const [start = 0, end = 0] = value.range ?? [];
      const list = JSON.stringify(change(listOf(parseJson(textOf(value.value))).map(mappingOf)));
      const ending = lock.slice(start, end).endsWith('\n') ? '\n' : '';
      text = lock.slice(0, start) + JSON.stringify(list) + ending + lock.slice(end);
      return visit.BREAK;
    },
  });
  return text;
}

function runsOf({ guardrails }: Suite): GuardrailRun[] {
  return unique([...guardrails.values()].flatMap(({ run }) => run ?? []));
}
