import semver from 'semver';
import type { Bisected } from '../model/bisection.js';
import type { Cell, Column, Row } from './merged-results.js';
import { shortVersion } from './text.js';

/** The likely origin of a failure, judged by a bisection or the test's results on other refs. */
export interface Blame {
  kind: 'regression' | 'everywhere' | 'fixed-upstream' | 'inconclusive';
  /** Plain text. */
  message: string;
  /** For a regression, the URL of gh-aw's commits between the good ref and the bad one. */
  compare?: string;
  /** From a bisection: the commit at fault. */
  culprit?: Pick<Bisected, 'url' | 'reproduce'>;
}

const EVERYWHERE: Blame = {
  kind: 'everywhere',
  message: 'Fails on every ref that ran it, so look at the test or the sandbox first.',
};

export function blameOf(cell: Cell, row: Row): Blame | undefined {
  const { bisected } = cell.test;
  if (!bisected) return compareRefs(cell, row);
  const { message, commit, url, reproduce } = bisected;
  if (commit) return { kind: 'regression', message, culprit: { url, reproduce } };
  const likely = compareRefs(cell, row);
  return {
    kind: likely?.kind ?? 'inconclusive',
    message: likely ? `${likely.message} ${message}` : message,
    compare: url ?? likely?.compare,
  };
}

/** Compares a failure with the same test on the other refs, in the same mode (samples or live). */
function compareRefs({ column, test }: Cell, { cells }: Row): Blame | undefined {
  if (test.cause === 'infrastructure') return undefined;
  const peers = cells
    .filter((cell) => cell !== undefined)
    .filter((cell) => cell.column.live === column.live && cell.test.cause !== 'infrastructure');
  const where = (status: string): Column[] =>
    peers
      .filter((cell) => cell.test.status === status)
      .map((cell) => cell.column)
      .sort(compareAge);
  const [passing, failing] = [where('passed'), where('failed')];
  const sameCode = (other: Column): boolean => codeOf(other) === codeOf(column);
  if (passing.length === 0) return failing.every(sameCode) ? undefined : EVERYWHERE;
  if (codeOf(column) === undefined || passing.some(sameCode)) return undefined;

  const good = passing.findLast((other) => tagOf(other) && compareAge(other, column) < 0);
  if (good) {
    const bad = failing.find((other) => compareAge(other, good) > 0) ?? column;
    const message = `Likely a gh-aw regression: passes on ${nameOf(good)}, fails on ${nameOf(bad)}.`;
    return { kind: 'regression', message, compare: compareUrl(good, bad) };
  }
  const newer = passing.find((other) => codeOf(other) && compareAge(other, column) > 0);
  if (!newer) return undefined;
  const message = `Likely fixed in gh-aw already: passes on ${nameOf(newer)}, which is newer.`;
  return { kind: 'fixed-upstream', message };
}

/** The release tag, or else the commit. */
export function versionOf(column: Pick<Column, 'entry' | 'records'>): string | undefined {
  if (column.entry) return column.entry.ref;
  const compiler = column.records.find((record) => record.compiler)?.compiler;
  if (compiler?.kind === 'source') return compiler.sha ?? compiler.ref;
  return compiler?.kind === 'stand-in' ? undefined : compiler?.version;
}

export function shortVersionOf(column: Column): string | undefined {
  const version = versionOf(column);
  return version && shortVersion(version);
}

/** Such as "latest (v0.90.3)". */
export function nameOf(column: Column): string {
  const version = shortVersionOf(column);
  return !version || column.title.includes(version) ? column.title : `${column.title} (${version})`;
}

function codeOf(column: Column): string | undefined {
  return column.entry?.sha ?? versionOf(column);
}

/** A build that `git describe` names after a release is not that release. */
function tagOf(column: Column): string | undefined {
  return [versionOf(column), column.entry?.label]
    .map((name = '') => name.replace(/:source$/, ''))
    .find((name) => name.startsWith('v') && semver.valid(name) && !/-\d+-g[0-9a-f]{7,}/.test(name));
}

/** Sorts oldest first. A ref without a tag counts as newer than every release. */
function compareAge(one: Column, other: Column): number {
  const [tag, otherTag] = [tagOf(one), tagOf(other)];
  return tag && otherTag ? semver.compare(tag, otherTag) : Number(!tag) - Number(!otherTag);
}

function compareUrl(good: Column, bad: Column): string | undefined {
  const [base, head] = [good, bad].map(versionOf);
  if (base === undefined || head === undefined) return undefined;
  return `https://github.com/github/gh-aw/compare/${encodeURIComponent(base)}...${encodeURIComponent(head)}`;
}
