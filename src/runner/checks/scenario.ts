import { keyOf, type Item, type ItemKind } from '../../github/items.js';
import { expectedItems, type Expect, type ExpectedItem } from '../../model/expect.js';
import type { Matchers } from '../../model/matchers.js';
import type { Evidence } from '../../outputs/evidence/evidence.js';
import { isStatusComment } from '../../outputs/gh-aw/markers.js';
import { isStaged } from '../../outputs/gh-aw/request.js';
import { nameKey } from '../../outputs/gh-aw/text.js';
import { toolKey } from '../../outputs/index.js';
import { describeMatchers, hasForbidden, match } from '../../outputs/matchers/match.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';
import { ranOwnCode } from '../../outputs/verify/attribution.js';
import {
  aspectsOf,
  describeArguments,
  fieldsFor,
  givenFields,
  readField,
} from '../../outputs/verify/scenario.js';
import { describeCount, describeItemCheck, NOTHING_LANDS } from '../../plan/checks.js';
import { CONFIG_FILE } from '../../suite/config.js';
import { unique } from '../../util/values.js';

interface FieldValues {
  field: string;
  matchers: Matchers;
  was: unknown;
  is: unknown;
  /** As it would be with only those changes that the runs have signed or asked for. */
  byRuns: unknown;
}

/** What a scenario expects that belongs to no single request. Call it before looking for unexpected outputs. */
export async function checkScenarioExpectations(
  evidence: Evidence,
  expect: Expect,
): Promise<CheckResult[]> {
  // Whatever did land fails another check.
  if (expect.nothing) return [{ description: NOTHING_LANDS, outcome: 'proved' }];
  const checked = [...checkCounts(evidence, expect), ...checkStagedFields(evidence)];
  for (const [kind, expected] of expectedItems(expect)) {
    checked.push(...(await checkItem(evidence, kind, expected)));
  }
  return checked;
}

/** What is expected of every output of a type would otherwise hold of none. */
function checkCounts({ scope: { requests } }: Evidence, { outputs }: Expect): CheckResult[] {
  const counted = Object.entries(outputs).filter(([, expected]) => expected !== 'refused');
  return counted.map(([type, expected]): CheckResult => {
    const description = describeCount(type, expected);
    const asked = requests.filter((request) => request.type === type).length;
    const due = Array.isArray(expected) ? expected.length : Math.max(asked, 1);
    if (expected === 'none' || asked === due) return { description, outcome: 'held' };
    const cause = asked < due ? 'output-missing' : 'output-unexpected';
    return { description, ...failed(cause, `${asked}`, `${due}`) };
  });
}

/** A staged output has its arguments. It has no other field, since it never lands. */
function checkStagedFields({ scope: { requests } }: Evidence): CheckResult[] {
  return requests.filter(isStaged).flatMap((request): CheckResult[] => {
    const fields = fieldsFor(request, requests);
    const checked = givenFields(fields).map(([field, matchers]): CheckResult => ({
      description: `The ${field} of the ${toolKey(request.type)}`,
      ...failed('output-missing', 'nothing, because it is staged', describeMatchers(matchers)),
      byModel: false,
    }));
    if (fields.arguments === undefined) return checked;
    const { holds, ...sides } = match(fields.arguments, request.args);
    const check = { description: describeArguments(request.type, fields.arguments), ...sides };
    const forbidden = hasForbidden(fields.arguments, request.args);
    const failure = { outcome: 'failed', cause: 'output-wrong', forbidden } as const;
    return [...checked, { ...check, ...(holds ? { outcome: 'held' } : failure) }];
  });
}

async function checkItem(
  evidence: Evidence,
  kind: ItemKind,
  expected: ExpectedItem,
): Promise<CheckResult[]> {
  const { items, triggering, posts } = evidence.scope.fixtures;
  const before = [triggering, ...items].find((one) => one?.item.kind === kind)?.item;
  const now = before && (await evidence.item(before));
  if (!now) {
    const description = `The ${kind} can be read`;
    return [{ description, outcome: 'failed', cause: 'output-missing', found: `no such ${kind}` }];
  }
  const fields = givenFields(expected).map<FieldValues>(([field, matchers]) => {
    const items = [before, now, withAccountedChanges(evidence, before, now)];
    const [was, is, byRuns] = items.map((item) => readField(item, field, matchers));
    for (const aspect of aspectsOf(field, matchers)) evidence.claim(`${keyOf(now)} ${aspect}`);
    return { field, matchers, was, is, byRuns };
  });
  if (expected.comments !== undefined) {
    const added = (await evidence.comments(now)).filter(
      ({ nodeId, body }) => !posts.has(nodeId) && !isStatusComment(body),
    );
    const ours = added.filter(
      ({ nodeId, body }) => evidence.isSignedByUs(body) || evidence.isClaimed(nodeId),
    );
    const [is, byRuns] = [added, ours].map((some) => some.map(({ body }) => body).join('\n'));
    fields.push({ field: 'comments', matchers: expected.comments, was: '', is, byRuns });
  }
  return fields.map(({ field, matchers, was, is, byRuns }): CheckResult => {
    const { holds, ...sides } = match(matchers, is);
    const check = { description: describeItemCheck(kind, field, matchers), url: now.url, ...sides };
    if (holds && match(matchers, was).holds) return { ...check, outcome: 'held' };
    if (holds) {
      const found = match(matchers, byRuns).holds ? undefined : doubtAboutAuthor(evidence);
      return found ? { ...check, outcome: 'unproved', found } : { ...check, outcome: 'proved' };
    }
    const isUntouched = JSON.stringify(was) === JSON.stringify(is);
    const cause = isUntouched ? 'output-missing' : 'output-wrong';
    return { ...check, outcome: 'failed', cause, forbidden: hasForbidden(matchers, is) };
  });
}

/** The item with only the changes that a request accounts for. Requests are held to the manifest. */
function withAccountedChanges(evidence: Evidence, before: Item, now: Item): Item {
  const pick = (aspect: string): Item =>
    evidence.isClaimed(`${keyOf(now)} ${aspect}`) ? now : before;
  const members = (list: 'labels' | 'assignees'): string[] =>
    pick(list) === now
      ? now[list]
      : unique([...now[list], ...before[list]]).filter((name) =>
          pick(`${list} ${nameKey(name)}`)[list].includes(name),
        );
  return {
    ...now,
    title: pick('title').title,
    body: evidence.isSignedByUs(now.body) ? now.body : pick('body').body,
    state: pick('merge state') === now ? now.state : pick('state').state,
    pull: pick('review state').pull,
    labels: members('labels'),
    assignees: members('assignees'),
  };
}

/** A job of the user's own reports nothing, so it gets the credit only if no other workflow could. */
function doubtAboutAuthor(evidence: Evidence): string | undefined {
  const { bystanders = [] } = evidence.scope;
  const doubt = 'the change has no marker, and the run does not report it';
  if (!ranOwnCode(evidence)) return doubt;
  return bystanders.length === 0 ? undefined : `${doubt}. ${adviceOnBystanders(bystanders)}`;
}

export function adviceOnBystanders(bystanders: string[]): string {
  return `List ${bystanders.join(', ')} under "pause" in ${CONFIG_FILE}, or use a separate sandbox`;
}
