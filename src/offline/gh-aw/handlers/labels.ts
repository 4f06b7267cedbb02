import { labelNames, unlessMissing } from '../api.js';
import { Fields } from '../fields.js';
import { isAllowed } from '../patterns.js';
import {
  acting,
  ISSUE_OR_PULL_REQUEST,
  type Handlers,
  type Request,
} from '../processing/handler.js';

const MOST_LABELS = 10;

export const labelHandlers: Handlers = {
  add_labels: acting(ISSUE_OR_PULL_REQUEST, async (request, { number }) => {
    const { api } = request;
    const labels = permittedLabels(request);
    if (labels.length > 0) {
      await api.rest.issues.addLabels({ ...api.at, issue_number: number, labels });
    }
    return {};
  }),

  remove_labels: acting(ISSUE_OR_PULL_REQUEST, async (request, { number }) => {
    const { api } = request;
    for (const name of permittedLabels(request)) {
      await unlessMissing(api.rest.issues.removeLabel({ ...api.at, issue_number: number, name }));
    }
    return {};
  }),

  replace_label: acting(
    { ...ISSUE_OR_PULL_REQUEST, strict: true },
    async ({ args, settings, api }, { number }) => {
      const [from, to] = [args.text('label_to_remove'), args.text('label_to_add')];
      const transitions = settings.children('allowed_transitions');
      const isPermitted =
        isAllowed(from, settings.list('allowed_remove'), settings.list('blocked')) &&
        isAllowed(to, settings.list('allowed_add'), settings.list('blocked')) &&
        (transitions.length === 0 ||
          transitions.some((pair) => pair.text('from') === from && pair.text('to') === to));
      if (!isPermitted) throw new Error(`Replacing "${from}" with "${to}" is not allowed.`);
      const kept = labelNames((await api.issue(number)).labels).filter((name) => name !== from);
      await api.rest.issues.setLabels({
        ...api.at,
        issue_number: number,
        labels: [...new Set([...kept, to])],
      });
      return {};
    },
  ),
};

/** A label is a name, or an object that also gives the agent's reasons. */
export function requestedLabels(args: Fields): string[] {
  const labels = args.get('labels');
  const names = (Array.isArray(labels) ? labels : []).map((label: unknown) =>
    typeof label === 'string' ? label : new Fields(label).text('name'),
  );
  return tidy(names);
}

export function labelsForNewItem({ args, settings }: Request): string[] {
  const chosen = requestedLabels(args).filter((label) =>
    isAllowed(label, settings.list('allowed_labels')),
  );
  return tidy([...settings.list('labels'), ...chosen]);
}

/** Labels that the settings forbid are dropped without a word. */
function permittedLabels({ args, settings }: Request): string[] {
  return requestedLabels(args)
    .filter((label) => isAllowed(label, settings.list('allowed'), settings.list('blocked')))
    .slice(0, settings.number('max') ?? MOST_LABELS);
}

function tidy(names: string[]): string[] {
  const labels = new Set(
    names.map((name) =>
      name
        .replace(/[<>&'"]/g, '')
        .trim()
        .slice(0, 64),
    ),
  );
  labels.delete('');
  if (labels.size > MOST_LABELS) throw new Error(`An item may get at most ${MOST_LABELS} labels.`);
  return [...labels];
}
