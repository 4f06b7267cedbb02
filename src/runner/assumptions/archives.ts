import { toolName } from '../../outputs/index.js';
import { listOf, mappingOf, parseJson, textOf, type Mapping } from '../../util/values.js';
import type { Observation } from './observations.js';

export function agentOutputIn(archive: Observation): Mapping {
  return mappingOf(parseJson(archive.files().get('agent_output.json')));
}

/** The agent's items of the given types. */
export function askedIn(archive: Observation, ...types: string[]): Mapping[] {
  return listOf(agentOutputIn(archive).items)
    .map(mappingOf)
    .filter((item) => types.includes(typeOf(item)));
}

export function manifestIn(archive: Observation): Mapping[] | undefined {
  return linesIn(archive, 'safe-output-items.jsonl');
}

/** Undefined if there is no manifest. A line that is not a JSON object reads as an empty one. */
export function linesIn(archive: Observation, file: string): Mapping[] | undefined {
  return archive
    .files()
    .get(file)
    ?.split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => mappingOf(parseJson(line)));
}

export function reportsFailure(archive: Observation): boolean {
  return archive.files().has('safe-output-errors.json');
}

export function typeOf({ type }: Mapping): string {
  return toolName(textOf(type) ?? '');
}
