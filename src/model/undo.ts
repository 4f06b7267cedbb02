import { z } from 'zod';
import { nameOf, type ItemRef } from '../github/items.js';
import { TRACKER_NAMES } from './resources.js';
import type { Leftover } from './results.js';

const repository = z.string();

/** How to undo one change. It is safe to do so twice, or when the change was never made. */
export const undoSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('workflow'), repository, file: z.string(), enabled: z.boolean() }),
  z.object({
    kind: z.enum(['label', 'milestone']),
    repository,
    name: z.string(),
    /** The run's time, on GitHub's clock. */
    since: z.number().optional(),
    until: z.number().optional(),
  }),
  // A base for pull requests. It is ours only while it is at this commit.
  z.object({ kind: z.literal('branch'), repository, name: z.string(), sha: z.string() }),
  z.object({ kind: z.literal('file'), repository, branch: z.string(), path: z.string() }),
  z.object({ kind: z.literal('wiki page'), repository, name: z.string() }),
  z.object({
    kind: z.literal('item'),
    repository,
    itemKind: z.enum(['issue', 'pull request', 'discussion']),
    number: z.number().int(),
  }),
  // A lent token. It is ours only if it was written in this time, on GitHub's clock.
  z.object({
    kind: z.literal('secret'),
    repository,
    name: z.string(),
    since: z.number(),
    until: z.number(),
  }),
  // Written before a test makes anything, so it says how to find things rather than naming them.
  z.object({
    kind: z.literal('test'),
    repository,
    name: z.string(),
    tag: z.string().min(12),
    actor: z.string().optional(),
    /** On GitHub's clock. What was made outside this time is not the test's. */
    since: z.number(),
    until: z.number().optional(),
    /** Its runs had ended by then, so a later item with their marker is somebody's copy. */
    atRest: z.boolean().optional(),
    repositories: z.array(repository),
    workflows: z.array(
      z.object({ name: z.string(), file: z.string(), title: z.string().optional() }),
    ),
    /** Those that its runs may push, and those of the same name that were there before. */
    branches: z.array(
      z.object({ repository, name: z.string(), exact: z.boolean(), keep: z.array(z.string()) }),
    ),
    /** The repositories in which it makes branches as fixtures. */
    fixtureBranches: z.array(repository),
    releases: z.array(z.object({ repository, tag: z.string() })),
    analyses: z.boolean(),
    caches: z.boolean().optional(),
    /** The sandbox projects that its runs may add to, as `owner/number`. */
    projects: z.array(z.string()).optional(),
    createsProjects: z.boolean().optional(),
    /** Where else its runs may create issues. */
    trackers: z.array(z.enum(TRACKER_NAMES)).optional(),
  }),
]);

export type Undo = z.infer<typeof undoSchema>;
export type TestUndo = Extract<Undo, { kind: 'test' }>;

export interface Removed {
  action: 'close' | 'delete';
  what: string;
  url?: string;
}

/** What `clean` did, or in a dry run would do. `clean --json` prints it. */
export interface Cleanup {
  dryRun: boolean;
  /** What the journal, the lease and the record of `--keep` listed. */
  undone: string[];
  /** What was found without a record. */
  removed: Removed[];
  /** What looks like a test's, and why it was kept. */
  spared: Leftover[];
  /** What could not be done. */
  leftovers: Leftover[];
}

export function closing({ kind, repository, number }: ItemRef): Undo {
  return { kind: 'item', repository, itemKind: kind, number };
}

export function repositoriesOf(undo: Undo): string[] {
  return undo.kind === 'test' ? undo.repositories : [undo.repository];
}

export function describeUndo(undo: Undo): string {
  switch (undo.kind) {
    case 'workflow':
      return `${undo.file} in ${undo.repository}, which should be ${undo.enabled ? 'enabled' : 'disabled'}`;
    case 'item':
      return nameOf({ ...undo, kind: undo.itemKind });
    case 'file':
      return `${undo.path} on ${undo.branch} in ${undo.repository}`;
    case 'test':
      return `what ${undo.name} made`;
    default:
      return `${undo.kind} "${undo.name}" in ${undo.repository}`;
  }
}
