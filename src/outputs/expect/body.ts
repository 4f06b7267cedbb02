import { keyOf } from '../../github/items.js';
import { flagOf } from '../../util/values.js';
import type { OutputContext } from '../evidence/context.js';
import { islandIn, REPLACE_ISLAND, withIsland, hasFooter } from '../gh-aw/markers.js';
import { commentsIn, containsText, holdsInOrder, isBlank, occurrences } from '../gh-aw/text.js';
import { NOTHING_ASKED, onTarget, proofOn, type Expectation, type Finding } from './expectation.js';

const EFFECTS: Record<string, Pick<Expectation, 'sets'>> = {
  replace: { sets: 'body' },
  [REPLACE_ISLAND]: { sets: 'body island' },
};

/** `operation` is gh-aw's: `replace`, `append`, `prepend` or `replace-island`. */
export function expectBody(text: string, operation: string): Expectation {
  return {
    description:
      operation === 'replace' ? 'The body is the text' : `The body gains the text (${operation})`,
    expected: text,
    ...(EFFECTS[operation] ?? { addsTo: 'body' }),
    verify: onTarget((target, context) => {
      context.claim(target.now, 'body');
      const { now, before } = target;
      const change = { key: keyOf(now), url: now.url, before: before?.body, now: now.body };
      const finding = verifyBodyChange(context, change, text, operation);
      const isProof = finding.outcome === 'proved';
      return isProof ? { ...finding, outcome: proofOn(target, false) } : finding;
    }),
  };
}

export function verifyBodyChange(
  context: OutputContext,
  body: { key: string; url: string; before?: string; now: string },
  template: string,
  operation: string,
): Finding {
  const { before, now } = body;
  const text = context.text(template);
  if (isBlank(text)) return NOTHING_ASKED;
  const seen = { found: now, url: body.url };
  if (now.trim() === before?.trim()) {
    return { ...seen, outcome: containsText(now, text) ? 'held-before' : 'missing' };
  }
  const { workflow } = context.request;
  const old = operation === REPLACE_ISLAND ? islandIn(before ?? '', workflow) : undefined;
  const staying = old ? `${old.above}\n${old.below}` : before;
  const kept = staying && operation !== 'replace' ? occurrences(staying, text) : 0;
  const copies = Array.from({ length: occurrences(now, text) - kept }, (_, index) => ({
    key: `${body.key} body ${index} ${text}`,
    description: 'a second copy of the text in a body',
    url: body.url,
  }));
  const [copy] = context.evidence.notice(copies);
  if (!copy) return { ...seen, outcome: 'wrong' };
  context.evidence.claim(copy.key);
  const isPlaced =
    before === undefined || keepsPlace(before.trim(), now, text, operation, workflow);
  const isFooterOff = flagOf(context.request.settings.footer) === false;
  const hasStrayFooter =
    isFooterOff && hasFooter(now, context.record.run.id) && !hasFooter(text, context.record.run.id);
  return { ...seen, outcome: isPlaced && !hasStrayFooter ? 'proved' : 'wrong' };
}

function keepsPlace(
  before: string,
  now: string,
  text: string,
  operation: string,
  workflow: string,
): boolean {
  const comments = commentsIn(now);
  const kept = commentsIn(before).map((comment) => comments.includes(comment));
  if (operation === 'replace') {
    if (isBlank(before)) return !kept.includes(true);
    return occurrences(now, before) <= occurrences(text, before);
  }
  const [old, island] = [before, now].map((body) => islandIn(body, workflow));
  if (operation === REPLACE_ISLAND && old) {
    if (!island || !containsText(island.inside, text)) return false;
    const hasOldText = containsText(island.inside, old.inside) && !containsText(old.inside, text);
    const stays = (side: 'above' | 'below'): boolean =>
      isBlank(old[side]) || containsText(island[side], old[side]);
    return !hasOldText && stays('above') && stays('below');
  }
  // Another call may have replaced the island.
  const rest = old && island ? withIsland(workflow, { ...old, inside: island.inside }) : before;
  const [first, second] = operation === 'prepend' ? [text, rest] : [rest, text];
  return !kept.includes(false) && holdsInOrder(now, first, second);
}
