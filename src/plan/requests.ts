import { at, sameName } from '../github/repository-name.js';
import type { PlannedWorkflow } from '../model/plan.js';
import { isStaged, type Request } from '../outputs/gh-aw/request.js';
import { namesWorker, outputType } from '../outputs/index.js';
import { interpolate, type Context } from '../suite/expressions.js';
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

export function expectedOf(type: string, expect: PlannedWorkflow['expect']): Request['expected'] {
  return expect?.nothing && !outputType(type).reports ? 'none' : expect?.outputs[type];
}

export function startsWorker(request: Request): boolean {
  return namesWorker(request) && !isStaged(request);
}
