import { commitEdits } from '../../world/commits.js';
import type {
  DiscussionCategory,
  FieldOption,
  IssueField,
  IssueType,
  Label,
  Organization,
  Repository,
} from '../../world/model.js';
import { sameName } from '../../world/text.js';
import type { World } from '../../world/world.js';
import { needsOf, type Needs } from './needs.js';
import { readSuite } from './suite.js';

const LABELS = {
  bug: 'd73a4a',
  documentation: '0075ca',
  duplicate: 'cfd3d7',
  enhancement: 'a2eeef',
  'good first issue': '7057ff',
  'help wanted': '008672',
  invalid: 'e4e669',
  question: 'd876e3',
  wontfix: 'ffffff',
};
const CATEGORIES = ['Announcements', 'General', 'Ideas', 'Polls', 'Q&A', 'Show and tell'];
const ISSUE_TYPES = ['Task', 'Bug', 'Feature'];

/** Makes a well-prepared sandbox and its side repositories, less what the faults take away. */
export function seedSandbox(
  world: World,
  directory: string,
  name: string,
  lentSecret?: string,
): Repository {
  const suite = readSuite(directory);
  const needs = needsOf(suite, name);
  const sandbox = seedRepository(world, name, needs);
  for (const side of [...needs.repositories, ...suite.sandboxes]) {
    if (!world.findRepository(side)) seedRepository(world, side, needs);
  }
  if (!world.faults.has('no-issue-types')) {
    for (const owner of new Set(world.repositories.map((repo) => repo.owner))) {
      seedPlanning(world, owner, needs);
    }
  }
  if (!world.faults.has('no-secrets')) {
    const listed = suite.sandboxes.flatMap((other) => world.findRepository(other) ?? []);
    for (const repo of [sandbox, ...listed]) {
      const holder = world.faults.has('org-secrets') ? repo.owner : repo;
      for (const secret of needs.secrets) holder.secrets.set(secret, world.tokens.secret.token);
      holder.secrets.delete(lentSecret?.toUpperCase() ?? '');
      repo.variables = new Map(needs.variables);
    }
  }
  seedToken(world);
  return sandbox;
}

function seedRepository(world: World, fullName: string, needs: Needs): Repository {
  const { accounts, faults } = world;
  const repo = world.createRepository(fullName);
  commitFirstFiles(world, repo, {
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
  // The repository is private, so a stranger could not even see it.
  if (needs.outsider) repo.collaborators.set(world.tokens.outsider.user, 'read');
  return repo;
}

export function seedLabels({ ids }: World, repo: Repository): void {
  repo.labels = Object.entries(LABELS).map(([name, color]) =>
    ids.create<Label>({ kind: 'Label', repo, name, color, isDefault: true }),
  );
}

/** The default categories come with turning discussions on. */
export function seedCategories({ ids }: World, repo: Repository, more: string[] = []): void {
  for (const name of repo.hasDiscussions ? [...CATEGORIES, ...more] : []) {
    const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
    if (repo.categories.some((category) => category.slug === slug)) continue;
    const fields = { repo, name, slug, isAnswerable: name === 'Q&A' };
    repo.categories.push(ids.create<DiscussionCategory>({ kind: 'DiscussionCategory', ...fields }));
  }
}

function seedToken({ tokens: { user }, faults }: World): void {
  if (faults.has('no-workflow-scope')) user.scopes = user.scopes?.filter((s) => s !== 'workflow');
  if (faults.has('fine-grained-token')) user.scopes = undefined;
  if (faults.has('low-quota')) user.spent = 4980;
}

function seedPlanning({ ids }: World, owner: Organization, needs: Needs): void {
  owner.issueTypes = distinct([...ISSUE_TYPES, ...needs.issueTypes]).map((name) =>
    ids.create<IssueType>({ kind: 'IssueType', name }),
  );
  owner.issueFields = [...needs.fields].map(([name, values]) => {
    const dataType = dataTypeOf(values);
    const options = distinct(dataType === 'single_select' ? values : []).map((option) =>
      ids.create<FieldOption>({ kind: 'IssueFieldSingleSelectOption', name: option }),
    );
    return ids.create<IssueField>({ kind: 'IssueField', name, dataType, options });
  });
}

function dataTypeOf(values: string[]): IssueField['dataType'] {
  if (values.length === 0) return 'text';
  if (values.every((value) => /^-?\d+(\.\d+)?$/.test(value))) return 'number';
  return values.every((value) => /^\d{4}-\d\d-\d\d$/.test(value)) ? 'date' : 'single_select';
}

export function commitFirstFiles(
  world: World,
  repo: Repository,
  files: Record<string, string>,
): string {
  const edits = new Map(
    Object.entries(files).map(([path, text]) => [path, repo.git.writeFile(text)]),
  );
  const sha = commitEdits(
    { world, repo, by: world.tokens.user },
    undefined,
    edits,
    'Initial commit',
  );
  repo.git.refs.set(`refs/heads/${repo.defaultBranch}`, sha);
  return sha;
}

function distinct(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => sameName(name, other)) === index);
}
