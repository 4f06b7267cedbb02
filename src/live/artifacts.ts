import type { Artifact } from '../github/artifacts.js';
import { isMapping, parseJson, type Mapping } from '../suite/values.js';

const CALLED_PREFIX = /^[\da-f]{8}-/;

/** A run's own artifact of that name, or those of the workflows that it called. */
export function artifactsNamed(artifacts: Artifact[], name: string, called: boolean): Artifact[] {
  return artifacts.filter(
    (one) => one.name.replace(CALLED_PREFIX, '') === name && (one.name !== name) === called,
  );
}

/** The objects of a file of JSON lines. Engines mix those with plain text, which is passed over. */
export function jsonLines(text = ''): Mapping[] {
  return text
    .split('\n')
    .filter((line) => /^\s*[[{]/.test(line))
    .flatMap((line) => [parseJson(line)].flat())
    .filter(isMapping);
}
