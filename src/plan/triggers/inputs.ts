import type { PlannedWorkflow, Trigger } from '../../model/plan.js';
import type { Input } from '../../model/workflow.js';
import type { Request } from '../../outputs/gh-aw/request.js';
import { outputType } from '../../outputs/index.js';
import { isNumberInput } from '../../suite/scenario/numbers.js';
import type { Workflow } from '../../suite/workflow.js';
import { mappingOf, textOf, mapValues } from '../../util/values.js';
import type { PlanBuilder } from '../builder.js';
import { kindSuggestedBy, inputBehind, inputPlaceholder } from '../placeholders.js';
import { CLIENT_PAYLOAD } from './client-payload.js';
import type { Planning } from './planning.js';

const REFERRING_ARGUMENT = /(_number|_id)$|^(tag|parent|duplicate_of|blocked_by|milestone|pr)$/;
const FAR_AHEAD = '2099-12-31 23:59:59';

/**
 * Gives each input its value, except that one which refers to a fixture keeps its placeholder.
 * `uses` are the requests as they come out with every input a placeholder.
 */
export function provisionalInputs(
  { builder, requirements, test, workflow: source }: Planning,
  workflow: PlannedWorkflow,
  uses: Request[],
): Record<string, string> {
  const given = { ...stopTimeInputs(source), ...test.inputs };
  const referring = new Set(uses.flatMap(referringValues).map(inputBehind));
  const repositories = new Set(
    uses.flatMap(({ args, settings }) => [args.repo, settings['target-repo']]).map(inputBehind),
  );
  const everything = JSON.stringify(uses);
  const valueOf = (name: string, input: Input): string | undefined => {
    if (Object.hasOwn(given, name)) return spelledFor(input, given[name] ?? '');
    if (referring.has(name) || namesAnItem(name, input)) return inputPlaceholder(name);
    const required = requirements.find(({ path }) =>
      [`inputs.${name}`, `github.event.inputs.${name}`, CLIENT_PAYLOAD + name].includes(path),
    );
    if (required) return required.literal;
    if (input.default) return input.default;
    if (repositories.has(name)) return builder.sandbox;
    return input.required || everything.includes(inputPlaceholder(name))
      ? madeUp(input, builder.tag)
      : undefined;
  };
  return Object.fromEntries(
    Object.entries(workflow.inputs).flatMap(([name, input]) => {
      const value = valueOf(name, input);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** Replaces the remaining placeholders, now that the outputs have asked for their fixtures. */
export function finalInputs(
  workflow: PlannedWorkflow,
  provisional: Record<string, string>,
  builder: PlanBuilder,
): Trigger['inputs'] {
  const settle = (name: string): Trigger['inputs'][string] => {
    const bound = builder.inputs.get(name);
    if (bound) return bound;
    // No sample uses it, but the prompt or a step does. Any other number would be somebody else's item.
    const kind = /number/i.test(name) ? (kindSuggestedBy(name) ?? 'issue') : undefined;
    if (!kind) return madeUp(workflow.inputs[name], builder.tag);
    const { items } = builder.resources;
    const taken = [...builder.inputs]
      .filter(([other]) => !isNumberInput(other))
      .map(
        ([, one]) =>
          typeof one === 'object' && 'part' in one && one.part === 'number' && items[one.item],
      );
    const item =
      items.find((one) => one.kind === kind && (isNumberInput(name) || !taken.includes(one))) ??
      builder.addItem(kind, builder.sandbox);
    const reference = { item: items.indexOf(item), part: 'number' } as const;
    builder.inputs.set(name, reference);
    return reference;
  };
  return mapValues(provisional, (value, name) => (inputBehind(value) ? settle(name) : value));
}

function referringValues(request: Request): unknown[] {
  const { type, settings, args } = request;
  const inArguments = Object.entries(args).filter(
    ([key]) => REFERRING_ARGUMENT.test(key) && key !== 'temporary_id',
  );
  const others = outputType(type).references?.(request) ?? [];
  return [...inArguments.flatMap(([, value]) => value), settings.target, ...others];
}

function namesAnItem(name: string, { required }: Input): boolean {
  if (isNumberInput(name)) return true;
  return (
    required && /number/i.test(name) && (kindSuggestedBy(name) !== undefined || /item/i.test(name))
  );
}

/** A scenario keeps `True` or `0x10` as written, which suits only an input that takes text. */
function spelledFor({ type }: Input, value: string): string {
  if (type === 'boolean' && /^(true|false)$/i.test(value)) return value.toLowerCase();
  const isNumber = type === 'number' && value.trim() !== '' && Number.isFinite(Number(value));
  return isNumber ? String(Number(value)) : value;
}

function madeUp(input: Input | undefined, tag: string): string {
  if (input?.type === 'boolean') return 'false';
  return input?.options[0] ?? (input?.type === 'number' ? '1' : tag);
}

/** gh-aw refuses a `stop-after` that is not a time, and does not activate after one that has passed. */
function stopTimeInputs({ frontmatter, triggers }: Workflow): Record<string, string> {
  const expression = textOf(mappingOf(frontmatter.on)['stop-after']) ?? '';
  const [, name = ''] = /^\$\{\{\s*(?:github\.event\.)?inputs\.([\w-]+)/.exec(expression) ?? [];
  return triggers.inputs[name]?.options.length === 0 ? { [name]: FAR_AHEAD } : {};
}
