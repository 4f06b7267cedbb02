import { isMapping } from '../../../util/values.js';
import type { Setting, Suite } from './suite.js';

const ENGINE_KEYS = [
  'COPILOT_GITHUB_TOKEN',
  'ANTHROPIC_API_KEY',
  'CODEX_API_KEY',
  'OPENAI_API_KEY',
  'GEMINI_API_KEY',
];

/**
 * Every lock mentions these, and setting one changes how all workflows behave: with the first, no
 * output would come from GITHUB_TOKEN. They are set only if a source names them.
 */
const OVERRIDES = /^GH_AW_(GITHUB_TOKEN|GITHUB_MCP_SERVER_TOKEN|CI_TRIGGER_TOKEN)$/;

/** What gh-aw reads for an output that GITHUB_TOKEN cannot carry out. */
const IMPLIED_SECRETS: [output: RegExp, ...secrets: string[]][] = [
  [/assign-to-agent|assignees"?:[^:]{0,200}\bcopilot\b/, 'GH_AW_AGENT_TOKEN'],
  [/(create|update)-project/, 'GH_AW_PROJECT_GITHUB_TOKEN'],
  [/jira-create-issue/, 'JIRA_USER_EMAIL', 'JIRA_API_TOKEN'],
  [/linear-create-issue/, 'LINEAR_API_KEY'],
];

const PATHS = {
  repositories:
    /\/(target-repo|allowed-repos|allowed_repositories|pull-request-repo|failure-issue-repo|repo|repository)$/,
  users:
    /\/(assignees?|reviewers|allowed-reviewers|samples\/author|(assign-to-user|unassign-from-user|add-reviewer)\/allowed)$/,
  teams: /team[_-]reviewers$/,
  categories: /\/(required-)?category$/,
  issueTypes: /\/(issue[_-]type|set-issue-type\/allowed)$/,
  fieldNames: /\/allowed-fields$/,
  fieldValues: /\/(set-issue-field\/samples|fields)$/,
};

/** The prerequisites that a suite names. */
export interface Prerequisites {
  repositories: string[];
  /** Of the sandbox. */
  forks: string[];
  users: string[];
  teams: string[];
  categories: string[];
  issueTypes: string[];
  /** The values that samples give to each field. */
  fields: Map<string, string[]>;
  secrets: string[];
  variables: Map<string, string>;
}

export function prerequisitesOf(suite: Suite, sandbox: string): Prerequisites {
  const [owner = ''] = sandbox.split('/');
  const known: Partial<Record<string, string>> = {
    'github.repository_owner': owner,
    'github.repository': sandbox,
  };
  const variables = new Map<string, string>();
  const settings = suite.settings.filter(([path]) =>
    /\/(safe-outputs|samples|checkout)\b/.test(path),
  );

  const textOf = ([path, value]: Setting): string[] => {
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const text = String(value).replace(/\$\{\{\s*(.*?)\s*\}\}/g, (whole, expression: string) => {
      const name = /\bvars\.(\w+)/.exec(expression)?.[1]?.toUpperCase();
      if (!name) return known[expression] ?? whole;
      const slug = name.toLowerCase().replaceAll('_', '-');
      const isWholeName = PATHS.repositories.test(path) && whole === value;
      if (!variables.has(name)) variables.set(name, isWholeName ? `${owner}/${slug}` : slug);
      return variables.get(name) ?? whole;
    });
    return /\$\{\{|\*|^\s*$/.test(text) ? [] : [text];
  };
  const texts = settings.flatMap((setting) =>
    textOf(setting).map((text) => ({ path: setting[0], text })),
  );
  const named = (pattern: RegExp): string[] => [
    ...new Set(texts.filter(({ path }) => pattern.test(path)).map(({ text }) => text)),
  ];

  const fields = new Map(named(PATHS.fieldNames).map((name): [string, string[]] => [name, []]));
  for (const [path, sample] of settings) {
    if (!PATHS.fieldValues.test(path) || path.includes('project') || !isMapping(sample)) continue;
    for (const name of textOf([path, sample.field_name ?? sample.name])) {
      fields.set(name, [...(fields.get(name) ?? []), ...textOf([path, sample.value])]);
    }
  }

  const repositories = named(PATHS.repositories).map((name) =>
    name.includes('/') ? name : `${owner}/${name}`,
  );
  const forks = suite.settings.filter(([path]) => path.endsWith('/pull-request/fork'));
  const renames = suite.config.repositories;
  const isRepository = (name: string): boolean => /^[\w.-]+\/[\w.-]+$/.test(name);
  const renamed = (name: string): string => renames[name] ?? name;
  return {
    repositories: [...repositories.map(renamed), ...Object.values(renames)].filter(isRepository),
    forks: forks.flatMap(textOf).map(renamed).filter(isRepository),
    users: [...named(PATHS.users), ...variables.values()].filter((login) =>
      /^[a-z\d][\w-]*$/i.test(login),
    ),
    teams: named(PATHS.teams),
    categories: named(PATHS.categories),
    issueTypes: named(PATHS.issueTypes),
    fields,
    secrets: secretsOf(suite),
    variables,
  };
}

function secretsOf({ sources, locks }: Suite): string[] {
  const namesIn = (texts: string[], pattern: RegExp): string[] =>
    texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name = '']) => name.toUpperCase()));
  const inExpression = /(?<=[\s({!])secrets\.(\w+)/g;
  const listed = locks.flatMap(
    (lock) => /^# gh-aw-manifest:.*"secrets":\[(.*?)]/m.exec(lock)?.[1] ?? [],
  );
  const inLocks = [...namesIn(locks, inExpression), ...namesIn(listed, /(\w+)/g)];
  const implied = IMPLIED_SECRETS.flatMap(([output, ...secrets]) =>
    sources.some((text) => output.test(text)) ? secrets : [],
  );
  const names = [
    ...ENGINE_KEYS,
    ...implied,
    ...namesIn(sources, inExpression),
    ...inLocks.filter((name) => !OVERRIDES.test(name)),
  ];
  return [...new Set(names)].filter((name) => !name.startsWith('GITHUB_'));
}
