import { workerOf } from '../outputs/actions.js';
import { OUTPUT_TYPES, outputType } from '../outputs/index.js';
import type { Request } from '../outputs/types.js';
import { interpolate, type Context } from '../suite/expressions.js';
import { isTool } from '../suite/safe-outputs.js';
import { WORKER_TYPES } from '../suite/workflow.js';
import { flagOf, textOf, textsOf } from '../support/values.js';
import { workerContextOf } from './context.js';
import { arrangeDestinations } from './destinations.js';
import type { Draft } from './draft.js';
import { inputBehind, TRIGGERING_ITEM } from './placeholders.js';
import { attempt, Untestable, type Script } from './plan.js';
import { arrangeReach } from './reach.js';
import { requestOf, requestsOf } from './requests.js';
import { Stage } from './stage.js';

/** One workflow's part in a test. */
export interface Act {
  script: Script;
  context: Context;
  requests: Request[];
  seesTrigger: boolean;
}

/** Follows samples into the workers that they start. */
export function actsOf(scripts: Script[], first: Omit<Act, 'requests'>, sandbox: string): Act[] {
  const acts: Act[] = [];
  const follow = (act: Omit<Act, 'requests'>, callers: Script[]): void => {
    if (callers.includes(act.script)) {
      throw new Untestable(`${act.script.name} starts itself, so its runs would never end.`);
    }
    const requests = requestsOf(act.script, act.context, sandbox);
    checkWorkers(scripts, act, sandbox);
    acts.push({ ...act, requests });
    for (const request of requests.filter(startsWorker)) {
      const script = scripts.find(({ name }) => name === workerOf(request));
      // gh-aw refuses one that the settings do not list, and the run will show that.
      if (!script) continue;
      const context = workerContextOf(script, request, act.context);
      const seesTrigger = act.seesTrigger && request.type === 'call_workflow';
      follow({ script, context, seesTrigger }, [...callers, act.script]);
    }
  };
  follow(first, []);
  return acts;
}

/** A worker may only run as we published it. Any other lock of it might call an engine. */
function checkWorkers(
  scripts: Script[],
  { script, context }: Omit<Act, 'requests'>,
  sandbox: string,
): void {
  for (const declared of script.outputs.filter(({ type }) => WORKER_TYPES.includes(type))) {
    const settings = interpolate(declared.settings, context);
    const unknown = textsOf(settings.workflows).find(
      (worker) => !scripts.some(({ name }) => name === worker),
    );
    if (unknown) {
      throw new Untestable(
        `Only a remote import names its worker ${unknown}. Declare that in the workflow itself.`,
      );
    }
    const [elsewhere] = [{}, ...declared.samples].flatMap((sample) => {
      const { repository, args } = requestOf(
        script,
        declared.type,
        settings,
        interpolate(sample, context),
        sandbox,
      );
      return textsOf([
        repository === sandbox ? undefined : repository,
        settings['target-ref'],
        args.ref,
      ]);
    });
    if (elsewhere) {
      throw new Untestable(
        `It dispatches from ${elsewhere}, where the worker need not be the one under test.`,
      );
    }
  }
}

/** Whether it must not land: because it is staged, or because the scenario expects none. */
export function isStaged({ settings, expected }: Request): boolean {
  return expected === 'none' || (flagOf(settings.staged) ?? false);
}

export function startsWorker(request: Request): boolean {
  return WORKER_TYPES.includes(request.type) && !isStaged(request);
}

/** Lets each request say what it needs. */
export function arrangeOutputs(draft: Draft, act: Act): void {
  arrangeDestinations(draft, act.script, act.context);
  // The choosiest first, so that an item which several share is of a kind that suits them all.
  const choice = (request: Request): number =>
    outputType(request.type).subject?.kinds(request).length ?? 9;
  for (const request of act.requests.toSorted((one, other) => choice(one) - choice(other))) {
    arrangeReach(draft, request);
    arrange(draft, act, request);
  }
  if (!act.script.replays) arrangeForEngine(draft, act);
}

function arrange(draft: Draft, { script, seesTrigger }: Act, request: Request): void {
  const type = outputType(request.type);
  const triggering = seesTrigger ? draft.triggering : undefined;
  const stage = new Stage(draft, request, type, { title: script.title, triggering });
  const { settings } = request;
  const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
  stage.satisfyFilters(stage.subject(), settings['required-labels'], titlePrefix);
  type.arrange?.(request, stage);
}

/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(draft: Draft, act: Act): void {
  for (const { type, settings: declared, samples } of act.script.outputs.filter(isTool)) {
    const settings = interpolate(declared, act.context);
    const target = textOf(settings.target) ?? 'triggering';
    const isOurs = target === 'triggering' || target === TRIGGERING_ITEM || inputBehind(target);
    if (!isOurs) draft.arrangement.foreignChanges.push(`target: "${target}"`);
    const request = requestOf(act.script, type, settings, {}, draft.sandbox);
    arrangeReach(draft, request);
    if (samples.length === 0 && type in OUTPUT_TYPES) attempt(() => arrange(draft, act, request));
  }
}
