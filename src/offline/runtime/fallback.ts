import { messageOf } from '../../util/errors.js';
import { isMapping, mapValues } from '../../util/values.js';
import { gapIn } from '../gaps.js';
import { ingest, type Ingester } from '../gh-aw/agent/ingest.js';
import type { GhAwContext } from '../gh-aw/context.js';
import { Fields } from '../gh-aw/fields.js';
import { processBuiltIn } from '../gh-aw/handler-manager.js';
import { safeOutput } from '../gh-aw/outputs/index.js';
import {
  nothingProcessed,
  type Batch,
  type Item,
  type ItemProcessor,
  type Processed,
  type TemporaryIds,
} from '../gh-aw/processing/processor.js';
import { referencesIn, resolveText, temporaryIdOf } from '../gh-aw/processing/temporary-ids.js';

/**
 * Sends each item to gh-aw's runtime if it has a handler for the type, and otherwise to the built-
 * in one. Each side gets all its items at once, unless one needs a temporary id that the other side
 * has yet to define.
 */
export function splitByType(types: ReadonlySet<string>, real: ItemProcessor): ItemProcessor {
  return async (context, batch) => {
    const stacked = typesWithStackedPatches(batch.items);
    for (const type of stacked) {
      context.job.note(
        `The built-in handler replaced gh-aw's own for ${type}, since several calls have patches for one branch.`,
      );
    }
    const isReal = ({ type }: Item): boolean =>
      types.has(type) && !safeOutput(type).builtInOnly && !stacked.has(type);
    let total = nothingProcessed(batch);
    for (let pending = batch.items; pending.length > 0;) {
      const items = nextBatch(pending, isReal);
      const next = { ...batch, items, temporaryIds: total.temporaryIds };
      const processed = await (items.some(isReal)
        ? real(context, { ...next, items: items.map((item) => resolved(context, next, item)) })
        : processBuiltIn(context, next));
      total = joined(total, processed);
      pending = pending.filter((item) => !items.includes(item));
    }
    return total;
  };
}

/** gh-aw's tool gathers a branch's commits in one file, where a replay leaves a file for each push. */
function typesWithStackedPatches(items: readonly Item[]): Set<string> {
  const pushes = items.filter(({ type }) => safeOutput(type).pushesCode);
  const repeated = pushes.filter((one) =>
    pushes.some((other) => other.branch === one.branch && other.patch_path !== one.patch_path),
  );
  return new Set(repeated.map(({ type }) => type));
}

/**
 * A handler that needs what a rehearsal lacks shows nothing about the workflow, so the built-in one
 * takes its items. Not if some of them landed, since those would land twice.
 */
export function processWithFallback(real: ItemProcessor): ItemProcessor {
  return async (context, batch) => {
    const processed = await real(context, batch);
    const replaced = new Set<string>();
    for (const { type, error } of processed.failures) {
      const gap = gapIn(error);
      if (!gap || processed.manifest.some((line) => line.type === type)) continue;
      replaced.add(type);
      context.job.note(
        `The built-in handler replaced gh-aw's own for ${type}, which needs what a rehearsal lacks: ${gap}`,
      );
    }
    if (replaced.size === 0) return processed;
    const failures = processed.failures.filter(({ type }) => !replaced.has(type));
    const again = await processBuiltIn(context, {
      ...batch,
      items: batch.items.filter(({ type }) => replaced.has(type)),
      temporaryIds: processed.temporaryIds,
    });
    return joined({ ...processed, failures }, again);
  };
}

function joined(first: Processed, second: Processed): Processed {
  return {
    manifest: [...first.manifest, ...second.manifest],
    failures: [...first.failures, ...second.failures],
    temporaryIds: second.temporaryIds,
    outputs: { ...second.outputs, ...first.outputs },
    artifacts: { ...second.artifacts, ...first.artifacts },
  };
}

/** The same for the step that validates the agent's output, which changes nothing on GitHub. */
export function ingestWithFallback(real: Ingester): Ingester {
  return async (context, requests, settings) => {
    try {
      return await real(context, requests, settings);
    } catch (error) {
      const gap = gapIn(messageOf(error));
      if (!gap) throw error;
      context.job.note(
        `The built-in validation replaced gh-aw's own, which needs what a rehearsal lacks: ${gap}`,
      );
      return ingest(context, requests, settings);
    }
  };
}

function nextBatch(pending: readonly Item[], isReal: (item: Item) => boolean): Item[] {
  const sides = [pending.filter(isReal), pending.filter((item) => !isReal(item))];
  // In a cycle nothing is ready, and one side goes with its references unresolved.
  const candidates = [...sides.map((side) => readyAmong(side, pending)), ...sides];
  return candidates.find((next) => next.length > 0) ?? [];
}

/** The items of `side` that need no id from the other side, directly or through one another. */
function readyAmong(side: Item[], pending: readonly Item[]): Item[] {
  const undefinedIds = pending
    .filter((item) => !side.includes(item))
    .map((item) => temporaryIdOf(item.temporary_id));
  const ready = side.filter((item) => !referencesIn(item).some((id) => undefinedIds.includes(id)));
  return ready.length === side.length ? side : readyAmong(ready, pending);
}

/** The runtime knows only the temporary ids that it defined, so the others are resolved for it. */
function resolved(context: GhAwContext, { settings, temporaryIds }: Batch, item: Item): Item {
  const { type, temporary_id, ...args } = item;
  const from =
    new Fields(item).text('repo') ||
    new Fields(settings[type]).text('target_repo') ||
    context.job.run.repository;
  return { ...item, ...new Fields(substitute(args, temporaryIds, from)).values };
}

function substitute(value: unknown, ids: TemporaryIds, from: string): unknown {
  if (typeof value === 'string') {
    return ids[temporaryIdOf(value) ?? '']?.number ?? resolveText(value, ids, from);
  }
  if (!isMapping(value)) return value;
  return mapValues(value, (inner) => substitute(inner, ids, from));
}
