import { isMapping, mappingOf, mapValues, unique, type Mapping } from '../../../util/values.js';
import { safeOutputAt } from '../../gh-aw/outputs/index.js';
import { CompileError, namesOf } from '../values.js';
import type { Frontmatter } from './frontmatter.js';

export interface Part {
  /** As the importing file wrote it. */
  spec: string;
  frontmatter: Frontmatter;
}

const JOINED_GATES = ['skip-roles', 'skip-bots'];
const SINGLE_GATES = ['skip-if-match', 'skip-if-no-match', 'github-token', 'github-app'];

/** The keys of `on:` that do not make a file a workflow. */
export const IMPORTABLE_GATES = [...JOINED_GATES, ...SINGLE_GATES];

/** `byRank` is nearest first. In `byNeed`, each file comes after those that it imports. */
export function merge(
  own: Frontmatter,
  byRank: readonly Part[],
  byNeed: readonly Part[],
): Frontmatter {
  const all = [own, ...byRank.map(({ frontmatter }) => frontmatter)];
  const stepsOf = (key: 'pre-steps' | 'steps' | 'pre-agent-steps' | 'post-steps'): Mapping[] =>
    byNeed.flatMap(({ frontmatter }) => frontmatter[key]);

  checkConflicts(own, byRank);
  return {
    ...own,
    on: isMapping(own.on) ? { ...own.on, ...gatesOf(all.map(({ on }) => mappingOf(on))) } : own.on,
    engine: all.find(({ engine }) => engine)?.engine,
    env: firstWins(all.map(({ env }) => env)),
    features: firstWins(all.map(({ features }) => features)),
    tools: firstWins(all.map(({ tools }) => tools)),
    jobs: firstWins(all.map(({ jobs }) => jobs)),
    'pre-steps': [...stepsOf('pre-steps'), ...own['pre-steps']],
    steps: [...stepsOf('steps'), ...own.steps],
    'pre-agent-steps': [...stepsOf('pre-agent-steps'), ...own['pre-agent-steps']],
    'post-steps': [...own['post-steps'], ...stepsOf('post-steps')],
    'safe-outputs': outputsOf(all.map((part) => part['safe-outputs'])),
  };
}

function firstWins<T>(mappings: readonly Record<string, T>[]): Record<string, T> {
  return Object.fromEntries(mappings.toReversed().flatMap((mapping) => Object.entries(mapping)));
}

function gatesOf(sections: readonly Mapping[]): Mapping {
  const gates = Object.entries(firstWins(sections)).filter(([key]) =>
    IMPORTABLE_GATES.includes(key),
  );
  return mapValues(Object.fromEntries(gates), (value, key) =>
    JOINED_GATES.includes(key) ? unique(sections.flatMap((on) => namesOf(on[key]))) : value,
  );
}

function outputsOf(sections: readonly Mapping[]): Mapping {
  const outputs = firstWins(sections);
  for (const key of ['jobs', 'scripts', 'actions', 'messages'].filter((one) => outputs[one])) {
    outputs[key] = firstWins(sections.map((section) => mappingOf(section[key])));
  }
  outputs.needs = sections.flatMap(({ needs }) => namesOf(needs));
  outputs.steps = sections.flatMap(({ steps }) => [steps ?? []].flat());
  for (const key of Object.keys(outputs).filter((one) => safeOutputAt(one)?.pushesCode)) {
    const exclude = sections.flatMap((section) =>
      namesOf(mappingOf(mappingOf(section[key])['protected-files']).exclude),
    );
    if (exclude.length === 0 || outputs[key] === false) continue;
    const { 'protected-files': files, ...settings } = mappingOf(outputs[key]);
    const policy = isMapping(files) ? files.policy : files;
    outputs[key] = { ...settings, 'protected-files': { policy, exclude } };
  }
  return outputs;
}

/** The main file may override an import, but two imports may not set the same key. */
function checkConflicts(own: Frontmatter, imports: readonly Part[]): void {
  const keysSetBy = ({ 'safe-outputs': outputs, env }: Frontmatter): string[] => [
    ...Object.keys(outputs)
      .filter((key) => safeOutputAt(key) && !safeOutputAt(key)?.report)
      .map((key) => `safe-outputs.${key}`),
    ...Object.keys(mappingOf(outputs.jobs)).map((name) => `safe-outputs.jobs.${name}`),
    ...Object.keys(env).map((name) => `env.${name}`),
  ];
  const overridden = keysSetBy(own);
  const owners = new Map<string, string>();
  for (const { spec, frontmatter } of imports) {
    for (const key of keysSetBy(frontmatter).filter((one) => !overridden.includes(one))) {
      const owner = owners.get(key);
      if (owner) {
        throw new CompileError(
          `${key} is set in both ${owner} and ${spec}. Keep one, or set it in the workflow itself.`,
        );
      }
      owners.set(key, spec);
    }
  }
}
