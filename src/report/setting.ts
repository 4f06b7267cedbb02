import { inline } from './markdown.js';
import type { CompilerInfo, JudgedAssumption, Results } from './results.js';
import { duration, plural } from './text.js';

const COMPILERS: Record<CompilerInfo['kind'], string> = {
  release: 'gh-aw release',
  source: 'gh-aw built from source',
  binary: 'local gh-aw binary',
  'stand-in': 'the stand-in, not gh-aw',
  'committed-locks': 'none, the committed lock files',
};

export const REHEARSAL =
  'This is a rehearsal against an offline GitHub: nothing ran on the real one, and times are simulated.';

/** What the verdicts depend on, as pairs of a label and plain text. */
export function settingOf(results: Results): [string, string][] {
  const { repository, compiler, offline, dryRun, faults, requests } = results;
  const elapsed = Date.parse(results.finishedAt) - Date.parse(results.startedAt);
  const facts: [string, string | false | undefined][] = [
    ['Sandbox', repository],
    ['Compiler', compiler && describeCompiler(compiler)],
    ['Agent', results.useSamples ? 'samples replayed' : 'live engine'],
    ['Handlers', offline && !dryRun && describeHandlers(results)],
    ['Faults', faults.join(', ')],
    ['Took', !dryRun && `${duration(elapsed)}, ${plural(requests.total, 'request')}`],
  ];
  return facts.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function renderSetting(results: Results): string {
  return settingOf(results)
    .map(([label, text]) => `- **${label}:** ${inline(text)}`)
    .join('\n');
}

/** A rehearsal can only contradict itself, which tells its reader nothing about GitHub. */
export function contradictions({ offline, assumptions }: Results): JudgedAssumption[] {
  return offline ? [] : assumptions.filter(({ status }) => status === 'contradicted');
}

function describeCompiler({ kind, ref, version }: CompilerInfo): string {
  const versions = [...new Set([ref, version])].filter((name) => name !== undefined);
  return versions.length > 0 ? `${COMPILERS[kind]} (${versions.join(' = ')})` : COMPILERS[kind];
}

function describeHandlers({ runtime, tests }: Results): string {
  if (runtime === undefined) return "built-in, not gh-aw's own";
  const builtIn = tests
    .flatMap(({ handlers }) => handlers)
    .filter(({ handler }) => handler === 'built-in')
    .map(({ type }) => type);
  const own = `gh-aw's own, from ${runtime}`;
  if (builtIn.length === 0) return own;
  return `${own}; built-in for ${[...new Set(builtIn)].sort().join(', ')}`;
}
