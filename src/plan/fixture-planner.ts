import type { ItemKind } from '../github/items.js';
import { sameName } from '../github/repository-name.js';
import type { ItemFixture, Search } from '../model/resources.js';
import { UNKNOWN } from '../model/workflow.js';
import type { FixturePlanner } from '../outputs/definition/fixture-planner.js';
import { refuse } from '../outputs/definition/samples.js';
import { islandIn, withIsland, OWN_ISSUE_LABEL } from '../outputs/gh-aw/markers.js';
import { permitted, settingNames } from '../outputs/gh-aw/names.js';
import { callerMarker, closeKeyMarker, searchedMarker } from '../outputs/gh-aw/older.js';
import type { Request } from '../outputs/gh-aw/request.js';
import { referenceOf, temporaryIdOf, TRIGGERING } from '../outputs/gh-aw/subject.js';
import { outputType, toolKey } from '../outputs/index.js';
import { COPY_PREFIX, copyName } from '../suite/scenario/copy.js';
import { reasonToRefuse } from '../suite/scenario/expect.js';
import { textOf } from '../util/values.js';
import { FIXTURE_MARK, type PlanBuilder } from './builder.js';
import type { ExpectedRun } from './expected-runs.js';
import { idleWorkflow } from './generated.js';
import {
  inputBehind,
  TRIGGERING_COMMENT,
  TRIGGERING_ITEM,
  itemIndexOf,
  kindSuggestedBy,
} from './placeholders.js';

/** Writes what one request needs into a plan. */
export function fixturePlanner(
  builder: PlanBuilder,
  { workflow, seesTrigger }: ExpectedRun,
  request: Request,
): FixturePlanner {
  const { repository } = request;
  const { resources, inputs, sandbox } = builder;
  const output = toolKey(request.type);
  // A dispatched worker has no triggering item, even if its caller has.
  const triggering = seesTrigger ? builder.triggering : undefined;
  const searchFor = (kind: ItemKind, marker: string): Search | undefined =>
    resources.searches.find(
      (one) => one.kind === kind && one.marker === marker && sameName(one.repository, repository),
    );

  const fixtures: FixturePlanner = {
    workflowTitle: workflow.title,

    subject() {
      const { subject } = outputType(request.type);
      if (!subject) return undefined;
      const reference = referenceOf(request, subject, triggering !== undefined);
      const kinds = subject.kinds(request);
      if (reference !== TRIGGERING) return fixtures.item(reference, kinds);
      // A scenario may expect a refusal because the event has no such item.
      const fits = kinds.some((kind) => kind === triggering?.kind);
      if (!fits && reasonToRefuse(workflow.expect, request.type)) return undefined;
      return suitable(request, triggering, kinds);
    },

    item(value, kinds) {
      if (temporaryIdOf(value)) return undefined;
      if (value === TRIGGERING_ITEM) return suitable(request, builder.triggering, kinds);
      const input = inputOf(request, value);
      const known = resources.items[itemIndexOf(inputs.get(input)) ?? -1];
      if (known) return suitable(request, known, kinds);
      const kind = kinds.find((one) => one === kindSuggestedBy(input)) ?? kinds[0] ?? 'issue';
      const item = builder.addItem(kind, repository);
      fixtures.bindInput(value, 'number', item);
      return item;
    },

    part(value, part, on) {
      if (value === TRIGGERING_COMMENT) return undefined;
      const input = inputOf(request, value);
      if (inputs.has(input)) return undefined;
      const kind = part === 'comment node id' ? undefined : 'pull request';
      const suits = (one: ItemFixture): boolean =>
        sameName(one.repository, repository) && (kind ?? one.kind) === one.kind;
      const item =
        on ?? resources.items.find(suits) ?? builder.addItem(kind ?? 'issue', repository);
      const index = item.parts.push(part) - 1;
      inputs.set(input, { item: resources.items.indexOf(item), part, index });
      return item;
    },

    bindInput(value, part, item) {
      const input = inputBehind(value);
      if (input && item) inputs.set(input, { item: resources.items.indexOf(item), part });
    },

    waitingRun(value, pull, allowedWorkflows) {
      const input = inputOf(request, value);
      if (inputs.has(input)) return;
      if (builder.generated.length > 0) refuse(`A test can have only one run for ${output}.`);
      const on = { pull_request: { types: ['reopened'] } };
      const waiting = idleWorkflow(copyName(builder.test, 'waiting'), { on });
      if (permitted([`${waiting.name}.yml`], allowedWorkflows, []).length === 0) {
        refuse(
          `Its allowed-workflows leave out the test's own. Add "${COPY_PREFIX}*", or stage it.`,
        );
      }
      builder.generated.push(waiting);
      const item = resources.items.indexOf(pull);
      inputs.set(input, { waitingRun: { item, file: waiting.file } });
      builder.require({ kind: 'second-identity' });
    },

    release(tag) {
      const input = inputBehind(tag);
      if (input) {
        if (!inputs.has(input)) inputs.set(input, builder.addRelease(repository));
      } else if (!resources.releases.some((release) => tag === undefined || release.tag === tag)) {
        builder.addRelease(repository, textOf(tag) ?? refuse(`${output} names no tag.`));
      }
    },

    labels(names, options) {
      for (const name of names) builder.addNamed('label', repository, name, options);
    },

    baseBranch: (name) => builder.addBaseBranch(repository, name),

    putLabels(item, names) {
      fixtures.labels(names);
      item?.labels.push(...names);
    },

    satisfyFilters(item, labels, titlePrefix) {
      if (!item) return;
      fixtures.putLabels(item, settingNames(labels));
      const prefix = textOf(titlePrefix) ?? '';
      if (!item.title.startsWith(prefix)) item.title = `${prefix}${item.title}`;
    },

    milestone: (name, options) => builder.addNamed('milestone', repository, name, options),

    milestoneNumber(value, name = builder.tag) {
      fixtures.milestone(name);
      inputs.set(inputOf(request, value), { milestone: { repository, name } });
    },

    maySearch(kind, setting, marker) {
      if (!searchFor(kind, marker)) resources.searches.push({ repository, kind, marker, setting });
    },

    olderItem(kind, category) {
      const search = searchFor(kind, searchedMarker(request));
      // A key with the number of a fixture is not known yet.
      const isUnknown = textOf(request.settings['close-older-key'])?.includes('‹');
      if (!search || search.fixture || isUnknown) return;
      const item = builder.newItem(kind, repository, `0-${resources.searches.indexOf(search) + 1}`);
      const caller = closeKeyMarker(request) ? '' : callerMarker(sandbox, request.workflow);
      search.fixture = { ...item, category, body: `${item.body}\n\n${search.marker}\n${caller}` };
    },

    island(item) {
      if (!item || islandIn(item.body, request.workflow)) return;
      const [inside, below] = ['\nThe run is to replace this line.\n', '\n\nThis line stays.\n\n'];
      const island = withIsland(request.workflow, { above: '', inside, below });
      // A condition may look at either end of the body.
      item.body = item.body.replace(FIXTURE_MARK, () => `${island}${FIXTURE_MARK}`);
    },

    mayCreateBranch: (name, { exact }) => builder.addBranch(repository, name, exact),

    mayOpenFallbackIssue() {
      builder.touch(repository, 'issue');
      fixtures.labels([OWN_ISSUE_LABEL], { createdByRun: true });
    },

    mayCreateCheckRun(name) {
      builder.touch(sandbox, 'check');
      resources.checkRuns.push(name);
    },

    mayUploadAnalysis() {
      builder.touch(sandbox, 'check');
      resources.uploadsAnalyses = true;
      builder.require({ kind: 'code-scanning', repository: sandbox });
    },

    requireRunId(text, what) {
      const samples = workflow.outputs.find(({ type }) => type === request.type)?.samples ?? [];
      if (text.includes(UNKNOWN) && JSON.stringify(samples).includes('github.run_id')) return;
      refuse(
        `Nothing would show that ${what} is the test's, to credit and to remove. Put \${{ github.run_id }} in its text, in the sample of ${output}.`,
      );
    },

    require: (prerequisite) => builder.require(prerequisite),

    requireUsers(kind, users) {
      for (const user of users) builder.require({ kind, repository, user });
    },
  };
  return fixtures;
}

/** Only the triggering item can be absent. */
function suitable(
  { type, repository }: Request,
  item: ItemFixture | undefined,
  kinds: ItemKind[],
): ItemFixture {
  if (item && kinds.includes(item.kind) && sameName(item.repository, repository)) return item;
  const [output, wanted] = [toolKey(type), kinds.join(' or ')];
  return refuse(
    item
      ? `${output} needs the number of some ${wanted} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`
      : `${output} acts on the triggering ${wanted}, and this trigger has none. Give it an event, or take the number from an input.`,
  );
}

function inputOf({ type }: Request, value: unknown): string {
  const input = inputBehind(value);
  if (input) return input;
  return refuse(
    `${toolKey(type)} acts on "${textOf(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`,
  );
}
