import { sameName } from '../github/repository-name.js';
import { Untestable, type PlannedWorkflow, type Trigger } from '../model/plan.js';
import { CONFIG_FILE } from '../suite/config.js';
import type { Lock } from '../suite/lock.js';
import { matchesGlob } from '../suite/select.js';
import type { Suite } from '../suite/suite.js';
import type { PlanBuilder } from './builder.js';
import type { PlanOptions } from './options.js';

export function checkForeignChanges(
  builder: PlanBuilder,
  { config }: Suite,
  { selfHosted, homes = [] }: PlanOptions,
): void {
  const [setting] = [...builder.resources.foreignChanges, ...builder.risks];
  const written = Object.keys(builder.resources.raises);
  const isAtHome = selfHosted || homes.some((home) => written.some((one) => sameName(one, home)));
  if (!setting || !isAtHome) return;
  if (config['allow-foreign-changes'].some((glob) => matchesGlob(builder.test, glob))) return;
  throw new Untestable(
    `With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${CONFIG_FILE}.`,
  );
}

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
