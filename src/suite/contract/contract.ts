import type { LocatedFinding } from '../../model/results.js';
import { outputType, OUTPUT_TYPES, toolName } from '../../outputs/index.js';
import { isMapping, mappingOf, mapValues, type Mapping } from '../../util/values.js';
import { readWorkflow, type Workflow } from '../workflow.js';
import { canonicalEntries } from './canonical.js';
import { defaultOf, longFormOf } from './defaults.js';
import { diffContracts, diffSetting } from './diff.js';
import { locate } from './locate.js';
import type { Contract, Setting } from './schema.js';
import { sectionsOf } from './sections.js';

/** What a workflow may do. It has every section, and no default but those that a reader looks for. */
export function contractOf(workflow: Workflow): Contract {
  const contract = mapValues(sectionsOf(workflow), (section, name) =>
    Array.isArray(section) ? section : withoutDefaults(canonicalEntries(section, [name]), [name]),
  );
  return {
    ...contract,
    who: withDefaults(contract.who, ['who'], ['roles']),
    'safe-outputs': mapValues(mappingOf(contract['safe-outputs']), withLimits),
  };
}

function withoutDefaults(mapping: Mapping, setting: Setting): Mapping {
  const entries = Object.entries(mapping).flatMap(([key, value]): [string, unknown][] => {
    const inner = [...setting, key];
    const others = { ...mapping, [key]: undefined };
    if (diffSetting(others, { ...others, [key]: value }, setting).length === 0) return [];
    return [[key, isMapping(value) ? shortest(withoutDefaults(value, inner), inner) : value]];
  });
  return Object.fromEntries(entries);
}

function shortest(mapping: Mapping, setting: Setting): unknown {
  const [first, second] = Object.keys(mapping);
  if (first === undefined) return true;
  return second === undefined && first === longFormOf(setting) ? mapping[first] : mapping;
}

function withLimits(settings: unknown, key: string): unknown {
  const type = toolName(key);
  const { reports, subject } = outputType(type);
  const isOn = settings === true || isMapping(settings);
  if (!isOn || reports || !(type in OUTPUT_TYPES)) return settings;
  const shown = ['max', 'draft', ...(subject ? ['target'] : [])];
  return withDefaults(settings, ['safe-outputs', key], shown);
}

function withDefaults(value: unknown, setting: Setting, keys: string[]): Mapping {
  const defaults = keys.map((key): [string, unknown] => [key, defaultOf([...setting, key])]);
  return { ...Object.fromEntries(defaults.filter(([, one]) => one)), ...mappingOf(value) };
}

/** How a workflow differs from a contract, the widest changes first. */
export function changesSince(contract: Contract, workflow: Workflow): LocatedFinding[] {
  return diffContracts(contract, contractOf(workflow)).map((change) => ({
    ...locate(workflow, change),
    sentence: change.sentence,
    direction: change.direction,
  }));
}

/** The same for two versions of a workflow. One that is new is compared with one that is empty. */
export function changesBetween(base: Workflow | undefined, head: Workflow): LocatedFinding[] {
  const empty = readWorkflow(head.name, () => '---\non: {}\n---\n');
  return changesSince(contractOf(base ?? empty ?? head), head);
}
