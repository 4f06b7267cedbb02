import type { SafeOutput } from '../processing/safe-output.js';
import { assignments } from './assignments.js';
import { checks } from './checks.js';
import { comments } from './comments.js';
import { newIssues } from './create-issue.js';
import { newPullRequests } from './create-pull-request.js';
import { discussions } from './discussions.js';
import { issueDetails } from './issue-details.js';
import { issues } from './issues.js';
import { labels } from './labels.js';
import { projects } from './projects.js';
import { pullRequests } from './pull-requests.js';
import { pushes } from './push-to-branch.js';
import { releases } from './releases.js';
import { reports } from './reports.js';
import { reviews } from './reviews.js';
import { scanning } from './scanning.js';
import { trackers } from './trackers.js';
import { uploads } from './uploads.js';
import { workflows } from './workflows.js';

/** By tool name. */
export const SAFE_OUTPUTS: ReadonlyMap<string, SafeOutput> = new Map(
  Object.entries({
    ...assignments,
    ...checks,
    ...comments,
    ...discussions,
    ...issueDetails,
    ...issues,
    ...labels,
    ...newIssues,
    ...newPullRequests,
    ...projects,
    ...pullRequests,
    ...pushes,
    ...releases,
    ...reports,
    ...reviews,
    ...scanning,
    ...trackers,
    ...uploads,
    ...workflows,
  }),
);

/** Families that act outside a repository. Without a record, they are passed on unchecked. */
const FOREIGN = /^(jira|linear|ado)-|security-advisory/;

/** A type that has no record, such as a custom job, gets an empty one. */
export function safeOutput(tool: string): SafeOutput {
  return SAFE_OUTPUTS.get(tool) ?? {};
}

/** The type that a key of `safe-outputs:` turns on, if any. */
export function safeOutputAt(key: string): SafeOutput | undefined {
  const known = key.includes('_') ? undefined : SAFE_OUTPUTS.get(key.replaceAll('-', '_'));
  return known ?? (FOREIGN.test(key) ? { samples: 'unchecked' } : undefined);
}

/** Resolves an alias among the keys of `safe-outputs:`. */
export function currentName(key: string): string {
  const [tool] = [...SAFE_OUTPUTS].find(([, { aliases }]) => aliases?.includes(key)) ?? [];
  return tool?.replaceAll('_', '-') ?? key;
}
