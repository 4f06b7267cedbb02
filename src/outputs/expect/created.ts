import { keyOf, nameOf, type Item, type ItemKind } from '../../github/items.js';
import { sameName } from '../../github/repository-name.js';
import { closing } from '../../model/undo.js';
import { textOf } from '../../util/values.js';
import type { OutputContext } from '../evidence/context.js';
import type { Evidence } from '../evidence/evidence.js';
import { isCreatedBy, markedRuns } from '../gh-aw/markers.js';
import { labelsIn, permitted, sanitisedLabels, settingNames } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';
import { containsText, prefixedTitle, sameTitle, withoutTitleHeading } from '../gh-aw/text.js';
import { expectHeaderAndFooters } from './body-footer.js';
import { expectBody } from './body.js';
import type { Expectation } from './expectation.js';
import { expectExpiry } from './expiry.js';
import { expectOlderClosed } from './older.js';
import { expectMember, expectTitle } from './state.js';

/** What every new issue, pull request and discussion must show. The first is that it exists. */
export function expectCreated(kind: ItemKind, request: Request): Expectation[] {
  return [
    {
      description: `A new ${kind} in ${request.repository} comes from this run`,
      expected: titleOf(request),
      async verify(context) {
        const item = context.evidence.created.get(context.request);
        if (item) return { outcome: 'proved', found: nameOf(item), url: item.url };
        const fallback = await fallbackFor(context);
        if (!fallback) return { outcome: 'missing', found: `no such ${kind}` };
        const found = `the ${kind} fell back to ${nameOf(fallback)}, whose body says why`;
        return { outcome: 'wrong', found, url: fallback.url };
      },
    },
    expectTitle(titleOf(request)),
    expectBody(bodyOf(request), 'replace'),
    ...expectHeaderAndFooters(request),
    ...labelsOf(request).map((label) => expectMember('labels', label, true)),
    ...expectExpiry(request),
    ...expectOlderClosed(kind, request),
  ];
}

export function labelsOf({ settings, args }: Request): string[] {
  const asked = permitted(labelsIn(args.labels), settings['allowed-labels']);
  return sanitisedLabels([...settingNames(settings.labels), ...asked]);
}

/** Pairs each creating request with a new item, the closest matches first. */
export async function matchCreatedItems(
  evidence: Evidence,
  contexts: OutputContext[],
): Promise<void> {
  const hasTitle = (item: Item, request: Request): boolean =>
    sameTitle(item.title, titleOf(request));
  const rules = [
    (item: Item, request: Request) =>
      hasTitle(item, request) && containsText(item.body, bodyOf(request)),
    hasTitle,
    () => true,
  ];
  const items = await evidence.newItems();
  for (const rule of rules) {
    for (const context of contexts.filter(({ request }) => !evidence.created.has(request))) {
      const item = items.find(
        (one) =>
          one.kind === context.type.creates && isFree(one, context) && rule(one, context.request),
      );
      if (!item) continue;
      evidence.created.set(context.request, item);
      evidence.claim(keyOf(item));
      // Cleanup goes by markers. The manifest alone is not enough to close something.
      if (!isCreatedBy(item, evidence.authorship) && hasTitle(item, context.request)) {
        evidence.scope.undoLater(closing(item));
      }
    }
  }
}

async function fallbackFor(context: OutputContext): Promise<Item | undefined> {
  const items = await context.evidence.newItems();
  const issue = items.find((item) => item.kind === 'issue' && isFree(item, context));
  if (issue) context.evidence.claim(keyOf(issue));
  return issue;
}

function isFree(item: Item, { evidence, request, record }: OutputContext): boolean {
  const runs = markedRuns(item.body);
  return (
    !evidence.isClaimed(keyOf(item)) &&
    sameName(item.repository, request.repository) &&
    (runs.length === 0 || runs.includes(record.run.id))
  );
}

function titleOf({ settings, args }: Request): string {
  return prefixedTitle(textOf(args.title) ?? '', textOf(settings['title-prefix']));
}

function bodyOf({ args }: Request): string {
  return withoutTitleHeading(textOf(args.body) ?? '', textOf(args.title) ?? '').trim();
}
