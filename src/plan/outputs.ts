import { at } from '../github/repository-name.js';
import { attempt, Untestable } from '../model/plan.js';
import { settingNames } from '../outputs/gh-aw/names.js';
import { CLOSING_OLDER } from '../outputs/gh-aw/older.js';
import { mayBeOn, type Request } from '../outputs/gh-aw/request.js';
import { OUTPUT_TYPES, outputType, outputTypeOf, toolKey } from '../outputs/index.js';
import { ignoredTargets } from '../outputs/verify/left-out.js';
import { interpolate } from '../suite/expressions.js';
import { isTool } from '../suite/safe-outputs.js';
import { isNumberInput } from '../suite/scenario/numbers.js';
import { textOf, textsOf } from '../util/values.js';
import type { PlanBuilder } from './builder.js';
import type { ExpectedRun } from './expected-runs.js';
import { fixturePlanner } from './fixture-planner.js';
import type { ReadRequest } from './guardrails/readings.js';
import { inputBehind, TRIGGERING_ITEM } from './placeholders.js';
import { requestOf } from './requests.js';

const REPOSITORY_SETTINGS = [
  'target-repo',
  'allowed-repos',
  'pull-request-repo',
  'allowed-pull-request-repos',
  'failure-issue-repo',
];

/** The names under which one handler or another reads an item's number. */
const NUMBER_ARGUMENT = /^(?=.)(item|issue|pr|pull([-_]?request)?|discussion)?[-_]?(num|number)?$/i;

/** Lets each request say what it needs. */
export function arrangeOutputs(builder: PlanBuilder, run: ExpectedRun): void {
  arrangeDestinations(builder, run);
  // Those that accept the fewest kinds of item go first, so that a shared item suits them all.
  const choice = (request: Request): number =>
    outputType(request.type).subject?.kinds(request).length ?? 9;
  for (const request of run.requests.toSorted((one, other) => choice(one) - choice(other))) {
    checkOtherNumbers(request);
    guard(builder, run, request);
    arrange(builder, run, request);
  }
  for (const request of run.requests) arrangeIgnoredTargets(builder, run, request);
  if (!run.workflow.replays) arrangeForEngine(builder, run);
}

/** A scenario's call can name its item twice, or by an alias, and a handler may prefer either. */
function checkOtherNumbers({ type, args }: Request): void {
  const { subject } = outputType(type);
  if (!subject) return;
  const planned = subject.fields.find((field) => textsOf(args[field]).some(Boolean));
  for (const [key, value] of Object.entries(args)) {
    if (key === planned || !NUMBER_ARGUMENT.test(key)) continue;
    if (/^\W*\d/.test(JSON.stringify(value ?? ''))) {
      throw new Untestable(
        `The ${key} of ${toolKey(type)} names an item that the test did not make. Leave it out.`,
      );
    }
  }
}

/** An input that the request must ignore gets a copy of its item, on which a mistake would show. */
function arrangeIgnoredTargets(builder: PlanBuilder, run: ExpectedRun, request: Request): void {
  const fixtures = fixturePlanner(builder, run, request);
  const hasTriggeringItem = run.seesTrigger && builder.triggering !== undefined;
  for (const { value } of ignoredTargets(request, hasTriggeringItem)) {
    const input = inputBehind(value);
    if (!input || isNumberInput(input) || builder.inputs.has(input)) continue;
    const target = fixtures.subject();
    const copy = builder.addItem(target?.kind ?? 'issue', request.repository);
    Object.assign(copy, structuredClone(target), { branch: copy.branch, parts: [] });
    fixtures.bindInput(value, 'number', copy);
  }
}

/** Records or refuses what a request's settings let it do, whether or not it can be prepared for. */
function guard(builder: PlanBuilder, run: ExpectedRun, request: Request): void {
  const { repository, settings } = request;
  const type = outputType(request.type);
  builder.touch(repository, type.creates ?? 'nothing');
  const mayStray = type.unreadable ?? (type.outside && !run.workflow.replays);
  if (mayStray && !settings.custom) builder.risks.push(toolKey(request.type));
  type.guard?.(request, fixturePlanner(builder, run, request));
  // Somebody may open such an item while the run is under way.
  builder.risks.push(...Object.values(CLOSING_OLDER).filter((key) => mayBeOn(settings[key])));
}

function arrange(builder: PlanBuilder, run: ExpectedRun, request: ReadRequest): void {
  const fixtures = fixturePlanner(builder, run, request);
  const { settings } = request;
  const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
  fixtures.satisfyFilters(fixtures.subject(), settings['required-labels'], titlePrefix);
  const type = outputTypeOf(request);
  if (request.arrange) request.arrange(request, fixtures);
  else type.arrange?.(request, fixtures);
  // No marker makes a board or a tracker a sandbox, and we cannot clean up there.
  if (type.unreadable && !settings.custom) {
    builder.resources.foreignChanges.push(toolKey(request.type));
  }
}

/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(builder: PlanBuilder, run: ExpectedRun): void {
  for (const { type, settings: declared } of run.workflow.outputs.filter(isTool)) {
    const settings = interpolate(declared, run.context);
    const target = textOf(settings.target) ?? 'triggering';
    const isOurs = target === 'triggering' || target === TRIGGERING_ITEM || inputBehind(target);
    if (!isOurs) {
      builder.resources.foreignChanges.push(`target: "${textOf(declared.target) ?? ''}"`);
    }
    const request = requestOf(run.workflow, type, settings, {}, builder.sandbox);
    guard(builder, run, request);
    const isArranged = run.requests.some((one) => one.type === type);
    if (!isArranged && type in OUTPUT_TYPES) attempt(() => arrange(builder, run, request));
  }
}

/**
 * The write guard cannot bind a workflow's own writes. So every repository that its settings let it
 * write to joins the plan, and has to be a sandbox.
 */
function arrangeDestinations(builder: PlanBuilder, { workflow, context }: ExpectedRun): void {
  for (const declared of workflow.outputs) {
    const settings = interpolate(declared.settings, context);
    const dispatches = outputType(declared.type).dispatchesTo?.(settings);
    const named = dispatches ?? REPOSITORY_SETTINGS.map((key) => settings[key]);

    for (const name of named.flatMap(settingNames)) {
      if (!name.includes('*')) {
        const repository = name.includes('/') ? name : `${at(builder.sandbox).owner}/${name}`;
        builder.touch(repository, dispatches ? 'dispatch' : 'nothing');
        // No sample says what lands there, and it must not trigger a workflow there.
        if (settingNames(settings['failure-issue-repo']).includes(name)) {
          builder.touch(repository, 'run');
        }
        if (!workflow.replays && !dispatches) builder.mayRaiseAnything(repository);
      } else if (!workflow.replays) {
        // Samples name their destinations, and those are checked one by one.
        throw new Untestable(
          `An engine could write to any of "${name}". List the sandboxes by name.`,
        );
      }
    }
  }
}
