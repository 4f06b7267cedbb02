import { getItem } from '../github/any-item.js';
import { listComments } from '../github/comments.js';
import type { Item } from '../github/items.js';
import { Evidence } from '../outputs/evidence.js';
import { isStatusComment } from '../outputs/markers.js';
import type { Plan } from '../plan/plan.js';
import type { FinishedRun } from '../runner/await-run.js';
import { TestFailure } from '../runner/failure.js';
import { CLOCK_SLACK, fire, soughtOf, type Fired } from '../runner/fire.js';
import type { Performance } from '../runner/follow.js';
import { judgeInactive } from '../runner/inactive.js';
import { actingAs, cleanUpAfter } from '../runner/outsider.js';
import { awaitOwnRun, followRuns, type Playing } from '../runner/perform.js';
import { workflowFilesOf } from '../runner/test.js';
import type { Judged } from '../runner/verdict.js';
import { verify } from '../runner/verify.js';
import { takeBaseline } from '../sandbox/baseline.js';
import type { Fixtures } from '../sandbox/fixtures.js';
import { ITEM_KEYS, ITEM_KINDS } from '../scenario/given.js';
import { unique, type Mapping } from '../suite/values.js';
import { millisecondsOf } from './duration.js';
import { mergeArrangements, mergeScripts } from './merge.js';
import type { Part, PlannedMove, Round } from './program.js';
import { furnish } from './round-fixtures.js';
import { doDeed, prepareDeed, valuesOfItem, type Story } from './run-deed.js';
import type { Variables } from './variables.js';

type Subject = Pick<Fixtures, 'triggering' | 'triggeringPost'>;

/** One step's event, the runs that it starts, and the reading back of all that they did. */
export async function runRound(story: Story, move: PlannedMove, round: Round): Promise<Judged[]> {
  const { test, variables } = story;
  const { session } = test;
  const parts = round.parts.map((part) => ({ ...part, plan: filled(part.plan, variables) }));
  const deed = variables.fill(move.deed);
  const whole = await stageRound(story, move, parts, round.bound);
  const { plan, workshop } = whole;
  if (deed) await prepareDeed(story, move, deed);
  const actor = await actingAs(test, deed?.trigger.as);

  const performances: Performance[] = [];
  const inactive: Judged[] = [];
  try {
    await test.switchOn(unique(parts.flatMap((part) => workflowFilesOf(part.plan))));
    const except = test.runs.map(({ id }) => id);
    const since = session.github.time() - CLOCK_SLACK;
    const subject = deed ? await doDeed(story, move, deed, actor) : {};
    const { fixtures } = workshop;
    Object.assign(fixtures, subject);
    if ('create' in move.step && subject.triggering) fixtures.items.push(subject.triggering);

    for (const part of parts) {
      const about = part.link ? await subjectOfLink(whole, part, performances) : subject;
      const by = part.link ? undefined : actor.session.actor;
      const playing = partOf(whole, part.plan, about, by);
      const branch = about.triggering?.item.pull?.head;
      const fired: Fired =
        deed || part.link
          ? { sought: { ...soughtOf(part.plan, { since, actor: by, branch }), except }, inputs: {} }
          : await fire(workshop, part.plan, session);
      test.fired(fired.sought);
      const finished = await awaitPart(playing, fired, part);
      if (part.link && finished.run.actor !== session.actor) {
        await cleanUpAfter(test, finished.run.actor, since);
      }
      if (!plan.activates) inactive.push(...(await judgeInactive(playing, part.plan, finished)));
      else {
        const played = { ...playing, session: { ...session, actor: by ?? finished.run.actor } };
        const own = await followRuns(played, fired, finished);
        for (const { record } of part.link ? own : []) record.triggering = about.triggering?.item;
        performances.push(...own);
      }
      if (part === parts[0]) noteRun(story, move, finished);
    }
    await session.budget.charge(test.plan, test.runs);
  } finally {
    await test.switchOff();
  }
  if (!plan.activates) return inactive;

  const judged = await verify(session, plan, performances, await whole.surroundings());
  await noteCreated(story, move, whole, performances);
  return judged;
}

function filled(plan: Plan, variables: Variables): Plan {
  const [trigger, items] = [variables.fill(plan.trigger), variables.fill(plan.items)];
  const expect = variables.fillMatchers(plan.expect);
  const [first, ...others] = plan.scripts;
  const expecting = (script: typeof first): typeof first =>
    script.expect ? { ...script, expect } : script;
  return { ...plan, trigger, items, expect, scripts: [expecting(first), ...others.map(expecting)] };
}

/** The test as this round sees it: with its own plan, fixtures, baseline and patience. */
async function stageRound(
  story: Story,
  move: PlannedMove,
  parts: Part[],
  bound: Round['bound'],
): Promise<Playing> {
  const { test } = story;
  const { session, waiting } = test;
  const plans = parts.map((part) => part.plan);
  const [first = test.plan] = plans;
  const plan = { ...first, ...mergeArrangements(plans), scripts: mergeScripts(plans) };
  const workshop = await furnish(story, move, first, bound);
  const baseline = await takeBaseline(session.github, plan, session.published.branch);
  const timeout = move.awaited?.step.timeout;
  return {
    session,
    plan,
    workshop,
    waiting: timeout ? { ...waiting, timeoutOf: () => millisecondsOf(timeout) } : waiting,
    surroundings: async () => ({
      ...(await test.surroundings()),
      fixtures: workshop.fixtures,
      baseline,
    }),
  };
}

function partOf(whole: Playing, plan: Plan, about: Subject, actor?: string): Playing {
  const { session, workshop } = whole;
  const { triggering, triggeringPost } = plan.trigger.on === 'item' ? about : ({} as Subject);
  const fixtures = { ...workshop.fixtures, triggering, triggeringPost };
  return { ...whole, plan, session: { ...session, actor }, workshop: { ...workshop, fixtures } };
}

async function awaitPart(
  playing: Playing,
  fired: Fired,
  { link, plan }: Part,
): Promise<FinishedRun> {
  try {
    return await awaitOwnRun(playing, fired);
  } catch (error) {
    const isUnheard = error instanceof TestFailure && error.cause === 'not-started';
    if (!link || !isUnheard) throw error;
    const advice =
      plan.trigger.event === 'workflow_run'
        ? 'Its "workflows:" must name the title of one of them.'
        : 'What GITHUB_TOKEN does starts no workflow, so the safe output needs a github-token.';
    throw new TestFailure(
      'not-started',
      `The runs before it did not start ${plan.scripts[0].name} by ${plan.trigger.event}. ${advice}`,
    );
  }
}

/** The item, and the comment, by which an earlier run has started this part. */
async function subjectOfLink(
  whole: Playing,
  { link, plan }: Part,
  earlier: Performance[],
): Promise<Subject> {
  const { github } = whole.session;
  if (plan.trigger.on !== 'item') return {};
  const evidence = await evidenceOf(whole, earlier);
  const known = link?.created
    ? (await evidence.newItems()).find(({ kind }) => kind === link.created)
    : whole.workshop.fixtures.triggering?.item;
  const item = known && (await getItem(github, known));
  if (!item) {
    throw new TestFailure(
      'output-missing',
      `The runs before it left no ${link?.created ?? 'item'} that could start ${plan.scripts[0].name}.`,
    );
  }
  const posts = plan.trigger.text === undefined ? [] : await listComments(github, item);
  return {
    triggering: { item, parts: [] },
    triggeringPost: posts.find(({ body }) => evidence.isSignedByUs(body) && !isStatusComment(body)),
  };
}

function noteRun({ variables }: Story, { awaited }: PlannedMove, { run }: FinishedRun): void {
  variables.set(awaited?.step.id, { 'run-id': run.id, 'run-url': run.url });
}

/** Lets later steps refer to the first item of each kind that the runs created. */
async function noteCreated(
  { variables, items }: Story,
  { awaited }: PlannedMove,
  whole: Playing,
  performances: Performance[],
): Promise<void> {
  const id = awaited?.step.id;
  if (id === undefined) return;
  const created = await (await evidenceOf(whole, performances)).newItems();
  const values = { ...(variables.get(id) as Mapping) };
  for (const kind of ITEM_KINDS) {
    const listed = created.find((one) => one.kind === kind);
    const item: Item | undefined = listed && (await getItem(whole.session.github, listed));
    items.delete(`${id}.${ITEM_KEYS[kind]}`);
    if (!item) continue;
    items.set(`${id}.${ITEM_KEYS[kind]}`, { item, parts: [] });
    values[ITEM_KEYS[kind]] = valuesOfItem(item);
  }
  variables.set(id, values);
}

async function evidenceOf(whole: Playing, performances: Performance[]): Promise<Evidence> {
  const records = performances.map(({ record }) => record);
  return new Evidence({ ...(await whole.surroundings()), records, requests: [] });
}
