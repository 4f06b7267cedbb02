import type { Bisection, Culprit, Unresolved } from '../../model/bisection.js';
import { publishable } from '../../report/bisection.js';
import { groupBy } from '../../util/group-by.js';
import { commandLine } from '../../util/text.js';
import { unique } from '../../util/values.js';
import type { Bisector } from './bisector.js';
import { describeLine, nameOf, pullRequestOf } from './commits.js';
import { countProbes } from './schedule.js';
import { findingOf, isSingle, type Finding } from './search.js';

const TESTS_NAMED = 5;

/** `stopped` says why a search that is still open went no further. */
export function answerOf(bisector: Bisector, stopped: string): Bisection {
  const { offline, useSamples, filters } = bisector.request;
  const search = bisector.search();
  const all = search.tests.map((test) => ({ test, finding: findingOf(search, test) }));
  const failing = all.filter(
    ({ test }) => bisector.outcomeAt(search.last, test)?.status === 'failed',
  );
  // A glob selects sound tests too, and nobody asked about those.
  const asked = all.filter(
    (one) => failing.length === 0 || failing.includes(one) || filters.includes(one.test),
  );
  const found = asked.flatMap(({ test, finding }) =>
    finding.kind === 'found' && isSingle(finding.span) ? { test, at: finding.span.bad } : [],
  );
  const others = asked
    .filter(({ test }) => !found.some((one) => one.test === test))
    .map(({ test, finding }) => ({ test, why: whyUnresolved(bisector, test, finding, stopped) }));
  const effortOf = (where: boolean): { probes: number; runs: number } => ({
    probes: countProbes(bisector.runs(where)),
    runs: bisector.runs(where).length,
  });
  return {
    version: 1,
    good: bisector.commitAt(0).sha,
    bad: bisector.commitAt(search.last).sha,
    offline,
    useSamples,
    culprits: [...groupBy(found, ({ at }) => at)]
      .sort(([one], [other]) => one - other)
      .map(([at, own]) =>
        culpritAt(
          bisector,
          at,
          own.map(({ test }) => test),
        ),
      ),
    unresolved: [...groupBy(others, ({ why }) => JSON.stringify(why)).values()].map((own) => ({
      ...own[0].why,
      tests: own.map(({ test }) => test),
    })),
    ...effortOf(offline),
    rehearsals: offline ? undefined : effortOf(true),
    steppedOver: steppedOver(bisector),
  };
}

function steppedOver(bisector: Bisector): Bisection['steppedOver'] {
  const all = unique([bisector.request.offline, true]).flatMap((offline) =>
    bisector
      .search(offline)
      .observations.filter(
        (one) => !one.isRepeat && [...one.verdicts.values()].every((to) => to === 'unknown'),
      )
      .map(({ at, verdicts }) => ({
        commit: bisector.commitAt(at).sha,
        reason: whyUnknown(bisector, at, [...verdicts.keys()][0] ?? '', offline),
      })),
  );
  return [...groupBy(all, ({ commit }) => commit).values()].map(([first]) => first);
}

function whyUnresolved(
  bisector: Bisector,
  test: string,
  finding: Finding,
  stopped: string,
): Omit<Unresolved, 'tests'> {
  if (finding.kind === 'found' || finding.kind === 'open') {
    const { span } = finding;
    const { commits, isReversed, url } = bisector.versions;
    const among = describeLine({ commits: commits.slice(span.good, span.bad + 1), isReversed });
    const [good, bad] = [bisector.commitAt(span.good).sha, bisector.commitAt(span.bad).sha];
    const ends = isReversed ? [bad, good] : [good, bad];
    const range = { good, bad, url: url && `${url}/compare/${ends.join('...')}` };
    if (finding.kind === 'open') {
      const reason = `${stopped} So far, and unconfirmed, it is among ${among}.`;
      return { outcome: 'unfinished', range, reason };
    }
    const reason = `It is among ${among}. Only the last of them could be tested.`;
    return { outcome: 'range', range, reason };
  }
  const name = nameOf(bisector.commitAt(finding.at));
  const reason = {
    passes: `It passes at the bad end, ${name}.`,
    fails: `It fails at the good end too, ${name}.`,
    flaky: `Its result changes from run to run at ${name}.`,
    untestable: `It gives no verdict at ${name}: ${whyUnknown(bisector, finding.at, test)}`,
  }[finding.kind];
  return { outcome: 'not-reproducible', reason };
}

function whyUnknown(
  bisector: Bisector,
  at: number,
  test: string,
  offline = bisector.request.offline,
): string {
  const outcome = bisector.outcomeAt(at, test, offline);
  if (outcome?.status === 'passed') return "A built-in handler ran in place of gh-aw's own.";
  if (outcome) return `${outcome.cause}: ${outcome.check}`;
  return bisector.runs(offline).find((run) => run.at === at)?.unusable ?? '';
}

/** `at` is the neighbour at which the tests fail. */
function culpritAt(bisector: Bisector, at: number, tests: string[]): Culprit {
  const { versions } = bisector;
  const { commits, isReversed, url } = versions;
  const commit = bisector.commitAt(isReversed ? at - 1 : at);
  const since = isReversed ? commits.slice(0, at).reverse() : commits.slice(at);
  const pullRequest = pullRequestOf(commit);
  const changes = tests
    .flatMap((test) => bisector.outcomeAt(at, test) ?? [])
    .map(({ status, handlers, signatures, ...change }) => change);
  const named = publishable(changes).map(({ test }) => test);
  const run = ['gh-aw-e2e', 'run', ...named.slice(0, TESTS_NAMED), ...flagsOf(bisector)];
  return {
    commit: commit.sha,
    tests,
    isFix: isReversed || undefined,
    subject: commit.subject,
    pullRequest,
    url: url && url + (pullRequest ? `/pull/${pullRequest}` : `/commit/${commit.sha}`),
    release: since.find(({ release }) => release)?.release,
    changes,
    reproduce: versions.commandFor(bisector.commitAt(at), commandLine(run)),
  };
}

function flagsOf({ request, host }: Bisector): string[] {
  const { offline, sandboxes, ghAwBin, branch } = request;
  const repository = sandboxes[0] ?? request.repository;
  return [
    // In a job, the path is of no use to a reader.
    !host.job && ['-C', request.workingDirectory],
    offline && '--offline',
    offline && request.standIn && '--stand-in',
    repository && ['--repository', repository],
    branch && ['--branch', branch],
    ghAwBin && ['--gh-aw-bin', ghAwBin],
    !request.compile && '--no-compile',
    !request.useSamples && '--live',
    request.workflowDispatchOnly && '--workflow-dispatch-only',
    request.faults.flatMap((fault) => ['--fault', fault]),
  ]
    .flat()
    .filter((word) => typeof word === 'string');
}
