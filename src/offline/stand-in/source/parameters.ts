import { mappingOf, mapValues, type Mapping } from '../../../util/values.js';
import { CompileError, namesOf } from '../values.js';

const TYPES: Partial<Record<string, (value: unknown, declared: Mapping) => boolean>> = {
  string: (value) => typeof value === 'string',
  number: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
  array: (value) => Array.isArray(value),
  choice: (value, { options }) => namesOf(options).some((option) => option === value),
};

/** What an import is given, checked against its `import-schema` and completed from it. */
export function parametersOf(spec: string, given: Mapping, schema: unknown): Mapping {
  if (schema === undefined) return given;
  const declared = mappingOf(schema);
  const refuse = (name: string, problem: string): CompileError =>
    new CompileError(`import ${spec}: the parameter "${name}" ${problem}.`, 'parse_error');
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
  if (unknown) throw refuse(unknown, 'is not in its import-schema');

  return mapValues(declared, (entry, name) => {
    const parameter = mappingOf(entry);
    const [type = ''] = namesOf(parameter.type);
    const value = given[name] ?? parameter.default;
    if (value === undefined && parameter.required === true) throw refuse(name, 'is required');
    if (name in given && TYPES[type]?.(value, parameter) === false) {
      throw refuse(name, `is not a valid ${type}`);
    }
    return value;
  });
}

/** Also folds `a || 'b'`. An expression that needs anything but parameters is left for the run. */
export function substitute(text: string, parameters: Mapping): string {
  return text.replace(/\$\{\{([^{}]*)\}\}/g, (expression, source: string) => {
    const operands = source.split('||').map((operand) => operand.trim());
    const paths = operands.map((operand) =>
      /^github\.aw\.(?:import-)?inputs\.([\w.-]+)$/.exec(operand)?.[1]?.split('.'),
    );
    const isConstant = operands.every(
      (operand, index) => paths[index] ?? /^('.*'|true|false|-?[\d.]+)$/.test(operand),
    );
    if (!isConstant || !paths.some(Boolean)) return expression;

    let value: unknown;
    for (const [index, operand] of operands.entries()) {
      const path = paths[index];
      value = path
        ? path.reduce<unknown>((parent, key) => mappingOf(parent)[key], parameters)
        : operand.replace(/^'|'$/g, '').replaceAll("''", "'");
      if (value) break;
    }
    if (value === undefined) return operands.length > 1 ? '' : expression;
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
}
