import { parsePatch } from 'diff';
import { at } from '../github/repository-name.js';
import { textOf } from '../support/values.js';
import { onTarget, proofOn } from './expect-state.js';
import type { Expectation, Finding } from './types.js';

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

function describeFiles(files: ChangedFile[]): string {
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

export function expectFiles(patch: string): Expectation {
  const expected = filesOfPatch(patch);
  return {
    description: `It changes ${expected.map(({ filename }) => filename).join(', ')} as the patch says`,
    expected: describeFiles(expected),
    verify: onTarget(async ({ now }, { github }) => {
      const where = { ...at(now.repository), pull_number: now.number, per_page: 100 };
      return compareFiles(expected, await github.paginate(github.rest.pulls.listFiles, where));
    }),
  };
}

/** A live engine's patch is not in its output, so then any new commit will do. */
export function expectPush(patch: string | undefined): Expectation {
  const expected = patch === undefined ? undefined : filesOfPatch(patch);
  return {
    description: "The pull request's branch gains the patch",
    expected: expected && describeFiles(expected),
    verify: onTarget(async (target, scene) => {
      const { now, before } = target;
      const [from, to] = [before?.pull?.headSha, now.pull?.headSha];
      if (!from || !to) {
        return { outcome: 'held-before', found: 'a pull request with no known earlier head' };
      }
      scene.claim(now, 'head commit');
      if (from === to) return { outcome: 'missing', found: 'no new commit' };
      if (!expected) return { outcome: proofOn(target, false), found: to };
      const { data } = await scene.github.rest.repos.compareCommitsWithBasehead({
        ...at(now.repository),
        basehead: `${from}...${to}`,
      });
      if (data.status !== 'ahead') return { outcome: 'wrong', found: 'a rewritten branch' };
      // What several samples push to one branch can only be compared as a whole.
      const { type, workflow, args } = scene.request;
      const patches = scene.evidence.setting.requests
        .filter(
          (one) =>
            one.type === type &&
            one.workflow === workflow &&
            one.args.pull_request_number === args.pull_request_number,
        )
        .flatMap((one) => filesOfPatch(textOf(one.args.patch) ?? ''));
      return compareFiles(patches, data.files ?? []);
    }),
  };
}
