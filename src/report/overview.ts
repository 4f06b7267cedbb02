import type { TestResult } from '../model/results.js';
import { versionOf, type Blame } from './blame.js';
import { failuresOf } from './causes.js';
import { gapsOf, type MergedResults } from './merged-results.js';

export interface Overview {
  version: 1;
  offline: boolean;
  exitCode: number;
  entries: { name: string; ghAw?: string; problems: string[] }[];
  tests: (TestResult & { entry: string; blame?: Blame })[];
}

/** The merged report as data: `report.json`. */
export function overviewOf(merged: MergedResults): Overview {
  const blames = new Map(failuresOf(merged).map(({ test, blame }) => [test, blame]));
  return {
    version: 1,
    offline: merged.isRehearsal,
    exitCode: merged.exitCode,
    entries: merged.columns.map((column) => ({
      name: column.title,
      ghAw: versionOf(column),
      problems: gapsOf(column),
    })),
    tests: merged.cells().map(({ column, test }) => ({
      entry: column.title,
      ...test,
      blame: blames.get(test),
    })),
  };
}
