import type { Ids } from './ids.js';
import type { Organization, Urls, User } from './model.js';

export class Accounts {
  readonly #users = new Map<string, User>();
  readonly #organizations = new Map<string, Organization>();
  /** Administers every repository, and owns the personal access tokens. */
  readonly admin: User;
  readonly actionsBot: User;
  /** The coding agent, which is assigned as `copilot-swe-agent[bot]` and read back as `Copilot`. */
  readonly copilot: User;
  readonly copilotReviewer: User;

  constructor(
    private readonly ids: Ids,
    private readonly urls: Urls,
  ) {
    this.admin = this.ensureUser('e2e-user');
    this.actionsBot = this.ensureUser('github-actions[bot]');
    this.copilot = this.ensureUser('copilot-swe-agent[bot]');
    this.copilotReviewer = this.ensureUser('copilot-pull-request-reviewer[bot]');
  }

  findUser(login: string): User | undefined {
    const key = login.toLowerCase();
    return key === 'copilot' ? this.copilot : this.#users.get(key);
  }

  ensureUser(login: string): User {
    const kind = login.endsWith('[bot]') ? 'Bot' : 'User';
    const user = this.findUser(login) ?? this.ids.create(kind, { login, urls: this.urls });
    this.#users.set(user.login.toLowerCase(), user);
    return user;
  }

  findOrganization(login: string): Organization | undefined {
    return this.#organizations.get(login.toLowerCase());
  }

  ensureOrganization(login: string): Organization {
    const organization =
      this.findOrganization(login) ??
      this.ids.create('Organization', {
        login,
        urls: this.urls,
        teams: [],
        issueTypes: [],
        issueFields: [],
        secrets: new Map(),
        variables: new Map(),
      });
    this.#organizations.set(login.toLowerCase(), organization);
    return organization;
  }
}
