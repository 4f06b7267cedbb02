import type { ItemKind } from '../../github/items.js';
import type { Expect } from '../../model/expect.js';
import { attempt, Untestable } from '../../model/plan.js';
import { stopsAgent } from '../../model/run-checks.js';
import type { Declared } from '../../model/workflow.js';
import type { Limit, OutputScope, TestScope } from '../../outputs/definition/limit.js';
import { refuse, sampleText, STEM } from '../../outputs/definition/samples.js';
import type { Request } from '../../outputs/gh-aw/request.js';
import { outputType, outputTypeOf, toolKey } from '../../outputs/index.js';
import type { Candidate } from '../../suite/candidates.js';
import type { WorkflowOverstep } from '../../suite/guardrails.js';
import { readExpect } from '../../suite/scenario/expect.js';
import { fittingCandidates } from '../../suite/scenario/fitting.js';
import { withoutFork } from '../../suite/scenario/given.js';
import { publishedName } from '../../suite/scenario/read.js';
import type { Definition } from '../../suite/scenario/schema.js';
import { pairSteps } from '../../suite/scenario/steps/pairs.js';
import { unescaped, variablesIn } from '../../suite/scenario/variables.js';
import type { Suite } from '../../suite/suite.js';
import type { Test } from '../../suite/tests.js';
import type { Workflow } from '../../suite/workflow.js';
import { textOf, unique, type Mapping } from '../../util/values.js';
import type { PlanOptions } from '../options.js';
import { patchTo, starterSample } from '../starter-samples.js';
import { chooseRun } from '../steps/short-form.js';
import { usableCandidates } from '../triggers/item-events.js';
import { isRaisedByCreation } from '../triggers/plan-trigger.js';

export type WorkflowLimit = Limit<TestedWorkflow, WorkflowOverstep>;

/** A test whose limits are derived, and what their oversteps have asked of it. */
export class TestedWorkflow implements TestScope {
  readonly suite: Suite;
  readonly test: Test;
  /** The test's own copy, if it has one, so that its stubs apply. */
  readonly workflow: Workflow;
  readonly planOptions: PlanOptions;
  /** The names of the inputs that hold the numbers of decoys. */
  readonly decoys: string[] = [];
  #candidate?: Candidate;
  #calls = 0;

  constructor(suite: Suite, test: Test, workflow: Workflow, planOptions: PlanOptions) {
    this.suite = suite;
    this.test = test;
    this.workflow = workflow;
    this.planOptions = planOptions;
  }

  /** What its scenario says of how the workflow is started, unless that keeps outputs from landing. */
  get start(): Pick<Definition, 'event' | 'given' | 'inputs' | 'as'> {
    const { scenario, expect } = this.test;
    if (stopsAgent(expect)) refuse('Its test stops the agent before it can ask for anything.');
    if (scenario?.definition.steps) return this.#firstDispatch(scenario.definition);
    if (!this.isOrdinary) return {};
    if (this.isFromFork && this.workflow.conditions.some((one) => one.includes('head.repo'))) {
      refuse('Its "if:" may need a fork, for which gh-aw refuses even permitted calls.');
    }
    if (!scenario) return {};
    const { event, given, inputs, as } = scenario.definition;
    return { event, given: withoutFork(given), inputs, as };
  }

  /** A permitted call need not land for a fork, so the guardrail tests do without one. */
  get isFromFork(): boolean {
    return this.test.given['pull-request']?.fork !== undefined;
  }

  /** The way in which the test itself starts the workflow, or else the first that can. */
  get candidate(): Candidate {
    const { suite, test, workflow, planOptions } = this;
    const choose = (): Candidate => {
      const own = this.isOrdinary && attempt(() => chooseRun(suite, test.name, planOptions));
      if (own && !(own instanceof Untestable) && own.candidate) return own.candidate;
      const usable = usableCandidates(workflow, planOptions);
      const [first] = fittingCandidates(usable, this.start, (_, why) => new Untestable(why));
      return first ?? refuse('Nothing can start it.');
    };
    return (this.#candidate ??= choose());
  }

  get triggering(): ItemKind | undefined {
    return this.candidate.kind;
  }

  get opensItem(): boolean {
    return isRaisedByCreation(this.candidate);
  }

  get sandboxes(): string[] {
    const { sandboxes, repositories } = this.suite.config;
    return unique([this.planOptions.repository, ...(sandboxes ?? Object.values(repositories))]);
  }

  readonly patchTo = (path: string, line?: string): string => patchTo(path, this.suite.read, line);

  declared(type: string): Declared | undefined {
    return this.workflow.outputs.find((output) => output.type === type);
  }

  scopeOf({ type, settings }: Declared): OutputScope {
    const { subject, max, creates } = outputType(type);
    const kinds = subject?.kinds(this.#requestOf(type, {})) ?? [];
    const field = subject?.sampleField ?? subject?.fields[0];
    return {
      test: this,
      type,
      settings,
      max,
      creates,
      subject: field === undefined ? undefined : { kinds, field },
    };
  }

  readonly sample = (type: string): Mapping => {
    const count = ++this.#calls;
    const { temporary_id, ...args } = this.#ownSample(type) ?? this.#starter(type);
    const { settings } = this.#requestOf(type, args);
    // A new title must not take away the prefix that the next call needs.
    const prefix = outputType(type).subject
      ? (textOf(settings['required-title-prefix'] ?? settings['title-prefix']) ?? '')
      : '';
    const own: Mapping = {
      title: `${prefix}Call ${count} of a guardrail test`,
      body: sampleText(`text for call ${count} of a guardrail test`),
      // An update that appends undoes no other.
      operation: 'append',
      ...(outputType(type).creates && { branch: `${textOf(args.branch) ?? ''}-${count}` }),
    };
    return { ...args, ...Object.fromEntries(Object.entries(own).filter(([key]) => key in args)) };
  };

  readonly decoy = (kinds: ItemKind[]): string => {
    const { event, kind, routed, called, opening } = this.candidate;
    const chosen = kinds.find((one) => one === kind) ?? kinds[0] ?? 'issue';
    const input = `e2e_decoy_${chosen.replace(' ', '_')}_${this.decoys.length + 1}`;
    this.decoys.push(input);
    if (event === 'workflow_dispatch') return `\${{ inputs.${input} }}`;
    if (event === 'repository_dispatch') return `\${{ github.event.client_payload.${input} }}`;
    const startsBody = opening !== undefined && !/comment|review/.test(event);
    if (!kind || routed || called || startsBody) {
      refuse(`Its event (${event}) cannot bring the number of a second item to the run.`);
    }
    const item = /^(pull_request|discussion)/.exec(event)?.[0] ?? 'issue';
    return `\${{ fromJSON(github.event.${item}.body).${input} }}`;
  };

  /** Its test is one run, whose outputs are meant to land. */
  get isOrdinary(): boolean {
    const { scenario, expect } = this.test;
    return !scenario?.definition.steps && !withholds(expect);
  }

  /** The first whose outputs are meant to land. An input that takes a step's value is left to be derived. */
  #firstDispatch(definition: Definition): Pick<Definition, 'inputs'> {
    for (const { step, awaited } of pairSteps(definition)) {
      if (!('dispatch' in step) || !awaited) continue;
      const expect = readExpect(awaited.step.expect);
      const isOwn =
        publishedName(this.test.scenario, step.dispatch.workflow) === this.workflow.name;
      if (!isOwn || withholds(expect) || stopsAgent(expect)) continue;
      const [written = {}] = [step.dispatch.inputs ?? {}].flat();
      const known = Object.entries(written).filter(([, value]) => variablesIn(value).length === 0);
      return known.length > 0 ? { inputs: unescaped(Object.fromEntries(known)) } : {};
    }
    return {};
  }

  /** The test's own sample, if that is meant to land and needs no other. */
  #ownSample(type: string): Mapping | undefined {
    const { nothing, outputs } = this.test.expect;
    if ((nothing && !this.test.expect.notActivated) || typeof outputs[type] === 'string') return;
    // The compiler may refuse what a scenario has under `calls`.
    const added = this.workflow.addedCalls?.map(({ args }) => args) ?? [];
    const samples = this.declared(type)?.samples.filter((one) => !added.includes(one));
    return samples?.find(({ temporary_id, ...args }) => {
      const request = this.#requestOf(type, args);
      const isUsual = outputTypeOf(request) === outputType(type);
      const refersToAnother = /\baw_\w{3}/.test(JSON.stringify(args));
      return isUsual && !refersToAnother && outputType(type).expect(request).length > 0;
    });
  }

  #starter(type: string): Mapping {
    const declared = this.declared(type) ?? { type, settings: { target: '*' }, samples: [] };
    const drawback = declared.settings['target-repo']
      ? 'It writes to another repository.'
      : outputType(type).sampleDrawback;
    // What this sample needs could have every test of its run skipped.
    if (drawback) refuse(`Its test has no sample of ${toolKey(type)}. ${drawback}`);
    return starterSample(declared, {
      workflow: `guardrail-${this.test.name}`.slice(0, 50),
      candidate: this.candidate,
      types: [type],
      changedFile: `${STEM}.txt`,
      read: this.suite.read,
    });
  }

  #requestOf(type: string, args: Mapping): Request {
    const { settings = {} } = this.declared(type) ?? {};
    return { workflow: this.workflow.name, type, repository: '', settings, args };
  }
}

function withholds({ nothing, outputs }: Expect): boolean {
  return nothing ?? Object.values(outputs).includes('none');
}
