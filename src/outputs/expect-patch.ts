import { parsePatch } from 'diff';
import type { Finding } from './types.js';

export interface ChangedFile {
  filename: string;
  /** GitHub leaves it out for binary and very large files. */
  patch?: string;
}

/** The files of a `git diff`, which has a header for each, even those without hunks. */
export function filesOfPatch(patch: string): ChangedFile[] {
  return patch
    .split(/^(?=diff --git )/m)
    .filter((section) => section.trim() !== '')
    .map((section) => {
      const name =
        /^\+\+\+ "?b\/(.+?)"?\t?$/m.exec(section) ?? /^diff --git .* "?b\/(.+?)"?$/m.exec(section);
      return { filename: unquote(name?.[1] ?? ''), patch: /^@@ [^]*/m.exec(section)?.[0] };
    });
}

export function describeFiles(files: ChangedFile[]): string {
  return files
    .map((file) => [file.filename, ...netChange(file.patch ?? '')].join('\n'))
    .sort()
    .join('\n\n');
}

/** A file may be among the expected more than once, if several patches change it. */
export function compareFiles(expected: ChangedFile[], found: ChangedFile[]): Finding {
  const changeTo = (name: string, files: ChangedFile[]): string =>
    netChange(...files.filter(({ filename }) => filename === name).map(({ patch = '' }) => patch))
      .sort()
      .join('\n');
  const names = new Set(expected.map(({ filename }) => filename));
  const agree =
    names.size === found.length &&
    found.every(
      ({ filename, patch }) =>
        names.has(filename) &&
        (patch === undefined || changeTo(filename, expected) === changeTo(filename, found)),
    );
  return { outcome: agree ? 'proved' : 'wrong', found: describeFiles(found) || 'no change' };
}

/** A line that is both removed and added cancels out: two diffs of one change can differ in those. */
function netChange(...patches: string[]): string[] {
  const changes: string[] = [];
  for (const line of patches.flatMap(linesOf).filter((one) => /^[+-]/.test(one))) {
    const opposite = changes.indexOf(`${line.startsWith('+') ? '-' : '+'}${line.slice(1)}`);
    if (opposite < 0) changes.push(line);
    else changes.splice(opposite, 1);
  }
  return changes;
}

function linesOf(hunks: string): string[] {
  try {
    return parsePatch(hunks).flatMap((file) => file.hunks.flatMap(({ lines }) => lines));
  } catch {
    // Hand-written hunks miscount their lines. Whether git takes them is for the run to show.
    return hunks.split('\n');
  }
}

/** Git writes the bytes of a name beyond ASCII in octal. */
function unquote(name: string): string {
  return name.replace(/(?:\\[0-7]{3})+/g, (octals) =>
    Buffer.from(
      octals
        .split('\\')
        .slice(1)
        .map((octal) => parseInt(octal, 8)),
    ).toString(),
  );
}
