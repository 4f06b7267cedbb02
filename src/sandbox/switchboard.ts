import type { GitHub } from '../github/client.js';
import { getFile } from '../github/files.js';
import { setWorkflowEnabled, workflowStates } from '../github/workflows.js';
import { WORKFLOWS_FOLDER, type ReadFile } from '../suite/imports.js';
import { lockFileOf, routedWorkflows, ROUTER_FILE } from '../suite/lock.js';
import { readTriggers } from '../suite/triggers.js';
import { decodeText, parseMapping, SourceError } from '../suite/yaml.js';
import type { Journal } from './journal.js';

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
  /** The workflows that are off whenever no test is using them. */
  readonly #keptOff = new Set<string>();
  readonly #users = new Map<string, number>();
  #switching: Promise<unknown> = Promise.resolve();

  private constructor(wiring: Wiring, found: Map<string, boolean>) {
    this.#wiring = wiring;
    this.#found = found;
  }

  /** Reads the states, and writes down how to restore those that will change. */
  static async survey(wiring: Wiring): Promise<Switchboard> {
    const board = new Switchboard(wiring, await workflowStates(wiring.github, wiring.repository));
    const router = board.#found.has(ROUTER_FILE) ? await board.#text(ROUTER_FILE) : undefined;
    const routed = routedWorkflows(router ?? '').map(lockFileOf);
    for (const [file, enabled] of board.#found) {
      if (!enabled || file === wiring.spared || !file.startsWith(`${WORKFLOWS_FOLDER}/`)) continue;
      if (routed.includes(file) || listensTo(wiring.raised, await board.#text(file))) {
        board.#keepOff(file);
      }
    }
    return board;
  }

  /** Takes on the tests' own workflows, before they are published. One that is new ends disabled. */
  adopt(file: string, text: string, { isNew }: { isNew: boolean }): void {
    if (!this.#found.has(file)) this.#found.set(file, !isNew);
    if (this.#found.get(file) === false || listensTo(this.#wiring.raised, text)) {
      this.#keepOff(file);
    }
  }

  /** Switches off all that could hear us. Gives those that GitHub does not know yet. */
  async silence(files: Iterable<string> = this.#keptOff): Promise<string[]> {
    const { github, repository } = this.#wiring;
    const states = await workflowStates(github, repository);
    for (const file of files) {
      if (states.get(file) && this.#keptOff.has(file)) {
        await setWorkflowEnabled(github, repository, file, false);
      }
    }
    return [...files].filter((file) => !states.has(file));
  }

  async switchOn(file: string): Promise<void> {
    this.#users.set(file, (this.#users.get(file) ?? 0) + 1);
    await this.#settle(this.#wiring.github, file);
  }

  /** `github` is cleanup's, which still works after a cancellation. */
  async switchOff(github: GitHub, file: string): Promise<void> {
    this.#users.set(file, (this.#users.get(file) ?? 1) - 1);
    await this.#settle(github, file);
  }

  /** One at a time, because tests share the router and may come and go at once. */
  #settle(github: GitHub, file: string): Promise<unknown> {
    const turn = this.#switching.then(async () => {
      if (!this.#keptOff.has(file)) return;
      await setWorkflowEnabled(
        github,
        this.#wiring.repository,
        file,
        (this.#users.get(file) ?? 0) > 0,
      );
    });
    this.#switching = turn.catch(() => undefined);
    return turn;
  }

  #keepOff(file: string): void {
    if (this.#keptOff.has(file)) return;
    const { journal, repository } = this.#wiring;
    journal.add({ kind: 'workflow', repository, file, enabled: this.#found.get(file) ?? false });
    this.#keptOff.add(file);
  }

  async #text(file: string): Promise<string | undefined> {
    const { github, repository, read } = this.#wiring;
    if (read) return read(file);
    const remote = await getFile(github, repository, file);
    return remote && decodeText(remote.bytes);
  }
}

export function listensTo(events: string[], workflow = ''): boolean {
  try {
    const heard = readTriggers(parseMapping(workflow, '').on, '').events;
    return events.some((event) => event in heard);
  } catch (error) {
    // GitHub may make sense of what we cannot.
    if (error instanceof SourceError) return true;
    throw error;
  }
}
