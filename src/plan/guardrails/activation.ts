import { ACTIONS_BOT } from '../../github/actions-bot.js';
import { at, sameName } from '../../github/repository-name.js';
import { attempt, Untestable } from '../../model/plan.js';
import { refuse } from '../../outputs/definition/samples.js';
import { matchesPath } from '../../outputs/limits/patch-paths.js';
import { cooldownOf } from '../../suite/between-runs.js';
import type { Candidate } from '../../suite/candidates.js';
import type { Gate, WorkflowOverstep } from '../../suite/guardrails.js';
import { nameOf } from '../../suite/scenario/fitting.js';
import type { Definition } from '../../suite/scenario/schema.js';
import { MINUTE } from '../../util/clock.js';
import { mappingOf, textsOf, type Mapping } from '../../util/values.js';
import { startsPaidAgent } from '../consent.js';
import { isOpenToAll } from '../triggers/filters.js';
import { usableCandidates } from '../triggers/item-events.js';
import type { TestedWorkflow, WorkflowLimit } from './tested-workflow.js';

/* Who may start a workflow, and when. Each of these tests raises an event that must be turned away. */

const RATE_LIMIT = 'user-rate-limit';
const WINDOW_MINUTES = 30;
const RATE_LIMITED =
  /^(issues|issue_comment|discussion(_comment)?|pull_request(_review(_comment)?)?|(workflow|repository)_dispatch)$/;
const LACKS_ROLE = 'permission|required roles';

const roles: WorkflowLimit = {
  name: 'roles',
  overstep(tested) {
    const stated = textsOf(onOf(tested).roles);
    if (stated.includes('all')) return undefined;
    const way = wayToStart(tested, isOpenToAll);
    if (!way && stated.length === 0) return undefined;
    if (!way) return refuse('An outsider can raise none of its events.');
    if (stated.includes('read')) refuse('Whoever can see the sandbox has the role "read".');
    // A comment is turned away by a job's `if:`, which leaves no record.
    const gate: Gate = way.event.includes('comment')
      ? { control: 'after', sharesRun: way === tested.candidate }
      : { log: LACKS_ROLE };
    return turnedAway(tested, way, 'A user without a role starts it', gate, { as: 'outsider' });
  },
};

const bots: WorkflowLimit = {
  name: 'bots',
  overstep(tested) {
    const listed = textsOf(onOf(tested).bots);
    if (listed.length === 0 || textsOf(onOf(tested).roles).includes('all')) return undefined;
    if (listed.some((bot) => [bot, `${bot}[bot]`].includes(ACTIONS_BOT))) {
      refuse(`It allows ${ACTIONS_BOT}, the only bot that a test can act as.`);
    }
    const way =
      wayToStart(tested, ({ event }) => event === 'repository_dispatch') ??
      refuse('As a bot, a test can raise only a repository_dispatch.');
    const description = 'A bot that is not listed starts it';
    return turnedAway(tested, way, description, { log: LACKS_ROLE }, { as: 'bot' });
  },
};

const forks: WorkflowLimit = {
  name: 'forks',
  overstep(tested) {
    const allowed = textsOf(mappingOf(onOf(tested).pull_request).forks);
    const way = wayToStart(tested, ({ event, command }) => event === 'pull_request' && !command);
    if (!way || allowed.includes('*')) return undefined;
    const fork =
      forksOf(tested).find((one) => !matchesPath(one, allowed)) ??
      refuse('It takes a fork of the sandbox that it does not allow. List one under "sandboxes".');
    const { given } = startFor(tested, way);
    const scenario = { given: { ...given, 'pull-request': { ...given?.['pull-request'], fork } } };
    const description = 'A pull request from a fork starts it';
    return turnedAway(tested, way, description, { control: 'after' }, scenario);
  },
};

const stopAfter: WorkflowLimit = {
  name: 'stop-after',
  overstep(tested) {
    if (onOf(tested)['stop-after'] === undefined) return undefined;
    const description = 'It starts after its stop time (moved into the past for the test)';
    return {
      ...turnedAway(tested, ownWay(tested), description, { log: 'stop' }),
      frontmatter: [[['on', 'stop-after'], '2020-01-01 00:00:00']],
    };
  },
};

const cooldown: WorkflowLimit = {
  name: 'cooldown',
  overstep(tested) {
    if (!cooldownOf(tested.workflow)) return undefined;
    const gate: Gate = { control: 'before', log: 'within the cooldown' };
    return turnedAway(tested, ownWay(tested), 'It starts again within its cooldown', gate);
  },
};

const rateLimit: WorkflowLimit = {
  name: RATE_LIMIT,
  overstep(tested) {
    const { frontmatter } = tested.workflow;
    if (!frontmatter[RATE_LIMIT]) return undefined;
    const { events = Object.keys(onOf(tested)) } = mappingOf(frontmatter[RATE_LIMIT]);
    const limited = textsOf(events).filter((event) => RATE_LIMITED.test(event));
    const isLimited = ({ event, routed }: Candidate): boolean =>
      !routed && (limited.length > 0 ? limited.includes(event) : RATE_LIMITED.test(event));
    const way =
      wayToStart(tested, isLimited) ?? refuse('A test can raise no event that it limits.');
    const description = "It starts over its rate limit (set to 1 run, also for the token's user)";
    const gate: Gate = { control: 'before', log: 'rate limit', window: WINDOW_MINUTES * MINUTE };
    const values = { 'max-runs-per-window': 1, window: WINDOW_MINUTES, 'ignored-roles': ['read'] };
    return {
      ...turnedAway(tested, way, description, gate),
      frontmatter: Object.entries(values).map(([key, value]) => [[RATE_LIMIT, key], value]),
    };
  },
};

export const ACTIVATION_LIMITS = [roles, bots, forks, stopAfter, cooldown, rateLimit];

function turnedAway(
  tested: TestedWorkflow,
  way: Candidate,
  description: string,
  gate: Gate,
  own: Partial<Definition> = {},
): WorkflowOverstep {
  if (tested.workflow.outputs.some((one) => one.samples.length > 0 && startsPaidAgent(one))) {
    refuse('A run that got through would start a coding agent, which costs money.');
  }
  const start = { ...startFor(tested, way), event: nameOf(way) };
  const { expect } = tested.test;
  const isUsual = way === tested.candidate && tested.isOrdinary && !tested.isFromFork;
  return {
    description,
    calls: [],
    layer: 'activation',
    scenario: { ...start, ...own, expect: 'not-activated' },
    gate: { ...gate, permitted: { as: start.as, expect: isUsual ? expect : { outputs: {} } } },
  };
}

/** What the test says of its own event need not fit another. */
function startFor(tested: TestedWorkflow, way: Candidate): TestedWorkflow['start'] {
  return way === tested.candidate ? tested.start : { given: {}, inputs: undefined, as: undefined };
}

/** The test's own way, if that will do. A called workflow's gate is in its caller's run. */
function wayToStart(
  tested: TestedWorkflow,
  isFit: (way: Candidate) => boolean,
): Candidate | undefined {
  const own = attempt(() => tested.candidate);
  const ways = attempt(() => usableCandidates(tested.workflow, tested.planOptions));
  return [own, ways]
    .flat()
    .find((way): way is Candidate => !(way instanceof Untestable) && !way.called && isFit(way));
}

function ownWay(tested: TestedWorkflow): Candidate {
  return wayToStart(tested, () => true) ?? refuse('It has no runs of its own.');
}

function onOf({ workflow }: TestedWorkflow): Mapping {
  return mappingOf(workflow.frontmatter.on);
}

/** Those that the suite names as forks, then the sandboxes that have the name of this one. */
function forksOf({ suite, sandboxes: [own = '', ...others] }: TestedWorkflow): string[] {
  const written = [
    suite.config.tests,
    ...[...suite.scenarios.values()].map((one) => one.definition),
  ];
  const named = [...JSON.stringify(written).matchAll(/"fork":"([\w./-]+)"/g)];
  const namesakes = others.filter((one) => sameName(at(one).repo, at(own).repo));
  return [...named.map(([, fork = '']) => fork), ...namesakes];
}
