import { ITEM_KEYS, ITEM_KINDS } from '../model/expect.js';
import type { ItemFixture } from '../model/resources.js';
import type { GivenItem } from '../suite/scenario/given.js';
import type { Test } from '../suite/tests.js';
import { fixtureMarker, type PlanBuilder } from './builder.js';

/** What is given is taken as written, even if the workflow then rejects the event. */
export function applyGiven(builder: PlanBuilder, item: ItemFixture, given: GivenItem = {}): void {
  const { body, files, ...fields } = given;
  const { labels = [], assignees = [], category } = fields;
  const { repository } = item;
  Object.assign(item, structuredClone(fields));
  // The title may be the user's, so cleanup recognises the item by a marker in its body.
  if (body !== undefined) {
    item.body =
      `${body.trimEnd()}\n\n<!-- gh-aw-e2e made this. -->\n${fixtureMarker(builder.tag)}`.trimStart();
  }
  if (Array.isArray(files)) for (const path of files) item.files[path] ??= 1;
  else if (files) item.contents = files;
  for (const name of labels) builder.addNamed('label', repository, name);
  for (const user of assignees) builder.require({ kind: 'assignable', repository, user });
  if (given.fork) {
    builder.touch(given.fork, 'branch');
    builder.require({ kind: 'fork', repository: given.fork });
  }
  if (category) builder.require({ kind: 'discussions', repository, category });
}

/**
 * Applies `given` to the first fixture of each kind. What a scenario describes is made even if nothing else
 * asks for it, whereas the config covers many tests and adds no fixture to any.
 */
export function arrangeGiven(builder: PlanBuilder, { given, expect, scenario }: Test): void {
  for (const kind of ITEM_KINDS) {
    const key = ITEM_KEYS[kind];
    const item =
      builder.resources.items.find((one) => one.kind === kind) ??
      ((scenario?.definition.given?.[key] ?? expect[key]) &&
        builder.addItem(kind, builder.sandbox));
    if (item) applyGiven(builder, item, given[key]);
  }
}
