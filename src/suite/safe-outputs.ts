import type { Declared } from '../model/workflow.js';
import { toolName, toolKey } from '../outputs/index.js';
import { isMapping, listOf, mappingOf, pick, textsOf, type Mapping } from '../util/values.js';

const INHERITED = [
  'staged',
  'footer',
  'github-token',
  'github-app',
  'failure-issue-repo',
  'messages',
  'max-patch-size',
  'max-patch-files',
];
/** Under these keys, each entry is a tool of the user's own. */
const CUSTOM_GROUPS = ['jobs', 'scripts', 'actions'];

/** The section's own settings. Any other key is taken for a tool, since gh-aw keeps adding those. */
export const SECTION_SETTINGS = new Set(
  `activation-comments allowed-domains allowed-github-references app authorization body-footer
   claim-adapters concurrency-group data env environment failure-issue-repo footer github-app
   github-token group-reports id-token linear-token max-bot-mentions max-patch-files max-patch-size
   mentions messages needs report-failed-jobs report-failure-as-issue require-agent-success runs-on
   staged steer steps threat-detection timeout-minutes token-broker urls`.split(/\s+/),
);

export function isTool({ type, settings }: Declared): boolean {
  return settings.custom !== undefined || !SECTION_SETTINGS.has(toolKey(type));
}

/** Settings of the whole section come out as entries too, with no samples: see `isTool`. */
export function readSafeOutputs(section: Mapping): Declared[] {
  const inherited = pick(section, INHERITED);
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
      const footers = [own, section].flatMap((one) => textsOf(one['body-footer']));
      if (footers.length > 0) settings['body-footer'] = footers;
      if (inherited.staged === true) settings.staged = true;
      return { type: toolName(key), settings, samples: listOf(samples).filter(isMapping) };
    });
}
