import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Host } from '../../model/host.js';
import { plainEnvironment } from '../../sandbox/git/environment.js';
import { UsageError } from '../../util/errors.js';
import { exec } from '../../util/exec.js';
import { commandLine } from '../../util/text.js';
import { currentRepositories } from '../current-repository.js';
import { lineBetween, type Versions } from './commits.js';

const FILE = /^100\d+ blob (\w+)\t(.+)$/s;
/** gh-aw's own tests, and paths that would leave the folder. */
const UNWANTED = /\.test\.\w+$|(^|[/\\])\.\.[/\\]/;

type Git = (args: string[], input?: string) => Promise<Buffer>;

interface File {
  blob: string;
  path: string;
}

/** The history of the handlers in `runtime`. Its checkout is only read, and only its objects. */
export async function versionsOfCheckout(
  runtime: string,
  ends: { good: string; bad: string },
  host: Host,
): Promise<Versions> {
  const git = gitIn(runtime, host);
  const ask = async (args: string[]): Promise<string> => (await git(args)).toString();
  const place = await ask(['rev-parse', '--show-toplevel', '--show-prefix']);
  const [root = '', folder = ''] = place.split('\n');
  const resolve = (ref: string): Promise<string> =>
    ask(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]).then(
      (sha) => sha.trim(),
      () => {
        throw new UsageError(
          `${root} has no commit "${ref}". Check the name, or fetch it (in a shallow clone, with "git fetch --unshallow --tags").`,
        );
      },
    );
  const [good, bad] = [await resolve(ends.good), await resolve(ends.bad)];
  const [repository] = await currentRepositories(runtime, { ...host, job: undefined });
  // The handlers read their templates from the folder beside theirs.
  const trees = new Trees(git, folder ? [folder, posix.join(folder, '../md/')] : []);
  const line = await lineBetween(ask, { good, bad });
  const [atGood, atBad] = [await trees.validScripts(good), await trees.validScripts(bad)];
  const expected = [...atGood].filter((path) => atBad.has(path));
  return {
    ...line,
    url: repository && `${host.github.serverUrl}/${repository}`,
    isDownload: () => false,
    async looksBroken({ sha }) {
      const valid = await trees.validScripts(sha);
      return expected.some((path) => !valid.has(path));
    },
    async settingsFor({ sha }, { tempDirectory }) {
      const target = join(tempDirectory, sha);
      await trees.extract(sha, target);
      return [{ runtime: join(target, folder) }];
    },
    commandFor({ sha }, run) {
      const archive = commandLine(['git', '-C', root, 'archive', sha, posix.dirname(folder)]);
      return `d=$(mktemp -d) && ${archive} | tar -xC "$d" && ${run} --runtime "$d"${commandLine([`/${folder}`])}`;
    },
  };
}

function gitIn(cwd: string, { clock, env }: Host): Git {
  // A partial clone would otherwise download what it lacks, and so be changed.
  const readOnly = { ...plainEnvironment(env), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
  return async (args, input) => {
    const request = { clock, cwd, env: readOnly, input };
    const { exitCode, bytes, stderr } = await exec(
      'git',
      ['--literal-pathspecs', ...args],
      request,
    );
    if (exitCode === 0) return bytes;
    throw new UsageError(
      `Git cannot read the history of ${cwd}: ${stderr.trim()}\nGive --runtime a folder in a full clone of github/gh-aw-actions or github/gh-aw.`,
    );
  };
}

/** Reads some folders at any commit, from git's objects alone. */
class Trees {
  /** By blob, since few scripts differ from one commit to the next. */
  readonly #parses = new Map<string, boolean>();

  constructor(
    private readonly git: Git,
    private readonly folders: readonly string[],
  ) {}

  async extract(sha: string, target: string): Promise<void> {
    for (const { path, bytes } of await this.#read(await this.#list(sha))) {
      mkdirSync(dirname(join(target, path)), { recursive: true });
      writeFileSync(join(target, path), bytes);
    }
  }

  /** The paths of the scripts that have no syntax error. None of them is run. */
  async validScripts(sha: string): Promise<Set<string>> {
    const scripts = (await this.#list(sha)).filter(({ path }) => path.endsWith('.cjs'));
    const unread = scripts.filter(({ blob }) => !this.#parses.has(blob));
    for (const { blob, bytes } of await this.#read(unread)) this.#parses.set(blob, parses(bytes));
    return new Set(scripts.filter(({ blob }) => this.#parses.get(blob)).map(({ path }) => path));
  }

  async #list(sha: string): Promise<File[]> {
    const listing = await this.git(['ls-tree', '-rz', '--full-tree', sha, '--', ...this.folders]);
    return listing
      .toString()
      .split('\0')
      .flatMap((entry) => {
        const [, blob, path = ''] = FILE.exec(entry) ?? [];
        return blob && !UNWANTED.test(path) ? { blob, path } : [];
      });
  }

  async #read(files: File[]): Promise<(File & { bytes: Buffer })[]> {
    if (files.length === 0) return [];
    const blobs = files.map(({ blob }) => `${blob}\n`).join('');
    const batch = await this.git(['cat-file', '--batch'], blobs);
    let offset = 0;
    return files.map((file) => {
      // Each is a line "SHA blob SIZE", the content and a line feed.
      const start = batch.indexOf('\n', offset) + 1;
      const size = Number(batch.toString('latin1', offset, start).split(' ')[2]);
      if (Number.isNaN(size)) {
        throw new UsageError(
          `The checkout lacks an old ${file.path}. Clone it again, without --filter.`,
        );
      }
      offset = start + size + 1;
      return { ...file, bytes: batch.subarray(start, start + size) };
    });
  }
}

function parses(script: Buffer): boolean {
  try {
    compileFunction(script.toString());
    return true;
  } catch {
    return false;
  }
}
