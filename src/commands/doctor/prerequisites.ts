import type { Finding } from '../../model/finding.js';
import type { Plan } from '../../model/plan.js';
import type { Prerequisite } from '../../model/resources.js';
import { prerequisiteChecker } from '../../sandbox/preflight/prerequisites.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import { readLocks } from '../../suite/lock.js';
import type { Suite } from '../../suite/suite.js';
import { mappingOf, textOf, type Mapping } from '../../util/values.js';

const SUBJECTS: Record<Prerequisite['kind'], string> = {
  issues: 'Issues',
  discussions: 'Discussions',
  'issue-type': 'Issue types',
  'issue-field': 'Issue fields',
  assignable: 'Assignees',
  collaborator: 'Reviewers',
  'not-us': 'Reviewers',
  'second-identity': 'Second identity',
  bot: 'Second identity',
  wiki: 'Wiki',
  fork: 'Fork',
  secret: 'Secrets',
  role: 'Roles',
  'actions-pull-requests': 'Pull requests',
  'code-scanning': 'Code scanning',
  checks: 'Check runs',
  project: 'Projects',
  'new-project': 'Projects',
  tracker: 'Jira and Linear',
  'no-branch': 'Branches',
  'no-tag': 'Tags',
};

/** These are looked at even if no test needs them yet. */
const SETTINGS = {
  issues: 'On',
  discussions: 'On',
  'actions-pull-requests': 'Actions may create them',
  'code-scanning': 'On',
} as const;

const UNKNOWN =
  'The token may not look this up, so a run takes it to be in place. Give the token read access to Secrets and Administration to find out.';

/** The secrets of which gh-aw's activation job wants one, even to replay samples. */
const KEYS = new Map([
  ['copilot', ['COPILOT_GITHUB_TOKEN']],
  ['claude', ['ANTHROPIC_API_KEY']],
  ['codex', ['CODEX_API_KEY', 'OPENAI_API_KEY']],
  ['gemini', ['GEMINI_API_KEY']],
]);

/** Checks what the plans need, as a run would. */
export async function checkPrerequisites(
  sandbox: Sandbox,
  actor: string | undefined,
  plans: Plan[],
): Promise<Finding[]> {
  const settings = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];
  const needs = [
    ...settings.map((kind) => ({ need: { kind, repository: sandbox.name }, test: undefined })),
    ...plans.flatMap((plan) => plan.prerequisites.map((need) => ({ need, test: plan.name }))),
  ];
  const check = prerequisiteChecker(sandbox, actor);
  const findings: Finding[] = [];
  for (const { need, test } of needs) {
    const [isMet, fix] = await check(need);
    const subject = SUBJECTS[need.kind];
    if (isMet) findings.push({ subject, status: 'ok', message: whenMet(need) });
    else if (isMet === undefined) findings.push({ subject, status: 'note', message: UNKNOWN });
    else if (test === undefined) findings.push({ subject, status: 'note', message: fix });
    else findings.push({ subject, status: 'missing', message: fix, tests: [test] });
  }
  return findings;
}

function whenMet({ kind }: Prerequisite): string {
  const messages: Partial<Record<Prerequisite['kind'], string>> = SETTINGS;
  return messages[kind] ?? 'As the tests need';
}

/** A run learns these from the lock that it compiles. Without one, a committed lock comes closest. */
export function engineSecrets(suite: Suite, { workflows }: Plan): Prerequisite[] {
  const names = workflows.filter(({ agentic }) => agentic).map(({ name }) => name);
  const { locks } = readLocks(suite.directory, names);
  return names
    .flatMap(
      (name) =>
        locks.get(name)?.validatedSecrets ?? usualKeys(suite.workflows.get(name)?.frontmatter),
    )
    .map((anyOf) => ({ kind: 'secret', anyOf }));
}

function usualKeys({ engine, permissions }: Mapping = {}): string[][] {
  const { id, env, auth, command } = mappingOf(engine);
  const name = textOf(id ?? engine) ?? 'copilot';
  const keys = KEYS.get(name);
  const hasOwnKey = [env, auth, command].some((setting) => setting !== undefined);
  const isKeyless = name === 'copilot' && mappingOf(permissions)['copilot-requests'] === 'write';
  return keys && !hasOwnKey && !isKeyless ? [keys] : [];
}
