import { mapValues } from '../../util/values.js';
import { unprocessable } from '../world/errors.js';
import type { InputDefinition } from './workflow-schema.js';

export type Inputs = Record<string, string | number | boolean>;

/** Checks the inputs of a dispatch or a call. `values` are their texts, defaults included. */
export function resolveInputs(
  declared: Record<string, InputDefinition>,
  given: Record<string, string>,
  event: 'workflow_dispatch' | 'workflow_call',
): { values: Record<string, string>; inputs: Inputs } {
  const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) {
    const names = unexpected.map((name) => JSON.stringify(name)).join(', ');
    unprocessable(`Unexpected inputs provided: [${names}]`);
  }
  const values: Record<string, string> = {};
  for (const [name, input] of Object.entries(declared)) {
    // A dispatch takes an empty text for an input that was left out; a call passes it on.
    const provided = event === 'workflow_dispatch' && given[name] === '' ? undefined : given[name];
    if (provided && !isAllowed(input, provided)) {
      unprocessable(
        `Provided value '${provided}' for input '${name}' not in the list of allowed values`,
      );
    }
    const value = provided ?? input.default;
    if (input.required && provided === undefined && !value) {
      unprocessable(`Required input '${name}' not provided`);
    }
    if (value !== undefined) values[name] = value;
  }
  const inputs = mapValues(declared, ({ type }, name) => {
    const value = values[name] ?? '';
    if (type === 'boolean') return value === 'true';
    // A dispatch leaves its numbers as texts.
    return type === 'number' && event === 'workflow_call' ? Number(value) : value;
  });
  return { values, inputs };
}

function isAllowed({ type, options }: InputDefinition, value: string): boolean {
  if (type === 'choice') return options.includes(value);
  if (type === 'boolean') return value === 'true' || value === 'false';
  return type !== 'number' || !Number.isNaN(Number(value));
}
