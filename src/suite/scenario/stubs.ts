import { z } from 'zod';
import { GH_AW_JOB, JOB_RESULTS } from '../../model/run-checks.js';
import { mappingOf, mapValues, pick, type Mapping } from '../../util/values.js';
import { customJobsOf, customStepsOf, namesOfStep } from '../custom-steps.js';
import { suggestion, type Path } from '../strict-file.js';
import { identifier, scalar } from './shapes.js';

export const STUB_ERROR = 'The stub of this step fails.';
/** Ends the name of each stub, since a job's list of steps shows nothing else of them. */
export const STUB_SUFFIX = ' (stubbed by gh-aw-e2e)';

/** The same for every stub, so that no value of a scenario is ever run. The offline GitHub knows it. */
const SCRIPT = `printf '%s' "$STUB_OUTPUTS" >> "$GITHUB_OUTPUT"; if [ "$STUB_RESULT" = failure ]; then echo '::error::${STUB_ERROR}'; exit 1; fi`;
const DELIMITER = 'END_OF_STUB_OUTPUT';

const output = scalar.refine(
  (value) => !String(value).includes(DELIMITER),
  `expected a text without ${DELIMITER}`,
);

const stubSchema = z.strictObject({
  outputs: z.record(identifier, output).optional(),
  result: z.enum(JOB_RESULTS).optional().describe('success, unless it is given'),
});

const stubsByName = z.record(z.string().min(1), stubSchema).optional();

export const stubsSchema = z
  .strictObject({
    jobs: stubsByName.describe('By id'),
    steps: stubsByName.describe('By id or name'),
  })
  .describe("What replaces the workflow's own jobs and steps, in a rehearsal and on GitHub alike");

export type Stub = z.infer<typeof stubSchema>;
export type Stubs = z.infer<typeof stubsSchema>;

export function hasStubs({ jobs, steps }: Stubs = {}): boolean {
  return Object.keys({ ...jobs, ...steps }).length > 0;
}

export function isStub(step: Mapping): boolean {
  return step.run === SCRIPT;
}

/**
 * The frontmatter of a copy may hold an imported job, which then replaces the import's. gh-aw adds
 * an import's steps to the workflow's, so those cannot be replaced.
 */
export function withImportedJobs(own: Mapping, merged: Mapping): Mapping {
  const jobs = { ...Object.fromEntries(customJobsOf(merged)), ...mappingOf(own.jobs) };
  return { ...own, jobs };
}

/** Returns the first stub that would replace nothing, or more than one thing, and what is wrong. */
export function misfitOf(frontmatter: Mapping, stubs: Stubs): [Path, string] | undefined {
  const jobs = [...customJobsOf(frontmatter).keys()];
  for (const id of Object.keys(stubs.jobs ?? {}).filter((one) => !jobs.includes(one))) {
    const problem = GH_AW_JOB.test(id)
      ? "That job is gh-aw's. Stub the workflow's own steps in it."
      : `The workflow has no such job under "jobs:". ${suggestion(id, jobs)}`;
    return [['jobs', id], problem];
  }
  const steps = customStepsOf(frontmatter).filter(({ job }) => !stubs.jobs?.[job]);
  for (const name of Object.keys(stubs.steps ?? {})) {
    const { length } = steps.filter((step) => namesOfStep(step).includes(name));
    if (length === 1) continue;
    const problem =
      length > 1
        ? `${length} steps have this id or name. Give one an id of its own, or stub its job.`
        : `No step has this id or name, outside stubbed jobs and the "steps:" of imports. ${suggestion(name, steps.flatMap(namesOfStep))}`;
    return [['steps', name], problem];
  }
  return undefined;
}

/** Each place of the frontmatter that a stub takes, with what it puts there. */
export function replacementsFor(frontmatter: Mapping, { jobs, steps }: Stubs): [Path, Mapping][] {
  const ofSteps = customStepsOf(frontmatter).flatMap((one): [Path, Mapping][] => {
    const stub = namesOfStep(one)
      .map((name) => (steps && Object.hasOwn(steps, name) ? steps[name] : undefined))
      .find(Boolean);
    if (!stub) return [];
    const name = `${namesOfStep(one).at(-1) ?? ''}${STUB_SUFFIX}`;
    return [[one.path, { ...kept(one.step, stub, 'id'), name, ...stepFor(stub) }]];
  });
  const ofJobs = Object.entries(jobs ?? {}).map(([id, stub]): [Path, Mapping] => [
    ['jobs', id],
    jobFor(customJobsOf(frontmatter).get(id) ?? {}, stub),
  ]);
  return [...ofSteps, ...ofJobs];
}

function jobFor(job: Mapping, stub: Stub): Mapping {
  const outputs = { ...mappingOf(job.outputs), ...stub.outputs };
  return {
    ...kept(job, stub, 'needs'),
    'runs-on': 'ubuntu-latest',
    ...(Object.keys(outputs).length > 0 && {
      outputs: mapValues(outputs, (_, name) => `\${{ steps.stub.outputs.${name} }}`),
    }),
    steps: [{ name: `Job${STUB_SUFFIX}`, id: 'stub', ...stepFor(stub) }],
  };
}

export function stepFor({ outputs = {}, result = 'success' }: Stub): Mapping {
  const lines = Object.entries(outputs).map(
    ([name, value]) => `${name}<<${DELIMITER}\n${String(value)}\n${DELIMITER}\n`,
  );
  return { shell: 'bash', env: { STUB_OUTPUTS: lines.join(''), STUB_RESULT: result }, run: SCRIPT };
}

/** A stub runs when the original would, and its failure counts as much. */
function kept(original: Mapping, { result }: Stub, key: string): Mapping {
  const own = pick(original, ['name', key, 'if', 'continue-on-error']);
  return result === 'skipped' ? { ...own, if: '${{ false }}' } : own;
}
