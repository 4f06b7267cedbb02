import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Progress } from '../../model/host.js';
import { json } from '../../util/printable.js';
import { replaceFile } from '../../util/replace-file.js';
import { plural } from '../../util/text.js';
import { parseJson } from '../../util/values.js';
import { outcomeSchema } from './outcome.js';

export const STATE_FILE = 'bisect-state.json';

const run = z.object({
  at: z.number().int().nonnegative(),
  tests: z.array(z.string()),
  isRepeat: z.boolean(),
  offline: z.boolean(),
  outcomes: z.array(outcomeSchema),
  /** Why this version of gh-aw could not be run at all. */
  unusable: z.string().optional(),
});

const stored = z.object({ version: z.literal(1), key: z.string(), runs: z.array(run) });

export type Run = z.infer<typeof run>;

/** The runs of an unfinished bisection, saved after each so that the same command resumes it. */
export class State {
  readonly runs: Run[] = [];
  readonly #file: string;
  readonly #key: string;

  /** `key` stands for all that the runs depend on. */
  constructor(out: string, key: string, progress: Progress) {
    this.#file = join(out, STATE_FILE);
    this.#key = key;
    if (!existsSync(this.#file)) return;
    const { data } = stored.safeParse(parseJson(readFileSync(this.#file, 'utf8')));
    if (data?.key === key) {
      this.runs = data.runs;
      progress.phase(`Resuming after ${plural(data.runs.length, 'run')}`);
    } else {
      const why = data ? 'is of other commits, tests or settings' : 'is damaged or too new';
      progress.warn(`Starting afresh, because ${this.#file} ${why}.`);
    }
  }

  add(finished: Run): void {
    this.runs.push(finished);
    replaceFile(this.#file, json({ version: 1, key: this.#key, runs: this.runs }));
  }

  remove(): void {
    rmSync(this.#file, { force: true });
  }
}
