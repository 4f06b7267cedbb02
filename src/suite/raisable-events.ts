import type { ItemKind } from '../github/items.js';

interface EventType {
  /** The kinds of item that the event can be about. */
  kinds: ItemKind[];
  /** The activity types that we can raise, cheapest first. Empty if the event has none. */
  actions: string[];
  /** The activity types that start a workflow which lists no `types:`, if not all. */
  defaultActions?: string[];
  /** A comment or a review raises it. */
  hasText?: boolean;
  /** GitHub does not take the workflow's file from the default branch, so `--branch` can test it. */
  runsFromAnyBranch?: boolean;
  /** A workflow that can be dispatched is, unless a scenario asks for this event. */
  isLastResort?: boolean;
}

const OF_PULL_REQUEST: EventType = {
  kinds: ['pull request'],
  actions: [
    'opened',
    'ready_for_review',
    'labeled',
    'synchronize',
    'edited',
    'assigned',
    'unlabeled',
    'reopened',
    'closed',
  ],
  defaultActions: ['opened', 'synchronize', 'reopened'],
};

const OF_REVIEW = { kinds: OF_PULL_REQUEST.kinds, hasText: true, runsFromAnyBranch: true };

/**
 * The events that a test can raise, besides the two kinds of dispatch. Each needs a row in
 * `RAISERS` in runner/steps/triggers.ts too, for the event or for its actions. One that is about no
 * item also needs a row in `PLANNERS` in plan/triggers/other-events.ts.
 */
export const EVENTS: Record<string, EventType> = {
  issues: {
    kinds: ['issue'],
    actions: ['opened', 'labeled', 'edited', 'assigned', 'unlabeled', 'reopened', 'closed'],
  },
  pull_request: { ...OF_PULL_REQUEST, runsFromAnyBranch: true },
  pull_request_target: OF_PULL_REQUEST,
  discussion: { kinds: ['discussion'], actions: ['created', 'labeled', 'edited', 'closed'] },
  issue_comment: { kinds: ['issue', 'pull request'], actions: ['created'], hasText: true },
  discussion_comment: { kinds: ['discussion'], actions: ['created'], hasText: true },
  pull_request_review_comment: { ...OF_REVIEW, actions: ['created'] },
  pull_request_review: { ...OF_REVIEW, actions: ['submitted'] },
  release: { kinds: [], actions: ['published', 'created', 'prereleased'], runsFromAnyBranch: true },
  push: { kinds: [], actions: [], runsFromAnyBranch: true, isLastResort: true },
  workflow_run: {
    kinds: [],
    actions: ['completed', 'in_progress', 'requested'],
    isLastResort: true,
  },
  gollum: { kinds: [], actions: [], isLastResort: true },
};
