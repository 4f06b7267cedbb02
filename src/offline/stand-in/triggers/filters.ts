import { mappingOf, type Mapping } from '../../../util/values.js';
import { namesOf } from '../values.js';
import { anyOf, isOneOf, onlyFor, quote } from './conditions.js';

/** Keys under an event that GitHub does not know, and gh-aw turns into conditions or jobs. */
export const FILTER_KEYS = ['names', 'draft', 'forks', 'conclusion', 'lock-for-agent', 'max-stack'];

const PULL = 'github.event.pull_request';
const OTHER_EVENT = "github.event_name != 'pull_request'";

/** The conditions that gh-aw adds for the events as the author wrote them. */
export function filterConditions(events: Mapping): (string | undefined)[] {
  const pull = 'pull_request' in events ? mappingOf(events.pull_request) : undefined;
  const conclusions = namesOf(mappingOf(events.workflow_run).conclusion);
  return [
    typeof pull?.draft === 'boolean'
      ? `${OTHER_EVENT} || ${PULL}.draft == ${pull.draft}`
      : undefined,
    pull && forkCondition(namesOf(pull.forks)),
    pull || 'pull_request_review' in events
      ? `(${OTHER_EVENT} && github.event_name != 'pull_request_review') || ${PULL}.stack == null || ${PULL}.stack.position == ${PULL}.stack.size`
      : undefined,
    ...['issues', 'pull_request', 'discussion'].map((event) =>
      labelCondition(event, events[event]),
    ),
    conclusions.length > 0
      ? onlyFor(['workflow_run'], isOneOf('github.event.workflow_run.conclusion', conclusions))
      : undefined,
  ];
}

function forkCondition(forks: readonly string[]): string | undefined {
  if (forks.includes('*')) return undefined;
  const head = `${PULL}.head.repo`;
  return anyOf([
    OTHER_EVENT,
    `${head}.id == github.repository_id`,
    ...forks.map((fork) =>
      fork.endsWith('/*')
        ? `startsWith(${head}.full_name, ${quote(fork.slice(0, -1))})`
        : `${head}.full_name == ${quote(fork)}`,
    ),
  ]);
}

function labelCondition(event: string, settings: unknown): string | undefined {
  const { types, names } = mappingOf(settings);
  const actions = namesOf(types).filter((type) => type === 'labeled' || type === 'unlabeled');
  if (actions.length === 0 || namesOf(names).length === 0) return undefined;
  return anyOf([
    `github.event_name != '${event}'`,
    actions.map((action) => `github.event.action != '${action}'`).join(' && '),
    isOneOf('github.event.label.name', namesOf(names)),
  ]);
}
