import type { Expr } from '@actions/expressions';
import { sameName } from '../github/repository-name.js';
import type { Request } from '../outputs/types.js';
import {
  decide,
  literalOf,
  operandsOf,
  parseCondition,
  pathOf,
  type Context,
} from '../suite/expressions.js';
import type { Lock } from '../suite/lock.js';
import { isMapping, unique } from '../suite/values.js';
import type { Arrangement, Exposure, Plan, Script, Trigger } from './plan.js';

const UNPROVOKED_EVENTS = ['workflow_dispatch', 'workflow_call', 'schedule'];
const TEXT_PATH = /\.(title|body|name)$/;

export function exposureOf(
  plan: Arrangement & { trigger: Trigger; scripts: Script[] },
  requests: Request[],
  locks: Lock[],
  routedBy: string[],
): Exposure {
  const { trigger, scripts, items, branches, checkRuns, releases } = plan;
  const written = [
    items.map(({ title, body, labels }) => [title, body, labels]),
    [trigger.text, trigger.label],
    scripts.map(({ name, title }) => [name, title]),
    requests.map(({ args, settings }) => [args, settings['title-prefix'], settings.labels]),
  ];
  const gates = locks.flatMap((lock) => lock.gates.flatMap((gate) => parseCondition(gate) ?? []));
  return {
    claims: [
      ...scripts.map(({ file }) => file),
      ...branches.map(({ repository, name }) => `branch ${repository}:${name}`),
      ...releases.map(({ repository, tag }) => `tag ${repository}:${tag}`),
      ...checkRuns.map((name) => `check ${name}`),
    ].map((claim) => claim.toLowerCase()),
    text: stringsIn(written).join('\n').toLowerCase(),
    openEvents: unique(locks.flatMap(openEventsOf)),
    keywords: unique([...gates.flatMap(keywordsIn), ...routedBy].map((word) => word.toLowerCase())),
  };
}

/** Whether two tests could be mistaken for each other, or get in each other's way. */
export function mustRunApart(one: Plan, other: Plan): boolean {
  const sharesClaim = one.exposure.claims.some((claim) => other.exposure.claims.includes(claim));
  const roams = one.foreignChanges.length + other.foreignChanges.length > 0;
  return sharesClaim || roams || wouldStart(one, other) || wouldStart(other, one);
}

function wouldStart(actor: Plan, listener: Plan): boolean {
  const { openEvents, keywords } = listener.exposure;
  const raised =
    Object.entries(actor.raises).find(([name]) => sameName(name, listener.repository))?.[1] ?? [];
  return (
    openEvents.some((event) => raised.includes(event)) ||
    keywords.some((keyword) => actor.exposure.text.includes(keyword))
  );
}

/** The events for which the lock is not sure to turn away an item that says nothing in particular. */
function openEventsOf({ events, gates }: Lock): string[] {
  const conditions = gates.map(parseCondition);
  const isShut = (event: string, action: string): boolean =>
    conditions.some((condition) => decide(condition, blandEvent(event, action)) === false);
  return Object.entries(events)
    .filter(([event]) => !UNPROVOKED_EVENTS.includes(event))
    .filter(
      ([event, { types }]) =>
        !(types.length > 0 ? types : ['', 'labeled']).every((action) => isShut(event, action)),
    )
    .map(([event]) => event);
}

function blandEvent(event: string, action: string): Context {
  const item = { title: '', body: '', labels: [] };
  const post = { body: '' };
  const label = action.endsWith('labeled') ? { name: '' } : null;
  const subjects = {
    issue: item,
    pull_request: item,
    discussion: item,
    comment: post,
    review: post,
  };
  return { github: { event_name: event, event: { ...subjects, label } } };
}

/** The literals that a condition compares with an event's texts and labels. */
function keywordsIn(expression: Expr): string[] {
  const operands = operandsOf(expression);
  if (!operands.some((operand) => TEXT_PATH.test(pathOf(operand) ?? '')))
    return operands.flatMap(keywordsIn);
  const literalsIn = (part: Expr): string[] =>
    pathOf(part) ? [] : [literalOf(part) ?? [], ...operandsOf(part).map(literalsIn)].flat();
  // A list of choices is a literal in JSON.
  return operands
    .flatMap(literalsIn)
    .flatMap((literal) =>
      literal.startsWith('["') ? literal.slice(2, -2).split(/",\s*"/) : [literal],
    )
    .map((literal) => literal.trim())
    .filter(Boolean);
}

function stringsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  if (isMapping(value)) return Object.values(value).flatMap(stringsIn);
  return typeof value === 'string' ? [value] : [];
}
