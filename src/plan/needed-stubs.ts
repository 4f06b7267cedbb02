import type { Expr } from '@actions/expressions';
import { stringify } from 'yaml';
import { Untestable } from '../model/plan.js';
import type { RunChecks } from '../model/run-checks.js';
import { toolName } from '../outputs/index.js';
import {
  addedConditionsOf,
  customJobsOf,
  customStepsOf,
  lockIdOf,
  namesOfStep,
  type CustomStep,
} from '../suite/custom-steps.js';
import { decide, expressionsIn, parseCondition, pathsIn } from '../suite/expressions.js';
import { requirementsOf } from '../suite/requirements.js';
import { hasStubs, isStub, type Stub, type Stubs } from '../suite/scenario/stubs.js';
import type { Workflow } from '../suite/workflow.js';
import { allTexts } from '../util/map-texts.js';
import { listOf, mappingOf, textOf, unique, type Mapping } from '../util/values.js';

type Need = [kind: keyof Stubs, name: string, stub: Stub];

/** For an output that no condition constrains, only its author knows a value. */
const TO_FILL_IN = 'VALUE';

/** Throws `Untestable` if a rehearsal could not reach the verdict that GitHub would. */
export function requireStubs(workflow: Workflow, expect: RunChecks, section: string): void {
  const custom = workflow.outputs.filter(({ settings }) => settings.custom === 'jobs');
  const tool = Object.keys(expect.jobs ?? {}).find(
    (job) => expect.jobs?.[job] !== 'skipped' && custom.some(({ type }) => type === toolName(job)),
  );
  if (tool) throw new Untestable(`A rehearsal does not execute the job ${tool}. Run it on GitHub.`);
  const stubs = merged([
    ...gatingNeeds(workflow),
    ...sampledNeeds(workflow),
    ...expectedNeeds(workflow.frontmatter, expect),
  ]);
  if (!hasStubs(stubs)) return;
  const names = Object.keys({ ...stubs.jobs, ...stubs.steps }).join(' and ');
  const text = stringify(stubs, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  throw new Untestable(
    `Its verdict depends on ${names}, which a rehearsal does not execute. Run it on GitHub, or add to ${section}: stubs: ${text}`,
  );
}

export function gatingStubs(workflow: Workflow): Stubs {
  return merged(gatingNeeds(workflow));
}

/** The stubs that let a workflow activate, and those for the steps that rely on a stubbed job. */
export function starterStubs(workflow: Workflow): Stubs | undefined {
  const needs = gatingNeeds(workflow);
  const jobs = needs.flatMap(([kind, name]) => (kind === 'jobs' ? name : []));
  const reliesOnJob = ({ job, step }: CustomStep): boolean =>
    job === 'agent' &&
    jobs.some(
      (id) =>
        JSON.stringify(step).includes(`needs.${id}.`) ||
        textOf(step.uses)?.startsWith('actions/download-artifact'),
    );
  const reliant = customStepsOf(workflow.frontmatter)
    .filter(reliesOnJob)
    .flatMap((step) => needOfStep(step, {}));
  return needs.length > 0 ? merged([...needs, ...reliant]) : undefined;
}

/** What its `if:` reads, with values that meet it. */
function gatingNeeds({ conditions, frontmatter }: Workflow): Need[] {
  const pending = new Set([...conditions, ...addedConditionsOf(frontmatter)]);
  const chosen = new Map<string, string>();
  for (const text of pending) {
    const condition = parseCondition(text);
    for (const path of condition ? pathsIn(condition) : []) {
      if (!condition || !path.startsWith('needs.') || chosen.has(path)) continue;
      chosen.set(path, valueMeeting(condition, path, chosen));
      // A stub keeps its job's condition.
      const gate = textOf(customJobsOf(frontmatter).get(path.split('.')[1] ?? '')?.if);
      if (gate) pending.add(gate);
    }
  }
  return [...chosen].flatMap(([path, value]) => needsBehind(frontmatter, path, value));
}

function valueMeeting(condition: Expr, path: string, chosen: Map<string, string>): string {
  const asked = requirementsOf(condition).flatMap((one) => (one.path === path ? one.literal : []));
  const isResult = /[._]result$/.test(path);
  const values = isResult ? ['success', ...asked, 'failure'] : [...asked, 'false', 'true', '', '1'];
  const meets = (value: string): boolean => {
    const context: Mapping = {};
    for (const [known, text] of [...chosen, [path, value] as const]) {
      const keys = known.split('.');
      const parent = keys
        .slice(0, -1)
        .reduce((outer, key) => (outer[key] = mappingOf(outer[key])), context);
      parent[keys.at(-1) ?? ''] = text;
    }
    return decide(condition, context) !== false;
  };
  return values.find(meets) ?? TO_FILL_IN;
}

/** What its samples say, and where they land. */
function sampledNeeds({ outputs, frontmatter }: Workflow): Need[] {
  const texts = outputs
    .filter(({ samples }) => samples.length > 0)
    .flatMap(({ samples, settings }) => allTexts([samples, settings.target]));
  return unique(texts.flatMap(expressionsIn).flatMap(pathsIn))
    .filter((path) => path.includes('.outputs.') && !path.endsWith('_result'))
    .flatMap((path) => needsBehind(frontmatter, path, TO_FILL_IN));
}

function expectedNeeds(frontmatter: Mapping, { jobs = {} }: RunChecks): Need[] {
  return Object.entries(jobs).flatMap(([id, result]): Need[] => {
    const job = customJobsOf(frontmatter).get(id);
    if (job) {
      return result === 'skipped' || isStubbed(job, result) ? [] : [['jobs', id, { result }]];
    }
    // A handler can fail safe_outputs in a rehearsal too. Only a stub fails another of gh-aw's jobs.
    const steps = customStepsOf(frontmatter).filter((one) => one.job === id);
    const hasStub = steps.some(({ step }) => isStub(step));
    if (result !== 'failure' || id === 'safe_outputs' || hasStub) return [];
    return steps.flatMap((step) => needOfStep(step, { result })).slice(0, 1);
  });
}

/** Follows a path such as `needs.JOB.outputs.NAME` to the job or step that sets it. */
function needsBehind(frontmatter: Mapping, path: string, value: string, inJob?: string): Need[] {
  const [context, id = '', field, name = ''] = path.split('.');
  const ofStep = (job: string | undefined, step: string, stub: Stub): Need[] =>
    customStepsOf(frontmatter)
      .filter((one) => one.step.id === step && (job ?? one.job) === one.job)
      .flatMap((one) => needOfStep(one, stub));
  const ending: Stub = value === 'failure' || value === 'skipped' ? { result: value } : {};
  if (context === 'steps') {
    if (field === 'outputs') return ofStep(inJob, id, { outputs: { [name]: value } });
    return ofStep(inJob, id, ending);
  }
  if (context !== 'needs') return [];
  const custom = customJobsOf(frontmatter).get(id);
  if (field !== 'outputs') {
    return custom && !isStubbed(custom, value) ? [['jobs', id, ending]] : [];
  }
  const [, job] =
    Object.entries(mappingOf(frontmatter.jobs)).find(([key]) => lockIdOf(key) === id) ?? [];
  const source = textOf(mappingOf(mappingOf(job).outputs)[name]);
  if (source === undefined && !custom) {
    // gh-aw puts out how each of `on.steps` ended.
    return name.endsWith('_result') ? ofStep(id, name.replace(/_result$/, ''), ending) : [];
  }
  const steps = expressionsIn(source ?? '')
    .flatMap(pathsIn)
    .filter((one) => one.startsWith('steps.'))
    .flatMap((one) => needsBehind(frontmatter, one, value, id));
  if (!custom) return steps;
  return steps.length > 0 || custom.uses ? [['jobs', id, { outputs: { [name]: value } }]] : [];
}

function needOfStep(step: CustomStep, stub: Stub): Need[] {
  const [name] = namesOfStep(step);
  return name === undefined || isStub(step.step) ? [] : [['steps', name, stub]];
}

/** One stub is enough to fail a job. To succeed, all of its steps must be stubs. */
function isStubbed(job: Mapping, result: string): boolean {
  const stubs = listOf(job.steps).map(mappingOf).map(isStub);
  return stubs.includes(true) && (result === 'failure' || !stubs.includes(false));
}

function merged(needs: Need[]): Stubs {
  const stubs: Stubs = {};
  for (const [kind, name, stub] of needs) {
    const earlier = stubs[kind]?.[name];
    const outputs = earlier?.outputs && { outputs: { ...earlier.outputs, ...stub.outputs } };
    stubs[kind] = { ...stubs[kind], [name]: { ...earlier, ...stub, ...outputs } };
  }
  return stubs;
}
