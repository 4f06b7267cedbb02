import { labelNames, type RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import { getDiscussion } from '../discussion-api.js';
import { Fields } from '../fields.js';
import { matchesName, matchesPath } from '../patterns.js';
import type { ItemKind } from '../trigger.js';
import { Skipped } from './processor.js';

type Matcher = (value: string, patterns: string[]) => boolean;

export interface RequirementRule {
  /** Its `title-prefix` and `labels` settings are requirements on the item. */
  legacyFilters?: boolean;
  /** An item that does not meet the requirements fails the job, and is not just skipped. */
  failsIfUnmet?: boolean;
}

interface Requirements {
  labels: string[];
  titlePrefix: string;
  failsIfUnmet?: boolean;
}

/** For a type whose requirements gh-aw's compiler accepts, and then leaves out of the lock. */
export const LOST_REQUIREMENTS = { 'required-labels': null, 'required-title-prefix': null };

/** Every check of a limit starts here, so that `no-guardrails` turns them all off. */
export function limitsOf(context: GhAwContext, settings: Fields): Limits {
  if (!context.isGuarded) return new Limits(new Fields({}), true);
  const staged =
    context.env.text('GH_AW_SAFE_OUTPUTS_STAGED') === 'true' || settings.flag('staged');
  return new Limits(new Fields({ ...settings.values, staged }));
}

/** Checks what an output's settings allow. Each `key` names a list, and an empty one allows all. */
export class Limits {
  constructor(
    /** For a limit that has a check of its own. */
    readonly settings: Fields,
    /** Whether the agent's choice, such as of a repository or an item, beats the settings. */
    readonly agentDecides = false,
  ) {}

  get isStaged(): boolean {
    return this.settings.flag('staged');
  }

  allows(key: string, value: string, matches: Matcher = matchesName): boolean {
    const patterns = this.settings.list(key);
    return patterns.length === 0 || matches(value, patterns);
  }

  allowsAny(key: string, values: string[]): boolean {
    return this.settings.list(key).length === 0 || this.filter(key, values).length > 0;
  }

  require(key: string, what: string, value: string, matches?: Matcher): void {
    if (!this.allows(key, value, matches)) throw notListed(key, what, value);
  }

  /** For a departure from the default, which an empty list forbids. */
  requireListed(key: string, what: string, value: string, ...aliases: string[]): void {
    const isListed = (name: string): boolean => matchesPath(name, this.settings.list(key));
    if (!this.agentDecides && ![value, ...aliases].some(isListed)) {
      throw notListed(key, what, value);
    }
  }

  filter(key: string, values: string[]): string[] {
    return values.filter((value) => this.allows(key, value));
  }

  /** Like `filter`, for the types that also have a `blocked` list. */
  unblocked(key: string, values: string[]): string[] {
    const blocked = this.settings.list('blocked');
    return this.filter(key, values).filter((value) => !matchesName(value, blocked));
  }

  allowsTransition(from: string, to: string): boolean {
    const pairs = this.settings.children('allowed_transitions');
    const matches = (pair: Fields): boolean => pair.text('from') === from && pair.text('to') === to;
    return pairs.length === 0 || pairs.some(matches);
  }

  mayChange(field: string, byDefault = true): boolean {
    return this.agentDecides || this.settings.flag(`allow_${field}`, byDefault);
  }

  max(key = 'max', byDefault = Infinity): number {
    return this.agentDecides ? Infinity : (this.settings.number(key) ?? byDefault);
  }

  requirements({ legacyFilters, failsIfUnmet }: RequirementRule = {}): Requirements {
    const { settings } = this;
    const legacyPrefix = legacyFilters ? settings.text('title_prefix') : '';
    return {
      labels: [
        ...settings.list('required_labels'),
        ...(legacyFilters ? settings.list('labels') : []),
      ],
      titlePrefix: settings.text('required_title_prefix') || legacyPrefix,
      failsIfUnmet,
    };
  }

  async checkTarget(
    api: RepositoryApi,
    { kind, number }: { kind: ItemKind; number: number },
    { labels, titlePrefix, failsIfUnmet } = this.requirements(),
  ): Promise<void> {
    if (labels.length === 0 && !titlePrefix) return;
    const item = kind === 'discussion' ? await getDiscussion(api, number) : await api.issue(number);
    const present = labelNames('nodes' in item.labels ? item.labels.nodes : item.labels);
    const absent = labels.filter((label) => !present.includes(label));
    const Unmet = failsIfUnmet ? Error : Skipped;
    if (absent.length > 0) throw new Unmet(`#${number} lacks the labels ${absent.join(', ')}.`);
    if (!item.title.startsWith(titlePrefix)) {
      throw new Unmet(`The title of #${number} does not start with "${titlePrefix}".`);
    }
  }
}

function notListed(key: string, what: string, value: string): Error {
  return new Error(`The ${what} "${value}" is not in the ${key.replaceAll('_', '-')} list.`);
}
