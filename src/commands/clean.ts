import { sameName } from '../github/repository-name.js';
import type { Options } from '../options/options.js';
import type { Leftover } from '../report/results.js';
import { Connection } from '../runner/connection.js';
import { Journal, type Scope } from '../sandbox/journal.js';
import { readConfig } from '../suite/config.js';
import { currentRepositories } from './current-repository.js';
import type { Host } from './host.js';
import { withScratch } from './scratch.js';
import { requireRepository, requireToken } from './venue.js';

/** Undoes what runs still owe: by the journal in `out`, and by a lease that a run has abandoned. */
export async function cleanCommand(options: Options, host: Host): Promise<Leftover[]> {
  const owed = owedHere(options, host);
  const named =
    options.repository ??
    owed[0]?.sandbox ??
    (await currentRepositories(options.workingDirectory, host))[0];
  return clean(options, host, requireRepository(named), owed);
}

/** For the action's post step. It makes no request if the run cleaned up after itself. */
export async function finishCleanup(options: Options, host: Host): Promise<Leftover[]> {
  const owed = options.offline || options.dryRun ? [] : owedHere(options, host);
  const repository = owed.at(-1)?.sandbox;
  return repository ? clean(options, host, repository, owed) : [];
}

function owedHere({ out }: Options, host: Host): Scope[] {
  return Journal.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}

function clean(
  options: Options,
  outerHost: Host,
  repository: string,
  owed: Scope[],
): Promise<Leftover[]> {
  const token = requireToken(options);
  const listed = readConfig(options.workingDirectory).sandboxes;
  // Asking to clean up after a run is as good as saying that it has ended.
  const ended = owed
    .filter(({ sandbox }) => sameName(sandbox, repository))
    .map(({ session }) => session);
  return withScratch(outerHost, async (host) => {
    const leftovers: Leftover[] = [];
    await new Connection({ host, repository, token, listed, journalFolder: options.out }).withLease(
      () => Promise.resolve(),
      {
        ended,
        onLost: (error) => host.progress.warn(error.message),
        onLeftovers: (remaining) => leftovers.push(...remaining),
      },
    );
    return leftovers;
  });
}
