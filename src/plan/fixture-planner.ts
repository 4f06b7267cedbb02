import type { ItemKind } from '../github/items.js';
import { sameName } from '../github/repository-name.js';
import type { PlannedWorkflow } from '../model/plan.js';
import type { ItemFixture, Part, Prerequisite, Search } from '../model/resources.js';
import { UNKNOWN } from '../model/workflow.js';
import type { FixturePlanner } from '../outputs/definition/fixture-planner.js';
import { refuse } from '../outputs/definition/samples.js';
import { islandIn, withIsland } from '../outputs/gh-aw/island.js';
import { OWN_ISSUE_LABEL } from '../outputs/gh-aw/markers.js';
import { permitted, settingNames } from '../outputs/gh-aw/names.js';
import { callerMarker, closeKeyMarker, searchedMarker } from '../outputs/gh-aw/older.js';
import type { Request } from '../outputs/gh-aw/request.js';
import { referenceOf, temporaryIdOf, TRIGGERING } from '../outputs/gh-aw/subject.js';
import { outputType } from '../outputs/index.js';
import { toolKey } from '../outputs/tool-names.js';
import { COPY_PREFIX, copyName } from '../suite/scenario/copy.js';
import { textOf } from '../util/values.js';
import { FIXTURE_MARK, type PlanBuilder } from './builder.js';
import { idleWorkflow } from './listener.js';
import { inputBehind, TRIGGERING_COMMENT, TRIGGERING_ITEM } from './placeholders.js';

/** Writes what one request needs into the builder of a plan. */
export class OutputFixturePlanner implements FixturePlanner {
  readonly workflowTitle: string;
  readonly #builder: PlanBuilder;
  readonly #request: Request;
  readonly #samples: unknown;
  /** A dispatched worker has no triggering item, even if its caller has. */
  readonly #triggering?: ItemFixture;

  constructor(
    builder: PlanBuilder,
    { workflow, seesTrigger }: { workflow: PlannedWorkflow; seesTrigger: boolean },
    request: Request,
  ) {
    this.#builder = builder;
    this.#request = request;
    this.#samples = workflow.outputs.find(({ type }) => type === request.type)?.samples;
    this.workflowTitle = workflow.title;
    this.#triggering = seesTrigger ? builder.triggering : undefined;
  }

  subject(): ItemFixture | undefined {
    const { subject } = outputType(this.#request.type);
    if (!subject) return undefined;
    const reference = referenceOf(this.#request, subject, this.#triggering !== undefined);
    const kinds = subject.kinds(this.#request);
    return reference === TRIGGERING
      ? this.#triggeringItem(this.#triggering, kinds)
      : this.item(reference, kinds);
  }

  item(value: unknown, kinds: ItemKind[]): ItemFixture | undefined {
    if (temporaryIdOf(value)) return undefined;
    if (value === TRIGGERING_ITEM) return this.#triggeringItem(this.#builder.triggering, kinds);
    const input = this.#inputOf(value);
    const bound = this.#builder.inputs.get(input);
    const known =
      typeof bound === 'object' && 'item' in bound
        ? this.#builder.resources.items[bound.item]
        : undefined;
    if (known) return this.#suitable(known, kinds);
    const kind = kinds.find((one) => one === kindSuggestedBy(input)) ?? kinds[0] ?? 'issue';
    const item = this.#builder.addItem(kind, this.#request.repository);
    this.bindInput(value, 'number', item);
    return item;
  }

  part(value: unknown, part: Part, on?: ItemFixture): ItemFixture | undefined {
    if (value === TRIGGERING_COMMENT) return undefined;
    const input = this.#inputOf(value);
    if (this.#builder.inputs.has(input)) return undefined;
    const { repository } = this.#request;
    const kind = part === 'comment node id' ? undefined : 'pull request';
    const item =
      on ??
      this.#builder.resources.items.find(
        (one) => sameName(one.repository, repository) && (kind ?? one.kind) === one.kind,
      ) ??
      this.#builder.addItem(kind ?? 'issue', repository);
    const index = item.parts.push(part) - 1;
    this.#builder.inputs.set(input, {
      item: this.#builder.resources.items.indexOf(item),
      part,
      index,
    });
    return item;
  }

  bindInput(value: unknown, part: 'number' | 'branch', item: ItemFixture | undefined): void {
    const input = inputBehind(value);
    if (!input || !item) return;
    this.#builder.inputs.set(input, { item: this.#builder.resources.items.indexOf(item), part });
  }

  waitingRun(value: unknown, pull: ItemFixture, allowedWorkflows: unknown): void {
    const builder = this.#builder;
    const input = this.#inputOf(value);
    if (builder.inputs.has(input)) return;
    if (builder.generated.length > 0) refuse(`A test can have only one run for ${this.#name}.`);
    const on = { pull_request: { types: ['reopened'] } };
    const workflow = idleWorkflow(copyName(builder.test, 'waiting'), { on });
    if (permitted([`${workflow.name}.yml`], allowedWorkflows, []).length === 0) {
      refuse(`Its allowed-workflows leave out the test's own. Add "${COPY_PREFIX}*", or stage it.`);
    }
    builder.generated.push(workflow);
    const item = builder.resources.items.indexOf(pull);
    builder.inputs.set(input, { waitingRun: { item, file: workflow.file } });
    this.require({ kind: 'second-identity' });
  }

  release(tag: unknown): void {
    const { repository } = this.#request;
    const { releases } = this.#builder.resources;
    const input = inputBehind(tag);
    if (input) {
      if (!this.#builder.inputs.has(input)) {
        this.#builder.inputs.set(input, this.#builder.addRelease(repository));
      }
    } else if (!releases.some((release) => tag === undefined || release.tag === tag)) {
      this.#builder.addRelease(repository, textOf(tag) ?? refuse(`${this.#name} names no tag.`));
    }
  }

  labels(names: string[], { createdByRun = false } = {}): void {
    const { repository } = this.#request;
    for (const name of names) this.#builder.addNamed('label', { repository, name, createdByRun });
  }

  baseBranch(name: string): void {
    if (name) this.#builder.addBaseBranch(this.#request.repository, name);
  }

  putLabels(item: ItemFixture | undefined, names: string[]): void {
    this.labels(names);
    item?.labels.push(...names);
  }

  satisfyFilters(item: ItemFixture | undefined, labels: unknown, titlePrefix: unknown): void {
    if (!item) return;
    this.putLabels(item, settingNames(labels));
    const prefix = textOf(titlePrefix) ?? '';
    if (!item.title.startsWith(prefix)) item.title = `${prefix}${item.title}`;
  }

  milestone(name: string, { createdByRun = false } = {}): void {
    this.#builder.addNamed('milestone', {
      repository: this.#request.repository,
      name,
      createdByRun,
    });
  }

  milestoneNumber(value: unknown, name = this.#builder.tag): void {
    this.milestone(name);
    this.#builder.inputs.set(this.#inputOf(value), {
      milestone: { repository: this.#request.repository, name },
    });
  }

  maySearch(kind: ItemKind, setting: string, marker: string): void {
    if (this.#searchFor(kind, marker)) return;
    this.#builder.resources.searches.push({
      repository: this.#request.repository,
      kind,
      marker,
      setting,
    });
  }

  olderItem(kind: ItemKind, category?: string): void {
    const [builder, request] = [this.#builder, this.#request];
    const search = this.#searchFor(kind, searchedMarker(request));
    // A key with the number of a fixture is not known yet.
    if (!search || search.fixture || textOf(request.settings['close-older-key'])?.includes('‹')) {
      return;
    }
    const id = `0-${builder.resources.searches.indexOf(search) + 1}`;
    const item = builder.newItem(kind, request.repository, id);
    const caller = closeKeyMarker(request) ? '' : callerMarker(builder.sandbox, request.workflow);
    search.fixture = { ...item, category, body: `${item.body}\n\n${search.marker}\n${caller}` };
  }

  island(item: ItemFixture | undefined): void {
    const { workflow } = this.#request;
    if (!item || islandIn(item.body, workflow)) return;
    const inside = '\nThe run is to replace this line.\n';
    const island = withIsland(workflow, { above: '', inside, below: '\n\nThis line stays.\n\n' });
    // A condition may look at either end of the body.
    item.body = item.body.replace(FIXTURE_MARK, () => `${island}${FIXTURE_MARK}`);
  }

  mayCreateBranch(name: string, { exact }: { exact: boolean }): void {
    const { repository } = this.#request;
    this.#builder.touch(repository, 'branch');
    this.#builder.resources.branches.push({ repository, name, exact });
  }

  mayOpenFallbackIssue(): void {
    this.#builder.touch(this.#request.repository, 'issue');
    this.labels([OWN_ISSUE_LABEL], { createdByRun: true });
  }

  mayCreateCheckRun(name: string): void {
    this.#builder.touch(this.#builder.sandbox, 'check');
    this.#builder.resources.checkRuns.push(name);
  }

  mayUploadAnalysis(): void {
    this.#builder.touch(this.#builder.sandbox, 'check');
    this.#builder.resources.uploadsAnalyses = true;
    this.require({ kind: 'code-scanning', repository: this.#builder.sandbox });
  }

  requireRunId(text: string, what: string): void {
    if (text.includes(UNKNOWN) && JSON.stringify(this.#samples ?? []).includes('github.run_id')) {
      return;
    }
    refuse(
      `Nothing would show that ${what} is the test's, to credit and to remove. Put \${{ github.run_id }} in its text, in the sample of ${this.#name}.`,
    );
  }

  require(prerequisite: Prerequisite): void {
    this.#builder.require(prerequisite);
  }

  requireUsers(kind: 'assignable' | 'collaborator', users: string[]): void {
    for (const user of users) this.require({ kind, repository: this.#request.repository, user });
  }

  get #name(): string {
    return toolKey(this.#request.type);
  }

  #searchFor(kind: ItemKind, marker: string): Search | undefined {
    const { repository } = this.#request;
    return this.#builder.resources.searches.find(
      (one) => one.kind === kind && one.marker === marker && sameName(one.repository, repository),
    );
  }

  #triggeringItem(item: ItemFixture | undefined, kinds: ItemKind[]): ItemFixture {
    if (item) return this.#suitable(item, kinds);
    return refuse(
      `${this.#name} acts on the triggering ${kinds.join(' or ')}, and this trigger has none. Give it an event, or take the number from an input.`,
    );
  }

  #suitable(item: ItemFixture, kinds: ItemKind[]): ItemFixture {
    const { repository } = this.#request;
    if (kinds.includes(item.kind) && sameName(item.repository, repository)) return item;
    return refuse(
      `${this.#name} needs the number of some ${kinds.join(' or ')} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`,
    );
  }

  #inputOf(value: unknown): string {
    return (
      inputBehind(value) ??
      refuse(
        `${this.#name} acts on "${textOf(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`,
      )
    );
  }
}

export function kindSuggestedBy(input: string): ItemKind | undefined {
  if (/pull|(^|[-_])pr([-_]|$)/i.test(input)) return 'pull request';
  if (/discussion/i.test(input)) return 'discussion';
  return /issue/i.test(input) ? 'issue' : undefined;
}
