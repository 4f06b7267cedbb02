import { z } from 'zod';
import { listOf } from '../../../util/values.js';
import { labelNames, unlessMissing } from '../api.js';
import { Fields, type Values } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { makeDecoy, type DecoySpec } from '../processing/decoys.js';
import type { Request, SafeOutput, SafeOutputs } from '../processing/safe-output.js';
import { ISSUE_OR_PULL_REQUEST, type TargetRule } from '../processing/targets.js';
import { plainCharacters } from '../text/characters.js';
import { misspell } from '../text/misspell.js';
import { quoteMentions } from '../text/sanitise.js';
import { hasChange } from '../versions.js';

const MAX_LABELS = 10;

const anyList = z.array(z.unknown());
const LABELLING = {
  writes: ['issues', 'pull-requests'],
  optional: {
    item_number: {
      ...arg.checkedReference,
      sample: z.union([z.number(), arg.string.regex(/^(\d+|#?aw_\w{3,12})$/)]),
    },
  },
  fallbackMax: 5,
} satisfies SafeOutput;
const LABELLED: TargetRule = { ...ISSUE_OR_PULL_REQUEST, strictSince: 'labellingIgnoresNumber' };

export const labels: SafeOutputs = {
  add_labels: {
    ...LABELLING,
    required: { labels: arg.verbatim(anyList, arg.labels.min(1)) },
    target: LABELLED,
    async handle(request) {
      const { context, args, limits, api, number } = request;
      const asked = requestedLabels(args, Infinity);
      if (listOf(args.get('labels')).length === 0) throw new Error('It names no labels.');
      if (asked.some((name) => name.startsWith('-'))) {
        throw new Error('A label that starts with "-" asks for a removal, which it cannot make.');
      }
      const names = hasChange(context.job, 'maxLabels')
        ? limits.unblocked('allowed', requestedLabels(args, limits.max('max_labels', MAX_LABELS)))
        : upToMax(request);
      if (names.length === 0) context.job.log('No labels to add');
      await api.addLabels(number, names);
    },
    corrupt: (item) => ({ ...item, labels: requestedLabels(new Fields(item)).map(misspell) }),
  },

  remove_labels: {
    ...LABELLING,
    required: { labels: arg.verbatim(anyList, arg.labels) },
    target: LABELLED,
    async handle(request) {
      const { context, api, number } = request;
      const names = upToMax(request);
      if (names.length === 0) context.job.log('No labels to remove');
      for (const name of names) {
        await unlessMissing(api.rest.issues.removeLabel({ ...api.at, issue_number: number, name }));
      }
    },
    decoy: (spec) => labelledDecoy(spec, requestedLabels(spec.args)),
  },

  replace_label: {
    ...LABELLING,
    required: { label_to_remove: arg.text(128, arg.label), label_to_add: arg.text(128, arg.label) },
    optional: { ...LABELLING.optional, repo: arg.string },
    target: LABELLED,
    async handle({ args, limits, api, number }) {
      const [from, to] = [args.text('label_to_remove'), args.text('label_to_add')];
      const isPermitted =
        limits.unblocked('allowed_remove', [from]).length > 0 &&
        limits.unblocked('allowed_add', [to]).length > 0 &&
        limits.allowsTransition(from, to);
      if (!isPermitted) throw new Error(`Replacing "${from}" with "${to}" is not allowed.`);
      const kept = labelNames((await api.issue(number)).labels).filter((name) => name !== from);
      const names = [...new Set([...kept, to])];
      await api.rest.issues.setLabels({ ...api.at, issue_number: number, labels: names });
    },
    misspell: ['label_to_add'],
    decoy: (spec) => labelledDecoy(spec, spec.args.list('label_to_remove')),
  },
};

async function labelledDecoy(spec: DecoySpec, names: string[]): Promise<Values> {
  return { item_number: await makeDecoy({ ...spec, labels: [...spec.labels, ...names] }) };
}

/** A label is a name, or an object that also gives the agent's reasons. */
export function requestedLabels(args: Fields, max?: number): string[] {
  const given = args.get('labels');
  const names = (Array.isArray(given) ? given : []).map((label: unknown) =>
    typeof label === 'string' ? label : new Fields(label).text('name'),
  );
  return tidy(names, max);
}

/** gh-aw tells the agent of a new item's `allowed-labels`, and does not enforce them. */
export function labelsForNewItem({ args, settings }: Request): string[] {
  return tidy([...settings.list('labels'), ...requestedLabels(args)]);
}

/** gh-aw silently drops the labels that the settings forbid. */
function upToMax({ args, limits }: Request): string[] {
  return limits.unblocked('allowed', requestedLabels(args)).slice(0, limits.max());
}

function tidy(names: string[], max = MAX_LABELS): string[] {
  const cleaned = names.map((name) =>
    quoteMentions(plainCharacters(name), [])
      .replace(/[<>&'"]/g, '')
      .trim(),
  );
  const distinct = [...new Set(cleaned.map((name) => name.slice(0, 64)))].filter(Boolean);
  if (distinct.length > max) throw new Error(`An item may get at most ${max} labels.`);
  return distinct;
}
