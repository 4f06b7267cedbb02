import { at, sameName } from '../github/repository-name.js';
import { Untestable, type PlannedWorkflow } from '../model/plan.js';
import { isStaged, type Request } from '../outputs/gh-aw/request.js';
import { namesWorker, outputType } from '../outputs/index.js';
import {
  evaluate,
  expressionsIn,
  interpolate,
  pathsIn,
  type Context,
} from '../suite/expressions.js';
import type { Workflow } from '../suite/workflow.js';
import { allTexts } from '../util/map-texts.js';
import { listOf, textOf, type Mapping } from '../util/values.js';

/** The calls that a workflow's samples make, in the order in which gh-aw replays them. */
export function requestsOf(
  workflow: PlannedWorkflow,
  context: Context,
  sandbox: string,
): Request[] {
  return workflow.outputs
    .toSorted((one, other) => (one.type < other.type ? -1 : 1))
    .flatMap(({ type, settings, samples }) => {
      const filled = interpolate(settings, context);
      return samples.map((one) =>
        requestOf(workflow, type, filled, interpolate(one, context), sandbox),
      );
    });
}

export function requestOf(
  workflow: PlannedWorkflow,
  type: string,
  settings: Mapping,
  args: Mapping,
  sandbox: string,
): Request {
  const configured = textOf(settings['target-repo'])?.trim();
  const fallback = configured && configured !== '*' ? configured : sandbox;
  // A handler would read a malformed call's list as text.
  const asked = listOf(args.repo).flat(Infinity).join().trim();
  const repository = asked && !asked.includes('/') ? `${at(fallback).owner}/${asked}` : asked;
  const named = repository || fallback;

  const expected = expectedOf(type, workflow.expect);
  const target = sameName(named, sandbox) ? sandbox : named;
  const { name, version } = workflow;
  return { workflow: name, repository: target, type, settings, args, version, expected };
}

/** GitHub puts an expression's value into the lock's JSON unescaped, where it could end a string and add arguments. */
export function checkCallValues(calls: Workflow['addedCalls'], context: Context): void {
  for (const expression of allTexts(calls).flatMap(expressionsIn)) {
    const paths = pathsIn(expression);
    const value = evaluate(expression, context)?.coerceString();
    const isPlain =
      value === undefined
        ? !paths.some((path) => path.endsWith('.name'))
        : JSON.stringify(value) === `"${value}"`;
    if (isPlain) continue;
    throw new Untestable(
      `In a call, ${paths.join(' or ') || 'an expression'} could give a quote, a backslash or a line break, which would break the lock's JSON. Write the text out.`,
    );
  }
}

export function expectedOf(type: string, expect: PlannedWorkflow['expect']): Request['expected'] {
  return expect?.nothing && !outputType(type).reports ? 'none' : expect?.outputs[type];
}

export function startsWorker(request: Request): boolean {
  return namesWorker(request) && !isStaged(request);
}
