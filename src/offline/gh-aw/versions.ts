import semver from 'semver';
import type { Job } from '../actions/job.js';
import { Fields } from './fields.js';

/**
 * For each change in gh-aw, the last release that is simulated without it. The harness keeps a
 * separate table, so that a mistake in one shows up as a failing test.
 */
const LAST_WITHOUT = {
  reprintsBodies: 'v0.90.3',
  defaultTargetIgnoresNumber: 'v0.89.10',
  labellingIgnoresNumber: 'v0.88.0',
  maxLabels: 'v0.90.1',
  compilesIncompleteSamples: 'v0.89.10',
  emptyRunFails: 'v0.90.1',
  incompleteRunFails: 'v0.88.0',
  fixedCloseReason: 'v0.82.13',
  updateNeedsExistingLabels: 'v0.72.0',
  keepsIssuesOfSameRun: 'v0.72.0',
  onlyCleanReviewSupersedes: 'v0.89.10',
  marksReadyForReview: 'v0.72.0',
  toolsCheckLimits: 'v0.72.0',
  skipsRefusedPush: 'v0.72.0',
  continuesAfterFailedPush: 'v0.72.0',
  dropsAssetHash: 'v0.83.5',
};

export type Change = keyof typeof LAST_WITHOUT;

/** Whether the gh-aw that compiled the job's lock has a change. A development build has them all. */
export function hasChange(job: Pick<Job, 'source'>, change: Change): boolean {
  return versionHas(metadataOf(job).text('compiler_version'), change);
}

export function metadataOf({ source }: Pick<Job, 'source'>): Fields {
  return Fields.fromJson(/^# gh-aw-metadata: (.*)$/m.exec(source)?.[1]);
}

export function versionHas(version: string, change: Change): boolean {
  const release = /^v(?!0\.0\.)\d+\.\d+\.\d+/.exec(version)?.[0];
  return !release || semver.gt(release, LAST_WITHOUT[change]);
}
