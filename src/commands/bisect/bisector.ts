import type { Host } from '../../model/host.js';
import { AbortedError, messageOf, UsageError } from '../../util/errors.js';
import { groupBy } from '../../util/group-by.js';
import { plural } from '../../util/text.js';
import { nameOf, revertOf, type Commit, type Versions } from './commits.js';
import { failSameCheck, outcomeOf, verdictOf, type Outcome } from './outcome.js';
import { runProbe } from './probe.js';
import type { Request } from './request.js';
import { countProbes, nextProbes } from './schedule.js';
import { findingOf, type Observation, type Probe, type Search, type Span } from './search.js';
import type { Run, State } from './state.js';

const WORDS = { good: 'good', bad: 'bad', unknown: 'stepped over' };

/** Runs the probes that the search asks for, in rehearsals first. */
export class Bisector {
  readonly #last: number;
  readonly #suspects = new Set<number>();
  #spentUsd = 0;

  constructor(
    readonly request: Request,
    readonly versions: Versions,
    private readonly state: State,
    readonly host: Host,
  ) {
    this.#last = versions.commits.length - 1;
  }

  /** Ends when every test has its answer, or the budget is spent. */
  async bisect(): Promise<void> {
    const { offline, filters } = this.request;
    const before = countProbes(this.runs(offline));
    // The bad end tells which tests fail, and how.
    if (before === 0) {
      await this.#probe({ at: this.#last, tests: filters, isRepeat: false }, offline);
    }
    if (!offline) {
      await this.#narrow(true, countProbes(this.runs(true))).catch((error: unknown) => {
        this.host.signal.throwIfAborted();
        this.host.progress.phase(`The rehearsal failed, so GitHub decides: ${messageOf(error)}`);
      });
    }
    await this.#narrow(offline, before);
  }

  runs(offline: boolean): Run[] {
    return this.state.runs.filter((run) => run.offline === offline);
  }

  commitAt(at: number): Commit {
    return this.versions.commits[at] ?? { sha: '', subject: '' };
  }

  /** A test's first result at a commit. */
  outcomeAt(at: number, test: string, offline = this.request.offline): Outcome | undefined {
    return this.runs(offline)
      .flatMap((run) => (run.at === at ? run.outcomes : []))
      .find((outcome) => outcome.test === test);
  }

  search(offline = this.request.offline): Search {
    const { versions, request } = this;
    const atBadEnd = this.runs(request.offline)[0]?.outcomes ?? [];
    const common = {
      last: this.#last,
      releases: new Set(
        versions.commits.flatMap((one, at) => (versions.isDownload(one) ? at : [])),
      ),
      suspects: this.#suspects,
      revertOf: (at: number) => revertOf(versions.commits, at),
      observations: this.runs(offline).map((run) => this.#observationOf(run)),
    };
    if (offline === request.offline) {
      const tests = atBadEnd.map(({ test }) => test);
      return { ...common, tests, hints: offline ? undefined : this.#hints() };
    }
    const isWorthRehearsing = (real: Outcome): boolean =>
      failSameCheck(real, this.outcomeAt(this.#last, real.test, true) ?? real);
    return { ...common, tests: atBadEnd.filter(isWorthRehearsing).map(({ test }) => test) };
  }

  #hints(): Map<string, Span> {
    const search = this.search(true);
    return new Map(
      search.tests.flatMap((test) => {
        const finding = findingOf(search, test);
        return finding.kind === 'found' ? [[test, finding.span] as const] : [];
      }),
    );
  }

  #observationOf({ at, isRepeat, offline, tests, outcomes }: Run): Observation {
    const results = new Map(outcomes.map((outcome) => [outcome.test, outcome]));
    const verdicts = tests.map((test) => {
      const atBadEnd = this.outcomeAt(this.#last, test, offline);
      return [test, verdictOf(results.get(test), atBadEnd)] as const;
    });
    return { at, isRepeat, verdicts: new Map(verdicts) };
  }

  async #narrow(offline: boolean, spent: number): Promise<void> {
    const { sandboxes, maxProbes } = this.request;
    const limits = { lanes: (!offline && sandboxes.length) || 1, budget: spent + maxProbes };
    for (;;) {
      const probes = nextProbes(this.search(offline), limits);
      if (probes.length === 0) return;
      if (await this.#findsSuspect(probes)) continue;
      // Every probe gets to clean up before one's error ends the bisection.
      const ends = await Promise.allSettled(
        probes.map((one, lane) => this.#probe(one, offline, lane)),
      );
      for (const end of ends) if (end.status === 'rejected') throw end.reason;
    }
  }

  async #findsSuspect(probes: readonly Probe[]): Promise<boolean> {
    const known = this.#suspects.size;
    for (const { at, isRepeat } of probes) {
      if (!isRepeat && (await this.versions.looksBroken?.(this.commitAt(at)))) {
        this.#suspects.add(at);
      }
    }
    return this.#suspects.size > known;
  }

  async #probe(probe: Probe, offline: boolean, lane = 0): Promise<void> {
    const { request, versions, host } = this;
    if (host.signal.aborted) throw new AbortedError(messageOf(host.signal.reason));
    const commit = this.commitAt(probe.at);
    const repository = request.sandboxes[lane] ?? request.repository;
    const isFirst = this.state.runs.length === 0;
    // Later probes name each guardrail test that they need.
    const guardrails = request.guardrails && isFirst;
    const maxCostUsd = request.maxCostUsd - this.#spentUsd;
    if (maxCostUsd <= 0) {
      throw new AbortedError(`The engines have cost the $${request.maxCostUsd} of max-cost-usd.`);
    }
    const options = {
      ...request,
      offline,
      repository,
      guardrails,
      maxCostUsd,
      filters: probe.tests,
    };
    const { results, unusable } = await runProbe(
      { versions, commit, isQuiet: offline && !isFirst },
      options,
      host,
    );
    if (!offline) this.#spentUsd += results?.spend?.costUsd ?? 0;
    if (unusable !== undefined && [0, this.#last].includes(probe.at) && !probe.isRepeat) {
      const end = probe.at === 0 ? 'good' : 'bad';
      throw new UsageError(`The ${end} end, ${nameOf(commit)}, cannot be tested. ${unusable}`);
    }
    const outcomes = results?.tests.map(outcomeOf) ?? [];
    const tests = isFirst ? outcomes.map(({ test }) => test) : probe.tests;
    const run = { ...probe, outcomes, unusable, tests, offline };
    this.state.add(run);

    const counts = [...groupBy([...this.#observationOf(run).verdicts.values()], (one) => one)].map(
      ([verdict, { length }]) =>
        WORDS[verdict] + (tests.length > 1 ? ` for ${plural(length, 'test')}` : ''),
    );
    const place = offline === request.offline ? '' : ' in a rehearsal';
    host.progress.phase(
      `${nameOf(commit)}${place}: ${counts.join(', ')}${probe.isRepeat ? ' again' : ''}`,
    );
  }
}
