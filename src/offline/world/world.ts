import { join } from 'node:path';
import type { Clock } from '../../util/clock.js';
import type { Faults } from '../faults.js';
import { sameName } from '../text.js';
import { Accounts } from './accounts.js';
import { GitRepository } from './git/repository.js';
import { Ids } from './ids.js';
import {
  RepositoryContents,
  type Project,
  type Repository,
  type Urls,
  type WebhookEvent,
} from './model.js';
import { RateLimits } from './rate-limits.js';
import { Tokens } from './tokens.js';

/** The state of the offline GitHub. Every change to it is synchronous, and so atomic. */
export class World {
  readonly ids = new Ids();
  readonly accounts: Accounts;
  readonly tokens: Tokens;
  readonly limits: RateLimits;
  /** Each is called at once, when a change has been made and before its request ends. */
  readonly listeners: ((event: WebhookEvent) => void)[] = [];
  readonly repositories: Repository[] = [];
  readonly projects: Project[] = [];

  constructor(
    readonly clock: Clock,
    readonly faults: Faults,
    readonly urls: Urls,
    /** A temporary folder, which is deleted when the server closes. */
    readonly directory: string,
  ) {
    this.accounts = new Accounts(this.ids, urls);
    this.tokens = new Tokens(this.accounts);
    this.limits = new RateLimits(clock);
  }

  findRepository(fullName: string): Repository | undefined {
    return this.repositories.find((repo) => sameName(repo.fullName, fullName));
  }

  /** A private repository with no commit. */
  createRepository(fullName: string, parent?: Repository): Repository {
    const [owner = '', name = ''] = fullName.split('/');
    const gitDirectory = join(this.directory, `${this.repositories.length}.git`);
    const { faults, urls } = this;
    const contents = new RepositoryContents();
    const fields = Object.assign(contents, {
      owner: this.accounts.ensureOrganization(owner),
      name,
      fullName,
      apiUrl: `${urls.api}/repos/${fullName}`,
      htmlUrl: `${urls.server}/${fullName}`,
      createdAt: this.clock.now(),
      git: new GitRepository(gitDirectory, contents.defaultBranch, parent?.git),
      parent,
      hasDiscussions: !faults.has('no-discussions'),
      hasCodeScanning: !faults.has('no-code-scanning'),
      actionsMayCreatePullRequests:
        !faults.has('no-actions-pull-requests') && !faults.has('org-forbids-pull-requests'),
    });
    const repo = this.ids.create('Repository', fields);
    repo.collaborators.set(this.accounts.admin, 'admin');
    this.repositories.push(repo);
    return repo;
  }
}
