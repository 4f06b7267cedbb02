import { isMapping, mappingOf, textOf, type Mapping } from '../../../util/values.js';
import { words } from '../../text.js';
import { camelCased, CompileError, isExpression, namesOf, underscored } from '../values.js';
import type { Output, SafeOutputs } from './outputs.js';
import type { Worker } from './workers.js';

/** Every handler reads these with their hyphens. */
const HYPHENATED = /^(target-re(po|f)|head-repo|(head-)?github-token|report-as-issue)$/;
const LISTS = ['labels', 'assignees', 'reviewers', 'team_reviewers', 'allowed_repos', 'allowed'];
const HOURS: Partial<Record<string, number>> = { h: 1, d: 24, w: 168, m: 720, y: 8760 };

const PROTECTED_FILES = words(`
  AGENTS.md CHANGELOG.md CLAUDE.md CODEOWNERS CODE_OF_CONDUCT.md CONTRIBUTING.md DESIGN.md
  Directory.Packages.props GEMINI.md Gemfile Gemfile.lock NuGet.Config Pipfile Pipfile.lock
  README.md SECURITY.md build.gradle build.gradle.kts bun.lockb bunfig.toml deno.json deno.jsonc
  deno.lock global.json go.mod go.sum gradle.properties mix.exs mix.lock npm-shrinkwrap.json
  package-lock.json package.json pnpm-lock.yaml pom.xml pyproject.toml requirements.txt
  settings.gradle settings.gradle.kts setup.cfg setup.py stack.yaml stack.yaml.lock uv.lock
  yarn.lock`);

export function handlerConfig(
  { enabled, settings: shared }: SafeOutputs,
  workers: readonly Worker[],
): Record<string, Mapping> {
  const config: Record<string, Mapping> = {};
  for (const [key, output] of enabled) {
    const { configure, companions, workerEvent } = output.type;
    const ownWorkers = workers.filter(({ event }) => event === workerEvent);
    const declaration = { ...output, workers: ownWorkers };
    const own = configOf(output, shared);
    config[underscored(key)] = configure?.(own, declaration) ?? own;
    Object.assign(config, companions?.(declaration));
  }
  if (shared.mentions !== undefined) {
    const { mentions } = shared;
    config.mentions = isMapping(mentions) ? camelCased(mentions) : { enabled: mentions };
  }
  return config;
}

function configOf({ type, settings }: Output, shared: Mapping): Mapping {
  const config: Mapping = { ...type.defaults };
  if (type.footer) config.footer = shared.footer;
  for (const key of ['max-patch-size', 'max-patch-files']) {
    if (underscored(key) in config && shared[key]) config[underscored(key)] = shared[key];
  }
  for (const [key, value] of Object.entries(settings)) {
    const renamed = type.renamed?.[key];
    if (renamed === null || key === 'github-app') continue;
    const name = renamed ?? (type.hyphenated || HYPHENATED.test(key) ? key : underscored(key));
    Object.assign(config, convert(name, value));
  }
  if (shared['body-footer']) {
    const footers = [settings, shared].flatMap((one) => textOf(one['body-footer']) ?? []);
    config.body_footer = footers.join('\n\n');
  }
  if (config.protect_top_level_dot_folders) {
    const excluded = namesOf(mappingOf(settings['protected-files']).exclude);
    config.protected_files = PROTECTED_FILES.filter((file) => !excluded.includes(file));
    const folders = excluded.filter((name) => /^\..+\/$/.test(name));
    if (folders.length > 0) config.protected_dot_folder_excludes = folders;
  }
  return config;
}

function convert(name: string, value: unknown): Mapping {
  // A field's bare key is what allows updating it.
  if (value === null) return name.startsWith('allow_') ? { [name]: true } : {};
  if (name === 'state_reason' && Array.isArray(value)) return { allowed_state_reason: value };
  if (name === 'expires') return { expires: hoursOf(value) };
  if (LISTS.includes(name) && !isExpression(value)) return { [name]: [value].flat() };
  if (name === 'protected_files_policy' && isMapping(value)) {
    return value.policy ? { [name]: value.policy } : {};
  }
  if (name === 'hide_older_comments' && isMapping(value)) {
    return { [name]: value.enabled ?? true, hide_older_comments_match: value.match };
  }
  return { [name]: value };
}

function hoursOf(expires: unknown): number | undefined {
  if (expires === false) return undefined;
  if (typeof expires === 'number') return expires * 24;
  const [, count, unit = ''] = /^(\d+)([a-z])$/.exec(namesOf(expires).join().toLowerCase()) ?? [];
  const hours = HOURS[unit];
  if (hours) return Number(count) * hours;
  const given = JSON.stringify(expires);
  throw new CompileError(`expires: ${given} is not a duration such as 2h, 7d or 1w.`);
}
