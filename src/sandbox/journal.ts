import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { sameName } from '../github/repository-name.js';
import { undoSchema, type Undo } from '../model/undo.js';
import { decodeText } from '../util/encoding.js';
import { UsageError } from '../util/errors.js';
import { replaceFile } from '../util/replace-file.js';
import { mappingOf, parseJson } from '../util/values.js';

const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;

export const entrySchema = z.object({ id: z.string(), undo: undoSchema });
export type Entry = z.infer<typeof entrySchema>;

/** One folder can hold entries for several sandboxes. */
const scopeSchema = z.object({
  server: z.string(),
  sandbox: z.string(),
  session: z.string(),
  /** The id of the session's process. */
  pid: z.number().int().positive().optional(),
});
export type JournalScope = z.infer<typeof scopeSchema>;

const version = z.literal(JOURNAL_VERSION);
const pendingSchema = z.union([
  entrySchema.extend({ version, scope: scopeSchema }),
  // So that the post step releases the lease even if there is nothing to undo.
  z.object({ version, id: z.string(), scope: scopeSchema, lease: z.literal(true) }),
]);
const lineSchema = z.union([pendingSchema, z.object({ version, done: z.string() })]);
type PendingLine = z.infer<typeof pendingSchema>;

/** What must still be undone. Each line is on disk before the change that it undoes is made. */
export class Journal {
  readonly #path: string;
  readonly #scope: JournalScope;
  #lines = new Map<string, PendingLine>();

  constructor(folder: string, scope: JournalScope) {
    this.#path = join(folder, JOURNAL_FILE);
    this.#scope = scope;
    this.compact();
  }

  /** The runs that have pending entries, each with its sandbox. */
  static scopesIn(folder: string): JournalScope[] {
    const scopes = [...readPending(join(folder, JOURNAL_FILE)).values()].map(({ scope }) => scope);
    return [...new Map(scopes.map((scope) => [JSON.stringify(scope), scope])).values()];
  }

  /** Oldest first, whichever run on this sandbox wrote them. */
  pending(): Entry[] {
    return this.#undos().map(({ id, undo }) => ({ id, undo }));
  }

  /** The runs that wrote what is pending. */
  sessions(): string[] {
    return this.#undos().map(({ scope }) => scope.session);
  }

  /** Makes these the pending entries. */
  replace(entries: Entry[]): void {
    const dropped = this.pending().filter(({ id }) => !entries.some((entry) => entry.id === id));
    for (const { id, undo } of entries) this.add(undo, id);
    for (const entry of dropped) this.settle(entry);
  }

  /** With the id of an earlier entry, it takes that one's place. */
  add(undo: Undo, id: string = randomUUID()): Entry {
    this.#record({ version: JOURNAL_VERSION, id, scope: this.#scope, undo });
    return { id, undo };
  }

  /** Says whether this session may be holding the lease. If it is not, no earlier one is. */
  noteLease(held: boolean): void {
    const scope = this.#scope;
    if (held) this.#record({ version: JOURNAL_VERSION, id: scope.session, scope, lease: true });
    else for (const line of this.#inScope().filter((one) => 'lease' in one)) this.settle(line);
  }

  settle({ id }: Pick<Entry, 'id'>): void {
    if (this.#lines.delete(id)) this.#append({ version: JOURNAL_VERSION, done: id });
  }

  /** Rewrites the file with only the pending lines, or deletes it. Other runs may share the file. */
  compact(): void {
    const own = [...this.#lines].filter(([, { scope }]) => scope.session === this.#scope.session);
    this.#lines = new Map([...readPending(this.#path), ...own]);
    if (this.#lines.size === 0) {
      rmSync(this.#path, { force: true });
      return;
    }
    const lines = [...this.#lines.values()].map((line) => `${JSON.stringify(line)}\n`);
    mkdirSync(dirname(this.#path), { recursive: true });
    replaceFile(this.#path, lines.join(''));
  }

  #inScope(): PendingLine[] {
    const { server, sandbox } = this.#scope;
    return [...this.#lines.values()].filter(
      ({ scope }) => scope.server === server && sameName(scope.sandbox, sandbox),
    );
  }

  #undos(): (PendingLine & Entry)[] {
    return this.#inScope().filter((line) => 'undo' in line);
  }

  #record(line: PendingLine): void {
    this.#append(line);
    this.#lines.set(line.id, line);
  }

  #append(line: z.infer<typeof lineSchema>): void {
    mkdirSync(dirname(this.#path), { recursive: true });
    appendFileSync(this.#path, `${JSON.stringify(line)}\n`);
  }
}

function readPending(path: string): Map<string, PendingLine> {
  const pending = new Map<string, PendingLine>();
  const lines = existsSync(path) ? decodeText(readFileSync(path)).split('\n') : [];
  for (const [index, text] of lines.entries()) {
    const value = parseJson(text);
    // A kill can cut the last line short. Its change was then never made.
    if (text.trim() === '' || (value === undefined && index === lines.length - 1)) continue;
    const line = lineSchema.safeParse(value).data;
    if (!line) {
      throw new UsageError(
        Number(mappingOf(value).version) > JOURNAL_VERSION
          ? `${path}:${index + 1}: a newer gh-aw-e2e wrote this. Run its clean command, or upgrade.`
          : `${path}:${index + 1}: this is not a journal entry. Repair or delete the line; the others still say what to clean up.`,
      );
    }
    if ('done' in line) pending.delete(line.done);
    else pending.set(line.id, line);
  }
  return pending;
}
