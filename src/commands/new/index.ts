import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, Untestable } from '../../model/plan.js';
import { NOOP } from '../../outputs/index.js';
import { gatesOf, hazardsOf } from '../../plan/hazards.js';
import { defaultPlanOptions, type PlanOptions } from '../../plan/options.js';
import { contractOf } from '../../suite/contract/contract.js';
import { readWorkflows } from '../../suite/read-suite.js';
import { whyNoWorkflow } from '../../suite/scenario/check.js';
import { asWritten } from '../../suite/scenario/check-contract.js';
import { scenarioFileOf } from '../../suite/scenario/read.js';
import type { Suite } from '../../suite/suite.js';
import type { Workflow } from '../../suite/workflow.js';
import { messageOf, UsageError } from '../../util/errors.js';
import type { Mapping } from '../../util/values.js';
import { composeStarter, type Starter } from './compose.js';
import { linesOf } from './yaml-text.js';

export const ONLY_STARTS =
  'Its only sample is a noop, so it proves no more than that the workflow starts.';

const HEADINGS = {
  stubs: 'These replace its own jobs and steps, in a rehearsal and on GitHub alike.',
  samples: 'What the agent asks for, and what must land. Nothing else may.',
  contract:
    'What it may do. "new --update" accepts a change. Delete a section to leave it unchecked.',
};

export interface NewScenario {
  test: string;
  file: string;
  event?: string;
  /** The safe outputs that got a sample. */
  samples: string[];
  /** Why the others did not. */
  leftOut: Record<string, string>;
  warnings: string[];
}

export function newCommand(directory: string, name: string): NewScenario {
  const suite = readWorkflows(directory);
  // Shell completion gives a file's name.
  const test = basename(name).replace(/\.(md|lock\.yml)$/, '');
  const workflow = suite.workflows.get(test);
  if (!workflow) throw new UsageError(whyNoWorkflow(suite, test));
  const scenario = attempt(() => writeScenario(suite, workflow));
  if (!(scenario instanceof Untestable)) return scenario;
  throw new UsageError(`${test} cannot be tested as it is. ${scenario.message}`);
}

/** Throws `Untestable` if there can be none. */
export function writeScenario(suite: Suite, workflow: Workflow): NewScenario {
  // That name is the config's.
  const file = scenarioFileOf(workflow.name === 'config' ? 'config-workflow' : workflow.name);
  // Nothing in a scenario depends on the sandbox, so any will do for planning it.
  const starter = composeStarter({ suite, workflow, planOptions: defaultPlanOptions('new') });
  create(suite.directory, file, renderStarter(starter, contractOf(asWritten(suite, workflow))));

  const samples = Object.keys(starter.definition.samples ?? {});
  const sampled = starter.plan.workflows
    .flatMap(({ outputs }) => outputs)
    .filter((output) => output.samples.length > 0);
  return {
    test: basename(file, '.yml'),
    file,
    event: starter.definition.event,
    samples,
    leftOut: Object.fromEntries(starter.leftOut),
    warnings: [
      ...(samples.includes(NOOP) ? [ONLY_STARTS] : []),
      ...gatesOf(workflow, { isStubbed: true }),
      ...hazardsOf(sampled),
    ],
  };
}

function create(directory: string, file: string, text: string): void {
  const path = join(directory, file);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw new UsageError(
      code === 'EEXIST' && syscall === 'open'
        ? `${file} exists already. Accept changes with --update. For a second scenario, rename it and run this again.`
        : `Could not write ${file}: ${messageOf(error)}`,
    );
  }
}

/** The text of a scenario's file, with a comment on each part for one who has not seen any. */
function renderStarter({ definition, leftOut }: Starter, contract: Mapping): string {
  const { workflow, event, as, given, stubs, samples, expect } = definition;
  const omissions = [...leftOut].map(([key, reason]) => comment(`No sample for ${key}. ${reason}`));
  const parts = [
    linesOf({ workflow, event, as, given }),
    part(HEADINGS.stubs, { stubs }),
    [...part(HEADINGS.samples, { samples, expect }), ...omissions],
    part(HEADINGS.contract, { contract }),
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

function part(heading: string, values: Mapping): string[] {
  const lines = linesOf(values);
  return lines.length > 0 ? [comment(heading), ...lines] : [];
}

/** A reason may quote a condition of several lines. */
function comment(text: string): string {
  return `# ${text.replace(/\s+/g, ' ')}`;
}

/** Says what `new` would do for a workflow without samples. It tries, so as not to advise it in vain. */
export function adviceFor(suite: Suite, workflow: Workflow, planOptions: PlanOptions): string {
  const compiling = { ...planOptions, selfHosted: false, compile: true, locks: undefined };
  const starter = attempt(() => composeStarter({ suite, workflow, planOptions: compiling }));
  if (starter instanceof Untestable) return starter.message;
  const { event = '', samples = {} } = starter.definition;
  const command = `"gh-aw-e2e new ${workflow.name}" writes a scenario that fires ${event}`;
  if (!(NOOP in samples)) {
    return `It has no samples. ${command} and checks ${Object.keys(samples).join(', ')}.`;
  }
  const reasons = [...starter.leftOut].map(([key, reason]) => ` ${key}: ${reason}`).join('');
  return `It has no samples. ${command}, but checks only that it starts.${reasons}`;
}
