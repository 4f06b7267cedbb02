import { words } from '../../text.js';
import { CompileError, isMapping, mappingOf, without, type Mapping } from '../values.js';
import { readSamples, type Sample } from './samples.js';
import { ALIASES, BUILT_IN, outputTypeOf, type OutputType, type Permissions } from './types.js';

export interface Output {
  type: OutputType;
  /** As the author wrote them, without the samples. */
  settings: Mapping;
  /** False for what gh-aw turns on by itself. */
  declared: boolean;
}

export interface SafeOutputs {
  /** By their keys in the frontmatter. */
  enabled: ReadonlyMap<string, Output>;
  /** The keys of `safe-outputs:` that are no types, such as `github-token`. */
  settings: Mapping;
  samples: Sample[];
  warnings: string[];
}

const SETTINGS = words(`
  actions activation-comments allowed-domains allowed-github-references app concurrency-group env
  environment failure-issue-repo footer github-app github-token group-reports id-token jobs
  max-bot-mentions max-patch-files max-patch-size mentions messages needs report-failed-jobs
  report-failure-as-issue runs-on scripts staged steps threat-detection timeout-minutes urls`);

export function readOutputs(section: Mapping, stem: string): SafeOutputs {
  const enabled = new Map<string, Output>();
  const samples = new Map<string, unknown>();
  const enable = (key: string, value: unknown, declared: boolean): void => {
    const type = outputTypeOf(key);
    if (!type) {
      throw new CompileError(
        `safe-outputs.${key} is nothing that the stand-in knows. Check its spelling, or use the real compiler.`,
      );
    }
    if (value === false) {
      enabled.delete(key);
      return;
    }
    if (!isMapping(value) && value !== null && value !== true) {
      throw new CompileError(`safe-outputs.${key} must be a mapping of settings, or empty.`);
    }
    const settings = mappingOf(value);
    // Other settings go unchecked, but this slip would leave an output untested in silence.
    const misspelt = Object.keys(settings).find(
      (name) => name !== 'samples' && /^(sam|exam)p/i.test(name),
    );
    if (misspelt) {
      throw new CompileError(`safe-outputs.${key}.${misspelt} is unknown. Write "samples".`);
    }
    enabled.set(key, { type, settings: without(settings, ['samples']), declared });
    if ('samples' in settings) samples.set(key, settings.samples);
  };

  for (const key of BUILT_IN) enable(key, null, false);
  for (const [key, value] of Object.entries(without(section, SETTINGS))) {
    const listsWorkers = Array.isArray(value) && key.endsWith('-workflow');
    enable(ALIASES.get(key) ?? key, listsWorkers ? { workflows: value } : value, true);
  }
  const hasCustom = ['jobs', 'scripts', 'actions'].some(
    (key) => Object.keys(mappingOf(section[key])).length > 0,
  );
  const onlyBuiltIn = [...enabled.values()].every(({ type }) => type.builtIn);
  if (onlyBuiltIn && !hasCustom && section['create-issue'] !== false) {
    enable('create-issue', { labels: [stem], 'title-prefix': `[${stem}]` }, false);
  }

  const settings = Object.fromEntries(SETTINGS.map((key) => [key, section[key]]));
  return { enabled, settings, ...readSamples(samples) };
}

/** What the job that runs the handlers may do. Whatever is staged needs nothing. */
export function permissionsOf({ enabled, settings: shared }: SafeOutputs): Permissions {
  if (shared.staged === true) return {};
  const scopes = [...enabled].flatMap(([key, { type, settings }]) => {
    if (settings.staged === true) return [];
    if (key === 'report-incomplete') return settings['create-issue'] === false ? [] : ['issues'];
    const opensNoIssue = key === 'create-pull-request' && settings['fallback-as-issue'] === false;
    return [
      ...(type.writes ?? []).filter(
        (scope) => settings[scope] !== false && !(opensNoIssue && scope === 'issues'),
      ),
      ...(settings.discussions === true ? ['discussions'] : []),
      ...(settings['update-branch'] === true ? ['contents'] : []),
    ];
  });
  return Object.fromEntries(scopes.sort().map((scope) => [scope, 'write']));
}
