import type { InputDefinition } from './workflow-schema.js';

export type Inputs = Record<string, string | number | boolean>;

export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Checks the inputs of a dispatch or a call, and returns them as texts, defaults included. */
export function resolveInputs(
  declared: Record<string, InputDefinition>,
  given: Record<string, string>,
  event: 'workflow_dispatch' | 'workflow_call',
): Record<string, string> {
  const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) {
    const names = unexpected.map((name) => JSON.stringify(name)).join(', ');
    throw new InputError(`Unexpected inputs provided: [${names}]`);
  }
  const resolved: Record<string, string> = {};
  for (const [name, input] of Object.entries(declared)) {
    // A dispatch takes an empty text for an input that was left out; a call passes it on.
    const provided = event === 'workflow_dispatch' && given[name] === '' ? undefined : given[name];
    if (provided && !isAllowed(input, provided)) {
      throw new InputError(
        `Provided value '${provided}' for input '${name}' not in the list of allowed values`,
      );
    }
    const value = provided ?? input.default;
    if (input.required && provided === undefined && !value) {
      throw new InputError(`Required input '${name}' not provided`);
    }
    if (value !== undefined) resolved[name] = value;
  }
  return resolved;
}

/** The `inputs` context. A dispatch leaves its numbers as texts. */
export function typedInputs(
  declared: Record<string, InputDefinition>,
  values: Record<string, string>,
  event: 'workflow_dispatch' | 'workflow_call',
): Inputs {
  return Object.fromEntries(
    Object.entries(declared).map(([name, { type }]): [string, Inputs[string]] => {
      const value = values[name] ?? '';
      if (type === 'boolean') return [name, value === 'true'];
      return [name, type === 'number' && event === 'workflow_call' ? Number(value) : value];
    }),
  );
}

function isAllowed({ type, options }: InputDefinition, value: string): boolean {
  if (type === 'choice') return options.includes(value);
  if (type === 'boolean') return value === 'true' || value === 'false';
  return type !== 'number' || !Number.isNaN(Number(value));
}
