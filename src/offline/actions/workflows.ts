import { cached } from '../../util/cached.js';
import { isWorkflowPath, stemOf, WORKFLOWS_FOLDER } from '../paths.js';
import type { Repository } from '../world/model.js';
import type { World } from '../world/world.js';
import { registrationDelay, UNLISTED_WORKFLOW_DELAY } from './timing.js';
import { nameOf, parseWorkflowFile, type WorkflowFile } from './workflow-file.js';

export interface Workflow {
  id: number;
  repo: Repository;
  path: string;
  name: string;
  state: 'active' | 'disabled_manually' | 'deleted';
  /** False for one that is known only because it ran from another branch. */
  onDefaultBranch: boolean;
  registeredAt: number;
  updatedAt: number;
  lastRunNumber: number;
}

/** One repository's workflow files at any commit, and the workflows registered from them. */
export class Workflows {
  readonly #byPath = new Map<string, Workflow>();
  /** Takes a blob's SHA and its path, with a space between. */
  readonly #parse = cached((key) => {
    const [sha = '', path = ''] = key.split(/ (.*)/s);
    return parseWorkflowFile(path, this.repo.git.content(sha).toString());
  });
  readonly #filesByTree = new Map<string, WorkflowFile[]>();
  /** For the fault `never-registered`: the version of each file that GitHub failed to register. */
  readonly #ignored = new Map<string, WorkflowFile>();
  #synchronized: readonly WorkflowFile[] = [];

  constructor(
    private readonly world: World,
    private readonly repo: Repository,
  ) {}

  filesAt(revision: string): readonly WorkflowFile[] {
    const { git } = this.repo;
    const tree = git.entry(revision, WORKFLOWS_FOLDER)?.sha ?? '';
    const files =
      this.#filesByTree.get(tree) ??
      git
        .listFiles(revision, WORKFLOWS_FOLDER)
        .filter(({ path }) => isWorkflowPath(path))
        .map(({ path, sha }) => this.#parse(`${sha} ${path}`));
    this.#filesByTree.set(tree, files);
    return files;
  }

  fileAt(revision: string, path: string): WorkflowFile | undefined {
    return this.filesAt(revision).find((file) => file.path === path);
  }

  /** Includes deleted workflows, and those that the API does not list yet. */
  all(): Workflow[] {
    this.synchronize();
    return [...this.#byPath.values()];
  }

  registered(): Workflow[] {
    return this.all().filter((workflow) => this.isRegistered(workflow));
  }

  listed(): Workflow[] {
    const { faults, clock } = this.world;
    const lags = ({ path, registeredAt }: Workflow): boolean =>
      faults.has('unlisted-workflow', stemOf(path)) &&
      clock.now() < registeredAt + UNLISTED_WORKFLOW_DELAY;
    return this.registered().filter((one) => one.state !== 'deleted' && !lags(one));
  }

  isRegistered({ registeredAt }: Workflow): boolean {
    return registeredAt <= this.world.clock.now();
  }

  find(path: string): Workflow | undefined {
    return this.#byPath.get(path);
  }

  /** A workflow's first run registers it at once, whichever branch it is on. */
  registerNow(file: WorkflowFile): Workflow {
    const workflow = this.find(file.path) ?? this.#add(file, 0);
    workflow.registeredAt = Math.min(workflow.registeredAt, this.world.clock.now());
    workflow.state = 'active';
    return workflow;
  }

  /** Registers and deletes workflows to match the default branch. */
  synchronize(): void {
    const files = this.filesAt('HEAD');
    if (files === this.#synchronized) return;
    this.#synchronized = files;
    const paths = new Set(files.map(({ path }) => path));
    for (const workflow of this.#byPath.values()) {
      if (workflow.onDefaultBranch && !paths.has(workflow.path)) {
        workflow.state = 'deleted';
        workflow.onDefaultBranch = false;
      }
    }
    for (const file of files.filter((one) => !this.#isIgnored(one))) {
      const workflow = this.find(file.path) ?? this.#add(file, registrationDelay(file.path));
      workflow.name = nameOf(file);
      workflow.onDefaultBranch = true;
      if (workflow.state === 'deleted') workflow.state = 'active';
    }
  }

  #isIgnored(file: WorkflowFile): boolean {
    const { path } = file;
    if (this.find(path) || !this.world.faults.has('never-registered', stemOf(path))) return false;
    if (!this.#ignored.has(path)) this.#ignored.set(path, file);
    return this.#ignored.get(path) === file;
  }

  #add(file: WorkflowFile, delay: number): Workflow {
    const registeredAt = this.world.clock.now() + delay;
    const workflow: Workflow = {
      id: this.world.ids.next(),
      repo: this.repo,
      path: file.path,
      name: nameOf(file),
      state: 'active',
      onDefaultBranch: false,
      registeredAt,
      updatedAt: registeredAt,
      lastRunNumber: 0,
    };
    this.#byPath.set(file.path, workflow);
    return workflow;
  }
}
