import type { PostedComment, RepositoryApi } from './api.js';
import type { GhAwContext } from './context.js';
import { commentOnDiscussion, getDiscussion } from './discussion-api.js';
import { message, paragraphs, RUN_LINK } from './text/bodies.js';
import { marker, STATUS_MARKER, trackerMarker } from './text/markers.js';

const GRAPHQL_REACTIONS: Record<string, string> = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };

/** Reacts to the comment that started the run, or else to its item. */
export async function react(
  context: GhAwContext,
  api: RepositoryApi,
  content: string,
): Promise<void> {
  const { trigger } = context;
  if (!trigger || trigger.relayed || !content || content === 'none') return;
  await context.attempt('react', async () => {
    if (trigger.kind === 'discussion') {
      const subjectId = trigger.commentNodeId ?? (await getDiscussion(api, trigger.number)).id;
      const name = GRAPHQL_REACTIONS[content] ?? content.toUpperCase();
      return api.mutate('addReaction', { subjectId, content: name });
    }
    const family = trigger.event === 'pull_request_review_comment' ? 'pulls' : 'issues';
    const subject = trigger.commentId
      ? `${family}/comments/${trigger.commentId}`
      : `issues/${trigger.number}`;
    return api.octokit.request(`POST /repos/${api.name}/${subject}/reactions`, { content });
  });
}

/** Tells the triggering item that a run has started. */
export async function postStatus(
  context: GhAwContext,
  api: RepositoryApi,
): Promise<PostedComment | undefined> {
  const { trigger } = context;
  if (!trigger) return undefined;
  const text = message(context, 'runStarted', `${RUN_LINK} is working on this {event_type}.`, {
    event_type: trigger.event.replaceAll('_', ' '),
  });
  const body = statusBody(context, text);
  return context.attempt('post the status comment', async () => {
    if (trigger.kind !== 'discussion') return api.comment(trigger.number, body);
    const { id } = await getDiscussion(api, trigger.number);
    return commentOnDiscussion(api, id, body, trigger.commentNodeId);
  });
}

export async function updateStatus(
  context: GhAwContext,
  api: RepositoryApi,
  id: string,
  text: string,
): Promise<void> {
  const body = statusBody(context, text);
  await context.attempt<unknown>('update the status comment', () =>
    /^\d+$/.test(id)
      ? api.rest.issues.updateComment({ ...api.at, comment_id: Number(id), body })
      : api.mutate('updateDiscussionComment', { commentId: id, body }),
  );
}

function statusBody(context: GhAwContext, text: string): string {
  // Here gh-aw writes the workflow's name where its outputs have the file's stem.
  const workflow = marker('workflow-id', context.job.run.workflow.name);
  return paragraphs(text, workflow, trackerMarker(context), STATUS_MARKER);
}
