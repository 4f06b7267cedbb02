import {
  awaitedRuns,
  type PlannedWorkflow,
  type RunPlan,
  type Plan,
  type PlannedStep,
} from '../model/plan.js';
import type { Resources } from '../model/resources.js';
import { unique } from '../util/values.js';
import { describeStepChecks } from './steps/describe.js';

/** What several runs or steps need between them. */
export function mergeResources(all: Resources[]): Resources {
  const raises: Resources['raises'] = {};
  for (const [repository, events] of all.flatMap((one) => Object.entries(one.raises))) {
    raises[repository] = unique([...(raises[repository] ?? []), ...events]);
  }
  return {
    items: all.flatMap(({ items }) => items),
    releases: all.flatMap(({ releases }) => releases),
    labels: all.flatMap(({ labels }) => labels),
    milestones: all.flatMap(({ milestones }) => milestones),
    branches: all.flatMap(({ branches }) => branches),
    baseBranches: all.flatMap(({ baseBranches }) => baseBranches),
    checkRuns: unique(all.flatMap(({ checkRuns }) => checkRuns)),
    uploadsAnalyses: all.some(({ uploadsAnalyses }) => uploadsAnalyses),
    savesCaches: all.some(({ savesCaches }) => savesCaches),
    prerequisites: all.flatMap(({ prerequisites }) => prerequisites),
    searches: all.flatMap(({ searches }) => searches),
    raises,
    foreignChanges: unique(all.flatMap(({ foreignChanges }) => foreignChanges)),
  };
}

/** Each once, in the order in which they first come. */
export function mergeWorkflows(runs: RunPlan[]): PlannedWorkflow[] {
  const workflows = runs.flatMap((run) => run.workflows);
  return [...new Map(workflows.map((workflow) => [workflow.file, workflow])).values()];
}

/** Puts a test's steps together. `texts` are what the steps themselves write. */
export function planOf(
  name: string,
  { repository, tag }: Pick<Plan, 'repository' | 'tag'>,
  steps: PlannedStep[],
  resources: Resources[],
  texts: string[] = [],
): Plan {
  const runs = awaitedRuns({ steps });
  const exposures = runs.map(({ exposure }) => exposure);
  return {
    name,
    repository,
    tag,
    steps,
    ...mergeResources(resources),
    workflows: mergeWorkflows(runs),
    checks: steps.flatMap(describeStepChecks),
    warnings: unique(runs.flatMap(({ warnings }) => warnings)),
    exposure: {
      claims: unique(exposures.flatMap(({ claims }) => claims)),
      text: [...texts, ...exposures.map(({ text }) => text)].join('\n').toLowerCase(),
      openEvents: unique(exposures.flatMap(({ openEvents }) => openEvents)),
      keywords: unique(exposures.flatMap(({ keywords }) => keywords)),
    },
  };
}
