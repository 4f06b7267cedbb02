import { z } from 'zod';

/** Makes the schema of a text that is sanitised and cut to `limit` characters. */
export type Sanitised = (limit: number) => z.ZodType<string>;

/** gh-aw checks an argument twice: in a sample when it compiles, and in an item when it ingests. */
export interface Argument {
  sample: z.ZodType;
  item: (sanitised: Sanitised) => z.ZodType;
}

/** A bare schema is checked in samples only. */
export type Arguments = Record<string, Argument | z.ZodType>;

export interface ToolArguments {
  required?: Arguments;
  optional?: Arguments;
  /** Ingestion requires at least one of these. */
  oneOf?: string[];
  /** gh-aw's name for any other rule between arguments, which only its own ingestion applies. */
  customValidation?: string;
}

export const string = z.string();
export const strings = z.array(string);
export const longString = string.max(65_536);
export const numberOrString = z.union([z.number(), string], {
  error: 'Expected a number or a string',
});
export const label = string.max(50);
export const temporaryId = string.regex(/^#?aw_\w{3,12}$/);

export const issue = { issue_number: numberOrString };
export const pull = { pull_request_number: numberOrString };
export const pullAliases = { pr_number: numberOrString, pr: numberOrString };
/** The agent's reasons for a change. */
export const intent = {
  rationale: string.max(280),
  confidence: z.enum(['LOW', 'MEDIUM', 'HIGH']),
  suggest: z.boolean(),
};
export const labels = z.array(
  z.union([label, z.strictObject(intent).partial().extend({ name: label })]),
);

export function text(limit: number, sample: z.ZodType = string): Argument {
  return { sample, item: (sanitised) => sanitised(limit) };
}

/** Ingestion checks it without sanitising it. */
export function verbatim(item: z.ZodType = string, sample = item): Argument {
  return { sample, item: () => item };
}

export const body = text(65_000, longString);
export const id = verbatim(z.coerce.number().int().positive(), numberOrString);
/** A number or a temporary id. */
export const reference = verbatim(numberOrString);

/** Like `reference`, but ingestion checks the value too. */
export const checkedReference = verbatim(
  z
    .union([temporaryId, z.string().regex(/^[1-9]\d*$/), z.int().positive()])
    .meta({ issueNumberOrTemporaryId: true }),
  numberOrString,
);
export const boolean = verbatim(z.boolean());

export function bodyOfAtLeast(length: number): Argument {
  return {
    sample: longString.min(length),
    item: (sanitised) => sanitised(65_000).pipe(string.min(length)),
  };
}

/** Ingestion accepts any case, and corrects it to the listed one. */
export function choice(...options: string[]): Argument {
  const listed = (value: unknown): unknown =>
    options.find((option) => option.toLowerCase() === String(value).toLowerCase()) ?? value;
  return verbatim(z.preprocess(listed, z.enum(options)), z.enum(options));
}

export const operation = choice('replace', 'append', 'prepend', 'replace-island');

/** For a required argument that ingestion does not insist on. */
export function optionalInItems({ sample, item }: Argument): Argument {
  return { sample, item: (sanitised) => item(sanitised).optional() };
}

export function sampleSchema(tool: ToolArguments): z.ZodType {
  const shape = shapeOf(tool, (argument) => ('sample' in argument ? argument.sample : argument));
  return z.strictObject({ secrecy: string.optional(), integrity: string.optional(), ...shape });
}

export function itemSchema(tool: ToolArguments, sanitised: Sanitised): z.ZodObject {
  return z.object(shapeOf(tool, (one) => ('item' in one ? one.item(sanitised) : undefined)));
}

function shapeOf(
  { required = {}, optional = {} }: ToolArguments,
  schemaOf: (argument: Arguments[string]) => z.ZodType | undefined,
): Record<string, z.ZodType> {
  const entries = Object.entries({ ...required, ...optional }).flatMap(([name, argument]) => {
    const schema = schemaOf(argument);
    return schema ? [[name, name in required ? schema : schema.optional()] as const] : [];
  });
  return Object.fromEntries(entries);
}
