import { ACTIONS_BOT } from '../../github/actions-bot.js';
import {
  actionsMayOpenPullRequests,
  assignableActors,
  exists,
  isAllowed,
  issueFields,
  issueTypes,
  rolesOf,
  secretNames,
} from '../../github/capabilities.js';
import { isCategory, discussionCategories } from '../../github/discussions.js';
import { hasRef } from '../../github/files.js';
import { at, sameName } from '../../github/repository-name.js';
import type { Prerequisite } from '../../model/resources.js';
import { isCopilot } from '../../outputs/gh-aw/names.js';
import { lackOf } from '../../outputs/trackers/index.js';
import { messageOf } from '../../util/errors.js';
import { hasWiki } from '../fixtures/wiki.js';
import type { Sandbox } from '../sandbox.js';
import { newProjectObstacle, projectObstacle } from './projects.js';

/** Whether it is met, which may be unknown, and what to say if it is not. */
type Answer = [isMet: boolean | undefined, fix: string];
type Kind = Prerequisite['kind'];
type Check<K extends Kind> = (
  wanted: Prerequisite & { kind: K },
  sandbox: Sandbox,
  actor?: string,
) => Answer | Promise<Answer>;

const CHECKS: { [K in Kind]: Check<K> } = {
  issues: async ({ repository }, { repositories }) => [
    (await repositories.describe(repository)).hasIssues,
    `Issues are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-issues`,
  ],
  async discussions({ repository, category }, { lookUp, repositories }) {
    if (!(await repositories.describe(repository)).hasDiscussions) {
      return [
        false,
        `Discussions are off in ${repository}. Turn them on: gh repo edit ${repository} --enable-discussions`,
      ];
    }
    const { categories } = await lookUp(discussionCategories, repository);
    return [
      categories.some((one) => category === undefined || isCategory(one, category)),
      `${repository} has no discussion category${category ? ` "${category}"` : ''}. Add it on the Discussions tab.`,
    ];
  },
  'issue-type': async ({ repository, name }, { lookUp }) => [
    (await lookUp(issueTypes, repository))?.some((type) => name === '' || sameName(type, name)),
    `${repository} has no issue type "${name}". Use an organisation's repository, and add the type in its settings under Planning.`,
  ],
  'issue-field': async ({ repository, name }, { lookUp }) => [
    (await lookUp(issueFields, repository))?.some(
      (field) => sameName(field.name, name) || field.node_id === name,
    ),
    `${repository} has no issue field "${name}". Use an organisation's repository, and add the field in its settings under Planning.`,
  ],
  async assignable({ repository, user }, { github, lookUp }) {
    if (isCopilot(user)) {
      const actors = await lookUp(assignableActors, repository);
      return [
        actors?.some(isCopilot),
        `Copilot cannot be assigned in ${repository}. Enable its cloud agent there.`,
      ];
    }
    return [
      await exists(
        github.rest.issues.checkUserCanBeAssigned({ ...at(repository), assignee: user }),
      ),
      `${user} cannot be assigned in ${repository}. Make them a collaborator, or name somebody who is.`,
    ];
  },
  collaborator: async ({ repository, user }, { github }) => [
    isCopilot(user) ||
      (await exists(github.rest.repos.checkCollaborator({ ...at(repository), username: user }))),
    `${user} cannot review in ${repository}. Make them a collaborator, or name somebody who is.`,
  ],
  'not-us': ({ user }, _, actor = '') => [
    !sameName(user, actor),
    `${user} opens the pull request, and so cannot review it. Name somebody else.`,
  ],
  'second-identity': (_, sandbox) => [
    sandbox.secondUser !== undefined,
    `It needs a pull request by somebody else. Run it in a job of ${sandbox.name}, whose github-token may create pull requests.`,
  ],
  bot: (_, { secondUser, name }) => [
    secondUser !== undefined,
    `It acts as ${ACTIONS_BOT}. Run it in a job of ${name}, whose github-token has "contents: write".`,
  ],
  fork: async ({ repository }, { name, repositories }) => [
    sameName((await repositories.describe(repository)).parent ?? '', name),
    `${repository} is not a fork of ${name}. Name one that is: "gh repo fork ${name}" makes it, and "gh-aw-e2e setup" marks it as a sandbox.`,
  ],
  wiki: async ({ repository }, sandbox) => [
    await hasWiki(sandbox, repository),
    `${repository} has no wiki. Turn it on, and create its first page on the Wiki tab.`,
  ],
  secret: async ({ anyOf }, sandbox) => [
    await hasSecret(anyOf, sandbox),
    `The secret ${anyOf.join(' or ')} is not set. Set it: gh secret set ${anyOf.at(-1) ?? ''} --repo ${sandbox.name}`,
  ],
  async role({ anyOf, noneOf }, { github, name }, actor) {
    if (!actor) {
      return [
        false,
        "It starts only for a user with a role in the repository, and the token is an App's. Use a personal access token.",
      ];
    }
    const held = await rolesOf(github, name, actor);
    const holdsAny = (roles: string[]): boolean | undefined =>
      held && roles.some((role) => held.includes(role.replace('maintainer', 'maintain')));
    const who = `${actor} is ${held?.[0] ?? ''}`;
    if (holdsAny(noneOf)) {
      return [false, `${who}, which its "skip-roles" turn away. Take that role out to test it.`];
    }
    return [
      anyOf.length === 0 || holdsAny(anyOf),
      `It starts only for the roles ${anyOf.join(', ')}, and ${who}. Add that role to its "on.roles".`,
    ];
  },
  // The setting binds only GITHUB_TOKEN, which gh-aw leaves aside if it has this secret.
  'actions-pull-requests': async (_, sandbox) => [
    (await actionsMayOpenPullRequests(sandbox.github, sandbox.name)) !== false ||
      (await hasSecret(['GH_AW_GITHUB_TOKEN'], sandbox)),
    `Actions may not create pull requests in ${sandbox.name}. Allow it under Settings, Actions, General, Workflow permissions.`,
  ],
  'code-scanning': async ({ repository }, { github }) => [
    await isAllowed(
      github.rest.codeScanning.listRecentAnalyses({ ...at(repository), per_page: 1 }),
    ),
    `Code scanning is off in ${repository}, or the token may not use it. Turn it on, and give the token write access to code scanning alerts.`,
  ],
  checks: async ({ repository }, { github, repositories }) => [
    await isAllowed(
      github.rest.checks.listForRef({
        ...at(repository),
        ref: (await repositories.describe(repository)).defaultBranch,
        per_page: 1,
      }),
    ),
    `The token may not read check runs in ${repository}. Fine-grained tokens cannot: use a classic one.`,
  ],
  project: async ({ name, fields }, sandbox) =>
    answerFrom(await projectObstacle(sandbox, name, fields)),
  'new-project': async ({ owner, asUser }, sandbox) =>
    answerFrom(await newProjectObstacle(sandbox, owner, asUser)),
  async tracker({ name }, { trackers }) {
    const tracker = trackers[name];
    if (!tracker) return [false, lackOf(name)];
    const refusal = await tracker.identify().then(() => undefined, messageOf);
    return answerFrom(refusal && `${name} cannot be read (${refusal}). Check its credentials.`);
  },
  'no-branch': async ({ repository, name }, { github }) => [
    !(await hasRef(github, repository, `heads/${name}`)),
    `${repository} already has the branch ${name}. Delete it, or have the workflow use another.`,
  ],
  'no-tag': async ({ repository, name }, { github }) => [
    !(await hasRef(github, repository, `tags/${name}`)),
    `${repository} already has the tag ${name}, which is not ours to change. Take the tag from an input.`,
  ],
};

export type CheckPrerequisite = (wanted: Prerequisite) => Promise<Answer>;

/** Checks each prerequisite once, however many tests have it. */
export function prerequisiteChecker(sandbox: Sandbox, actor?: string): CheckPrerequisite {
  const answers = new Map<string, Answer>();
  return async (wanted) => {
    const key = JSON.stringify(wanted);
    const answer = answers.get(key) ?? (await runCheck(wanted.kind, wanted, sandbox, actor));
    answers.set(key, answer);
    return answer;
  };
}

/** Says what is missing and how to supply it. What cannot be looked up is taken to be there. */
export async function firstMissing(
  prerequisites: Prerequisite[],
  check: CheckPrerequisite,
): Promise<string | undefined> {
  for (const wanted of prerequisites) {
    const [isMet, fix] = await check(wanted);
    if (isMet === false) return fix;
  }
  return undefined;
}

function runCheck<K extends Kind>(kind: K, ...args: Parameters<Check<K>>): ReturnType<Check<K>> {
  return CHECKS[kind](...args);
}

function answerFrom(obstacle: string | undefined): Answer {
  return [obstacle === undefined, obstacle ?? ''];
}

async function hasSecret(
  anyOf: string[],
  { lookUp, name: repository }: Sandbox,
): Promise<boolean | undefined> {
  const names = await lookUp(secretNames, repository);
  return names && anyOf.some((name) => names.includes(name.toUpperCase()));
}
