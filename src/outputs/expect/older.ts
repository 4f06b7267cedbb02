import { hiddenReason } from '../../github/comments.js';
import { listIssues, nameOf, type Item, type ItemKind } from '../../github/items.js';
import { at, sameName } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { flagOf, textOf } from '../../util/values.js';
import type { OutputContext } from '../evidence/context.js';
import {
  COMMENT_TO_KEEP,
  groupMarker,
  hiddenWorkflows,
  isCommentOf,
  saysWhatToHide,
  searchedMarker,
  closesOlder,
} from '../gh-aw/older.js';
import type { Request } from '../gh-aw/request.js';
import { containsText } from '../gh-aw/text.js';
import { claimFirst, onTarget, type Expectation, type Finding } from './expectation.js';
import { expiryIn, HOUR } from './expiry.js';
import { isUnaccounted, postTrace } from './post.js';

/* What a new item or comment does to those that earlier runs left. */

const NONE_OLDER: Finding = { outcome: 'held-before', found: 'nothing older' };

export function expectOlderClosed(kind: ItemKind, request: Request): Expectation[] {
  if (!closesOlder(kind, request)) return [];
  const verify = onTarget(async ({ now: created }, context) => {
    const isReplaced = (item: Item): boolean =>
      item.kind === kind &&
      item.state === 'open' &&
      sameName(item.repository, created.repository) &&
      item.category?.id === created.category?.id &&
      item.body.includes(searchedMarker(request));
    const older = context.evidence.fixtureItems.filter(isReplaced);
    for (const item of older) {
      context.claim(item, 'state');
      // gh-aw also comments, to point to the new item.
      context.claim(item, 'signed comments');
    }
    for (const item of older) {
      if ((await context.evidence.item(item))?.state === 'closed') continue;
      return { outcome: 'missing', found: `${nameOf(item)} is still open`, url: item.url };
    }
    return older.length > 0
      ? { outcome: 'proved', found: older.map(nameOf).join(', '), url: older[0]?.url }
      : NONE_OLDER;
  });
  return [{ description: `The workflow's older ${kind} is closed`, expected: 'closed', verify }];
}

export function expectOlderHidden(request: Request): Expectation[] {
  const workflows = hiddenWorkflows(request);
  if (!saysWhatToHide(request)) return [];
  const verify = onTarget(async ({ now }, { evidence, github }) => {
    const ours = (await evidence.comments(now)).filter(
      ({ nodeId, replyTo }) => evidence.scope.fixtures.posts.has(nodeId) && !replyTo,
    );
    const other = ours.find(({ body }) => body.includes(COMMENT_TO_KEEP));
    if (other && (await hiddenReason(github, other.nodeId))) {
      return { outcome: 'wrong', found: 'a comment that must stay is hidden', url: other.url };
    }
    const older = ours.filter(({ body }) => workflows.some((one) => isCommentOf(one, body)));
    for (const { nodeId, url } of older) {
      const found = await hiddenReason(github, nodeId);
      if (found === undefined) return { outcome: 'missing', found: 'not hidden', url };
      if (found !== 'outdated') return { outcome: 'wrong', found, url };
    }
    return older.length > 0 ? { outcome: 'proved', found: 'outdated' } : NONE_OLDER;
  });
  if (workflows.length === 0) return [{ description: 'No older comment is hidden', verify }];
  const description = "The workflow's older comments are hidden, and no others";
  return [{ description, expected: 'outdated', verify }];
}

export function expectGrouped({ settings, args }: Request): Expectation[] {
  if (!flagOf(settings.group) || args.parent !== undefined) return [];
  const verify = onTarget(async ({ now }, { github, evidence, record: { run, workflow } }) => {
    if (/^issue(s|_comment)$/.test(run.event) && sameName(run.repository, now.repository)) {
      return { outcome: 'held-before', found: 'gh-aw takes the triggering item for its parent' };
    }
    const where = { ...at(now.repository), issue_number: now.number };
    const parent = (await ifFound(github.rest.issues.getParent(where)))?.data;
    if (!parent) return { outcome: 'missing', found: 'no parent' };
    const marker = groupMarker(workflow.title);
    const found = `${parent.state} parent "${parent.title}"`;
    if (!parent.body?.includes(marker) || parent.state !== 'open') {
      return { outcome: 'wrong', found };
    }
    if (Date.parse(parent.created_at) < run.createdAt) return { outcome: 'proved', found };
    // Runs that overlap may each fail to find the other's group.
    const before = evidence.scope.records.length > 1 ? run.createdAt : Infinity;
    const other = (await listIssues(github, now.repository, { state: 'open' })).find(
      (one) => one.number !== parent.number && one.body.includes(marker) && one.createdAt < before,
    );
    if (other) return { outcome: 'wrong', found: `a second group, beside ${nameOf(other)}` };
    // Only a footer shows when the issue expires.
    return flagOf(settings.footer) === false || expiresDayAfter(parent.body, now.body)
      ? { outcome: 'proved', found }
      : { outcome: 'wrong', found: 'a group that does not expire a day after its issue' };
  });
  const description = "The issue is a sub-issue of the workflow's group";
  return [{ description, expected: 'the group as its parent', verify }];
}

/** Or neither expires. */
function expiresDayAfter(later: string, earlier: string): boolean {
  const [last, first] = [later, earlier].map(expiryIn);
  return last && first ? Math.round((last - first) / HOUR) === 24 : last === first;
}

/** With `group-by-day`, an issue of today gets a comment, and nothing else of a new one lands. */
export function unlessGroupedByDay(request: Request, ofNewIssue: Expectation[]): Expectation[] {
  if (flagOf(request.settings['group-by-day']) !== true) return ofNewIssue;
  return ofNewIssue.map((expectation, index) => ({
    ...expectation,
    async verify(context) {
      const issue = issueOfToday(context);
      if (!issue) return expectation.verify(context);
      if (index > 0) return { outcome: 'held-before', found: 'a comment instead' };
      const { evidence } = context;
      const text = context.text(textOf(request.args.body) ?? '');
      const { createdAt } = context.record.run;
      // gh-aw's sanitiser strips the markers from this comment.
      const copies = (await evidence.snapshot.recentComments(issue.repository, createdAt))
        .filter(({ itemNumber }) => itemNumber === issue.number)
        .filter((post) => isUnaccounted(evidence, post) && containsText(post.body, text))
        .map((post) => postTrace(post, nameOf(issue)));
      return claimFirst(context, copies, () => true);
    },
  }));
}

function issueOfToday({ evidence, request, record }: OutputContext): Item | undefined {
  const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return evidence.fixtureItems.find(
    ({ kind, state, repository, body, createdAt }) =>
      kind === 'issue' &&
      state === 'open' &&
      sameName(repository, request.repository) &&
      body.includes(searchedMarker(request)) &&
      dayOf(createdAt) === dayOf(record.run.createdAt),
  );
}
