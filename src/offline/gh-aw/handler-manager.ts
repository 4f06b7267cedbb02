import { messageOf } from '../../util/errors.js';
import { Fields } from './fields.js';
import { SAFE_OUTPUTS, safeOutput } from './outputs/index.js';
import { limitsOf } from './processing/limits.js';
import {
  nothingProcessed,
  Skipped,
  type Item,
  type ItemProcessor,
} from './processing/processor.js';
import { PendingReviews } from './processing/review-buffer.js';
import type { Request, Result } from './processing/safe-output.js';
import { findTarget, repositoryFor } from './processing/targets.js';
import { inDependencyOrder, resolveText, temporaryIdOf } from './processing/temporary-ids.js';
import { hasChange } from './versions.js';

type Shared = Pick<Request, 'context' | 'batch' | 'processed' | 'reviews'>;

/** Gives each item to its built-in handler. */
export const processBuiltIn: ItemProcessor = async (context, batch) => {
  const processed = nothingProcessed(batch);
  const shared = { context, batch, processed, reviews: new PendingReviews() };
  const recordError = (type: string, item?: Item) => (error: unknown) => {
    const isSkipped = error instanceof Skipped;
    const call = item ? `Message ${batch.items.indexOf(item) + 1}` : 'The last step';
    context.job.log(`${call} (${type}) ${isSkipped ? 'skipped —' : 'failed:'} ${messageOf(error)}`);
    if (!isSkipped) processed.failures.push({ type, error: messageOf(error) });
  };

  for (const item of inDependencyOrder(batch.items)) {
    const { type } = item;
    context.job.handledBy(type, 'built-in');
    if (safeOutput(type).report) continue;
    const result = await processItem(shared, item).catch(recordError(type, item));
    if (!result) continue;
    const { repo, number } = result;
    const id = temporaryIdOf(item.temporary_id) ?? result.temporaryId;
    if (id && repo && number) processed.temporaryIds[id] = { repo, number };
    processed.manifest.push({ type, ...result, temporaryId: id });
  }
  for (const [type, { finish }] of SAFE_OUTPUTS) {
    const settings = new Fields(batch.settings[type]);
    await finish?.({ ...shared, settings }).catch(recordError(type));
  }
  return processed;
};

async function processItem(shared: Shared, item: Item): Promise<Result> {
  const { context, batch, processed } = shared;
  const output = safeOutput(item.type);
  const settings = new Fields(batch.settings[item.type]);
  const limits = limitsOf(context, settings);
  if (limits.isStaged) throw new Skipped('It is staged.');
  const pushFailed = processed.failures.some(({ type }) => safeOutput(type).pushesCode);
  const goesOn = output.pushesCode ?? output.runsAfterFailedPush;
  if (pushFailed && !goesOn && !hasChange(context.job, 'continuesAfterFailedPush')) {
    throw new Skipped('The code that it goes with was not pushed.');
  }
  if (!output.handle) {
    context.job.note(`${item.type} has no effect offline: it only got its line in the manifest.`);
    return {};
  }

  if (output.creates && typeof (item.temporary_id ?? '') !== 'string') {
    throw new Error('Its temporary_id is no string.');
  }
  const ids = processed.temporaryIds;
  const args = new Fields(item);
  const requestTo = (repo: string): Request => {
    const body = args.has('body') ? resolveText(args.text('body'), ids, repo) : undefined;
    const api = context.api(repo, settings.text('github_token'));
    return { ...shared, args: new Fields({ ...item, body }), settings, limits, api };
  };
  const configured = repositoryFor(context, args, settings);
  if (!output.target) return { repo: configured, ...(await output.handle(requestTo(configured))) };

  const { repo = configured, ...target } = findTarget(context, output.target, {
    args,
    settings,
    ids,
  });
  const request = requestTo(repo);
  await limits.checkTarget(request.api, target, limits.requirements(output.target));
  return { repo, number: target.number, ...(await output.handle({ ...request, ...target })) };
}
