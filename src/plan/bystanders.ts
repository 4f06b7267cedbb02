import { sameName } from '../github/repository-name.js';
import type { Plan } from '../model/plan.js';
import { CONFIG_FILE } from '../suite/config.js';
import type { Listener } from '../suite/listener.js';
import { asPattern } from '../suite/select.js';
import { eventOf, eventsRaisedIn, keywordsOfGates, openEventsOf } from './exposure.js';

/** A workflow that is not the test's, and that stays on while it runs. */
export interface Bystander extends Listener {
  repository: string;
  /** We would have disabled it, but GitHub does not know it. */
  isUnregistered: boolean;
}

const ON_BRANCH = /^(push|pull_request(_review(_comment)?)?)$/;

/** Those that the test's events could start, directly or through another's run. */
export function triggeredBy(plan: Plan, bystanders: Bystander[]): Bystander[] {
  const followers = followersOf(plan, bystanders);
  return bystanders.filter((one) => followers.has(one) || startingEvents(plan, one).length > 0);
}

/** Those that `workflow_run` could start, after a run of the test's or one that the test sets off. */
function followersOf(plan: Plan, bystanders: Bystander[]): Set<Bystander> {
  const followers = new Set(bystanders.filter((one) => followsTest(plan, one)));
  const direct = bystanders.filter((one) => startingEvents(plan, one).length > 0);
  const leaders = new Set([...direct, ...followers]);
  for (const leader of leaders) {
    const events = startingEvents(plan, leader);
    const staysOnOurBranches = events.length > 0 && events.every((event) => ON_BRANCH.test(event));
    for (const one of bystanders) {
      if (one.repository !== leader.repository || !follows(one, leader.title)) continue;
      if (staysOnOurBranches && !coversOurBranches(plan, one, 'workflow_run')) continue;
      followers.add(one);
      leaders.add(one);
    }
  }
  return followers;
}

/**
 * Why a test must not run while these workflows are on. An agent would spend money on its items, and
 * could do the very thing that it expects. A release or a merge could publish or deploy for real, and
 * so could whatever follows a run: it starts on the default branch, whichever branch that run was on.
 */
export function whyNotBeside(plan: Plan, bystanders: Bystander[]): string | undefined {
  const agents = triggeredBy(plan, bystanders).filter(({ isAgent }) => isAgent);
  const followers = followersOf(plan, bystanders);
  const publishers = bystanders.filter((one) => followers.has(one) || mayPublishFor(plan, one));
  const [unregistered] = [...agents, ...publishers].filter(({ isUnregistered }) => isUnregistered);
  if (unregistered) {
    return `Its events could trigger ${unregistered.file} in ${unregistered.repository}, which cannot be disabled because GitHub has not registered it. Push a change to that file, or remove it.`;
  }
  const [reason, workflows] =
    agents.length > 0
      ? ['Its events would trigger an agent that stays on', agents]
      : [
          'Its release, tag or merge, or a run that it starts, would trigger a workflow that could publish',
          publishers,
        ];
  if (workflows.length === 0) return undefined;
  const files = workflows.map(({ file, repository }) => `${file} in ${repository}`).join(', ');
  const names = workflows.map(({ file }) => asPattern(file)).join(', ');
  return `${reason}: ${files}. List ${names} under "pause" in ${CONFIG_FILE}, or use a separate sandbox (--repository).`;
}

function mayPublishFor(plan: Plan, { repository, events }: Bystander): boolean {
  const isThere = (one: { repository: string }): boolean => sameName(one.repository, repository);
  const releases = plan.releases.some(isThere);
  const merges = plan.items.some((item) => item.stacked && isThere(item));
  if (!events) return releases || merges;

  const { release, create, push, pull_request: pull, pull_request_target: target } = events;
  // A fixture is a pre-release, which raises every type but `released`.
  const takesReleases = release && release.types.join() !== 'released';
  const takesTags = push && (push.tags.length > 0 || push.branches.length === 0);
  const takesMerges = [pull, target].some(
    (filter) =>
      filter?.types.includes('closed') &&
      (filter.branches.length === 0 || filter.branches.some(isPattern)),
  );
  return (releases && [takesReleases, takesTags, create].some(Boolean)) || (merges && takesMerges);
}

function startingEvents(plan: Plan, bystander: Bystander): string[] {
  const { repository, events, gates, commands } = bystander;
  const raised = eventsRaisedIn(plan, repository);
  const mentions = (words: string[]): boolean =>
    words.some((word) => plan.exposure.text.includes(word.toLowerCase()));
  if (raised.length > 0 && mentions(commands)) return ['workflow_dispatch'];
  if (!events) return raised.map(eventOf);

  const passing = mentions(keywordsOfGates(gates))
    ? Object.keys(events)
    : openEventsOf({ events, gates });
  return raised.flatMap((one) => {
    const [event = '', action] = one.split('.');
    const types = events[event]?.types ?? [];
    const matches =
      passing.includes(event) &&
      event !== 'workflow_run' &&
      (!action || types.length === 0 || types.includes(action)) &&
      (event !== 'push' || coversOurBranches(plan, bystander, event));
    return matches ? [event] : [];
  });
}

function followsTest(plan: Plan, bystander: Bystander): boolean {
  const runsThere = eventsRaisedIn(plan, bystander.repository).includes('workflow_run');
  return runsThere && plan.workflows.some(({ title }) => follows(bystander, title));
}

/** GitHub's patterns are not those of a shell, so only what precedes the first wildcard is compared. */
export function follows({ events }: Listener, title: string): boolean {
  const names = events?.workflow_run?.workflows;
  if (!names) return false;
  const mayBeIt = (name: string): boolean => {
    const [start = ''] = name.toLowerCase().split(/.?[?+]|[*[!\\]/);
    return isPattern(name) ? title.toLowerCase().startsWith(start) : sameName(name, title);
  };
  return names.length === 0 || names.some(mayBeIt);
}

/** Tests push only to branches of their own, so `branches: [main]` keeps them out. */
function coversOurBranches(plan: Plan, { events }: Bystander, event: string): boolean {
  const branches = events?.[event]?.branches ?? [];
  const isOurs = (branch: string): boolean => plan.branches.some(({ name }) => name === branch);
  return branches.length === 0 || branches.some((one) => isPattern(one) || isOurs(one));
}

function isPattern(name: string): boolean {
  return /[*?+[!]/.test(name);
}
