import { matchesGlob } from '../suite/select.js';
import type { EventFilter } from '../suite/triggers.js';

/** Paths, one for each glob where there is one, that no glob of `excluded` matches. */
export function pathsMatching(globs: string[], excluded: string[], stem: string): string[] {
  return globs
    .map((glob) => instanceOf(glob, stem))
    .filter((path) => !excluded.some((glob) => matchesGlob(path, glob)));
}

/** A file that a pull request must change to pass `paths` and `paths-ignore`, if it has either. */
export function pathHeardBy({ paths, pathsIgnore }: EventFilter, stem: string): string | undefined {
  if (paths.length + pathsIgnore.length === 0) return undefined;
  const wanted = paths.filter((glob) => !glob.startsWith('!'));
  const negated = paths.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const globs = wanted.length > 0 ? wanted : ['*.txt', 'src/*.js'];
  // GitHub's `?` and `+` repeat the character before them, for which once will do.
  const plain = globs.map((glob) => glob.replace(/[?+]/g, ''));
  return (
    pathsMatching(plain, [...negated, ...pathsIgnore], stem)[0] ?? pathsMatching(plain, [], stem)[0]
  );
}

function instanceOf(glob: string, stem: string): string {
  return glob
    .replace(/(^|\/)\*\*\/(?=.)/g, '$1')
    .replace(/\*+/g, stem)
    .replace(/\[(.)[^\]]*\]/g, '$1')
    .replace(/\{([^,}]*)[^}]*\}/g, '$1')
    .replaceAll('?', 'x');
}
