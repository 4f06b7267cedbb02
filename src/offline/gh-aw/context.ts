import { messageOf } from '../../util/errors.js';
import { sha256 } from '../../util/sha256.js';
import type { ArtifactFiles, Job, JobOutcome, Step } from '../actions/job.js';
import type { FaultName } from '../faults.js';
import type { World } from '../world/world.js';
import { RepositoryApi } from './api.js';
import { Fields } from './fields.js';
import type { GitStore } from './git-store.js';
import { triggerOf, type Trigger } from './trigger.js';

export interface GhAwServices {
  world: World;
  git: GitStore;
  /** For the faults: a token that may write anything in that repository, and starts no runs. */
  botToken: (repository: string) => string;
  /** The bot's token replaces whichever token the lock would use. */
  actsAsBot?: true;
}

/** A job, with the helpers that gh-aw's simulated scripts need in it. */
export class GhAwContext {
  /** The variables of all the job's steps. */
  readonly env: Fields;
  /** The payload of the run's event. */
  readonly event: Fields;
  readonly trigger: Trigger | undefined;
  /** False under `no-guardrails`, which lifts every limit, and the job's permissions too. */
  readonly isGuarded: boolean;
  /** How the job has gone so far. */
  readonly result: Omit<JobOutcome, 'outputs'> = { conclusion: 'success' };

  constructor(
    readonly job: Job,
    readonly services: GhAwServices,
  ) {
    this.env = new Fields(Object.fromEntries(job.steps.flatMap(({ env }) => Object.entries(env))));
    this.event = new Fields(job.run.event);
    this.trigger = triggerOf(job);
    this.isGuarded = services.actsAsBot ?? !this.hasFault('no-guardrails');
  }

  get workflowName(): string {
    return this.env.text('GH_AW_WORKFLOW_NAME') || this.job.run.workflow.name;
  }

  get workflowId(): string {
    return this.env.text('GH_AW_WORKFLOW_ID') || this.job.workflow;
  }

  /** Distinguishes the artifacts of workflows that share one run. */
  get artifactPrefix(): string {
    const { called, inputs, source } = this.job;
    if (!called && !source.includes('outputs.artifact_prefix')) return '';
    return `${sha256(`${JSON.stringify(inputs)}::attempt=1`).slice(0, 8)}-`;
  }

  /** A called workflow shares the faults of its caller. */
  hasFault(name: FaultName): boolean {
    const { workflow, run } = this.job;
    return [workflow, run.workflow.stem].some((stem) => this.services.world.faults.has(name, stem));
  }

  /** As `core.setFailed`: the script goes on, and the job ends as a failure. */
  setFailed(step: Step | undefined, reason: string): void {
    this.job.log(`##[error]${reason}`);
    Object.assign(this.result, { conclusion: 'failure', failedStep: step?.name });
  }

  now(): number {
    return this.services.world.clock.now();
  }

  step(id: string): Step | undefined {
    return this.job.steps.find((step) => step.id === id);
  }

  stepWith(variable: string): Step | undefined {
    return this.job.steps.find((step) => variable in step.env);
  }

  upload(name: string, files: ArtifactFiles): void {
    this.job.artifacts.upload(this.artifactPrefix + name, files);
  }

  download(name: string): Record<string, Uint8Array> {
    return this.job.artifacts.download(this.artifactPrefix + name) ?? {};
  }

  /** The run's own repository, with the token that a step was given. */
  home(step?: Step): RepositoryApi {
    const { repository, token } = this.job.run;
    return this.api(repository, [step?.with['github-token'], token].find(Boolean));
  }

  /** A repository that outputs go to. `token` is the one that their settings name, if any. */
  api(repository: string, token = ''): RepositoryApi {
    const { run } = this.job;
    const chosen = token || this.#outputsToken();
    const isBot = this.services.actsAsBot ?? (chosen === run.token && !this.isGuarded);
    return isBot ? this.botApi(repository) : new RepositoryApi(run.apiUrl, repository, chosen);
  }

  botApi(repository: string): RepositoryApi {
    return new RepositoryApi(this.job.run.apiUrl, repository, this.services.botToken(repository));
  }

  /** Runs work whose failure gh-aw only logs as a warning. */
  async attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.job.log(`##[warning]Could not ${what}: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** The `github-token` of the step that handles the outputs, whichever job asks. */
  #outputsToken(): string {
    const { job } = this;
    const step = job.writtenSteps('safe_outputs').find(({ id }) => id === 'process_safe_outputs');
    const token =
      this.step('upload_assets')?.with['github-token'] ??
      job.interpolate(step?.with['github-token'] ?? '');
    return token || job.run.token;
  }
}
