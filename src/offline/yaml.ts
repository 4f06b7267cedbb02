import { YAMLError } from 'yaml';
import { messageOf } from '../util/errors.js';
import { LIMITS, megabytes } from '../util/limits.js';
import { YamlProblem } from '../util/yaml-limits.js';
import { parseYaml } from '../util/yaml.js';

export const TOO_LARGE = `it is too large, and the limit for a file is ${megabytes(LIMITS.fileBytes)}. Split or shorten it.`;

export function isTooLarge(text: string): boolean {
  return Buffer.byteLength(text) > LIMITS.fileBytes;
}

export class YamlError extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

/** Reads a user's YAML within the limits, and throws only `YamlError`. */
export function readYaml(text: string, parse: (text: string) => unknown = parseYaml): unknown {
  if (isTooLarge(text)) throw new YamlError(TOO_LARGE);
  try {
    return parse(text);
  } catch (problem) {
    throw new YamlError(messageOf(problem), text.slice(0, offsetOf(problem)).split('\n').length);
  }
}

function offsetOf(problem: unknown): number {
  if (problem instanceof YAMLError) return problem.pos[0];
  return problem instanceof YamlProblem ? problem.offset : 0;
}
