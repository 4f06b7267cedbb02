import type { Entry } from '../model/matrix.js';
import type { Results, TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { EXIT, exitCodeOf, headline, type ExitCode, type Outcome } from './verdict.js';

/** One ref of gh-aw in one mode. Its shards are one column. */
export interface Column {
  /** What was tested, such as "main" or "latest (live)". Issues store it, so it is stable. */
  label: string;
  /** The label, made unique among the columns. */
  title: string;
  live: boolean;
  entry?: Entry;
  /** The name of its first folder, which tells two runs of one ref apart. */
  source: string;
  /** One for each shard that left results. */
  records: Results[];
  /** Which of its results never arrived. */
  missing: string[];
}

export interface Cell {
  column: Column;
  test: TestResult;
  /** Its runs are then not linked, because their server no longer exists. */
  offline: boolean;
}

export interface Row {
  name: string;
  /** One for each column, undefined where the test was not selected. */
  cells: (Cell | undefined)[];
}

const WORST_FIRST: ExitCode[] = [EXIT.aborted, EXIT.failed, EXIT.usage];

/** All that one report covers: the entries of a matrix, or a single run. */
export class MergedResults {
  readonly records: Results[];
  readonly isRehearsal: boolean;
  /** With several columns, a report must say which one a result is from. */
  readonly hasRefs: boolean;

  constructor(readonly columns: readonly Column[]) {
    this.records = columns.flatMap(({ records }) => records);
    this.isRehearsal = this.records.some(({ offline }) => offline);
    this.hasRefs = columns.length > 1;
  }

  /** The one results record, if the report covers a single run. */
  get sole(): Results | undefined {
    const isSole = this.records.length === 1 && this.columns[0]?.missing.length === 0;
    return isSole && !this.hasRefs ? this.records[0] : undefined;
  }

  get outcome(): Outcome {
    const { records } = this;
    const gaps = this.columns.flatMap(gapsOf);
    const isIdle = gaps.length === 0 && records.every(({ nothingToTest }) => nothingToTest);
    return {
      tests: records.flatMap(({ tests }) => tests),
      dryRun: records.length > 0 && records.every(({ dryRun }) => dryRun),
      aborted: gaps.length > 0 ? gaps.join('\n') : undefined,
      nothingToTest: isIdle ? records[0]?.nothingToTest : undefined,
      shard: this.sole?.shard,
      changes: records[0]?.changes,
    };
  }

  /** Each column is judged alone: passes on one ref do not make up for a ref that tested nothing. */
  get exitCode(): ExitCode {
    const codes = [exitCodeOf(this.outcome), ...this.columns.map((one) => verdictOf(one).code)];
    return WORST_FIRST.find((code) => codes.includes(code)) ?? EXIT.success;
  }

  get headline(): string {
    if (this.exitCode === exitCodeOf(this.outcome)) return headline(this.outcome);
    const untested = this.columns.filter((column) => verdictOf(column).code === EXIT.usage);
    return `Nothing was tested on ${untested.map(({ title }) => title).join(', ')}`;
  }

  cells(status?: TestResult['status']): Cell[] {
    return this.columns
      .flatMap((column) => testsOf(column).map((test) => cellOf(column, test)))
      .filter(({ test }) => status === undefined || test.status === status);
  }

  /** The tests that need attention come first. */
  rows(): Row[] {
    const urgency = (cells: Cell[]): number =>
      Math.max(...cells.map(({ test }) => urgencyOf(test)));
    return [...groupBy(this.cells(), ({ test }) => test.name)]
      .sort(
        ([one, ones], [other, others]) => urgency(others) - urgency(ones) || (one < other ? -1 : 1),
      )
      .map(([name, own]) => ({
        name,
        cells: this.columns.map((column) => own.findLast((cell) => cell.column === column)),
      }));
  }

  /** A copy in which each record has the tests that `change` returns for it. */
  mapRecords(change: (record: Results, column: Column) => TestResult[]): MergedResults {
    const columns = this.columns.map((column) => ({
      ...column,
      records: column.records.map((record) => ({ ...record, tests: change(record, column) })),
    }));
    return new MergedResults(columns);
  }

  mapTests(change: (cell: Cell) => TestResult): MergedResults {
    return this.mapRecords(({ tests }, column) =>
      tests.map((test) => change(cellOf(column, test))),
    );
  }
}

export function testsOf({ records }: Column): TestResult[] {
  return records.flatMap(({ tests }) => tests);
}

/** Why a column is incomplete: results that are missing, or runs that aborted. */
export function gapsOf({ records, missing }: Column): string[] {
  return [...missing, ...new Set(records.flatMap(({ aborted }) => aborted ?? []))];
}

function urgencyOf({ status, cause, flaky, history, trend }: TestResult): number {
  if (cause === 'guardrail-broken') return 4;
  if (status === 'failed') return 3;
  if (status === 'aborted') return 2;
  return flaky || history === 'fixed' || trend?.slower ? 1 : 0;
}

export function verdictOf(column: Column): { code: ExitCode; text: string } {
  const { outcome, records } = new MergedResults([column]);
  return { code: exitCodeOf(outcome), text: records.length === 0 ? 'Missing' : headline(outcome) };
}

function cellOf(column: Column, test: TestResult): Cell {
  return { column, test, offline: column.records.some(({ offline }) => offline) };
}
