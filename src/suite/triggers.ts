import type { Input } from '../model/workflow.js';
import { flagOf, isMapping, mappingOf, textOf, textsOf, type Mapping } from '../util/values.js';
import { expandShorthand } from './shorthands.js';

/** `on:`, in one shape whichever of its forms was written. */
export interface Triggers {
  events: Record<string, EventFilter>;
  /** Of a dispatch or a call. */
  inputs: Record<string, Input>;
  slashCommand?: Command;
  labelCommand?: Command;
  /** From the phrase in a string `on:`. */
  condition?: string;
  needsApproval: boolean;
  /** The roles whose events it ignores. */
  skipRoles: string[];
}

export type EventFilter = ReturnType<typeof readFilter>;

export type Command = ReturnType<typeof readCommand>;

/** gh-aw keeps its own options in `on:` too. */
export const GITHUB_EVENTS = new Set(
  `branch_protection_rule check_run check_suite code_scanning_alert create delete deployment
   deployment_status discussion discussion_comment fork gollum issue_comment issues label
   merge_group milestone page_build public pull_request pull_request_review
   pull_request_review_comment pull_request_target push registry_package release
   repository_dispatch schedule status watch workflow_call workflow_dispatch workflow_run`.split(
    /\s+/,
  ),
);

export function readTriggers(value: unknown, workflowName: string): Triggers {
  const { on, condition } = spelledOut(value);
  const events = Object.entries(on).filter(([event]) => GITHUB_EVENTS.has(event));
  const inputs = [on.workflow_call, on.workflow_dispatch].flatMap((trigger) =>
    Object.entries(mappingOf(mappingOf(trigger).inputs)),
  );
  const slashKey = ['slash_command', 'command'].find((key) => key in on);
  const triggers: Triggers = {
    events: Object.fromEntries(events.map(([event, filter]) => [event, readFilter(filter)])),
    inputs: Object.fromEntries(inputs.map(([name, input]) => [name, readInput(input)])),
    condition,
    needsApproval: 'manual-approval' in on,
    skipRoles: textsOf(on['skip-roles']),
  };
  if (slashKey) triggers.slashCommand = readCommand(on[slashKey], workflowName, 'centralized');
  if ('label_command' in on) {
    triggers.labelCommand = readCommand(on.label_command, workflowName, 'decentralized');
  }
  if ('schedule' in on) triggers.events.workflow_dispatch = readFilter(on.workflow_dispatch);
  return triggers;
}

/** Whether one of its commands comes by way of the central router. */
export function isRouted({ slashCommand, labelCommand }: Partial<Triggers> = {}): boolean {
  return [slashCommand, labelCommand].some((command) => command?.routed);
}

export function spelledOut(on: unknown): { on: Mapping; condition?: string } {
  if (typeof on === 'string') return expandShorthand(on);
  if (isMapping(on)) return { on };
  return { on: Object.fromEntries(textsOf(on).map((event) => [event, null])) };
}

function readFilter(value: unknown) {
  const filter = mappingOf(value);
  const filters = (key: string): boolean => key in filter || `${key}-ignore` in filter;
  return {
    /** Empty for the event's default types. */
    types: textsOf(filter.types),
    /** The labels that `labeled` is limited to. */
    names: textsOf(filter.names),
    paths: textsOf(filter.paths),
    pathsIgnore: textsOf(filter['paths-ignore']),
    branches: textsOf(filter.branches),
    tags: textsOf(filter.tags),
    branchesIgnore: textsOf(filter['branches-ignore']),
    /** It filters tags and no branches, so no branch's push starts it. */
    tagsOnly: filters('tags') && !filters('branches'),
    /** The workflows whose runs start it, for `workflow_run`. */
    workflows: textsOf(filter.workflows),
    /** gh-aw's own filter on how those runs ended. */
    conclusions: textsOf(filter.conclusion),
    draft: flagOf(filter.draft),
  };
}

function readInput(value: unknown): Input {
  const input = mappingOf(value);
  return {
    type: textOf(input.type) ?? 'string',
    required: flagOf(input.required) ?? false,
    default: textOf(input.default),
    options: textsOf(input.options),
  };
}

function readCommand(value: unknown, defaultName: string, routedStrategy: string) {
  const command = typeof value === 'string' ? { name: value } : mappingOf(value);
  const names = textsOf(command.name ?? command.names).filter(Boolean);
  const events = textsOf(command.events);
  return {
    names: names.length > 0 ? names : [defaultName],
    /** Empty for all. */
    events: events.includes('*') ? [] : events,
    /** The central router receives the event and dispatches the workflow. */
    routed: command.strategy === routedStrategy,
    /** True with `remove_label: false`. By default a label command removes its label. */
    keepsLabel: flagOf(command.remove_label) === false,
  };
}
