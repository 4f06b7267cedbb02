import type { Candidate } from '../../suite/candidates.js';
import type { Requirement } from '../../suite/requirements.js';
import type { Suite } from '../../suite/suite.js';
import type { Test } from '../../suite/tests.js';
import type { Workflow } from '../../suite/workflow.js';
import { PlanBuilder } from '../builder.js';
import type { PlanOptions } from '../options.js';

/** A workflow that a step awaits. */
export interface AwaitedWorkflow {
  suite: Suite;
  /** With the step's `expect`, `given`, `inputs` and `as`. */
  test: Test;
  workflow: Workflow;
  planOptions: PlanOptions;
  /** The step's. */
  tag: string;
  /** What a generated caller is named after, if not the test: its steps may need several. */
  callerName?: string;
}

/** One way of starting a workflow, while it is being planned. */
export interface Planning extends AwaitedWorkflow {
  candidate: Candidate;
  builder: PlanBuilder;
  /** What the workflow's `if:` asks of the event. */
  requirements: Requirement[];
}

/** The requirements of an `if:` on one field of `github.event`. `path` is a regular expression. */
export function requiredOf(requirements: Requirement[], path: string): Requirement[] {
  const pattern = new RegExp(`^github\\.event\\.${path}$`, 'i');
  return requirements.filter((one) => pattern.test(one.path));
}

/** Our own text, with whatever the requirements want before it, in it and after it. */
export function textMeeting(requirements: Requirement[], ours: string, separator: string): string {
  const literals = (test: Requirement['test']): string[] =>
    requirements.filter((one) => one.test === test).map(({ literal }) => literal);
  const [start, end] = [literals('startswith').slice(0, 1), literals('endswith').slice(0, 1)];
  const parts = [...start, ...literals('contains'), ours, ...end];
  // An exact text leaves no room for ours, so it is only used where nothing else is asked for.
  return (parts.length === 1 ? literals('equals')[0] : undefined) ?? parts.join(separator);
}
