import { ITEM_KEYS, ITEM_KINDS, type Given, type GivenItem } from '../scenario/given.js';
import { kindsNumberedIn, numberVariable } from '../scenario/numbers.js';
import type { Test } from '../suite/tests.js';
import { unique } from '../suite/values.js';
import type { Candidate } from './candidates.js';
import { fixtureMarker, type Draft } from './draft.js';
import { Untestable, type ItemFixture } from './plan.js';

/** What is given is taken as written, even if the workflow then turns the event away. */
export function applyGiven(draft: Draft, item: ItemFixture, given: GivenItem = {}): void {
  const { body, files, ...fields } = given;
  const { repository } = item;
  Object.assign(item, structuredClone(fields));
  // The title is no longer ours to choose, so it is by the body that cleanup knows the item.
  if (body !== undefined) {
    item.body =
      `${body.trimEnd()}\n\n<!-- gh-aw-e2e made this. -->\n${fixtureMarker(draft.tag)}`.trimStart();
  }
  if (Array.isArray(files)) for (const path of files) item.files[path] ??= 1;
  else if (files) item.contents = files;
  for (const name of given.labels ?? []) {
    draft.addNamed('label', { repository, name, createdByRun: false });
  }
  for (const user of given.assignees ?? []) draft.require({ kind: 'assignable', repository, user });
  if (given.category) draft.require({ kind: 'discussions', repository, category: given.category });
}

/**
 * Dresses the first fixture of each kind. What a scenario describes is made even if nothing else
 * asks for it, whereas the config speaks of many tests and adds no fixture to any.
 */
export function arrangeGiven(draft: Draft, { given, expect, scenario }: Test): void {
  for (const kind of ITEM_KINDS) {
    const key = ITEM_KEYS[kind];
    const item =
      draft.arrangement.items.find((one) => one.kind === kind) ??
      ((scenario?.definition.given?.[key] ?? expect[key]) && draft.addItem(kind, draft.sandbox));
    if (item) applyGiven(draft, item, given[key]);
  }
}

type Wish = [said: unknown, fits: (candidate: Candidate) => boolean, wording: string];

/** The ways of starting a workflow that fit its scenario, those about a given item first. */
export function fittingCandidates(candidates: Candidate[], { scenario }: Test): Candidate[] {
  const { event, given = {}, inputs = {}, samples } = scenario?.definition ?? {};
  const wishes: Wish[] = [
    [event, (one) => isNamed(one, event), `"event: ${event}"`],
    [given.comment, (one) => /comment|review/.test(one.event), '"given.comment"'],
    [given.label, (one) => one.action?.endsWith('labeled') ?? false, '"given.label"'],
    [Object.keys(inputs)[0], (one) => one.called ?? one.event === 'workflow_dispatch', '"inputs"'],
    ...kindsNumberedIn(samples).map((kind): Wish => [
      kind,
      (one) => one.kind === kind || one.event === 'workflow_dispatch',
      `{{${numberVariable(kind)}}}`,
    ]),
  ];
  let fitting = candidates;
  for (const [, fits, wording] of wishes.filter(([wish]) => wish !== undefined)) {
    const ways = unique(fitting.map(nameOf)).join(', ');
    fitting = fitting.filter(fits);
    if (fitting.length > 0) continue;
    throw new Untestable(
      `Its scenario's ${wording} fits none of the ways in which we can start it (${ways}).`,
    );
  }
  const about = fitting.filter((one) => isAboutGiven(one, given));
  // Another kind of item would start it just as well, but the test would then be of something else.
  const others = fitting.filter((one) => !one.kind);
  return about.length > 0 ? [...about, ...others] : fitting;
}

function isAboutGiven({ kind }: Candidate, given: Given): boolean {
  return kind !== undefined && given[ITEM_KEYS[kind]] !== undefined;
}

function isNamed(candidate: Candidate, event = ''): boolean {
  if (event === 'workflow_call') return candidate.called ?? false;
  return [candidate.event, nameOf(candidate)].includes(event);
}

export function nameOf({ event, action }: Candidate): string {
  return action ? `${event}.${action}` : event;
}
