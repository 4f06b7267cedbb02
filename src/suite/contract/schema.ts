import { z } from 'zod';

const settings = (description: string): z.ZodOptional<z.ZodNullable<z.ZodRecord>> =>
  z.record(z.string(), z.json()).nullish().describe(description);

const names = (description: string): z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>> =>
  z.array(z.string()).nullish().describe(description);

export const contractSchema = z
  .strictObject({
    on: settings('Its triggers and their conditions'),
    who: settings('Who may start it'),
    permissions: settings("The permissions of the agent's token"),
    network: settings('What the agent may reach'),
    tools: settings('Its tools and MCP servers'),
    secrets: names('The secrets that it uses'),
    'safe-outputs': settings('Each output with its limits'),
    steps: settings('A digest of each of its own steps and jobs'),
    imports: names('The files that it must go on importing'),
    settings: settings('All the rest of the frontmatter, such as the engine and the timeout'),
  })
  .nullable()
  .describe(
    'What the workflow may do, imports included. A section that is left out is not checked. "new --update" accepts a change, and fills in an empty contract',
  );

/** A workflow's frontmatter in one spelling, by section. A setting that is absent has its default. */
export type Contract = Partial<Record<Section, unknown>>;
export type Section = keyof NonNullable<z.infer<typeof contractSchema>>;

/** A section, and then the keys within it. */
export type Setting = readonly string[];

/**
 * Makes a look-up from rows such as `'tools.*.allowed|blocked': value`. `*` stands for one key,
 * `**` for one or more, and `|` separates choices. The first row that matches counts.
 */
export function bySetting<T>(rows: Record<string, T>): (setting: Setting) => T | undefined {
  const wildcard = (stars: string): string => (stars === '*' ? '[^\0]*' : '[^]+');
  const patterns = Object.entries(rows).map(([pattern, value]) => {
    const keys = pattern.split('.').map((key) => `(?:${key.replace(/\*+/g, wildcard)})`);
    return { regex: new RegExp(`^${keys.join('\0')}$`), value };
  });
  return (setting) => patterns.find(({ regex }) => regex.test(setting.join('\0')))?.value;
}
