import { messageOf } from '../../util/errors.js';
import { mappingOf, mapValues } from '../../util/values.js';
import { stemOf } from '../paths.js';
import { restoreCaches, saveCaches } from './caches.js';
import { runFacts, RUNNER } from './contexts.js';
import { holds, interpolateInStep, SUCCEEDING, type Contexts, type Status } from './expressions.js';
import { permissionsOf, type Task } from './frame.js';
import type { ArtifactStore, Job, JobOutcome, Step } from './job.js';
import type { JobRecord, JobResult, StepRecord } from './model.js';
import { isStub, STUB_ERROR, stubFails, stubOutputs } from './stubs.js';
import { writtenSteps } from './workflow-file.js';
import type { StepDefinition } from './workflow-schema.js';

const FAILING: Status = { success: false, failure: true, cancelled: false };
const SET_UP: StepRecord = { name: 'Set up job', conclusion: 'success' };

interface PreparedStep {
  step: Step;
  runsWhen(status: Status): boolean;
  /** Whether it runs, unless the simulator fails an earlier step. */
  runs: boolean;
  /** It is a stub that fails, and without `continue-on-error`. */
  failsJob: boolean;
}

/** Passes a job to the simulator, with a GITHUB_TOKEN that is revoked afterwards. */
export async function runSteps(
  task: Task,
  record: JobRecord,
  artifacts: ArtifactStore,
): Promise<JobResult & { steps: StepRecord[] }> {
  const { frame, job } = task;
  const { run, file } = frame;
  const { world, repo } = run.actions;
  if (job.uses) {
    run.addNote(`The workflow ${job.uses} is in another repository, and was not executed.`);
    return { result: 'success', outputs: {}, steps: [SET_UP] };
  }
  const { token } = world.tokens.issueToJob({
    repository: repo,
    permissions: permissionsOf(frame, job),
    runId: run.id,
    workflowPath: run.file.path,
    job: job.key,
  });
  try {
    const contexts = jobContexts(task, token);
    const mask = maskOf([token, ...Object.values(frame.secrets)]);
    const prepared = prepareAll(job.steps, contexts);
    record.steps = [SET_UP, ...prepared.map(({ step }) => ({ name: step.name }))];
    record.write(`Complete job name: ${record.name}`);

    const simulated: Job = {
      key: job.key,
      workflow: stemOf(file.path),
      source: file.source,
      steps: prepared.filter(({ runs }) => runs).map(({ step }) => step),
      writtenSteps: (key) => writtenSteps(file, key),
      needs: task.needs,
      inputs: mappingOf(contexts.inputs),
      called: frame.prefix !== '',
      run: runFacts(run, token),
      artifacts,
      interpolate: (text) => interpolateInStep(text, contexts),
      log: (line) => record.write(mask(line)),
      note: (sentence) => run.addNote(sentence),
      handledBy(type, handler) {
        const { handlers } = run.description;
        const isKnown = handlers.some((known) => known.type === type && known.handler === handler);
        if (!isKnown) handlers.push({ type, handler });
      },
    };
    const failing = prepared.find(({ failsJob }) => failsJob)?.step;
    for (const { step, runs, failsJob } of prepared) {
      if (runs && stubFails(step) && !failsJob) record.write(`##[error]${STUB_ERROR}`);
    }
    restoreCaches(run.actions, simulated);
    let outcome = await world.clock
      .busy(() => run.actions.simulate(simulated))
      .catch((error: unknown): JobOutcome => {
        record.reportError(mask(messageOf(error)));
        return { conclusion: 'failure', outputs: {} };
      });
    if (failing && outcome.conclusion === 'success') {
      record.reportError(STUB_ERROR);
      outcome = { ...outcome, conclusion: 'failure', failedStep: failing.name };
    }
    if (outcome.conclusion === 'success') saveCaches(run.actions, simulated);
    const steps = conclude(prepared, outcome);
    // The first record is the set-up's.
    const atEnd = prepared.reduce(
      (all, { step }, index) => withStep(all, step, steps[index + 1]?.conclusion),
      contexts,
    );
    return {
      result: outcome.conclusion,
      outputs: { ...interpolateAll(job.outputs, atEnd), ...outcome.outputs },
      steps,
    };
  } finally {
    world.tokens.revoke(token);
  }
}

function jobContexts({ frame, job, contexts }: Task, token: string): Contexts {
  const base = {
    ...contexts,
    github: { ...contexts.github, job: job.key, token },
    job: { status: 'success' },
    runner: RUNNER,
    secrets: { ...frame.secrets, GITHUB_TOKEN: token },
  };
  return { ...base, env: interpolateAll({ ...frame.file.definition.env, ...job.env }, base) };
}

/** Each step sees how the stubs before it ended, and what they put out. */
function prepareAll(definitions: readonly StepDefinition[], outer: Contexts): PreparedStep[] {
  let contexts = outer;
  let status = SUCCEEDING;
  return definitions.map((definition) => {
    const env = { ...outer.env, ...interpolateAll(definition.env, contexts) };
    const own = { ...contexts, env };
    const { id, name, uses, run } = definition;
    const title = `Run ${uses ?? run?.split('\n')[0] ?? ''}`;
    const step = {
      id,
      name: name === undefined ? title : interpolateInStep(name, own),
      uses,
      run: run && interpolateInStep(run, own),
      with: interpolateAll(definition.with, own),
      env,
    };
    const runsWhen = (given: Status): boolean => holds(definition.if, own, given);
    const runs = runsWhen(status);
    const failsJob =
      runs &&
      stubFails(step) &&
      interpolateInStep(definition['continue-on-error'], contexts) !== 'true';
    if (failsJob) status = FAILING;
    if (isStub(step)) {
      contexts = withStep(contexts, step, failsJob ? 'failure' : runs ? 'success' : 'skipped');
    }
    return { step, runsWhen, runs, failsJob };
  });
}

function conclude(prepared: readonly PreparedStep[], outcome: JobOutcome): StepRecord[] {
  const failed = outcome.conclusion === 'failure' ? (outcome.failedStep ?? SET_UP.name) : undefined;
  if (failed === SET_UP.name) return [{ ...SET_UP, conclusion: 'failure' }];
  const position = prepared.findIndex(({ step }) => step.name === failed);
  const steps = prepared.map((each, index): StepRecord => {
    const { name } = each.step;
    if (index === position || each.failsJob) return { name, conclusion: 'failure' };
    const runs = position >= 0 && index > position ? each.runsWhen(FAILING) : each.runs;
    return { name, conclusion: runs ? 'success' : 'skipped' };
  });
  return [SET_UP, ...steps];
}

/** Adds a step to the `steps` context. Only a stub has outputs, since no other is executed. */
function withStep(contexts: Contexts, step: Step, conclusion = 'skipped'): Contexts {
  if (step.id === undefined) return contexts;
  const hasRun = conclusion !== 'skipped';
  const outcome = hasRun && stubFails(step) ? 'failure' : conclusion;
  const ended = { outcome, conclusion, outputs: hasRun ? stubOutputs(step) : {} };
  return { ...contexts, steps: { ...contexts.steps, [step.id]: ended } };
}

function interpolateAll(texts: Record<string, string>, contexts: Contexts): Record<string, string> {
  return mapValues(texts, (text) => interpolateInStep(text, contexts));
}

function maskOf(secrets: readonly string[]): (text: string) => string {
  const values = [...new Set(secrets)].filter(Boolean);
  return (text) => values.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}
