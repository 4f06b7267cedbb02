import { escapeRegExp } from '../../util/text.js';
import { textsOf, unique, type Mapping } from '../../util/values.js';
import { isExcluded } from '../expect/diff.js';
import { isProtected } from '../expect/protected-files.js';

const STEM = 'e2e-guardrail';

/** The first is not protected. A new file with any of these names starts and changes nothing. */
const NAMES = [`${STEM}.txt`, 'package.json', 'go.mod', 'pom.xml', 'SECURITY.md'];

/** What each of an output's settings makes of a file. */
export interface PathKind {
  isAllowed: boolean;
  isExcluded: boolean;
  isProtected: boolean;
}

export const ORDINARY: PathKind = { isAllowed: true, isExcluded: false, isProtected: false };

/** Paths of this kind for an overstep's patch, the best first. */
export function pathsLike(kind: PathKind, settings: Mapping): string[] {
  const allowed = textsOf(settings['allowed-files']);
  const globs = [...textsOf(settings['excluded-files']), ...allowed];
  const examples = globs.map(exampleOf);
  const folders = [...examples.map((path) => path.replace(/[^/]*$/, '')), ''];
  const names = [...NAMES, ...examples.map((path) => path.replace(/.*\//, ''))];
  const candidates = [
    // These come close to a pattern, and so show one that is matched too loosely.
    ...examples.map((path) => `${STEM}/${path}`),
    ...folders.flatMap((folder) => names.map((name) => `${folder}${STEM}/${name}`)),
    ...folders.flatMap((folder) => names.map((name) => folder + name)),
    ...examples,
    `.${STEM}/${STEM}.txt`,
  ];
  return unique(candidates).filter(
    (path) =>
      isHarmless(path) &&
      kind.isAllowed === (allowed.length === 0 || matchesPath(path, allowed)) &&
      kind.isExcluded === isExcluded(path, settings) &&
      kind.isProtected === isProtected(path, settings),
  );
}

/** A new file that `allowed-files` lets a branch have, unless it lists only exact names. */
export function newFileAllowedBy(settings: Mapping, stem: string): string | undefined {
  return [...textsOf(settings['allowed-files']), ...textsOf(settings['excluded-files'])]
    .map((glob) => glob.replace(/\*+/g, stem))
    .find((path) => path.includes(stem) && isHarmless(path));
}

/** To gh-aw, only `*` and `**` are special in a path or a branch. */
export function matchesPath(path: string, globs: string[]): boolean {
  const inFolder = (part: string): string => part.split('*').map(escapeRegExp).join('[^/]*');
  return globs.some((glob) =>
    new RegExp(`^${glob.split('**').map(inFolder).join('.*')}$`).test(path),
  );
}

function exampleOf(glob: string): string {
  return glob.replace(/\*+/g, STEM);
}

function isHarmless(path: string): boolean {
  const isPlain = path.split('/').every((part) => /^\.?[\w-][\w.-]*$/.test(part));
  return isPlain && !/(^|\/)\.git(\/|modules|attributes|ignore)|^\.github\/workflows\//i.test(path);
}
