import type { Step } from '../actions/job.js';
import type { GhAwContext } from '../gh-aw/context.js';
import { Fields, textOf } from '../gh-aw/fields.js';
import { words } from '../text.js';
import { FIXED_FOLDER } from './protocol.js';

/** Only these reach the scripts. Another, such as a proxy, could let them reach the network. */
const FOR_SCRIPTS = /^(GH_AW_\w+|GITHUB_TOKEN|DEFAULT_BRANCH)$/;

/** Here an empty list allows no reference, and a missing one allows all. */
const MAY_BE_EMPTY = 'GH_AW_ALLOWED_GITHUB_REFS';

/** v0.62 loads these files without checking their paths, which could lead into a pull request. */
const SCRIPT_FILES = 'GH_AW_SAFE_OUTPUT_SCRIPTS';

/** The properties of the `github` context that a runner also sets as `GITHUB_*` variables. */
const GITHUB_PROPERTIES = words(`
  actor base_ref event_name graphql_url head_ref job ref ref_name repository run_attempt run_id
  run_number server_url sha workflow workflow_ref`);

/**
 * The variables that the lock sets for a step. Empty ones come from steps that were not executed.
 */
export function lockVariables(
  context: GhAwContext,
  step: Step | undefined,
  scratch: string,
): Record<string, string> {
  const given = Object.entries(step?.env ?? context.env.values)
    .filter(([name, value]) => FOR_SCRIPTS.test(name) && (value !== '' || name === MAY_BE_EMPTY))
    .filter(([name, value]) => name !== SCRIPT_FILES || !/[/\\]/.test(textOf(value)))
    .map(([name, value]): [string, string] => {
      const text = textOf(value);
      return [
        name,
        text.startsWith(FIXED_FOLDER) ? scratch + text.slice(FIXED_FOLDER.length) : text,
      ];
    });
  return {
    // Older versions know of one command only.
    GH_AW_COMMAND: Fields.listFromJson(context.env.get('GH_AW_COMMANDS'))[0] ?? '',
    GH_AW_WORKFLOW_ID: context.workflowId,
    GH_AW_WORKFLOW_NAME: context.workflowName,
    ...Object.fromEntries(given),
  };
}

/** The variables that a runner sets for every step. */
export function runnerVariables(context: GhAwContext): Record<string, string> {
  const fromContext = GITHUB_PROPERTIES.map((name): [string, string] => [
    `GITHUB_${name.toUpperCase()}`,
    context.job.interpolate(`\${{ github.${name} }}`),
  ]);
  const date = `${Math.floor(context.now() / 1000)} +0000`;
  return {
    ...Object.fromEntries(fromContext),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GIT_AUTHOR_DATE: date,
    GIT_COMMITTER_DATE: date,
  };
}
