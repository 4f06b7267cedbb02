import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { bisectedSchema } from '../../model/bisection.js';
import { sha256 } from '../../util/sha256.js';
import { unique } from '../../util/values.js';
import { COMMITTED_LOCKS } from '../merge.js';
import type { MergedResults } from '../merged-results.js';

export const STATUS_MARKER = '<!-- gh-aw-e2e status v1 -->';

/** Only a marker at the start of a body counts, because later text may come from an agent. */
const FAILURE_MARKER = /^<!-- gh-aw-e2e failure v1 ([0-9a-f]{32}) ([\w+/=]+) -->/;
const MAX_STATE_BYTES = 10_000_000;

const culprit = z.object({ test: z.string(), label: z.string(), bisected: bisectedSchema });

/** For each test, the labels of the refs on which it failed and has not passed since. */
export type Failing = Map<string, string[]>;

/** The state that a failure issue stores in its marker. */
export interface IssueState {
  /** What the issue is about. */
  key: string;
  /** The title that we last wrote. If somebody has changed it since, we keep theirs. */
  title: string;
  failing: Failing;
  /** A failure is bisected only when it is new, so later reports take its culprit from here. */
  culprits?: z.infer<typeof culprit>[];
  /** True for a marker from an older release, whose labels held only the ref and the mode. */
  hasShortLabels?: boolean;
}

const stored = z.object({
  title: z.string(),
  failing: z.array(z.tuple([z.string(), z.array(z.string())])),
  culprits: z.array(culprit).optional(),
  fullLabels: z.boolean().optional(),
});

/** The issue's command for trying a fix, for a run that named no gh-aw ref. */
const RERUN = /^gh-aw-e2e run (?:--repository \S+ )?--no-compile( --live)? /gm;

/** An issue is about one test, one shared fault, or all remaining failures with one `cause`. */
export function keyOf(subject: 'test' | 'fault' | 'cause', name: string): string {
  return sha256(`${subject} ${name}`).slice(0, 32);
}

/** Compressed, so that the names of thousands of tests fit into one issue. */
export function markerOf({ key, title, failing, culprits }: IssueState): string {
  const packed = deflateRawSync(
    JSON.stringify({ title, failing: [...failing], culprits, fullLabels: true }),
  );
  return `<!-- gh-aw-e2e failure v1 ${key} ${packed.toString('base64')} -->`;
}

export function stateIn(body: string): IssueState | undefined {
  const [, key, packed = ''] = FAILURE_MARKER.exec(body) ?? [];
  if (key === undefined) return undefined;
  try {
    const text = inflateRawSync(Buffer.from(packed, 'base64'), {
      maxOutputLength: MAX_STATE_BYTES,
    });
    const { title, failing, culprits, fullLabels } = stored.parse(JSON.parse(text.toString()));
    return { key, title, failing: new Map(failing), culprits, hasShortLabels: !fullLabels };
  } catch {
    // Somebody edited it. The key still says what the issue is about.
    return { key, title: '', failing: new Map() };
  }
}

export function withState(body: string, state: IssueState): string {
  return body.replace(FAILURE_MARKER, markerOf(state));
}

/** Expands the labels of an older marker. Otherwise no pass would ever match them. */
export function migratedStateIn(body: string, merged: MergedResults): IssueState | undefined {
  const state = stateIn(body);
  if (!state?.hasShortLabels) return state;
  const uncompiled = [...body.matchAll(RERUN)].map(([, live]) => `default${live ? ' (live)' : ''}`);
  const current = merged.columns.map(({ label }) => label);
  const complete = (short: string): string => {
    const label = uncompiled.includes(short) ? short.replace('default', COMMITTED_LOCKS) : short;
    if (current.includes(label)) return label;
    // Nothing in the issue tells whether its run limited the triggers.
    return current.find((one) => one.startsWith(`${label} with --`)) ?? label;
  };
  const failing = [...state.failing].map(
    ([name, labels]) => [name, unique(labels.map(complete))] as const,
  );
  return { key: state.key, title: state.title, failing: new Map(failing) };
}
