import { messageOf } from '../../../util/errors.js';
import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import type { Fields } from '../fields.js';
import { footer, paragraphs } from '../text/bodies.js';
import { callerMarker, isOutputOf } from '../text/markers.js';
import { hasChange } from '../versions.js';
import { Skipped } from './processor.js';

interface LineComment {
  path: string;
  line: number;
  body: string;
  side: string;
  start_line?: number;
  start_side?: string;
}

interface PendingReview {
  api: RepositoryApi;
  number: number;
  event: 'APPROVE' | 'REQUEST_CHANGES' | 'COMMENT';
  body: string;
  comments: LineComment[];
}

/** Line comments and a verdict reach a pull request as one review, after all other items. */
export class PendingReviews {
  readonly #reviews = new Map<string, PendingReview>();

  of(api: RepositoryApi, number: number): PendingReview {
    const key = `${api.name}#${number}`;
    const fresh: PendingReview = { api, number, event: 'COMMENT', body: '', comments: [] };
    const review = this.#reviews.get(key) ?? fresh;
    this.#reviews.set(key, review);
    return review;
  }

  /** `settings` are those of submit-pull-request-review. */
  async submit(context: GhAwContext, settings: Fields): Promise<void> {
    for (const review of this.#reviews.values()) {
      const mode = settings.text('footer') || 'always';
      const signed = mode === 'if-body' ? review.body !== '' : !['none', 'false'].includes(mode);
      const body = paragraphs(
        review.body,
        ...(signed ? [footer(context), callerMarker(context)] : []),
      );
      const id = await send({ ...review, body });
      const isClean = review.event === 'COMMENT' && review.comments.length === 0;
      const maySupersede = isClean || !hasChange(context.job, 'onlyCleanReviewSupersedes');
      if (maySupersede && settings.flag('supersede_older_reviews')) {
        await context.attempt('dismiss older reviews', () => supersede(context, review, id));
      }
    }
  }
}

async function send(review: PendingReview): Promise<number> {
  const { api, number, event, body, comments } = review;
  try {
    const { data } = await api.rest.pulls.createReview({
      ...api.at,
      pull_number: number,
      commit_id: (await api.pull(number)).head.sha,
      event,
      ...(body && { body }),
      ...(comments.length > 0 && { comments }),
    });
    return data.id;
  } catch (error) {
    // gh-aw retries without the part that GitHub refused.
    const reason = messageOf(error);
    if (event !== 'COMMENT' && reason.includes('your own pull request')) {
      return send({ ...review, event: 'COMMENT' });
    }
    if (comments.length > 0 && reason.includes('could not be resolved')) {
      return send({ ...review, comments: [] });
    }
    throw reason.includes('lock prevents review') ? new Skipped(`#${number} is locked.`) : error;
  }
}

async function supersede(
  context: GhAwContext,
  { api, number }: PendingReview,
  newest: number,
): Promise<void> {
  for (const { id, state, body } of await api.reviews(number)) {
    if (id !== newest && state === 'CHANGES_REQUESTED' && isOutputOf(context.workflowId, body)) {
      await api.dismissReview(number, id, 'A newer review follows.');
    }
  }
}
