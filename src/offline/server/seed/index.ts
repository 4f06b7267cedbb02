import { sameName } from '../../text.js';
import { seedFiles } from '../../world/commits.js';
import { seedCategories, seedLabels } from '../../world/defaults.js';
import type { Repository } from '../../world/model.js';
import type { World } from '../../world/world.js';
import { seedPlanning, seedProjects } from './planning.js';
import { prerequisitesOf, type Prerequisites } from './prerequisites.js';
import { readSuite } from './suite.js';

/** Creates the sandbox and its side repositories with every prerequisite that no fault removes. */
export function seedSandbox(
  world: World,
  directory: string,
  name: string,
  lentSecret?: string,
): Repository {
  const suite = readSuite(directory);
  const needs = prerequisitesOf(suite, name);
  renameOutsiders(world, needs);
  const sandbox = seedRepository(world, name, needs);
  for (const fork of needs.forks) {
    if (!world.findRepository(fork)) seedRepository(world, fork, needs, sandbox);
  }
  for (const side of [...needs.repositories, ...suite.config.sandboxes]) {
    if (!world.findRepository(side)) seedRepository(world, side, needs);
  }
  if (!world.faults.has('no-issue-types')) {
    for (const owner of new Set(world.repositories.map((repo) => repo.owner))) {
      seedPlanning(world, owner, needs);
    }
  }
  if (!world.faults.has('no-secrets')) {
    const listed = suite.config.sandboxes.flatMap((other) => world.findRepository(other) ?? []);
    for (const repo of [sandbox, ...listed]) {
      const holder = world.faults.has('org-secrets') ? repo.owner : repo;
      for (const secret of needs.secrets) holder.secrets.set(secret, world.tokens.secret.token);
      holder.secrets.delete(lentSecret?.toUpperCase() ?? '');
      repo.variables = new Map(needs.variables);
    }
  }
  seedProjects(world, suite);
  seedToken(world);
  return sandbox;
}

/** Users that a suite names become collaborators, so the outsider and ghost need other logins. */
function renameOutsiders({ accounts, tokens }: World, { users }: Prerequisites): void {
  for (const outsider of [tokens.outsider, tokens.anonymous]) {
    while (users.some((login) => sameName(login, outsider.user.login))) {
      outsider.user = accounts.ensureUser(`${outsider.user.login}-2`);
    }
  }
}

function seedRepository(
  world: World,
  fullName: string,
  needs: Prerequisites,
  parent?: Repository,
): Repository {
  const { accounts, faults } = world;
  const repo = world.createRepository(fullName, parent);
  for (const [ref, sha] of parent?.git.refs ?? []) repo.git.refs.set(ref, sha);
  seedFiles(world, repo, {
    'README.md': `# ${repo.name}\n\nA sandbox for end-to-end tests of agentic workflows.\nTests change it, and put it back.\n\nKeep nothing here.\n`,
    ...(!faults.has('no-marker') && { '.github/e2e-sandbox': `${fullName}\n` }),
  });
  seedLabels(world, repo);
  seedCategories(world, repo, needs.categories);
  for (const user of needs.users.map((login) => accounts.ensureUser(login))) {
    if (user.kind === 'User' && !repo.collaborators.has(user)) {
      repo.collaborators.set(user, 'write');
    }
  }
  // The repository is private, so the outsider needs read access to see it.
  repo.collaborators.set(world.tokens.outsider.user, 'read');
  return repo;
}

function seedToken({ tokens: { user }, faults }: World): void {
  if (faults.has('no-workflow-scope')) user.scopes = user.scopes?.filter((s) => s !== 'workflow');
  if (faults.has('fine-grained-token')) user.scopes = undefined;
  if (faults.has('low-quota')) user.spent = 4980;
}
