import { closeItem } from '../../github/any-item.js';
import type { Item } from '../../github/items.js';
import { at } from '../../github/repository-name.js';
import { AWAITS_APPROVAL, runsSince } from '../../github/runs.js';
import { ifFound, isTransient, statusOf } from '../../github/status.js';
import { CLOCK_SLACK } from '../../github/time.js';
import { dispatchWorkflow } from '../../github/workflows.js';
import type { Fixtures } from '../../model/fixtures.js';
import type { Reference, Trigger } from '../../model/plan.js';
import { clientPayloadOf } from '../../plan/triggers/client-payload.js';
import type { FixtureFactory } from '../../sandbox/fixtures/factory.js';
import { findNamed } from '../../sandbox/named.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { messageOf } from '../../util/errors.js';
import { pollUntil } from '../../util/poll.js';
import type { RunContext } from '../context.js';
import { TestFailure } from '../failure.js';
import { onceKnown } from '../runs/deadlines.js';

/** Sends a `workflow_dispatch`. Gives the id of its run, if GitHub tells it. */
export async function startWorkflow(
  runContext: RunContext,
  file: string,
  inputs: Record<string, string>,
): Promise<number | undefined> {
  const { github, sandbox, published } = runContext;
  const send = async (): Promise<{ id?: number }> => ({
    id: await dispatchWorkflow(github, sandbox.name, file, { ref: published.branch, inputs }),
  });
  try {
    return (await onceKnown(runContext, file, () => ifFound(send()))).id;
  } catch (error) {
    // It may have gone through. Sending it again could run the test twice, so look for the run.
    if (isTransient(error)) return undefined;
    throw statusOf(error) === 422 ? refused(error) : error;
  }
}

export async function sendRepositoryDispatch(
  { github, sandbox }: FixtureFactory,
  trigger: Trigger,
  fields: Record<string, string>,
): Promise<void> {
  const event = {
    event_type: trigger.action ?? '',
    client_payload: clientPayloadOf(trigger, fields),
  };
  try {
    await github.rest.repos.createDispatchEvent({ ...at(sandbox.name), ...event });
  } catch (error) {
    if (statusOf(error) === 422) throw refused(error);
    if (trigger.as !== 'bot' || statusOf(error) !== 403 || isTransient(error)) throw error;
    throw new TestFailure(
      'infrastructure',
      'github-token may not send a repository_dispatch. Give its job "contents: write".',
    );
  }
}

function refused(error: unknown): TestFailure {
  return new TestFailure('not-started', `GitHub refused the dispatch: ${messageOf(error)}`);
}

/** Fills in the numbers and ids of the fixtures. */
export async function resolveInputs(
  runContext: RunContext,
  factory: FixtureFactory,
  trigger: Trigger,
): Promise<Record<string, string>> {
  const inputs: [string, string][] = [];
  for (const [name, value] of Object.entries(trigger.inputs)) {
    inputs.push([name, await resolveInput(runContext, factory.fixtures, value)]);
  }
  return Object.fromEntries(inputs);
}

async function resolveInput(
  runContext: RunContext,
  fixtures: Fixtures,
  value: string | Reference,
): Promise<string> {
  if (typeof value === 'string') return value;
  if ('index' in value) return fixtures.items[value.item]?.parts[value.index]?.id ?? '';
  if ('item' in value) {
    const item = fixtures.items[value.item]?.item;
    return String(value.part === 'number' ? item?.number : item?.pull?.head);
  }
  if ('waitingRun' in value) {
    const { item, file } = value.waitingRun;
    return String(await startWaitingRun(runContext, fixtures.items[item]?.item, file));
  }
  const milestone = await findNamed(runContext.github, { ...value.milestone, kind: 'milestone' });
  return String(milestone?.number);
}

/** GitHub holds back the runs of a pull request that GITHUB_TOKEN reopens. Gives the id of one. */
async function startWaitingRun(
  { github, sandbox, clock, signal }: RunContext,
  pull: Item | undefined,
  file: string,
): Promise<number> {
  const bot = sandbox.secondUser;
  if (!bot || !pull) throw new Error('There is no github-token to reopen the pull request with.');
  const since = github.time() - CLOCK_SLACK;
  await closeItem(bot, pull);
  await bot.rest.pulls.update({ ...at(pull.repository), pull_number: pull.number, state: 'open' });
  const run = await pollUntil(
    async () =>
      (await runsSince(github, pull.repository, file, since)).find(
        ({ headBranch, conclusion }) =>
          headBranch === pull.pull?.head && conclusion === AWAITS_APPROVAL,
      ),
    (found) => found !== undefined,
    { clock, signal, every: 5 * SECOND, atMost: 2 * MINUTE },
  );
  if (run) return run.id;
  throw new TestFailure(
    'infrastructure',
    `GitHub held no run back for approval after github-token reopened ${pull.url}. Test approve-workflow-run with "staged: true" on this server.`,
  );
}
