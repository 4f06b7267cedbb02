import type { GitHub } from '../../github/client.js';
import { keyOf, type Item, type ItemRef } from '../../github/items.js';
import { sameName } from '../../github/repository-name.js';
import { Snapshot } from '../../github/snapshot.js';
import type { Baseline, Fixtures, Repository } from '../../model/fixtures.js';
import type { Undo } from '../../model/undo.js';
import { isCreatedBy, isOwnIssue, markedRuns, type Authorship } from '../gh-aw/markers.js';
import { isCopilot } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';
import type { Targeting } from '../gh-aw/subject.js';
import type { Trackers } from '../trackers/index.js';
import type { RunRecord } from './run-record.js';

/** Something that landed on GitHub. It is unexpected unless an expectation claims its key. */
export interface Trace {
  key: string;
  description: string;
  url?: string;
  /** Another workflow could have made it, and so could the run, without reporting it. */
  isInDoubt?: boolean;
}

/** The test that is being verified. */
export interface EvidenceScope {
  github: GitHub;
  trackers?: Trackers;
  repositories: Repository[];
  fixtures: Fixtures;
  baseline: Baseline;
  /** The test's own run first. */
  records: RunRecord[];
  requests: Request[];
  /** All that the test's event could start. */
  workflows?: { file: string }[];
  /** Other workflows that stayed enabled, and that the test could have triggered. */
  bystanders?: string[];
  /** A snapshot that other tests share, if one was begun after this test's runs ended. */
  shared?: () => Snapshot | undefined;
  /** Tells cleanup about something that only read-back can find. */
  undoLater(undo: Undo): void;
}

/** What is on GitHub after a test's runs. Each thing is read once, and can be claimed once. */
export class Evidence {
  readonly scope: EvidenceScope;
  readonly snapshot: Snapshot;
  /** The item that each creating request made. */
  readonly created = new Map<Request, Item>();
  /** The texts that the runs post on each item, which identify their posts even without a marker. */
  readonly watchedTexts = new Map<string, string[]>();
  readonly #typeOf: (name: string) => Targeting;
  readonly #readings = new Map<string, Promise<unknown>>();
  readonly #claims = new Set<string>();
  readonly #traces = new Map<string, Trace>();

  constructor(scope: EvidenceScope, typeOf: (name: string) => Targeting) {
    this.scope = scope;
    this.#typeOf = typeOf;
    this.snapshot = scope.shared?.() ?? new Snapshot(scope.github, this.authorship.since);
  }

  get authorship(): Authorship {
    const { records } = this.scope;
    return {
      runIds: records.map(({ run }) => run.id),
      workflows: records.map(({ workflow }) => workflow.name),
      since: Math.min(...records.map(({ run }) => run.createdAt)),
    };
  }

  once<T>(key: string, read: (github: GitHub) => Promise<T>): Promise<T> {
    if (!this.#readings.has(key)) this.#readings.set(key, read(this.scope.github));
    return this.#readings.get(key) as Promise<T>;
  }

  item: Snapshot['item'] = (ref) => this.snapshot.item(ref);
  comments: Snapshot['comments'] = (item) => this.snapshot.comments(item);
  reviews: Snapshot['reviews'] = (pull) => this.snapshot.reviews(pull);
  reviewComments: Snapshot['reviewComments'] = (item) =>
    item.kind === 'pull request' ? this.snapshot.reviewComments(item) : Promise.resolve([]);

  /** Every item, in every repository of the test, that changed since its first run was created. */
  recentItems(): Promise<Item[]> {
    return this.once('recent items', async () => {
      const { repositories } = this.scope;
      const lists = await Promise.all(
        repositories.map((one) => this.snapshot.itemsUpdatedSince(one, this.authorship.since)),
      );
      // Copilot's pull request quotes its issue, with the markers of the run that made it.
      const listed = lists.flat().filter(({ author }) => !isCopilot(author));
      const items = new Map(listed.map((item) => [keyOf(item), item]));
      // Lists can lag behind a read by number.
      for (const ref of this.#namedByManifest().filter((named) => !items.has(keyOf(named)))) {
        const item = await this.item(ref);
        if (item) items.set(keyOf(item), item);
      }
      return [...items.values()].sort((one, other) => one.number - other.number);
    });
  }

  /** What the test's runs created, gh-aw's own issues aside. */
  async newItems(): Promise<Item[]> {
    const named = new Set(this.#namedByManifest().map(keyOf));
    const fixtures = new Set(this.fixtureItems.map(keyOf));
    const isUnsigned = ({ body, createdAt }: Item): boolean =>
      createdAt >= this.authorship.since && !body.includes('<!-- gh-aw');
    return (await this.recentItems()).filter(
      (item) =>
        !fixtures.has(keyOf(item)) &&
        !isOwnIssue(item) &&
        (isCreatedBy(item, this.authorship) || (named.has(keyOf(item)) && isUnsigned(item))),
    );
  }

  /** The test's own items, as they were before the run. */
  get fixtureItems(): Item[] {
    return this.scope.fixtures.items.map(({ item }) => item);
  }

  isSignedByUs(text: string): boolean {
    return markedRuns(text).some((id) => this.authorship.runIds.includes(id));
  }

  claim(key: string): void {
    this.#claims.add(key);
  }

  isClaimed(key: string): boolean {
    return this.#claims.has(key);
  }

  /** Records these traces, and returns those that no expectation has claimed yet. */
  notice<T extends Trace>(traces: T[]): T[] {
    for (const trace of traces) this.#traces.set(trace.key, trace);
    return traces.filter(({ key }) => !this.isClaimed(key));
  }

  unclaimed(): Trace[] {
    return [...this.#traces.values()].filter(({ key }) => !this.isClaimed(key));
  }

  #namedByManifest(): ItemRef[] {
    return this.scope.records.flatMap(({ manifest, run }) =>
      manifest.flatMap(({ type, number, repository: named = run.repository }) => {
        const kind = this.#typeOf(type).creates;
        const repository = this.scope.repositories.find(({ name }) => sameName(name, named))?.name;
        return kind && number && repository ? [{ kind, repository, number }] : [];
      }),
    );
  }
}
