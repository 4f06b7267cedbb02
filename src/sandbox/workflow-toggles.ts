import type { GitHub } from '../github/client.js';
import { getFile } from '../github/files.js';
import { filesInFolder, isEnabled, switchWorkflow, workflowStates } from '../github/workflows.js';
import type { Bystander } from '../plan/bystanders.js';
import { WORKFLOWS_FOLDER, type ReadFile } from '../suite/files.js';
import { listensTo, readListener } from '../suite/listener.js';
import { lockFileOf, routedWorkflows, ROUTER_FILE } from '../suite/lock.js';
import { decodeText } from '../util/encoding.js';
import { unique } from '../util/values.js';
import type { Entry, Journal } from './journal.js';
import type { MayDisable } from './may-disable.js';

const ON_REQUEST = ['workflow_dispatch', 'workflow_call'];
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;

export interface ToggleOptions {
  github: GitHub;
  journal: Journal;
  repository: string;
  /** The events that the tests raise there. */
  raised: string[];
  mayDisable: MayDisable;
  /** The workflows' folder on the default branch, where we have it at hand. */
  tree?: { files: string[]; read: ReadFile };
}

interface Adoption {
  /** The workflow's text on the default branch, if it is there. */
  before?: string;
  /** Nobody works in the sandbox. */
  isSeparate: boolean;
}

/**
 * Keeps disabled the workflows that our events would start, as far as it may: they could spend money, or
 * do the very thing that a test expects. A test's own workflows are enabled only while it runs.
 */
export class WorkflowToggles {
  readonly #options: ToggleOptions;
  /** Whether each workflow was enabled before the run. */
  readonly #original: Map<string, boolean>;
  /** The workflows that are disabled whenever no test is using them, each with its undo. */
  readonly #keptDisabled = new Map<string, Entry>();
  /** Those among them that nothing but a test can start, and that may stay enabled until it has. */
  readonly #onRequestOnly = new Set<string>();
  readonly #routed = new Set<string>();
  /** The texts of the workflows that were found enabled, and are no selected test's. */
  readonly #others = new Map<string, string>();
  /** Those that were in the tree but not in the list, and whether GitHub knew each by name. */
  readonly #unlisted = new Map<string, boolean>();
  #listed = new Set<string>();
  /** The current states, as far as we know them. */
  #isOn = new Map<string, boolean>();
  /** How many running tests need each workflow. */
  readonly #users = new Map<string, number>();
  readonly #switching = new Map<string, Promise<unknown>>();

  private constructor(options: ToggleOptions, original: Map<string, boolean>) {
    this.#options = options;
    this.#original = original;
  }

  /**
   * Reads the states, and writes down how to restore those that will change. The workflows come from
   * the git tree, because GitHub's list lags behind it.
   */
  static async survey(options: ToggleOptions): Promise<WorkflowToggles> {
    const { github, repository, tree } = options;
    const toggles = new WorkflowToggles(options, await workflowStates(github, repository));
    const paths = tree?.files ?? [
      ...(await filesInFolder(github, repository, WORKFLOWS_FOLDER)),
      ...toggles.#original.keys(),
    ];
    const files = unique(paths).filter((path) => WORKFLOW_FILE.test(path));
    if (files.includes(ROUTER_FILE)) toggles.#noteRoutes(await toggles.#text(ROUTER_FILE));
    for (const file of files) await toggles.#surveyOne(file);
    return toggles;
  }

  /**
   * Adds one of the tests' own workflows, before it is published, and the router first. One that is
   * new ends disabled. In a separate sandbox, one that only a request can start is left enabled, which
   * saves every later run two writes, until a version comes that something else starts.
   */
  adopt(file: string, text: string, { before, isSeparate }: Adoption): void {
    if (file === ROUTER_FILE) this.#noteRoutes(text);
    const isOnRequestOnly = takesOnlyRequests(text);
    const mayStayOn = isSeparate && isOnRequestOnly && !this.#routed.has(file);
    if (!this.#original.has(file)) this.#original.set(file, before !== undefined || mayStayOn);
    const wasLeftOn = isSeparate && before !== undefined && takesOnlyRequests(before);
    if (wasLeftOn && !mayStayOn && this.#mayDisable(file) && !this.#keptDisabled.has(file)) {
      this.#original.set(file, false);
    }
    // To ask by name for each of a whole suite, again and again, would use up the quota.
    if (this.#unlisted.get(file) === false) this.#unlisted.delete(file);
    this.#others.delete(file);
    if (isOnRequestOnly) this.#onRequestOnly.add(file);
    const mustBeOff = !isOnRequestOnly && this.#listens(text) && this.#mayDisable(file);
    if (this.#original.get(file) === false || mustBeOff) this.#keepDisabled(file);
  }

  /** Disables all that our events would trigger. Returns those of others that GitHub does not know yet. */
  async disableAll(): Promise<string[]> {
    const unknown = await this.disable([...this.#keptDisabled.keys()]);
    return unknown.filter((file) => this.#others.has(file));
  }

  /** The others' workflows that stay enabled: those that we may not disable, and the `unknown` ones. */
  async bystanders(unknown: string[]): Promise<Bystander[]> {
    const { repository } = this.#options;
    const bystanders: Bystander[] = [];
    for (const [file, text] of this.#others) {
      const isUnregistered = unknown.includes(file);
      if (!isUnregistered && this.#mayDisable(file)) continue;
      const source = this.#routed.has(file)
        ? await this.#text(file.replace(/lock\.yml$/, 'md'))
        : undefined;
      bystanders.push({ ...readListener(file, text, source), repository, isUnregistered });
    }
    return bystanders;
  }

  /** As of the last `disable`. */
  isListed(file: string): boolean {
    return this.#listed.has(file);
  }

  /** Disables those of the files that our events would trigger. Returns any that GitHub does not know. */
  async disable(files: string[]): Promise<string[]> {
    const { github, repository } = this.#options;
    this.#isOn = await workflowStates(github, repository);
    this.#listed = new Set(this.#isOn.keys());
    for (const file of files.filter((one) => this.#unlisted.has(one) && !this.isListed(one))) {
      const enabled = await isEnabled(github, repository, file);
      if (enabled !== undefined) this.#isOn.set(file, enabled);
    }
    const unknown = files.filter((file) => !this.#isOn.has(file));
    for (const file of files) {
      const isTriggered = !this.#onRequestOnly.has(file) || this.#routed.has(file);
      if (!isTriggered || !this.#isOn.get(file)) continue;
      if (!(await this.#apply(github, file))) unknown.push(file);
    }
    return unknown;
  }

  /** Enables a workflow for a test. False if GitHub does not know it yet. Release it either way. */
  acquire(file: string): Promise<boolean> {
    // One that we took for new can turn out disabled: before its file was removed, or since the survey.
    if (this.#onRequestOnly.has(file) && this.#isOn.get(file) === false) {
      if (!this.#keptDisabled.has(file)) this.#original.set(file, false);
      this.#keepDisabled(file);
    }
    this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
    return this.#apply(this.#options.github, file);
  }

  /** Disables it once no test needs it. `github` is cleanup's, which works after a cancellation. */
  async release(github: GitHub, file: string): Promise<void> {
    this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
    await this.#apply(github, file);
  }

  /** Tries again after a switch that has failed. False if GitHub does not know the workflow. */
  async retry(file: string): Promise<boolean> {
    return this.#isOn.has(file) || this.#apply(this.#options.github, file);
  }

  /** Settles the undos of workflows that are to end disabled and already are, with one request. */
  async settleDisabled(): Promise<void> {
    const { github, repository, journal } = this.#options;
    const states = await workflowStates(github, repository);
    for (const [file, entry] of this.#keptDisabled) {
      if (!this.#original.get(file) && states.get(file) === false) journal.settle(entry);
    }
  }

  /** One switch of a file at a time, because tests share the router and may come and go at once. */
  #apply(github: GitHub, file: string): Promise<boolean> {
    const turn = Promise.allSettled([this.#switching.get(file)]).then(async () => {
      const wanted = (this.#users.get(file) ?? 0) > 0;
      if (!this.#keptDisabled.has(file) || this.#isOn.get(file) === wanted) return true;
      this.#isOn.delete(file);
      const isKnown = await switchWorkflow(github, this.#options.repository, file, wanted);
      if (isKnown) this.#isOn.set(file, wanted);
      return isKnown;
    });
    this.#switching.set(file, turn);
    return turn;
  }

  async #surveyOne(file: string): Promise<void> {
    const { github, repository, tree } = this.#options;
    if (!this.#original.has(file)) {
      const enabled = await isEnabled(github, repository, file);
      this.#unlisted.set(file, enabled !== undefined);
      this.#original.set(file, enabled ?? true);
    }
    if (!this.#original.get(file)) return;
    // The list also has files of other branches. One in the tree may be too large to read.
    const text = (await this.#text(file)) ?? (tree && '');
    if (text === undefined) return;
    this.#others.set(file, text);
    if (this.#mayDisable(file) && (this.#routed.has(file) || this.#listens(text))) {
      this.#keepDisabled(file);
    }
  }

  /** A router is ours if all that it routes is. */
  #mayDisable(file: string): boolean {
    const { mayDisable, repository } = this.#options;
    const may = (one: string): boolean => mayDisable(repository, one);
    const routed = file === ROUTER_FILE ? [...this.#routed] : [];
    return may(file) || (routed.length > 0 && routed.every(may));
  }

  #listens(text: string): boolean {
    return listensTo((event) => this.#options.raised.includes(event), text);
  }

  #keepDisabled(file: string): void {
    if (this.#keptDisabled.has(file)) return;
    const { journal, repository } = this.#options;
    const enabled = this.#original.get(file) ?? false;
    this.#keptDisabled.set(file, journal.add({ kind: 'workflow', repository, file, enabled }));
  }

  #noteRoutes(router = ''): void {
    for (const name of routedWorkflows(router)) this.#routed.add(lockFileOf(name));
  }

  async #text(file: string): Promise<string | undefined> {
    const { github, repository, tree } = this.#options;
    if (tree) return tree.read(file);
    const remote = await getFile(github, repository, file);
    return remote && decodeText(remote.bytes);
  }
}

function takesOnlyRequests(text: string): boolean {
  return !listensTo((event) => !ON_REQUEST.includes(event), text);
}
