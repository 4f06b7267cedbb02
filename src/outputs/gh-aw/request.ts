import type { ExpectedOutput } from '../../model/expect.js';
import { flagOf, textOf, type Mapping } from '../../util/values.js';

/** One call of a safe-output tool, with its expressions evaluated. */
export interface Request {
  workflow: string;
  type: string;
  /** Where it lands. */
  repository: string;
  settings: Mapping;
  args: Mapping;
  /** The version of gh-aw that handles it, for `has` in versions.ts. */
  version?: string;
  /** What a scenario expects of the requests of this type. */
  expected?: ExpectedOutput;
}

/** Whether it must not land: because it is staged, or because the scenario says so. */
export function isStaged({ settings, expected }: Request): boolean {
  return typeof expected === 'string' || (flagOf(settings.staged) ?? false);
}

export function workerOf({ args }: Request): string {
  return textOf(args.workflow_name) ?? '';
}

/** gh-aw takes all but "false" for on, as in `auto-merge: squash`. A dry run reads no variables. */
export function mayBeOn(setting: unknown): boolean {
  const text = textOf(setting) ?? 'false';
  return text !== 'false' && !text.includes('‹vars.');
}

export const JOB_TOKEN = '${{ secrets.GITHUB_TOKEN }}';

export function hasOwnToken(settings: Mapping): boolean {
  return (settings['github-app'] ?? settings['github-token'] ?? JOB_TOKEN) !== JOB_TOKEN;
}
