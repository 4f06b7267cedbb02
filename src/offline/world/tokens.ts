import { randomBytes } from 'node:crypto';
import type { Accounts } from './accounts.js';
import type { Repository, User } from './model.js';

export type Level = 'read' | 'write';

/** As a workflow's `permissions` spells them, and those that no GITHUB_TOKEN can have. */
export type Permission =
  | 'metadata'
  | 'actions'
  | 'checks'
  | 'contents'
  | 'discussions'
  | 'issues'
  | 'pull-requests'
  | 'security-events'
  | 'statuses'
  | 'administration'
  | 'secrets'
  | 'variables';

/** A job's `permissions`. What a map leaves out is `none`. */
export type JobPermissions = 'read-all' | 'write-all' | Readonly<Record<string, string>>;

export interface JobGrant {
  repository: Repository;
  permissions: JobPermissions;
  runId: number;
  /** With the job's key, this makes the `analysis_key` of a SARIF upload. */
  workflowPath: string;
  job: string;
  /** Exempt from rate limits, for the faults that plant an earlier run's outputs. */
  unmetered?: boolean;
}

export interface Credential {
  token: string;
  user: User;
  caller: 'user' | 'workflow';
  /** Only a GITHUB_TOKEN has one. */
  grant?: JobGrant;
  /** Only a classic personal access token has them. */
  scopes?: readonly string[];
  /** How many requests its owner has already made in the first hour. */
  spent?: number;
}

const SCOPES = ['project', 'read:org', 'repo', 'workflow'];

export class Tokens {
  readonly #accounts: Accounts;
  readonly #credentials = new Map<string, Credential>();
  /** The administrator's personal access token, which the harness holds. */
  readonly user: Credential;
  /** A second token of the administrator, which is the value of every seeded secret. */
  readonly secret: Credential;
  /** The token of a user without write access to any repository. */
  readonly outsider: Credential;
  /** Stands for a caller without a token, who can read public repositories. */
  readonly anonymous: Credential;

  constructor(accounts: Accounts) {
    this.#accounts = accounts;
    const issueTo = (user: User): Credential =>
      this.#issue('ghp', { user, caller: 'user', scopes: SCOPES });
    this.user = issueTo(accounts.admin);
    this.secret = this.#issue('ghp', { user: accounts.admin, caller: 'workflow', scopes: SCOPES });
    this.outsider = issueTo(accounts.ensureUser('e2e-outsider'));
    this.anonymous = issueTo(accounts.ensureUser('ghost'));
  }

  /** A GITHUB_TOKEN. Revoke it when its job ends. */
  issueToJob(grant: JobGrant): Credential {
    return this.#issue('ghs', { user: this.#accounts.actionsBot, caller: 'workflow', grant });
  }

  revoke(token: string): void {
    this.#credentials.delete(token);
  }

  find(token: string): Credential | undefined {
    return this.#credentials.get(token);
  }

  #issue(prefix: string, holder: Omit<Credential, 'token'>): Credential {
    const credential = { ...holder, token: `${prefix}_${randomBytes(18).toString('hex')}` };
    this.#credentials.set(credential.token, credential);
    return credential;
  }
}
