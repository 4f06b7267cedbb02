import { isMapping, listOf, mappingOf, type Mapping } from '../support/values.js';

/** One entry of `safe-outputs:`. Its expressions are not evaluated yet. */
export interface Declared {
  /** The tool's name, such as `create_issue`. */
  type: string;
  settings: Mapping;
  samples: Mapping[];
}

const ALIASES: Record<string, string> = {
  create_agent_task: 'create_agent_session',
  dismiss_review: 'dismiss_pull_request_review',
  report_missing_tool: 'missing_tool',
  report_missing_data: 'missing_data',
};

const INHERITED = ['staged', 'footer', 'github-token', 'github-app', 'failure-issue-repo'];
/** Under these keys, each entry is a tool of the user's own. */
const CUSTOM_GROUPS = ['jobs', 'scripts', 'actions'];

export function toolName(key: string): string {
  const name = key.replaceAll('-', '_');
  return ALIASES[name] ?? name;
}

/** As a source spells it, such as `create-issue`. */
export function toolKey(name: string): string {
  return name.replaceAll('_', '-');
}

/** Settings of the whole section come out as entries too, with no samples and so no effect. */
export function readSafeOutputs(section: Mapping): Declared[] {
  const inherited = Object.fromEntries(
    Object.entries(section).filter(([key]) => INHERITED.includes(key)),
  );
  const entries = Object.entries(section).flatMap(([key, value]): [string, unknown][] => {
    if (!CUSTOM_GROUPS.includes(key)) return [[key, value]];
    return Object.keys(mappingOf(value)).map((name) => [name, { custom: key }]);
  });
  return entries
    .filter(([, value]) => value !== false)
    .map(([key, value]) => {
      // `dispatch-workflow: [a, b]` is short for its `workflows`.
      const { samples, ...own } = Array.isArray(value) ? { workflows: value } : mappingOf(value);
      const settings: Mapping = { ...inherited, ...own };
      if (inherited.staged === true) settings.staged = true;
      return { type: toolName(key), settings, samples: listOf(samples).filter(isMapping) };
    });
}
