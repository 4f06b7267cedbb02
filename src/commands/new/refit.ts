import { ITEM_KEYS, ITEM_KINDS } from '../../model/expect.js';
import { attempt, Untestable } from '../../model/plan.js';
import type { Declared } from '../../model/workflow.js';
import { toolName } from '../../outputs/index.js';
import { starterSample } from '../../plan/starter-samples.js';
import { readSafeOutputs } from '../../suite/safe-outputs.js';
import { byPresentStepNames } from '../../suite/scenario/check-contract.js';
import { misfitOf, withImportedJobs, type Stubs } from '../../suite/scenario/stubs.js';
import type { Workflow } from '../../suite/workflow.js';
import {
  isMapping,
  listOf,
  mappingOf,
  mapValues,
  textOf,
  textsOf,
  type Mapping,
} from '../../util/values.js';
import type { Starter } from './compose.js';
import { literalsOf } from './literals.js';
import { followed, mergeChange } from './merge-change.js';

/** A scenario whose workflow has changed. */
export interface Refitting {
  /** As its file has them, with the contract of the workflow as it was. */
  values: Mapping;
  workflow: Workflow;
  /** What `new` writes for the workflow as it is now, if it can test it. */
  starter?: Starter;
}

/** The values that the scenario could have now, those that keep most of the user's first. */
export function refitsOf(task: Refitting): Mapping[] {
  const own = withoutMisfits(task);
  const { starter } = task;
  const kept = mappingOf(own.samples);
  // A scenario with steps, or one that expects nothing to happen, is not like any that we write.
  if (!starter || own.steps !== undefined || typeof own.expect === 'string') {
    return [withSamples(task, own, kept)];
  }
  const { event, as, given, stubs, samples = {} } = starter.definition;
  const stubbed = { ...own, stubs: mergeChange(undefined, own.stubs, stubs) };
  const triggers = [
    own,
    stubbed,
    { ...stubbed, event, inputs: undefined, given: keepingTexts(mappingOf(own.given), given) },
    { ...stubbed, event, inputs: undefined, given, as },
  ];
  const before = outputsBefore(task);
  const added = Object.entries(samples).filter(([key]) => before && !find(before, key));
  const choices = [
    [{ ...kept, ...Object.fromEntries(added) }, kept],
    [mapValues(samples, (sample, key) => kept[key] ?? sample), samples],
  ];
  return choices.flatMap((some) =>
    triggers.flatMap((trigger) => some.map((one) => withSamples(task, trigger, one))),
  );
}

/** Follows a renamed command, label or setting, and drops what names something that is gone. */
function withoutMisfits(task: Refitting): Mapping {
  const { values, workflow, starter } = task;
  const { who } = mappingOf(values.contract);
  const before = outputsBefore(task) ?? [];
  const isGone = (key: string): boolean => !!find(before, key) && !find(workflow.outputs, key);
  const own = withImportedJobs(workflow.sources[0]?.frontmatter ?? {}, workflow.frontmatter);
  const written = mappingOf(values.stubs);
  const steps = byPresentStepNames(mappingOf(written.steps), mappingOf(values.contract), workflow);
  const stubs = mapValues({ ...written, steps }, (named, kind) =>
    keeping(named, (name) => !misfitOf(own, { [kind]: { [name]: {} } } satisfies Stubs)),
  );
  const wasFor = textsOf(mappingOf(who)['skip-roles']).includes('admin') ? 'outsider' : undefined;
  const samples = keeping(values.samples, (key) => !isGone(key)) ?? {};
  return {
    ...values,
    as: who && starter ? followed(wasFor, values.as, starter.definition.as) : values.as,
    given: values.given && withPresentNames(task),
    inputs: keeping(values.inputs, (name) => name in workflow.triggers.inputs),
    stubs: keeping(stubs, (kind) => stubs[kind] !== undefined),
    samples: mapValues(samples, (sample, key) => sampleFollowing(task, key, sample)),
    expect:
      typeof values.expect === 'string'
        ? values.expect
        : keeping(values.expect, (key) => !isGone(key)),
  };
}

function withPresentNames({ values, workflow }: Refitting): Mapping {
  const { slashCommand, labelCommand, events } = workflow.triggers;
  const wereNames = Object.values(mappingOf(mappingOf(values.contract).on)).flatMap((trigger) =>
    textsOf(isMapping(trigger) ? (trigger.name ?? trigger.names) : trigger),
  );
  const present = (name: string, names: string[] = []): string =>
    wereNames.includes(name) && !names.includes(name) ? (names[0] ?? name) : name;
  const command = (text: unknown): unknown =>
    textOf(text)?.replace(/(?<=^\/)\S+/, (name) => present(name, slashCommand?.names));
  const labels = [labelCommand, ...Object.values(events)].flatMap((one) => one?.names ?? []);
  return mapValues(mappingOf(values.given), (value, key) => {
    if (key === 'label') return present(textOf(value) ?? '', labels);
    if (key === 'comment') return command(value);
    const { body } = mappingOf(value);
    return typeof body === 'string' ? { ...mappingOf(value), body: command(body) } : value;
  });
}

/** The arguments that are still as we wrote them follow the settings. */
function sampleFollowing(task: Refitting, key: string, written: unknown): unknown {
  const context = task.starter?.context;
  const [was, now] = [outputsBefore(task), task.workflow.outputs].map((outputs = []) => {
    const output = find(outputs, key);
    const candidate = context && { ...context.candidate, kind: kindOf(task.values) };
    const sample =
      output && candidate && attempt(() => starterSample(output, { ...context, candidate }));
    return sample instanceof Untestable ? undefined : sample;
  });
  if (!was || !now) return written;
  const follow = (sample: unknown): Mapping =>
    mapValues({ ...mappingOf(sample), ...was, ...now }, (_, name) =>
      followed(was[name], mappingOf(sample)[name], now[name]),
    );
  return Array.isArray(written) ? written.map(follow) : follow(written);
}

/** What the scenario says must land follows the settings and the samples. */
function withSamples(task: Refitting, values: Mapping, samples: Mapping): Mapping {
  const sampled = { ...values, samples: keeping(samples, () => true) };
  const before = outputsBefore(task);
  if (!before || typeof values.expect === 'string' || values.steps !== undefined) return sampled;
  const literals = (outputs: Declared[], scenario: Mapping): Mapping =>
    mapValues(mappingOf(scenario.samples), (written, key) => {
      const [output, [sample]] = [find(outputs, key), listOf(written)];
      return output && sample ? literalsOf(output, mappingOf(sample), kindOf(scenario)) : undefined;
    });
  const [was, now] = [literals(before, task.values), literals(task.workflow.outputs, sampled)];
  return { ...sampled, expect: mergeChange(was, values.expect, now) };
}

/** The user's title and body stay, if the event is about the same kind of item. */
function keepingTexts(own: Mapping, fresh: Mapping | undefined): Mapping | undefined {
  return (
    fresh &&
    mapValues(fresh, (item, key) => {
      const texts = keeping(own[key], (field) => field === 'title' || field === 'body');
      return texts ? { ...mappingOf(item), ...texts } : item;
    })
  );
}

/** Undefined if the user has trimmed that section. */
function outputsBefore({ values }: Refitting): Declared[] | undefined {
  const section = mappingOf(values.contract)['safe-outputs'];
  return section === undefined ? undefined : readSafeOutputs(mappingOf(section));
}

function find(outputs: Declared[], key: string): Declared | undefined {
  return outputs.find(({ type }) => type === toolName(key));
}

function kindOf({ given }: Mapping): (typeof ITEM_KINDS)[number] | undefined {
  return ITEM_KINDS.find((kind) => ITEM_KEYS[kind] in mappingOf(given));
}

/** Undefined if no entry is left. */
function keeping(value: unknown, keeps: (key: string) => boolean): Mapping | undefined {
  const entries = Object.entries(mappingOf(value)).filter(([key]) => keeps(key));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
