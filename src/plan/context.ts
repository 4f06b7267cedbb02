import { ACTIONS_BOT } from '../github/actions-bot.js';
import type { ItemKind } from '../github/items.js';
import { at } from '../github/repository-name.js';
import type { PlannedWorkflow, Trigger } from '../model/plan.js';
import { UNKNOWN } from '../model/workflow.js';
import type { Request } from '../outputs/gh-aw/request.js';
import { callsWorker } from '../outputs/index.js';
import type { Context } from '../suite/expressions.js';
import { isMapping, mappingOf, textOf, mapValues, type Mapping } from '../util/values.js';
import { clientPayloadOf } from './triggers/client-payload.js';

/** What expressions can see of a run: placeholders while planning, the real values afterwards. */
export interface RunFacts {
  repository: string;
  actor?: string;
  variables?: Mapping;
  trigger: Pick<Trigger, 'event' | 'action' | 'routed' | 'label' | 'review' | 'push' | 'payload'>;
  inputs: Record<string, string>;
  /** The inputs come from a caller, and the event is that caller's. */
  called?: boolean;
  item?: {
    kind: ItemKind;
    number: number | string;
    title: string;
    body: string;
    labels: string[];
    draft?: boolean;
    branch?: string;
    category?: { id: string };
  };
  post?: { id: number | string; nodeId: string; body: string };

  run?: { id: number; headSha: string; headBranch: string };
}

export function contextOf(workflow: PlannedWorkflow, facts: RunFacts): Context {
  const { repository, actor, trigger, run } = facts;
  const dispatched = trigger.event === 'workflow_dispatch' || trigger.routed;
  const inputs = dispatched
    ? {
        aw_context: trigger.routed ? routerContextOf(facts) : '',
        ...withDefaults(workflow, facts.inputs),
      }
    : null;
  const given = facts.called ? withDefaults(workflow, facts.inputs) : inputs;
  const runsOnBranch = run && !/^(pull_request|release)/.test(trigger.event);
  return {
    inputs: given && typed(workflow, given),
    vars: facts.variables,
    github: {
      repository,
      repository_owner: at(repository).owner,
      workflow: workflow.title,
      event_name: dispatched ? 'workflow_dispatch' : trigger.event,
      event: {
        ...(dispatched ? NO_SUBJECT : payloadOf(facts)),
        inputs,
        repository: { name: at(repository).repo },
      },
      ...(trigger.routed ? {} : { actor, triggering_actor: actor }),
      ...(run && { run_id: String(run.id), run_attempt: '1' }),
      ...(trigger.push && {
        ref: `refs/heads/${trigger.push.branch}`,
        ref_name: trigger.push.branch,
      }),
      ...(runsOnBranch && {
        sha: run.headSha,
        ref: `refs/heads/${run.headBranch}`,
        ref_name: run.headBranch,
      }),
    },
  };
}

/** A called workflow sees its caller's event. A dispatched one has an event, and an actor, of its own. */
export function workerContextOf(
  worker: PlannedWorkflow,
  request: Request,
  caller: Context,
  run?: RunFacts['run'],
): Context {
  const inputs = mapValues(mappingOf(request.args.inputs), (value) => textOf(value) ?? UNKNOWN);
  if (callsWorker(request)) {
    return { ...caller, inputs: typed(worker, withDefaults(worker, inputs)) };
  }
  return contextOf(worker, {
    repository: request.repository,
    variables: isMapping(caller.vars) ? caller.vars : undefined,
    trigger: { event: 'workflow_dispatch', routed: false },
    inputs: { aw_context: UNKNOWN, ...inputs },
    run,
  });
}

/** What the central router tells a workflow about the event that started it. */
function routerContextOf({ repository, actor, trigger, item, post }: RunFacts): string {
  return JSON.stringify({
    repo: repository,
    actor,
    event_type: trigger.event,
    item_type: item?.kind.replace(' ', '_'),
    item_number: String(item?.number ?? ''),
    comment_id: String(post?.id ?? ''),
    command_name: /^\/(\S+)/.exec(post?.body ?? item?.body ?? '')?.[1] ?? '',
    trigger_label: trigger.label ?? '',
  });
}

const NO_SUBJECT = {
  issue: null,
  pull_request: null,
  discussion: null,
  comment: null,
  review: null,
  label: null,
  release: null,
  client_payload: null,
};

function payloadOf({ trigger, item, post, actor, inputs }: RunFacts): Mapping {
  const user = { login: actor };
  const payload: Mapping = {
    ...NO_SUBJECT,
    ...trigger.payload,
    action: trigger.action,
    sender: user,
  };
  if (trigger.event === 'repository_dispatch') {
    payload.client_payload = clientPayloadOf(trigger, inputs) ?? null;
  }
  if (trigger.label) payload.label = { name: trigger.label };

  if (post) {
    const fields = { id: post.id, node_id: post.nodeId, body: post.body, user };
    if (trigger.event === 'pull_request_review') {
      payload.review = { ...fields, state: trigger.review ?? 'commented' };
    } else payload.comment = fields;
  }
  if (!item) return payload;

  const { kind, number, title, body, draft, branch } = item;
  const fields = { number, title, body, user, labels: item.labels.map((name) => ({ name })) };
  if (kind === 'discussion') {
    const category = item.category && { category: { node_id: item.category.id } };
    return { ...payload, discussion: { ...fields, ...category } };
  }
  if (!trigger.event.startsWith('pull_request')) {
    return { ...payload, issue: { ...fields, pull_request: kind === 'issue' ? null : {} } };
  }
  const author = trigger.review ? { login: ACTIONS_BOT } : user;
  const pull = { ...fields, user: author, draft, merged: false, head: { ref: branch } };
  return { ...payload, number, pull_request: pull };
}

function withDefaults(
  workflow: PlannedWorkflow,
  given: Record<string, string>,
): Record<string, string> {
  const defaults = mapValues(
    workflow.inputs,
    (input) => input.default ?? (input.type === 'boolean' ? 'false' : ''),
  );
  return { ...defaults, ...given };
}

/** `inputs` keeps booleans as such, where `github.event.inputs` has only strings. */
function typed(workflow: PlannedWorkflow, inputs: Record<string, string>): Mapping {
  return mapValues(inputs, (value, name) =>
    workflow.inputs[name]?.type === 'boolean' ? value === 'true' : value,
  );
}
