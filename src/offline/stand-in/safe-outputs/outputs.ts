import { didYouMean } from '../../../util/nearest.js';
import { isMapping, mappingOf, omit, type Mapping } from '../../../util/values.js';
import type { Sample } from '../../gh-aw/agent/replay.js';
import { currentName, SAFE_OUTPUTS, safeOutputAt } from '../../gh-aw/outputs/index.js';
import type { Declaration, SafeOutput } from '../../gh-aw/processing/safe-output.js';
import { words } from '../../text.js';
import { CompileError } from '../values.js';
import { readSamples, type DeclaredSamples, type SampleRules } from './samples.js';

export type Permissions = Record<string, string>;

export interface Output extends Omit<Declaration, 'workers'> {
  type: SafeOutput;
}

export interface SafeOutputs {
  /** By their keys in the frontmatter. */
  enabled: ReadonlyMap<string, Output>;
  /** The keys of `safe-outputs:` that are not types, such as `github-token`. */
  settings: Mapping;
  samples: Sample[];
  warnings: string[];
}

const SETTINGS = words(`
  actions activation-comments allowed-domains allowed-github-references app body-footer
  concurrency-group env environment failure-issue-repo footer github-app github-token
  group-reports id-token jobs linear-token max-bot-mentions max-patch-files max-patch-size
  mentions messages needs report-failed-jobs report-failure-as-issue runs-on scripts staged steps threat-detection
  timeout-minutes urls`);

const KEYS = [...SETTINGS, ...[...SAFE_OUTPUTS.keys()].map((tool) => tool.replaceAll('_', '-'))];
const UNKNOWN_TYPE: SafeOutput = { samples: 'unchecked' };

export function readOutputs(section: Mapping, stem: string, rules: SampleRules = {}): SafeOutputs {
  const enabled = new Map<string, Output>();
  const samples = new Map<string, DeclaredSamples>();
  const warnings: string[] = [];
  const enable = (key: string, value: unknown, declared: boolean): void => {
    const named = safeOutputAt(key);
    // A family's prefix also starts its settings, such as `linear-token`.
    const known = named?.samples === 'unchecked' && typeof value === 'string' ? undefined : named;
    if (!known) {
      warnings.push(
        `The stand-in compiler does not know safe-outputs.${key}, and did not check it.${didYouMean(key, KEYS)}`,
      );
    }
    // gh-aw keeps adding both types and settings. Only a type has samples or stands bare.
    const isType = value === null || 'samples' in mappingOf(value);
    const type = known ?? (isType ? UNKNOWN_TYPE : undefined);
    if (!type) return;
    if (value === false) {
      enabled.delete(key);
      return;
    }
    if (!isMapping(value) && value !== null && value !== true) {
      throw new CompileError(`safe-outputs.${key} must be a mapping of settings, or empty.`);
    }
    const settings = mappingOf(value);
    // Other settings go unchecked, but this typo would silently leave an output untested.
    const misspelt = Object.keys(settings).find(
      (name) => name !== 'samples' && /^(sam|exam)p/i.test(name),
    );
    if (misspelt) {
      throw new CompileError(`safe-outputs.${key}.${misspelt} is unknown. Write "samples".`);
    }
    enabled.set(key, { type, settings: omit(settings, ['samples']), declared });
    if ('samples' in settings) samples.set(key, { key, type, samples: settings.samples });
  };

  for (const [tool, { report }] of SAFE_OUTPUTS) {
    if (report) enable(tool.replaceAll('_', '-'), null, false);
  }
  for (const [key, value] of Object.entries(omit(section, SETTINGS))) {
    const listsWorkers = Array.isArray(value) && safeOutputAt(key)?.workerEvent;
    enable(currentName(key), listsWorkers ? { workflows: value } : value, true);
  }
  const hasCustom = ['jobs', 'scripts', 'actions'].some(
    (key) => Object.keys(mappingOf(section[key])).length > 0,
  );
  const onlyReports = [...enabled.values()].every(({ type }) => type.report);
  if (onlyReports && !hasCustom && section['create-issue'] !== false) {
    enable('create-issue', { labels: [stem], 'title-prefix': `[${stem}]` }, false);
  }

  const settings = Object.fromEntries(SETTINGS.map((key) => [key, section[key]]));
  const read = readSamples([...samples.values()], rules);
  return { enabled, settings, samples: read.samples, warnings: [...warnings, ...read.warnings] };
}

/** What the job that runs the handlers may do. Whatever is staged needs nothing. */
export function permissionsOf({ enabled, settings: shared }: SafeOutputs): Permissions {
  if (shared.staged === true) return {};
  const scopes = [...enabled.values()].flatMap(({ type: { writes = [] }, settings }) => {
    if (settings.staged === true) return [];
    const usual = Array.isArray(writes) ? writes : writes(settings);
    return [
      ...usual.filter((scope) => settings[scope] !== false),
      ...(settings.discussions === true ? ['discussions'] : []),
      ...(settings['update-branch'] === true ? ['contents'] : []),
    ];
  });
  return Object.fromEntries(scopes.sort().map((scope) => [scope, 'write']));
}
