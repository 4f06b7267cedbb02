import { cached } from '../../util/cached.js';
import { messageOf } from '../../util/errors.js';
import { stemOf } from '../paths.js';
import { eventOf } from '../world/events.js';
import type { Repository } from '../world/model.js';
import type { World } from '../world/world.js';
import { checkCalls } from './calls.js';
import { runContexts, settingsOf } from './contexts.js';
import { interpolate } from './expressions.js';
import { runWorkflow } from './job-graph.js';
import type { JobSimulator } from './job.js';
import { workflowJson } from './json.js';
import { listenersTo, needsApproval, type Listener } from './listeners.js';
import {
  Run,
  type Conclusion,
  type RepoActions,
  type RunDescription,
  type Status,
  type Trigger,
} from './model.js';
import { Queue } from './queue.js';
import { runJson } from './run-json.js';
import { durationOf, Timeline } from './timing.js';
import { Workflows } from './workflows.js';

const MAX_CHAIN = 3;
const FEW_RUNNERS = 2;

/** Starts a run for each workflow that an event triggers, and runs it to completion. */
export class Scheduler {
  readonly actionsOf: (repo: Repository) => RepoActions;
  readonly #unfinished = new Map<Run, Promise<void>>();

  #closed = false;

  constructor(
    readonly world: World,
    simulate: JobSimulator,
  ) {
    const runners = new Queue(world.faults.has('few-runners') ? FEW_RUNNERS : Infinity);
    this.actionsOf = cached((repo: Repository) => ({
      world,
      repo,
      workflows: new Workflows(world, repo),
      groups: cached(() => new Queue(1)),
      runners,
      simulate,
      runs: [],
      artifacts: [],
      caches: [],
    }));
    world.listeners.push((event) => this.handle(event));
  }

  describeRun(runId: number): RunDescription {
    const runs = this.world.repositories.flatMap((repo) => this.actionsOf(repo).runs);
    const run = runs.find(({ id }) => id === runId);
    return structuredClone(run?.description ?? { handlers: [], notes: [] });
  }

  handle(event: Trigger): void {
    if (this.#closed) return;
    const actions = this.actionsOf(event.repository);
    actions.workflows.synchronize();
    for (const listener of listenersTo(actions, event)) this.start(listener);
  }

  start({ file, trigger }: Listener): Run {
    const run = new Run(this.actionsOf(trigger.repository), file, trigger);
    run.actions.runs.push(run);
    if (!needsApproval(trigger)) return this.execute(run);
    run.state = { since: run.createdAt, status: 'completed', conclusion: 'action_required' };
    return run;
  }

  /** Runs a run that is new, or has just been approved. */
  execute(run: Run): Run {
    run.state = { since: this.world.clock.now(), status: 'queued' };
    if (this.#closed) run.cancellation.force();
    this.#emitWorkflowRun(run, 'requested');
    const ended = this.#conclusionOf(run)
      .then((conclusion) => this.#setStatus(run, 'completed', conclusion))
      .catch((error: unknown) =>
        run.addNote(`The workflow_run event for its end failed: ${messageOf(error)}`),
      )
      .finally(() => {
        this.#unfinished.delete(run);
        run.cancellation.end();
      });
    this.#unfinished.set(run, ended);
    return run;
  }

  /** Cancels every run, and waits for the jobs in progress to end. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const run of this.#unfinished.keys()) run.cancellation.force();
    await Promise.all(this.#unfinished.values());
  }

  async #conclusionOf(run: Run): Promise<Conclusion> {
    const { file, actions, trigger } = run;
    const start = run.state.since;
    if ('error' in file) {
      run.addNote(`The workflow file ${file.path} is invalid: ${file.error}`);
      return 'failure';
    }
    if (run.hasFault('run-stuck')) {
      await run.cancellation.until();
      return 'cancelled';
    }
    try {
      const contexts = runContexts(run);
      const runName = interpolate(file.definition['run-name'] ?? '', contexts).trim();
      if (runName) run.name = run.title = runName;
      checkCalls(run, file);
      const { result } = await runWorkflow({
        run,
        file,
        prefix: '',
        contexts,
        secrets: trigger.fork ? {} : settingsOf(actions.repo, 'secrets'),
        permissions: 'write-all',
        groups: [],
        span: { start, end: start + durationOf(stemOf(file.path)) },
        timeline: new Timeline(this.world.clock),
        cancellation: run.cancellation,

        setRunStatus: (status) => this.#setStatus(run, status),
      });
      return result;
    } catch (error) {
      run.description.startupError = messageOf(error);
      return 'startup_failure';
    }
  }

  #setStatus(run: Run, status: Status, conclusion?: Conclusion): void {
    if (run.state.status === status) return;
    run.history.push(run.state);
    run.state = { since: this.world.clock.now(), status, conclusion };
    const isRepeat = run.history.some((earlier) => earlier.status === status);
    if (!isRepeat && (status === 'in_progress' || status === 'completed')) {
      this.#emitWorkflowRun(run, status);
    }
  }

  #emitWorkflowRun(run: Run, action: string): void {
    const { actions, trigger, workflow } = run;
    const chain = (trigger.chain ?? 0) + 1;
    const hasListener = actions.workflows
      .filesAt('HEAD')
      .some((file) => 'definition' in file && file.definition.on.workflow_run);
    if (!hasListener || chain > MAX_CHAIN) return;
    const { world, repo } = actions;
    const payload = {
      action,
      workflow_run: runJson(run, world.urls.api),
      workflow: workflowJson(workflow),
    };
    const event = eventOf({ repo, by: { user: trigger.actor } }, 'workflow_run', payload);
    this.handle({ ...event, byGitHubToken: trigger.byGitHubToken, chain });
  }
}
