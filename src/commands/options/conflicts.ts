import { isDeepStrictEqual } from 'node:util';
import { UsageError } from '../../util/errors.js';
import { didYouMean } from '../../util/nearest.js';
import type { CommandName } from './commands.js';
import type { Options } from './options.js';
import { read, spell, type Source } from './read.js';
import { INPUTS, NAMES, SETTINGS, type Name } from './table.js';

/**
 * Refuses a setting that `entry` overrides. A default does not count: the action fills those in.
 */
export function refuseOverruled(source: Source): void {
  const alone = { ...source, given: { ...source.given, entry: '' } };
  const untouched = { ...source, given: {} };
  const overruled = NAMES.find(
    (name) => name !== 'entry' && differs(name, alone, source) && differs(name, alone, untouched),
  );
  if (overruled) {
    throw new UsageError(
      `${spell(overruled, source)} contradicts ${spell('entry', source)}, which sets it too. Remove it.`,
    );
  }
}

function differs(name: Name, one: Source, other: Source): boolean {
  return !isDeepStrictEqual(read(name, one), read(name, other));
}

/** Refuses an input that the command does not use, which would otherwise be silently ignored. */
export function refuseInapplicable(command: CommandName, source: Source): void {
  const untouched = { ...source, given: {} };
  const unused = NAMES.find(
    (name) => !SETTINGS[name].commands.includes(command) && differs(name, source, untouched),
  );
  if (unused) {
    throw new UsageError(`${spell(unused, source)} does not apply to ${command}. Remove it.`);
  }
}

export function refuseContradictions(options: Options, source: Source): void {
  const needs = (name: Name, other: Name): string =>
    `${spell(name, source)} only works with ${spell(other, source)}. Add that, or remove this.`;
  const clash = (name: Name, other: Name, why: string): string =>
    `${spell(name, source)} contradicts ${spell(other, source)}: ${why}. Remove one of them.`;
  const { ghAwRef, ghAwBin, compile, offline, dryRun } = options;
  const unused = 'nothing would be compiled with it';
  // In the action this is on by default, so it does not show that the user asked for it.
  const wantsIssues = options.reportIssues && source.shell === 'cli';
  const problem = [
    options.faults.length > 0 && !offline && needs('fault', 'offline'),
    options.runtime && !offline && needs('runtime', 'offline'),
    // The variable may be set for a whole shell.
    options.standIn && source.given['stand-in'] && !offline && needs('stand-in', 'offline'),
    !options.download && !offline && needs('download', 'offline'),
    ghAwRef && ghAwBin && clash('gh-aw-ref', 'gh-aw-bin', 'each names a compiler'),
    ghAwRef && !compile && clash('gh-aw-ref', 'compile', unused),
    ghAwBin && !compile && clash('gh-aw-bin', 'compile', unused),
    options.keep && offline && clash('keep', 'offline', "a rehearsal's sandbox ends with it"),
    wantsIssues && offline && clash('report-issues', 'offline', 'a rehearsal files no issues'),
    wantsIssues && dryRun && clash('report-issues', 'dry-run', 'a dry run files no issues'),
  ].find(Boolean);
  if (problem) throw new UsageError(problem);
}

/** The runner only warns of a key that action.yml lacks, so `dry_run: true` would run for real. */
export function refuseUnknownInputs(env: NodeJS.ProcessEnv): void {
  const known: readonly string[] = INPUTS;
  const problems = Object.entries(env).flatMap(([variable, value]) => {
    const name = /^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase();
    if (name === undefined || known.includes(name) || !value?.trim()) return [];
    const remedy =
      didYouMean(name.replaceAll('_', '-'), known) ||
      ` Remove it from "with:". If it is the variable ${variable}, set that to "" for this step.`;
    return [`The action has no input "${name}".${remedy}`];
  });
  if (problems.length > 0) throw new UsageError(problems.join('\n'));
}
