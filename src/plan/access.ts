import type { PlannedWorkflow, Trigger } from '../model/plan.js';
import type { Lock } from '../suite/lock.js';
import type { Suite } from '../suite/suite.js';
import type { PlanBuilder } from './builder.js';

export function requireSecrets(
  builder: PlanBuilder,
  suite: Suite,
  workflows: PlannedWorkflow[],
  locks: Lock[],
): void {
  const secrets = [
    ...workflows.flatMap(({ name }) => suite.workflows.get(name)?.secrets ?? []),
    ...locks.flatMap(({ validatedSecrets }) => validatedSecrets),
  ];
  for (const anyOf of secrets) builder.require({ kind: 'secret', anyOf });
}

export function requireRole(
  builder: PlanBuilder,
  trigger: Trigger,
  skipRoles: string[],
  lock?: Lock,
): void {
  if (trigger.as === 'bot') builder.require({ kind: 'bot' });
  if (trigger.as) return;
  const anyOf = trigger.event === 'workflow_dispatch' ? [] : (lock?.roles ?? []);
  if (anyOf.length + skipRoles.length > 0) {
    builder.require({ kind: 'role', anyOf, noneOf: skipRoles });
  }
}
