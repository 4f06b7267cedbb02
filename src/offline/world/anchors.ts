import { z } from 'zod';
import { changesSince, diffLines } from './git/diff.js';
import type { PullRequest, ReviewThread } from './model.js';

const side = z.enum(['LEFT', 'RIGHT']);

/** Where a comment goes: by line, by position in the diff, or on the whole file. */
export const placeSchema = z.object({
  path: z.string(),
  line: z.int().optional(),
  side: side.optional(),
  start_line: z.int().optional(),
  start_side: side.optional(),
  position: z.int().optional(),
});

type Place = z.infer<typeof placeSchema> & { subject_type?: 'line' | 'file' };

export type Anchor = Pick<
  ReviewThread,
  'path' | 'line' | 'startLine' | 'side' | 'position' | 'diffHunk'
>;

/** Finds a place on the diff, or says which part of it could not be found. */
export function locate(pull: PullRequest, place: Place): Anchor | 'path' | 'line' | 'start_line' {
  const { git } = pull.repo;
  const { path, side = 'RIGHT', start_side: startSide = side, start_line: startLine } = place;
  const change = changesSince(git, pull.base.sha, pull.head.sha).find((one) => one.path === path);
  if (!change) return 'path';
  if (place.subject_type === 'file') return { path, side, position: 1, diffHunk: '' };
  const lines = diffLines(git, change);
  const position =
    place.line === undefined
      ? (place.position ?? -1)
      : lines.findIndex((one) => one[side] === place.line);
  const found = lines[position];
  const foundSide = found?.[side] === undefined ? 'LEFT' : side;
  if (found?.[foundSide] === undefined) return 'line';
  const above = lines.slice(0, position).filter(({ hunk }) => hunk === found.hunk);
  if (startLine !== undefined && !above.some((one) => one[startSide] === startLine)) {
    return 'start_line';
  }
  const diffHunk = [...above, found].map(({ text }) => text).join('\n');
  return { path, line: found[foundSide], startLine, side: foundSide, position, diffHunk };
}
