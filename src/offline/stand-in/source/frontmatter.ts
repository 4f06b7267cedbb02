import { z } from 'zod';
import { isMapping } from '../../../util/values.js';
import { isTooLarge, readYaml, TOO_LARGE, YamlError } from '../../yaml.js';
import { CompileError, describeIssues } from '../values.js';

const mapping = z.record(z.string(), z.unknown());
const section = mapping.nullish().transform((value) => value ?? {});
const steps = z.array(mapping).default([]);

const importEntry = z.union([
  z.string().transform((path) => ({ path, inputs: {} })),
  z
    .object({ path: z.string(), inputs: section, with: mapping.optional() })
    .transform((entry) => ({ path: entry.path, inputs: entry.with ?? entry.inputs })),
  z
    .object({ uses: z.string(), with: section })
    .transform((entry) => ({ path: entry.uses, inputs: entry.with })),
]);

/** The keys that shape a minimal lock. The others are let through unchecked. */
const frontmatterSchema = z.looseObject({
  name: z.string().optional(),
  on: z.union([z.string(), mapping]).optional(),
  if: z.string().optional(),
  imports: z.preprocess(
    (value) => (isMapping(value) ? value.aw : value),
    z.array(importEntry).default([]),
  ),
  engine: z
    .union([z.string(), z.object({ id: z.string().optional() }).transform(({ id }) => id)])
    .optional(),
  strict: z.boolean().default(true),
  permissions: z
    .union([
      z.enum(['read-all', 'write-all']),
      z.record(z.string(), z.enum(['read', 'write', 'none'])),
    ])
    .default({ contents: 'read' }),
  'run-name': z.string().optional(),
  'tracker-id': z.string().optional(),
  concurrency: z.union([z.string(), mapping]).optional(),
  env: section,
  features: section,
  tools: section,
  'safe-outputs': section,
  jobs: z.record(z.string(), mapping).default({}),
  'pre-steps': steps,
  steps,
  'pre-agent-steps': steps,
  'post-steps': steps,
});

export type Frontmatter = z.infer<typeof frontmatterSchema>;

export interface Markdown {
  /** The text between the two `---` lines. */
  header: string;
  body: string;
}

export function splitMarkdown(path: string, text: string): Markdown {
  if (isTooLarge(text)) throw new CompileError(`${path}: ${TOO_LARGE}`, 'parse_error');
  const lines = text.split(/\r\n?|\n/);
  // To gh-aw, unlike to JavaScript, a byte order mark is no white space.
  if (text.startsWith('\ufeff') || lines[0]?.trim() !== '---') return { header: '', body: text };
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === '---');
  if (end < 0) throw new CompileError(`${path}: the frontmatter has no closing ---`, 'parse_error');
  const header = lines.slice(1, end).join('\n').replaceAll('\u00a0', ' ');
  return { header, body: lines.slice(end + 1).join('\n') };
}

export function parseYaml(path: string, text: string, firstLine = 1): unknown {
  try {
    // Through JSON, so that no two places share the value of an anchor.
    return JSON.parse(JSON.stringify(readYaml(text)));
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new CompileError(`${path}: ${error.message}`, 'parse_error', firstLine + error.line - 1);
  }
}

export function parseFrontmatter(path: string, header: string): Frontmatter {
  const result = frontmatterSchema.safeParse(parseYaml(path, header, 2) ?? {});
  if (result.success) return result.data;
  const problems = describeIssues(result.error.issues, 'frontmatter');
  throw new CompileError(`${path}: ${problems}`, 'parse_error');
}
