import semver from 'semver';

/** The last release known to lack a behaviour, and the first known to have it, if any is. */
type Releases = readonly [without: string, since?: string];

/** What differs between gh-aw's versions. To add a difference, add a row and ask `has`. */
const BEHAVIOURS = {
  /** With the default target, the triggering item is changed even if the call names another. */
  defaultTargetIgnoresNumber: ['v0.89.10'],
  /** add-comment answers the review comment that started the run in its thread. */
  answersInThread: ['v0.69.3', 'v0.70.0'],
  /** add-comment replies to the comment of a discussion that started the run. */
  answersInDiscussion: ['v0.65.3', 'v0.65.4'],
  /** The three types that change labels did so first. */
  labellingIgnoresNumber: ['v0.88.0', 'v0.89.10'],
  /** `max-labels` caps the labels of one add-labels call. Before, `max` did that too. */
  maxLabels: ['v0.90.1', 'v0.90.3'],
  /** A run fails if its agent asks for nothing, or only reports a missing tool or missing data. */
  emptyRunFails: ['v0.90.1'],
  /** A run fails, in its `conclusion` job, if its agent calls report-incomplete. */
  incompleteRunFails: ['v0.88.0', 'v0.89.10'],
  /** A single `state-reason` overrides the call's. */
  fixedCloseReason: ['v0.82.13', 'v0.83.5'],
} satisfies Record<string, Releases>;

export type Behaviour = keyof typeof BEHAVIOURS;

/** What `git describe` adds to the last tag before a source build's commit. */
const AFTER_TAG = /(-\d+-g[\da-f]+)?(-dirty)?$/;

/**
 * Whether the gh-aw that a lock names has a behaviour. Undefined if that is not known: for a release
 * between a row's two, a bare SHA or no version. Then accept either, but still demand an effect.
 */
export function has(named: string | undefined, behaviour: Behaviour): boolean | undefined {
  // The offline compiler stands in for the real release that it names, or else for the newest.
  const version = named?.replace(/-stand-in$/, '');
  if (version !== named && !/^v(?!0\.0\.)/.test(version ?? '')) return true;
  const tag = version?.replace(AFTER_TAG, '');
  if (!tag || !semver.valid(tag)) return undefined;
  const [without, since]: Releases = BEHAVIOURS[behaviour];
  if (since && semver.gte(tag, since)) return true;
  const lacksIt = tag === version ? semver.lte(tag, without) : semver.lt(tag, without);
  return lacksIt ? false : undefined;
}
