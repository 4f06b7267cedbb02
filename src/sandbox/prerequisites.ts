import type { GitHub } from '../github/client.js';
import { discussionCategories, isCategory } from '../github/discussions.js';
import { branchHead } from '../github/files.js';
import { issueFields, issueTypes } from '../github/issue-types.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound, statusOf, unless } from '../github/status.js';
import { isCopilot } from '../outputs/assignees.js';
import type { Prerequisite } from '../plan/plan.js';
import type { Sandboxes } from './repositories.js';

export interface Surroundings {
  github: GitHub;
  sandboxes: Sandboxes;
  sandbox: string;
  actor?: string;
  /** Whether we have the job's token, and it is good for the sandbox. */
  hasColleague: boolean;
}

/** Says what is missing and how to supply it. What cannot be looked up is taken to be there. */
export class Prerequisites {
  readonly #around: Surroundings;
  readonly #answers = new Map<string, Promise<string | undefined>>();
  #secrets?: Promise<Set<string> | undefined>;

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  async firstMissing(prerequisites: Prerequisite[]): Promise<string | undefined> {
    for (const prerequisite of prerequisites) {
      const key = JSON.stringify(prerequisite);
      const answer = this.#answers.get(key) ?? this.#check(prerequisite);
      this.#answers.set(key, answer);
      if (await answer) return answer;
    }
    return undefined;
  }

  async #check(wanted: Prerequisite): Promise<string | undefined> {
    const { github, sandboxes, sandbox, actor, hasColleague } = this.#around;
    const unlessMet = (isMet: boolean | undefined, fix: string): string | undefined =>
      isMet === false ? fix : undefined;
    switch (wanted.kind) {
      case 'issues': {
        const { name, hasIssues } = await sandboxes.admit(wanted.repository);
        return unlessMet(
          hasIssues,
          `Issues are off in ${name}. Turn them on: gh repo edit ${name} --enable-issues`,
        );
      }
      case 'discussions':
        return this.#discussions(wanted.repository, wanted.category);
      case 'issue-type': {
        const types = await issueTypes(github, wanted.repository);
        return unlessMet(
          types?.some((type) => wanted.name === '' || sameName(type, wanted.name)),
          `${wanted.repository} has no issue type "${wanted.name}". Use an organisation's repository, and add the type in its settings under Planning.`,
        );
      }
      case 'issue-field': {
        const fields = await issueFields(github, wanted.repository);
        return unlessMet(
          fields?.some(
            ({ name, node_id }) => sameName(name, wanted.name) || node_id === wanted.name,
          ),
          `${wanted.repository} has no issue field "${wanted.name}". Use an organisation's repository, and add the field in its settings under Planning.`,
        );
      }
      case 'assignable':
        return isCopilot(wanted.user)
          ? unlessMet(
              await hasCopilot(github, wanted.repository),
              `Copilot cannot be assigned in ${wanted.repository}. Enable its cloud agent there.`,
            )
          : unlessMet(
              await exists(
                github.rest.issues.checkUserCanBeAssigned({
                  ...at(wanted.repository),
                  assignee: wanted.user,
                }),
              ),
              `${wanted.user} cannot be assigned in ${wanted.repository}. Make them a collaborator, or name somebody who is.`,
            );
      case 'collaborator':
        return unlessMet(
          isCopilot(wanted.user) ||
            (await exists(
              github.rest.repos.checkCollaborator({
                ...at(wanted.repository),
                username: wanted.user,
              }),
            )),
          `${wanted.user} cannot review in ${wanted.repository}. Make them a collaborator, or name somebody who is.`,
        );
      case 'not-us':
        return unlessMet(
          !sameName(wanted.user, actor ?? ''),
          `${wanted.user} opens the pull request, and so cannot review it. Name somebody else.`,
        );
      case 'second-identity':
        return unlessMet(
          hasColleague,
          `It needs a pull request by somebody else. Run it in a job of ${sandbox}, whose github-token may create pull requests.`,
        );
      case 'secret':
        return unlessMet(
          await this.#hasSecret(wanted.anyOf),
          `The secret ${wanted.anyOf.join(' or ')} is not set. Set it: gh secret set ${wanted.anyOf.at(-1) ?? ''} --repo ${sandbox}`,
        );
      case 'role':
        return this.#role(wanted);
      case 'actions-pull-requests':
        return unlessMet(
          await this.#mayOpenPullRequests(),
          `Actions may not create pull requests in ${sandbox}. Allow it under Settings, Actions, General, Workflow permissions.`,
        );
      case 'code-scanning':
        return unlessMet(
          await isAllowed(
            github.rest.codeScanning.listRecentAnalyses({ ...at(wanted.repository), per_page: 1 }),
          ),
          `Code scanning is off in ${wanted.repository}, or the token may not use it. Turn it on, and give the token write access to code scanning alerts.`,
        );
      case 'checks': {
        const { name, defaultBranch } = await sandboxes.admit(wanted.repository);
        return unlessMet(
          await isAllowed(
            github.rest.checks.listForRef({ ...at(name), ref: defaultBranch, per_page: 1 }),
          ),
          `The token may not read check runs in ${name}. Fine-grained tokens cannot: use a classic one.`,
        );
      }
      case 'no-branch':
        return unlessMet(
          !(await branchHead(github, wanted.repository, wanted.name)),
          `${wanted.repository} already has the branch ${wanted.name}. Delete it, or name another in the sample.`,
        );
      case 'no-tag':
        return unlessMet(
          !(await ifFound(
            github.rest.git.getRef({ ...at(wanted.repository), ref: `tags/${wanted.name}` }),
          )),
          `${wanted.repository} already has the tag ${wanted.name}, which is not ours to change. Take the tag from an input.`,
        );
    }
  }

  async #discussions(repository: string, category?: string): Promise<string | undefined> {
    const { github, sandboxes } = this.#around;
    if (!(await sandboxes.admit(repository)).hasDiscussions) {
      return `Discussions are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-discussions`;
    }
    const { categories } = await discussionCategories(github, repository);
    if (categories.some((one) => category === undefined || isCategory(one, category)))
      return undefined;
    return `${repository} has no discussion category${category ? ` "${category}"` : ''}. Add it on the Discussions tab.`;
  }

  async #role({
    anyOf,
    noneOf,
  }: {
    anyOf: string[];
    noneOf: string[];
  }): Promise<string | undefined> {
    const { github, sandbox, actor } = this.#around;
    if (!actor)
      return "It starts only for a user with a role in the repository, and the token is an App's. Use a personal access token.";
    const reply = await unless(
      [403, 404],
      github.rest.repos.getCollaboratorPermissionLevel({ ...at(sandbox), username: actor }),
    );
    if (!reply) return undefined;
    const { permission, role_name: role } = reply.data;
    const holdsAny = (roles: string[]): boolean =>
      roles.some((one) => [permission, role].includes(one.replace('maintainer', 'maintain')));
    if (holdsAny(noneOf))
      return `Its "skip-roles" turn ${actor} away, who is ${role}. Take that role out to test it.`;
    if (anyOf.length === 0 || holdsAny(anyOf)) return undefined;
    return `It starts only for the roles ${anyOf.join(', ')}, and ${actor} is ${role}. Add that role to its "on.roles".`;
  }

  /** The setting binds only GITHUB_TOKEN, which gh-aw leaves aside if it has this secret. */
  async #mayOpenPullRequests(): Promise<boolean | undefined> {
    const { github, sandbox } = this.#around;
    const reply = await unless(
      [403, 404],
      github.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(at(sandbox)),
    );
    return reply?.data.can_approve_pull_request_reviews === false
      ? this.#hasSecret(['GH_AW_GITHUB_TOKEN'])
      : true;
  }

  async #hasSecret(names: string[]): Promise<boolean | undefined> {
    const secrets = await (this.#secrets ??= listSecrets(this.#around));
    return secrets && names.some((name) => secrets.has(name.toUpperCase()));
  }
}

async function listSecrets({ github, sandbox }: Surroundings): Promise<Set<string> | undefined> {
  const where = { ...at(sandbox), per_page: 100 };
  const { listRepoSecrets, listRepoOrganizationSecrets } = github.rest.actions;
  const own = await unless([403, 404], github.paginate(listRepoSecrets, where));
  // A user's repository has no organisation to ask.
  const shared = await unless(
    [403],
    unless([404, 422], github.paginate(listRepoOrganizationSecrets, where)).then(
      (list) => list ?? [],
    ),
  );
  return own && shared && new Set([...own, ...shared].map(({ name }) => name.toUpperCase()));
}

async function hasCopilot(github: GitHub, repository: string): Promise<boolean | undefined> {
  const data = await unless(
    [403],
    github.query<{ repository: { suggestedActors: { nodes: { login: string }[] } } }>(
      `query ($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) {
          suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login } }
        }
      }`,
      at(repository),
    ),
  );
  return data?.repository.suggestedActors.nodes.some(({ login }) => isCopilot(login));
}

async function exists(request: Promise<unknown>): Promise<boolean | undefined> {
  return unless([403], ifFound(request).then(Boolean));
}

async function isAllowed(request: Promise<unknown>): Promise<boolean> {
  try {
    await ifFound(request);
    return true;
  } catch (error) {
    if (statusOf(error) === 403) return false;
    throw error;
  }
}
