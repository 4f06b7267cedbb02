import type { Lock } from '../suite/lock.js';

/** What a plan depends on besides the suite. What is absent is not known yet, as in a dry run. */
export interface Circumstances {
  repository: string;
  selfHosted: boolean;
  /** Makes the tags of one run differ from those of any other. */
  session: string;
  useSamples: boolean;
  compile: boolean;
  dispatchOnly: boolean;
  onBranch: boolean;
  /** The branch that is published to. */
  baseBranch?: string;
  actor?: string;
  variables?: Record<string, string>;
  locks?: Map<string, Lock>;
}
