import { sameName } from '../github/repository-name.js';
import { Untestable, callsEngine, type PlannedWorkflow, type Plan } from '../model/plan.js';
import type { Prerequisite } from '../model/resources.js';
import type { Declared } from '../model/workflow.js';
import { isCopilot, permitted, settingNames } from '../outputs/gh-aw/names.js';
import { outputType, toolKey } from '../outputs/index.js';
import { CONFIG_FILE } from '../suite/config.js';
import { isTool } from '../suite/safe-outputs.js';
import { matchesGlob, isNamedAsTest } from '../suite/select.js';
import type { Suite } from '../suite/suite.js';
import { originalsOf } from '../suite/tests.js';
import { flagOf, mappingOf, textOf, unique } from '../util/values.js';
import type { PlanOptions } from './options.js';
import type { Planning } from './triggers/planning.js';

/* What a test may do only if the config allows it: change what is not its own, or spend money. */

/** The outputs for Jira, Linear and Azure DevOps. */
const TRACKER_OUTPUT = /^(jira|linear|ado)_/;

/** A tracker or a project is no sandbox, even if the repository is one. */
export function checkTrackers(plan: Plan, suite: Suite, { rehearsal }: PlanOptions): void {
  if (rehearsal) return;
  const isAllowed = suite.config['allow-foreign-changes'].some((one) =>
    matchesGlob(plan.name, one),
  );
  for (const workflow of plan.workflows) {
    const types = possibleOutputsOf(workflow);
    if (types.some((type) => type.startsWith('jira_')) && !namesJiraSite(suite, workflow)) {
      throw new Untestable(
        "It names no Jira site, so gh-aw would send the Jira credentials to its default, which is somebody else's. Set JIRA_BASE_URL under safe-outputs.env.",
      );
    }
    if (isAllowed) continue;
    const lasting = types.find((type) => TRACKER_OUTPUT.test(type) && outputType(type).unreadable);
    if (lasting) {
      throw new Untestable(
        `Its ${toolKey(lasting)} changes a tracker outside GitHub, and nothing undoes that. Set "staged: true", or list it under allow-foreign-changes in ${CONFIG_FILE}.`,
      );
    }
    const unbound = callsEngine(workflow) && types.find((type) => outputType(type).namesProject);
    if (unbound) {
      throw new Untestable(
        `An engine can aim its ${toolKey(unbound)} at any project that the token reaches, whichever the workflow names. Use samples, set "staged: true", or list it under allow-foreign-changes in ${CONFIG_FILE}.`,
      );
    }
  }
}

/** Those that a run may carry out. */
function possibleOutputsOf(workflow: PlannedWorkflow): string[] {
  return workflow.outputs
    .filter(({ samples }) => samples.length > 0 || callsEngine(workflow))
    .filter((one) => isTool(one) && !one.settings.custom && !flagOf(one.settings.staged))
    .map(({ type }) => type);
}

function namesJiraSite({ workflows }: Suite, { name }: PlannedWorkflow): boolean {
  const { env } = mappingOf(workflows.get(name)?.frontmatter['safe-outputs']);
  return Boolean(textOf(mappingOf(env).JIRA_BASE_URL));
}

export function checkForeignChanges({ builder, suite: { config }, planOptions }: Planning): void {
  const { selfHosted, homes = [] } = planOptions;
  const [setting] = [...builder.resources.foreignChanges, ...builder.risks];
  const written = Object.keys(builder.resources.raises);
  const isAtHome = selfHosted || homes.some((home) => written.some((one) => sameName(one, home)));
  if (!setting || !isAtHome) return;
  if (config['allow-foreign-changes'].some((glob) => matchesGlob(builder.test, glob))) return;
  throw new Untestable(
    `With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${CONFIG_FILE}.`,
  );
}

/** Samples stand in for the engine, but not for the Copilot that an output hands work to. */
export function checkPaidWork(plan: Plan, suite: Suite, { rehearsal }: PlanOptions): void {
  const paid = plan.workflows.flatMap((workflow) =>
    workflow.outputs.filter((output) =>
      callsEngine(workflow)
        ? startsPaidAgent(output) || mayChooseCopilot(output)
        : startsPaidAgent(output) && output.samples.length > 0,
    ),
  );
  if (rehearsal || (paid.length === 0 && !plan.prerequisites.some(needsCopilot))) return;
  const workflows = originalsOf(suite, [plan.name]);
  // A test's name does not cover a setting such as `assignees`, which is easily copied unnoticed, nor
  // an agent session, which nothing ties to its test for cleanup.
  const isCovered = paid
    .map(({ type }) => outputType(type))
    .every(({ startsCopilot, unreadable }) => startsCopilot && !unreadable);
  if (isCovered && workflows.length > 0 && workflows.every(isNamedAsTest)) return;
  const names = [plan.name, suite.scenarios.get(plan.name)?.stem ?? plan.name];
  const globs = suite.config['allow-paid-work'];
  if (globs.some((glob) => names.some((name) => matchesGlob(name, glob)))) return;
  const how = unique(paid.map(({ type }) => toolKey(type))).join(', ') || 'as assignee or reviewer';
  throw new Untestable(
    `It can hand work to Copilot (${how}), which costs money even with samples. List it under allow-paid-work in ${CONFIG_FILE}, or rehearse it with --offline.`,
  );
}

export function startsPaidAgent({ type, settings }: Declared): boolean {
  const people = [settings.assignees, settings.reviewers].flatMap(settingNames);
  return outputType(type).startsCopilot === 'always' || people.some(isCopilot);
}

export function needsCopilot(prerequisite: Prerequisite): boolean {
  return 'user' in prerequisite && isCopilot(prerequisite.user);
}

function mayChooseCopilot({ type, settings }: Declared): boolean {
  const allowed = settings['allowed-reviewers'] ?? settings.reviewers ?? settings.allowed;
  const names = permitted(['copilot', ...settingNames(allowed)], allowed, settings.blocked);
  return outputType(type).startsCopilot === 'if chosen' && names.some(isCopilot);
}
