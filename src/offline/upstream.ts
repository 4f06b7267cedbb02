import { Hono } from 'hono';
import { z } from 'zod';
import type { ApiEnv, Routes } from './server/http.js';
import { invocationSchema, runCommand } from './stand-in/command.js';
import { releaseRoutes, STAND_IN_TAGS } from './stand-in/releases.js';
import {
  RUN_PATH,
  standInSource,
  type SourceState,
  type StandInOptions,
} from './stand-in/script.js';
import { seedFiles } from './world/commits.js';
import type { Repository } from './world/model.js';
import type { World } from './world/world.js';

const NAME = 'github/gh-aw';
const PINNED_COMMIT = /\bgithub\/gh-aw\/actions\/setup@([0-9a-f]{40})\b/;

const changeSchema = z.strictObject({
  message: z.string().min(1),
  rewrites: z.record(z.string().min(1), z.string()).optional(),
  builds: z.boolean().optional(),
});

/** What it does not give stays as in the commit before. */
export type GhAwChange = z.infer<typeof changeSchema>;

/** The stand-in's github/gh-aw: a commit for each release, and `main` ahead of them all. */
export class Upstream {
  readonly #repo: Repository;
  #source: SourceState = {};
  /** The commits that the fault `broken-on-main` affects. */
  readonly #broken = new Set<string>();

  /** `committed` are the releases that the suite's locks name. */
  constructor(
    private readonly world: World,
    private readonly standIn: StandInOptions,
    private readonly committed: string[],
  ) {
    // A suite may write to github/gh-aw, which is then a sandbox as well.
    const sandbox = world.findRepository(NAME);
    this.#repo = sandbox ?? world.createRepository(NAME);
    if (!sandbox) {
      this.#repo.isPrivate = false;
      this.#repo.collaborators.clear();
    }
    for (const tag of [...committed, ...STAND_IN_TAGS.toReversed()]) {
      const sha = this.#commit(`Release ${tag}`, standInSource(standIn));
      this.#repo.git.refs.set(`refs/tags/${tag}`, sha);
    }
    this.moveMain('broken');
  }

  /** Adds a commit to `main`. A broken one differs only under the fault `broken-on-main`. */
  moveMain(state: 'broken' | 'fixed'): string {
    const sha = this.#commit(state === 'broken' ? 'Rework the handlers' : 'Fix the handlers');
    if (state === 'broken') this.#broken.add(sha);
    return sha;
  }

  /** Adds a commit to `main` whose build really differs, so that a rehearsal shows it too. */
  change({ message, ...source }: GhAwChange): string {
    this.#source = { ...this.#source, ...source };
    return this.#commit(message, standInSource(this.standIn, this.#source));
  }

  /** Serves the stand-in as releases, compiles for it, and lets a client of `serve` make commits. */
  routes(): Routes {
    return new Hono<ApiEnv>()
      .route('/', releaseRoutes(this.standIn, this.committed))
      .post(RUN_PATH, async (c) => {
        const { data } = invocationSchema.safeParse(await c.req.json().catch(() => null));
        if (!data) return c.json({ message: 'Problems parsing JSON' }, 400);
        return c.json(runCommand(data, this.world.faults));
      })
      .post('/_stand-in/commits', async (c) => {
        const { data, error } = changeSchema.safeParse(await c.req.json().catch(() => null));
        if (error) return c.json({ message: z.prettifyError(error) }, 422);
        return c.json({ sha: this.change(data) }, 201);
      });
  }

  /** A lock runs the handlers of the commit that it pins, wherever `main` is by now. */
  breaks(lock: string, workflow: string): boolean {
    const sha = PINNED_COMMIT.exec(lock)?.[1] ?? '';
    return this.#broken.has(sha) && this.world.faults.has('broken-on-main', workflow);
  }

  #commit(message: string, files: Record<string, string> = {}): string {
    return seedFiles(this.world, this.#repo, files, message);
  }
}
