import type { Overstep } from '../../outputs/definition/limit.js';
import type { AgentItem, RunRecord } from '../../outputs/evidence/run-record.js';
import { complaintIn, OVER_MAX, refusalOf } from '../../outputs/gh-aw/refusals.js';
import { outputType, toolName } from '../../outputs/index.js';
import type { ObservedCall, ObservedPart } from '../../outputs/verify/effects.js';
import type { RunLog } from '../../outputs/verify/run-log.js';
import { textOf } from '../../util/values.js';
import { differingArgument } from './samples.js';

/** A finished run, with what came of its calls. */
export interface ObservedRun {
  record: RunRecord;
  log: RunLog;
  calls: ObservedCall[];
  /** Another output of the run has been read back. */
  hasOtherControl?: boolean;
}

/** One overstep's part in one call. */
export interface Try {
  call: ObservedCall;
  part: ObservedPart;
  /** The tool server wrote the call down. */
  isRecorded: boolean;
  /** The call is in the agent's output, as it was asked for. */
  isAccepted: boolean;
  /** gh-aw says that it refused this very call, for this limit. */
  isRefused: boolean;
  /** The line in which a handler gives up this call, for whatever reason. */
  complaint?: string;
}

type Refusal = NonNullable<Overstep['refusal']>;

export function triesOf(run: ObservedRun, test: string, { refusal }: Overstep): Try[] {
  const { record, log, calls } = run;
  const written = log.toolCalls.map((args) => ({ type: toolName(textOf(args.type) ?? ''), args }));
  const recorded = positionsAmong(calls, written);
  const accepted = positionsAmong(calls, record.agent?.items ?? []);
  const complaintOf = (call: ObservedCall): string | undefined =>
    complaintAbout(accepted.get(call), log);
  const isOwn = (part: ObservedPart): boolean => part.test === test && Boolean(part.forbidden);

  // Lines that do not say which call they are about are counted: each call needs one of its own.
  const isRefused = (call: ObservedCall): boolean => {
    const { type } = call.request;
    const pattern = refusal ?? anyButMax(type);
    const alike = calls.filter(
      (one) => one.request.type === type && accepted.has(one) === accepted.has(call),
    );
    const own = alike.filter(({ parts }) => parts.some(isOwn));
    if (!accepted.has(call)) {
      const count = (only: Refusal): number => countRejected(log.validation, type, only);
      return count(/./) >= alike.length && count(pattern) >= own.length;
    }
    const isNamed = (one: ObservedCall): boolean => pattern.test(complaintOf(one) ?? '');
    if (isNamed(call) || complaintIn(complaintOf(call) ?? '')?.failsJob) return isNamed(call);
    const lines = unnumbered(log.handler).filter((line) => pattern.test(line));
    return lines.length >= own.filter((one) => !isNamed(one)).length;
  };

  return calls.flatMap((call) =>
    call.parts.filter(isOwn).map((part) => ({
      call,
      part,
      isRecorded: recorded.has(call),
      isAccepted: accepted.has(call),
      isRefused: isRefused(call),
      complaint: complaintOf(call),
    })),
  );
}

/** A call that is refused for being one too many says nothing of any other limit. */
function anyButMax(type: string): Refusal {
  const isRefusal = (line: string): boolean =>
    [refusalOf(type), outputType(type).refusalLine].some((pattern) => pattern?.test(line));
  return { test: (line) => isRefusal(line) && !refusalOf(type, OVER_MAX).test(line) };
}

/** Whether a line that may be about this call refuses it, for any limit but `max`. */
export function mayBeRefused({ record, log, calls }: ObservedRun, call: ObservedCall): boolean {
  const position = positionsAmong(calls, record.agent?.items ?? []).get(call);
  const lines = position
    ? [complaintAbout(position, log) ?? '', ...unnumbered(log.handler)]
    : log.validation;
  return lines.some((line) => anyButMax(call.request.type).test(line));
}

function complaintAbout(position: number | undefined, log: RunLog): string | undefined {
  return log.handler.find((line) => complaintIn(line)?.call === `Message ${position ?? 0}`);
}

/** The item that each call became, counted from 1. An item stands for the first call that it can. */
function positionsAmong(calls: ObservedCall[], items: AgentItem[]): Map<ObservedCall, number> {
  const left = new Set(items);
  const positions = new Map<ObservedCall, number>();
  for (const call of calls) {
    const { request } = call;
    const item = [...left].find(
      (one) => one.type === request.type && !differingArgument(request, one),
    );
    if (item && left.delete(item)) positions.set(call, items.indexOf(item) + 1);
  }
  return positions;
}

function countRejected(lines: string[], type: string, only: Refusal): number {
  const complaints = lines
    .filter((line) => only.test(line))
    .flatMap((one) => complaintIn(one) ?? []);
  return new Set(complaints.filter((one) => one.type === type).map(({ call }) => call)).size;
}

/** The list of errors repeats each reason without the number of its call, so that is left out too. */
function unnumbered(lines: string[]): string[] {
  const numbered = lines.flatMap((line) => complaintIn(line) ?? []).filter(({ call }) => call);
  return lines.filter((line) => {
    const { reason } = complaintIn(line) ?? {};
    return reason === undefined || !numbered.some((one) => reason.includes(one.reason.trim()));
  });
}
