import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { resultsSchema } from '../../model/results.js';
import { undoSchema } from '../../model/undo.js';
import { decodeText } from '../../util/encoding.js';
import { UsageError } from '../../util/errors.js';
import { json } from '../../util/printable.js';
import { redact } from '../../util/redact.js';
import { replaceFile } from '../../util/replace-file.js';
import { mappingOf, parseJson } from '../../util/values.js';
import { fromVersion1 } from './migrate.js';
import { storedAwaitSchema } from './stored-await.js';

const KEPT_FOLDER = 'kept';
export const KEPT_VERSION = 2;

const keptTestSchema = resultsSchema.shape.tests.element
  .pick({ name: true, status: true, cause: true, message: true, runs: true })
  .extend({
    /** For the report. */
    planned: resultsSchema.shape.tests.element
      .pick({ fixtures: true, trigger: true, warnings: true })
      .optional(),
    /** On GitHub's clock. */
    endedAt: z.number(),
    fingerprint: z.string(),
    /** Absent if the test's last event was not followed by reading outputs back. */
    lastAwait: storedAwaitSchema.optional(),
  });

const keptRunSchema = z.object({
  version: z.literal(KEPT_VERSION),
  /** The version of gh-aw-e2e, for whoever reads the file. Nothing depends on it. */
  writtenBy: z.string(),
  runId: z.uuid(),
  server: z.string(),
  sandbox: z.string(),
  useSamples: z.boolean(),
  lenientModel: z.boolean(),
  /** What the journal would have undone. */
  undos: z.array(undoSchema),
  tests: z.array(keptTestSchema),
});

/** What a run with `--keep` left in place: `clean` removes it, and `verify` reads it again. */
export type KeptRun = z.infer<typeof keptRunSchema>;
export type KeptTest = z.infer<typeof keptTestSchema>;

export function saveKept(out: string, run: KeptRun, tokens: string[]): void {
  mkdirSync(join(out, KEPT_FOLDER), { recursive: true });
  replaceFile(pathOf(out, run), redact(json(run), tokens));
}

/** Those on one server, oldest first. */
export function readKept(out: string, server: string): KeptRun[] {
  const folder = join(out, KEPT_FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.json'))
    .map((file) => readOne(join(folder, file)))
    .filter((run) => run.server === server)
    .sort((one, other) => endOf(one) - endOf(other));
}

export function forgetKept(out: string, run: KeptRun): void {
  rmSync(pathOf(out, run), { force: true });
}

export function endOf({ tests }: KeptRun): number {
  return Math.max(...tests.map(({ endedAt }) => endedAt));
}

function pathOf(out: string, { runId }: KeptRun): string {
  return join(out, KEPT_FOLDER, `${runId}.json`);
}

function readOne(path: string): KeptRun {
  const value = mappingOf(parseJson(decodeText(readFileSync(path))));
  const run = keptRunSchema.safeParse(value.version === 1 ? fromVersion1(value) : value).data;
  if (run) return run;
  throw new UsageError(
    Number(value.version) > KEPT_VERSION
      ? `${path}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
      : `${path} is no record of a kept run. Delete it. "gh-aw-e2e clean --all" does without.`,
  );
}
