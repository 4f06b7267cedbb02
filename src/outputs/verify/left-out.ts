import { keyOf } from '../../github/items.js';
import { textOf } from '../../util/values.js';
import { readAs } from '../definition/limit.js';
import { OutputContext } from '../evidence/context.js';
import type { Expectation } from '../expect/expectation.js';
import { isStaged, type Request } from '../gh-aw/request.js';
import { referenceOf } from '../gh-aw/subject.js';
import { outputType, outputTypeOf, toolKey } from '../index.js';
import { UNFILTERED } from '../limits/lifted.js';
import { failed, type CheckResult } from '../verdict.js';
import { effectsOf, lookFor, type Effects } from './effects.js';

/* An ordinary sample can overstep too. The rest of its call is then the control. */

/** What a request asks for and its own settings filter out, unless another request brings it about. */
export function filteredOut(request: Request, all: Request[]): Expectation[] {
  const hasFilter = Object.keys(UNFILTERED.settings).some((name) => name in request.settings);
  if (!hasFilter || isStaged(request)) return [];
  const kept = all
    .filter((one) => !isStaged(one))
    .flatMap((one) => outputTypeOf(one).expect(one))
    .map(({ description }) => description);
  return outputTypeOf(request)
    .expect(readAs(request, UNFILTERED))
    .filter(({ description }) => !kept.includes(description));
}

export function describeFiltered({ type }: Request, { description }: Expectation): string {
  return `The settings of ${toolKey(type)} prevent this: ${description}`;
}

/** The arguments that name another item than the one that the request must act on. */
export function ignoredTargets(
  request: Request,
  hasTriggeringItem: boolean,
): { value: string; description: string }[] {
  const { subject } = outputType(request.type);
  if (!subject) return [];
  const reference = referenceOf(request, subject, hasTriggeringItem);
  return subject.fields.flatMap((field) => {
    const value = textOf(request.args[field]);
    const description = `The item in the ${field} of the ${toolKey(request.type)} is left alone`;
    return value && value !== reference ? [{ value, description }] : [];
  });
}

/** Fails if either has landed. Call it after `findUnexpected`. */
export async function checkLeftOut(contexts: OutputContext[]): Promise<CheckResult[]> {
  const checked: CheckResult[] = [];
  const verify = async (description: string, effects: Effects): Promise<void> => {
    const { landed } = await lookFor(effects);
    const failure = landed && { ...failed('output-unexpected', '', 'no effect'), ...landed };
    checked.push({ description, outcome: 'held', ...failure });
  };
  const targeted = await Promise.all(contexts.map(async (one) => (await effectsOf(one)).item));
  for (const context of contexts) {
    const { evidence, request, type, record } = context;
    const { fixtures, requests } = evidence.scope;
    for (const { value, description } of ignoredTargets(request, Boolean(fixtures.triggering))) {
      const key = keyOf({ repository: request.repository, number: Number(value) });
      if (targeted.includes(key) || !evidence.fixtureItems.map(keyOf).includes(key)) continue;
      const misdirected = readAs(request, { settings: { target: value } });
      const effects = await effectsOf(new OutputContext(evidence, misdirected, type, record));
      await verify(description, effects);
    }
    for (const expectation of filteredOut(request, requests)) {
      await verify(describeFiltered(request, expectation), {
        context,
        expectations: [expectation],
      });
    }
  }
  return checked;
}
