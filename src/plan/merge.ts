import type { Exposure, PlannedWorkflow, RunPlan } from '../model/plan.js';
import type { Resources } from '../model/resources.js';
import { unique } from '../util/values.js';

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

/** `text` is what the steps themselves write. */
export function mergeExposures(runs: RunPlan[], text: string): Exposure {
  const all = runs.map(({ exposure }) => exposure);
  return {
    claims: unique(all.flatMap(({ claims }) => claims)),
    text: [text.toLowerCase(), ...all.map((one) => one.text)].join('\n'),
    openEvents: unique(all.flatMap(({ openEvents }) => openEvents)),
    keywords: unique(all.flatMap(({ keywords }) => keywords)),
  };
}

/** Each once, in the order in which they first come. */
export function mergeWorkflows(runs: RunPlan[]): PlannedWorkflow[] {
  const workflows = runs.flatMap((run) => run.workflows);
  return [...new Map(workflows.map((workflow) => [workflow.file, workflow])).values()];
}
