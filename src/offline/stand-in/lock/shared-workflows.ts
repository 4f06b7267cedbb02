import type { Mapping } from '../../../util/values.js';
import type { Workflow } from '../workflow.js';
import { itemPermissions } from './activation.js';
import { renderYaml } from './lock.js';
import { script, SMALL_RUNNER } from './steps.js';

/** The workflow that listens for every routed command and dispatches its owner, if there is any. */
export function renderRouter(workflows: readonly Workflow[]): string | undefined {
  const routed = workflows.filter(({ triggers }) => (triggers.slash ?? triggers.label)?.routed);
  if (routed.length === 0) return undefined;

  const on: Record<string, { types: string[] }> = {};
  const permissions = { actions: 'write', contents: 'read' };
  for (const { triggers } of routed) {
    Object.assign(permissions, itemPermissions(triggers));
    const events = [triggers.slash, triggers.label].flatMap((one) => [...(one?.events ?? [])]);
    for (const [event, types] of events) {
      on[event] = { types: [...new Set([...(on[event]?.types ?? []), ...types])].sort() };
    }
  }
  const slash = routesOf(routed, 'slash');

  const step = script('Route slash command', undefined, {
    GH_AW_SLASH_ROUTING: JSON.stringify(slash),
    GH_AW_LABEL_ROUTING: JSON.stringify(routesOf(routed, 'label')),
  });
  const jobs = { route: { 'runs-on': SMALL_RUNNER, permissions, steps: [step] } };
  const header = {
    payload_version: 'v1',
    schema_version: 'v1',
    compiler_version: routed[0]?.build.version,
    commands: Object.keys(slash).sort(),
    workflows: routed.map(({ stem }) => stem).sort(),
  };
  return renderYaml({ name: 'Agentic Commands', on, jobs }, { 'gh-aw-commands': header });
}

/** The workflow that closes expired items, if any can expire. */
export function renderMaintenance(workflows: readonly Workflow[]): string | undefined {
  const handlers = workflows.flatMap((workflow) => Object.values(workflow.handlers));
  if (!handlers.some(({ expires }) => expires)) return undefined;
  return renderYaml({
    name: 'Agentic Maintenance',
    on: { schedule: [{ cron: '37 0 * * *' }], workflow_dispatch: null },
    jobs: {
      'close-expired-entities': { 'runs-on': SMALL_RUNNER, steps: [script('Close expired items')] },
    },
  });
}

function routesOf(workflows: readonly Workflow[], kind: 'slash' | 'label'): Mapping {
  const routes = new Map<string, Mapping[]>();
  for (const { stem, triggers } of workflows) {
    const { names = [], places = [] } = triggers[kind] ?? {};
    const route = {
      workflow: stem,
      events: places.toSorted(),
      ai_reaction: triggers.reaction,
      status_comment: triggers.statusComment || undefined,
    };
    for (const name of names) routes.set(name, [...(routes.get(name) ?? []), route]);
  }
  return Object.fromEntries(routes);
}
