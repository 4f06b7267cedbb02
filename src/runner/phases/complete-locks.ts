import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isScalar, parseDocument, visit } from 'yaml';
import { lockFileOf, withBareNumbers } from '../../suite/lock.js';
import type { Suite } from '../../suite/suite.js';
import type { Workflow } from '../../suite/workflow.js';
import { listOf, mappingOf, parseJson, textOf, type Mapping } from '../../util/values.js';
import { runsOf } from './guardrails.js';

/** Rewrites the locks of guardrail runs, and of scenarios with `calls:`. */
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
    return order.map((index) => {
      const json = JSON.stringify(all[index]);
      return index < compiled.length ? json : withBareNumbers(json);
    });
  });
  return rewrite(sorted, 'GH_AW_SAMPLE_BINDINGS', (bindings) =>
    bindings.map((one) => JSON.stringify({ ...one, entry: order.indexOf(Number(one.entry)) })),
  );
}

/** Changes the JSON list in a variable, and leaves the rest of the lock as it was written. */
function rewrite(lock: string, variable: string, change: (list: Mapping[]) => string[]): string {
  let text = lock;
  visit(lock.includes(variable) ? parseDocument(lock) : null, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || key.value !== variable || !isScalar(value)) return undefined;
      const [start = 0, end = 0] = value.range ?? [];
      const list = `[${change(listOf(parseJson(textOf(value.value))).map(mappingOf)).join()}]`;
      const ending = lock.slice(start, end).endsWith('\n') ? '\n' : '';
      text = lock.slice(0, start) + JSON.stringify(list) + ending + lock.slice(end);
      return visit.BREAK;
    },
  });
  return text;
}
