import { omit, textOf } from '../../../util/values.js';
import { allOf } from '../triggers/conditions.js';
import { namesOf } from '../values.js';
import type { Workflow } from '../workflow.js';
import { needsOf, stepsOf, type Job } from './steps.js';

export interface CustomJobs {
  jobs: Record<string, Job>;
  beforeActivation: string[];
  beforeAgent: string[];
  beforeConclusion: string[];
}

/** Under these names an author adjusts gh-aw's own jobs. */
const BUILT_IN = [
  'pre-activation',
  'pre_activation',
  'activation',
  'agent',
  'detection',
  'safe_outputs',
  'conclusion',
];

/** One of gh-aw's jobs, with the conditions and prerequisites that the author adds to it. */
export function adjusted({ frontmatter }: Workflow, id: string, job: Job): Job {
  const added = frontmatter.jobs[id] ?? frontmatter.jobs[id.replace('_', '-')];
  if (!added || !BUILT_IN.includes(id)) return job;
  const condition = textOf(added.if)?.replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1');
  return {
    ...job,
    needs: needsOf([...namesOf(job.needs), ...namesOf(added.needs)]),
    if: allOf(textOf(job.if), condition?.trim()),
    'continue-on-error': added['continue-on-error'],
  };
}

/** The author's own jobs, and where in gh-aw's sequence each one falls. */
export function customJobs({ frontmatter, triggers }: Workflow): CustomJobs {
  const own = new Map(
    Object.entries(frontmatter.jobs).filter(([name]) => !BUILT_IN.includes(name)),
  );
  const ancestorsOf = (...names: string[]): Set<string> => {
    const found = new Set(names);
    for (const name of found) for (const need of namesOf(own.get(name)?.needs)) found.add(need);
    return found;
  };
  const names = [...own.keys()];
  const beforeActivation = names.filter((name) => {
    const needs = namesOf(own.get(name)?.needs);
    return (
      namesOf(triggers.settings.needs).includes(name) ||
      Boolean(triggers.condition?.includes(`needs.${name}.`)) ||
      (needs.includes('pre_activation') && !needs.includes('activation'))
    );
  });
  const early = ancestorsOf(...beforeActivation);
  const follows = (name: string, ...jobs: string[]): boolean =>
    jobs.some((job) => ancestorsOf(name).has(job));

  const jobs = [...own].map(([name, job]): [string, Job] => [
    name,
    {
      ...omit(job, ['restore-memory', 'pre-steps']),
      needs: job.needs ?? (early.has(name) ? undefined : 'activation'),
      ...(!job.uses && {
        'runs-on': job['runs-on'] ?? 'ubuntu-latest',
        steps: [...stepsOf(job['pre-steps']), ...stepsOf(job.steps)],
      }),
    },
  ]);
  return {
    jobs: Object.fromEntries(jobs),
    beforeActivation,
    beforeAgent: names.filter(
      (name) => !follows(name, 'agent', 'detection', 'safe_outputs', 'conclusion'),
    ),
    beforeConclusion: names.filter((name) => !follows(name, 'conclusion')),
  };
}
