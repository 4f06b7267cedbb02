import type { GitHub } from '../github/client.js';
import { getFile } from '../github/files.js';
import { sameName } from '../github/repository-name.js';
import { switchWorkflow, workflowStates } from '../github/workflows.js';
import type { JobContext } from '../host/host.js';
import { WORKFLOWS_FOLDER, type ReadFile } from '../suite/files.js';
import { lockFileOf, routedWorkflows, ROUTER_FILE } from '../suite/lock.js';
import { readTriggers } from '../suite/triggers.js';
import { decodeText, parseMapping, SourceError } from '../suite/yaml.js';
import type { Entry, Journal } from './journal.js';

const ON_REQUEST = ['workflow_dispatch', 'workflow_call'];

export interface Wiring {
  github: GitHub;
  journal: Journal;
  repository: string;
  /** The events that the tests raise there. */
  raised: string[];
  /** The workflow that runs us, if it is there. */
  spared?: string;
  /** The default branch's files, where we have them at hand. */
  read?: ReadFile;
}

/**
 * Keeps off every workflow that our events would start: it could spend money, or do the very thing
 * that a test expects. A test's own workflows are on only while it runs.
 */
export class Switchboard {
  readonly #wiring: Wiring;
  readonly #found: Map<string, boolean>;
  /** The workflows that are switched off whenever their last test has ended. */
  readonly #keptOff = new Map<string, Entry>();
  /** Those among them that nothing but a test can start, and that may be on until then. */
  readonly #deaf = new Set<string>();
  readonly #routed = new Set<string>();
  /** As far as we know. */
  #isOn = new Map<string, boolean>();
  readonly #users = new Map<string, number>();
  readonly #switching = new Map<string, Promise<unknown>>();

  private constructor(wiring: Wiring, found: Map<string, boolean>) {
    this.#wiring = wiring;
    this.#found = found;
  }

  /** Reads the states, and writes down how to restore those that will change. */
  static async survey(wiring: Wiring): Promise<Switchboard> {
    const board = new Switchboard(wiring, await workflowStates(wiring.github, wiring.repository));
    const router = board.#found.has(ROUTER_FILE) ? await board.#text(ROUTER_FILE) : undefined;
    board.#noteRoutes(router);
    for (const [file, enabled] of board.#found) {
      if (!enabled || file === wiring.spared || !file.startsWith(`${WORKFLOWS_FOLDER}/`)) continue;
      if (board.#routed.has(file) || listensTo(wiring.raised, await board.#text(file))) {
        board.#keepOff(file);
      }
    }
    return board;
  }

  /** Takes on the tests' own workflows, before they are published. One that is new ends disabled. */
  adopt(file: string, text: string, { isNew }: { isNew: boolean }): void {
    if (!this.#found.has(file)) this.#found.set(file, !isNew);
    if (file === ROUTER_FILE) this.#noteRoutes(text);
    const isDeaf = !hears(text, (event) => !ON_REQUEST.includes(event));
    if (isDeaf) this.#deaf.add(file);
    if (this.#found.get(file) === false || (!isDeaf && listensTo(this.#wiring.raised, text))) {
      this.#keepOff(file);
    }
  }

  /** Switches off all that could hear us. Gives those that GitHub does not know yet. */
  async silence(files = [...this.#keptOff.keys()]): Promise<string[]> {
    const { github, repository } = this.#wiring;
    this.#isOn = await workflowStates(github, repository);
    const unknown = files.filter((file) => !this.#isOn.has(file));
    for (const file of files) {
      const couldHear = !this.#deaf.has(file) || this.#routed.has(file);
      if (!couldHear || !this.#isOn.get(file)) continue;
      if (!(await this.#settle(github, file))) unknown.push(file);
    }
    return unknown;
  }

  /** False if GitHub does not know it, for the time being. It must be switched off all the same. */
  switchOn(file: string): Promise<boolean> {
    this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
    return this.#settle(this.#wiring.github, file);
  }

  /** `github` is cleanup's, which still works after a cancellation. */
  async switchOff(github: GitHub, file: string): Promise<void> {
    this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
    await this.#settle(github, file);
  }

  /** Tries again after a switch that has failed. False if GitHub does not know the workflow. */
  async catchUp(file: string): Promise<boolean> {
    return this.#isOn.has(file) || this.#settle(this.#wiring.github, file);
  }

  /** Strikes off the journal those that are to end disabled, and are. One list tells for all. */
  async signOff(): Promise<void> {
    const { github, repository, journal } = this.#wiring;
    const states = await workflowStates(github, repository);
    for (const [file, entry] of this.#keptOff) {
      if (!this.#found.get(file) && states.get(file) === false) journal.settle(entry);
    }
  }

  /** One switch of a file at a time, because tests share the router and may come and go at once. */
  #settle(github: GitHub, file: string): Promise<boolean> {
    const turn = Promise.allSettled([this.#switching.get(file)]).then(async () => {
      const wanted = (this.#users.get(file) ?? 0) > 0;
      if (!this.#keptOff.has(file) || this.#isOn.get(file) === wanted) return true;
      this.#isOn.delete(file);
      const isKnown = await switchWorkflow(github, this.#wiring.repository, file, wanted);
      if (isKnown) this.#isOn.set(file, wanted);
      return isKnown;
    });
    this.#switching.set(file, turn);
    return turn;
  }

  #keepOff(file: string): void {
    if (this.#keptOff.has(file)) return;
    const { journal, repository } = this.#wiring;
    const enabled = this.#found.get(file) ?? false;
    this.#keptOff.set(file, journal.add({ kind: 'workflow', repository, file, enabled }));
  }

  #noteRoutes(router = ''): void {
    for (const name of routedWorkflows(router)) this.#routed.add(lockFileOf(name));
  }

  async #text(file: string): Promise<string | undefined> {
    const { github, repository, read } = this.#wiring;
    if (read) return read(file);
    const remote = await getFile(github, repository, file);
    return remote && decodeText(remote.bytes);
  }
}

/** The workflow that runs us, if it is in this repository. */
export function ownWorkflow(job: JobContext | undefined, repository: string): string | undefined {
  return job && sameName(job.repository, repository) ? job.workflowPath : undefined;
}

export function listensTo(events: string[], workflow = ''): boolean {
  return hears(workflow, (event) => events.includes(event));
}

function hears(workflow: string, isMeant: (event: string) => boolean): boolean {
  try {
    // Nearly all of a lock is its jobs, and they come last.
    const [head = ''] = workflow.split(/^jobs:/m, 1);
    const { on = parseMapping(workflow, '').on } = parseMapping(head, '');
    return Object.keys(readTriggers(on, '').events).some(isMeant);
  } catch (error) {
    // GitHub may make sense of what we cannot.
    if (error instanceof SourceError) return true;
    throw error;
  }
}
