import { millisecondsOf } from '../util/clock.js';
import { isMapping, listOf, mappingOf, textOf, type Mapping } from '../util/values.js';
import type { Workflow } from './workflow.js';

/* What a workflow's frontmatter says about one run and the next. */

export interface RepoMemory {
  branch: string;
  /** The agent's job uploads the memory under this name. */
  artifact: string;
  settings: Mapping;
}

/** In milliseconds. It is written as in Go, such as `1h30m`. */
export function cooldownOf({ frontmatter }: Workflow): number | undefined {
  return millisecondsOf(textOf(mappingOf(frontmatter.on).cooldown) ?? '') || undefined;
}

export function savesCacheMemory(workflow: Workflow): boolean {
  return entriesOf(workflow, 'cache-memory').some((entry) => entry['restore-only'] !== true);
}

export function hasWikiMemory(workflow: Workflow): boolean {
  return entriesOf(workflow, 'repo-memory').some(({ wiki }) => wiki === true);
}

/** A memory in a wiki is left out, since no request can reach that. */
export function repoMemoriesOf(workflow: Workflow): RepoMemory[] {
  const entries = entriesOf(workflow, 'repo-memory');
  const prefix = textOf(entries[0]?.['branch-prefix']) ?? 'memory';
  return entries
    .filter(({ wiki }) => wiki !== true)
    .map((settings) => {
      const id = textOf(settings.id);
      return {
        branch: textOf(settings['branch-name']) ?? `${prefix}/${id ?? workflow.name}`,
        artifact: `repo-memory-${(id ?? 'default').toLowerCase().replaceAll('-', '')}`,
        settings,
      };
    });
}

/** A memory is turned on by its bare key, `true`, its settings, or a list of those. */
function entriesOf({ frontmatter }: Workflow, tool: string): Mapping[] {
  const value = mappingOf(frontmatter.tools)[tool];
  return value === null || value === true ? [{}] : listOf(value).filter(isMapping);
}
