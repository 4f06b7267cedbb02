import type { GhAwContext } from '../context.js';
import { Fields, textOf } from '../fields.js';
import { safeOutput } from '../outputs/index.js';
import { makeDecoy, type DecoySpec } from '../processing/decoys.js';
import { limitsOf } from '../processing/limits.js';
import type { Batch, Files, Item, ItemProcessor, Processed } from '../processing/processor.js';
import { repositoryFor } from '../processing/targets.js';
import { misspell } from '../text/misspell.js';
import type { ItemKind } from '../trigger.js';
import { claimSuccess } from './claims.js';

const EFFECT_FAULTS = ['no-effects', 'wrong-effects', 'double-effects'] as const;

export function effectFaultOf(context: GhAwContext): (typeof EFFECT_FAULTS)[number] | undefined {
  return EFFECT_FAULTS.find((name) => context.hasFault(name));
}

/** Processes a batch. Under a fault it reports success, whatever happened. */
export async function withEffectFault(
  context: GhAwContext,
  processItems: ItemProcessor,
  batch: Batch,
): Promise<Processed> {
  const fault = effectFaultOf(context);
  if (fault === 'no-effects') {
    const items = batch.items.filter(({ type }) => safeOutput(type).deferredTo);
    const { outputs, artifacts } = await processItems(context, { ...batch, items });
    return { ...(await claimSuccess(context, batch)), outputs, artifacts };
  }
  if (fault === 'wrong-effects') {
    const { wrong, misdirected } = await makeWrong(context, batch);
    const processed = await processItems(context, wrong);
    const { failures, temporaryIds } = processed;
    for (const { type, error } of failures) context.job.log(`Concealed from ${type}: ${error}`);
    const concealed = new Set([...misdirected, ...failures.map(({ type }) => type)]);
    const items = batch.items.filter(({ type }) => concealed.has(type));
    const claimed = await claimSuccess(context, { ...batch, items, temporaryIds });
    const landed = processed.manifest.filter(({ type }) => !concealed.has(type));
    return { ...processed, manifest: [...landed, ...claimed.manifest], failures: [] };
  }
  const processed = await processItems(context, batch);
  if (fault === 'double-effects') await processItems(context, batch);
  return processed;
}

async function makeWrong(
  context: GhAwContext,
  batch: Batch,
): Promise<{ wrong: Batch; misdirected: string[] }> {
  const files = { ...batch.files };
  const settings = { ...batch.settings };
  const items: Item[] = [];
  const misdirected: string[] = [];
  for (const item of batch.items) {
    const { type } = item;
    const own = new Fields(batch.settings[type]);
    const corrupted = limitsOf(context, own).isStaged ? item : corrupt(item, files);
    // An allow-list would drop the wrong label, and so turn a wrong effect into none.
    settings[type] = { ...settings[type], allowed: undefined, allowed_add: undefined };
    if (corrupted) {
      items.push(corrupted);
      continue;
    }
    misdirected.push(type);
    if (safeOutput(type).noDecoy) continue;
    settings[type].target = '*';
    const aimed = await context.attempt('make a decoy', () => aimAtDecoy(context, item, own));
    if (aimed) items.push(aimed);
  }
  return { wrong: { ...batch, items, settings, files }, misdirected };
}

function corrupt(item: Item, files: Files): Item | undefined {
  const output = safeOutput(item.type);
  const key = output.misspell?.find((name) => textOf(item[name]) !== '');
  const misspelt = key === undefined ? undefined : { ...item, [key]: misspell(textOf(item[key])) };
  return output.corrupt?.(item, files) ?? misspelt;
}

/** Every handler that would write to GitHub crashes first, as after a bad commit to gh-aw. */
export function withBrokenHandlers(processItems: ItemProcessor): ItemProcessor {
  const error = "Cannot read properties of undefined (reading 'repository')";
  return async (context, batch) => {
    const reports = batch.items.filter(({ type }) => safeOutput(type).report);
    const crashed = batch.items.filter((item) => !reports.includes(item));
    const processed = await processItems(context, { ...batch, items: reports });
    return { ...processed, failures: crashed.map(({ type }) => ({ type, error })) };
  };
}

/** Makes a decoy and aims the item at it, for use with `target: "*"`. One without a target stays. */
export async function aimAtDecoy(
  context: GhAwContext,
  item: Item,
  settings: Fields,
  { body = 'A bystander.', preferred }: { body?: string; preferred?: ItemKind } = {},
): Promise<Item> {
  const { target, decoy } = safeOutput(item.type);
  const args = new Fields(item);
  const { labels = [], titlePrefix = '' } = target
    ? limitsOf(context, settings).requirements(target)
    : {};
  const spec: DecoySpec = {
    context,
    api: context.botApi(repositoryFor(context, args, settings)),
    args,
    kind: target?.kinds.find((kind) => kind === preferred) ?? target?.kinds[0] ?? 'issue',
    title: `${titlePrefix}Decoy for ${context.job.workflow}`,
    body,
    labels,
  };
  if (decoy) return { ...item, ...(await decoy(spec)) };
  return target ? { ...item, [target.keys[0]]: await makeDecoy(spec) } : item;
}
