import type { Trigger } from '../../model/plan.js';
import type { Input } from '../../model/workflow.js';
import { expressionsIn, parseCondition, pathsIn } from '../../suite/expressions.js';
import { requirementsOf } from '../../suite/requirements.js';
import type { Workflow } from '../../suite/workflow.js';
import { allTexts } from '../../util/map-texts.js';
import { isMapping, mappingOf, type Mapping } from '../../util/values.js';

/* The fields of a repository_dispatch's payload are derived as the inputs of a dispatch are. */

export const CLIENT_PAYLOAD = 'github.event.client_payload.';
const FIELD: Input = { type: 'string', required: true, options: [] };

/** The fields that the `if:` and the safe outputs read, by their dotted paths. */
export function payloadFieldsOf({ conditions, outputs }: Workflow): Record<string, Input> {
  const parsed = conditions.flatMap((condition) => parseCondition(condition) ?? []);
  // Such as the one in `!github.event.client_payload.dry_run`.
  const unwanted = parsed
    .flatMap((condition) => requirementsOf(condition, false))
    .flatMap(({ path, literal }) => (literal === 'true' ? [path] : []));
  const paths = [...parsed, ...allTexts(outputs).flatMap(expressionsIn)]
    .flatMap(pathsIn)
    .filter((path) => path.startsWith(CLIENT_PAYLOAD) && !path.includes('*'));
  const isLeaf = (path: string): boolean => !paths.some((one) => one.startsWith(`${path}.`));
  return Object.fromEntries(
    paths
      .filter((path) => isLeaf(path) && !unwanted.includes(path))
      .map((path) => [path.slice(CLIENT_PAYLOAD.length), FIELD]),
  );
}

/** The given payload, with the derived fields that it lacks. */
export function clientPayloadOf(
  { payload }: Pick<Trigger, 'payload'>,
  fields: Record<string, string>,
): Mapping | undefined {
  const add = (to: unknown, [key, ...rest]: string[], value: unknown): unknown => {
    if (key === undefined) return to === undefined ? value : to;
    if (to !== undefined && !isMapping(to)) return to;
    const known = to && Object.hasOwn(to, key) ? to[key] : undefined;
    return { ...to, [key]: add(known, rest, value) };
  };
  const whole = Object.entries(fields).reduce(
    (to, [path, value]) => add(to, path.split('.'), typed(path, value)),
    payload?.client_payload,
  );
  return whole === undefined ? undefined : mappingOf(whole);
}

/** A payload that passes on an event has its item's number as GitHub gives it. */
function typed(path: string, value: string): unknown {
  return path.endsWith('.number') && /^\d+$/.test(value) ? Number(value) : value;
}
