import { analysesSince } from '../github/analyses.js';
import type { GitHub } from '../github/client.js';
import { branchesStartingWith, deleteRef } from '../github/files.js';
import { nameOf, type Item } from '../github/items.js';
import { at, sameName } from '../github/repository-name.js';
import { cancelRun, runsSince, type Run } from '../github/runs.js';
import { Snapshot } from '../github/snapshot.js';
import { ifFound } from '../github/status.js';
import { isBranchOf } from '../outputs/branch-names.js';
import { isCreatedBy, isOwnIssue, linksToRun } from '../outputs/markers.js';
import { fixtureBranchPrefix } from '../plan/draft.js';
import { MINUTE, SECOND } from '../support/clock.js';
import { pollUntil } from '../support/poll.js';
import type { Broom } from './broom.js';
import type { Attempt, Cleaner } from './cleanup.js';
import type { TestUndo } from './undo.js';

const ACTIONS_BOT = 'github-actions[bot]';

interface Tools {
  github: GitHub;
  snapshot: Snapshot;
  broom: Broom;
}

/** Finds what one test made, by its tag and by the markers of its runs, and removes it. */
export async function sweep(
  cleaner: Cleaner & { broom: Broom },
  undo: TestUndo,
  attempt: Attempt,
): Promise<void> {
  const { github, round, broom, sandboxes } = cleaner;
  const listed = [...(round?.runs.values() ?? [])].flat().filter((run) => mayBeOurs(run, undo));
  // A run that was active then may have made something that the round's snapshot lacks.
  const isAtRest = round !== undefined && !listed.some(isActive);
  const runs = isAtRest ? listed : [];
  // Callers come first, so that none starts a worker after we have looked for that one's runs.
  for (const { file } of isAtRest ? [] : undo.workflows) {
    runs.push(...(await stopRuns(cleaner, undo, file, attempt)));
  }
  const runIds = runs.filter(({ conclusion }) => conclusion !== 'skipped').map(({ id }) => id);
  const snapshot = isAtRest ? round.snapshot : new Snapshot(github, undo.since);
  const tools = { github, snapshot, broom: round?.broom ?? broom };

  for (const name of undo.repositories) {
    const items = await snapshot.itemsUpdatedSince(await sandboxes.admit(name), undo.since);
    await Promise.all(
      items.map((item) => attempt(nameOf(item), () => sweepItem(tools, item, undo, runIds))),
    );
  }
  for (const repository of undo.fixtureBranches) {
    const branches = await snapshot.branches(repository, fixtureBranchPrefix(undo.tag));
    await Promise.all(
      branches.map(([name, sha]) =>
        attempt(`branch ${name} in ${repository}`, () =>
          tools.broom.deleteBranch({ repository, name, sha }),
        ),
      ),
    );
  }
  for (const branch of runIds.length > 0 ? undo.branches : []) {
    await attempt(`branch ${branch.name} in ${branch.repository}`, () =>
      sweepBranches(github, branch),
    );
  }
  for (const { repository, tag } of undo.releases) {
    await attempt(`release ${tag} in ${repository}`, () =>
      sweepRelease(github, repository, tag, undo),
    );
  }
  for (const { file } of undo.analyses && runIds.length > 0 ? undo.workflows : []) {
    await attempt(`code-scanning analyses of ${file}`, () => sweepAnalyses(github, undo, file));
  }
}

function mayBeOurs(run: Run, { until = Infinity, actor }: TestUndo): boolean {
  return run.createdAt <= until && (!actor || [actor, ACTIONS_BOT].includes(run.actor));
}

function isActive(run: Run): boolean {
  return run.conclusion === undefined;
}

async function stopRuns(
  { github, clock }: Cleaner,
  undo: TestUndo,
  file: string,
  attempt: Attempt,
): Promise<Run[]> {
  const list = async (): Promise<Run[]> =>
    (await runsSince(github, undo.repository, file, undo.since)).filter((run) =>
      mayBeOurs(run, undo),
    );
  const polling = { clock, every: 5 * SECOND, atMost: MINUTE };

  let runs = await list();
  for (const force of [false, true]) {
    if (!runs.some(isActive)) return runs;
    for (const run of runs.filter(isActive)) {
      await attempt(`run ${run.url}`, () => cancelRun(github, run, force));
    }
    runs = await pollUntil(list, (listed) => !listed.some(isActive), polling);
  }
  for (const run of runs.filter(isActive)) {
    await attempt(`run ${run.url}`, () =>
      Promise.reject(new Error('It goes on though it was cancelled.')),
    );
  }
  return runs;
}

async function sweepItem(
  { github, snapshot, broom }: Tools,
  item: Item,
  undo: TestUndo,
  runIds: number[],
): Promise<void> {
  const { since, until = Infinity, tag, actor } = undo;
  if (undo.atRest && item.createdAt > until) return;
  const workflows =
    runIds.length > 0 && item.createdAt <= until ? undo.workflows.map(({ name }) => name) : [];
  const isNew = item.createdAt >= since;
  if (isOwnIssue(item)) {
    const isOurs = (text: string): boolean => runIds.some((id) => linksToRun(text, id));
    const comments = runIds.length > 0 ? await snapshot.comments(item) : [];
    const isOurGroup = undo.workflows.some(
      ({ name, title = name }) =>
        workflows.includes(name) && item.body.includes(`<!-- gh-aw-group: ${title} -->`),
    );
    // The log of no-op runs names no run itself: whoever comments first has opened it.
    if (isNew && (isOurs(item.body) || isOurs(comments[0]?.body ?? '') || isOurGroup)) {
      if (item.state === 'open') await broom.close(item);
      return;
    }
    for (const { id } of comments.filter(({ body }) => isOurs(body))) {
      await ifFound(github.rest.issues.deleteComment({ ...at(item.repository), comment_id: id }));
    }
    return;
  }
  const isFixture =
    isNew &&
    `${item.title} ${item.body}`.includes(tag) &&
    (!actor || item.author === actor || item.kind === 'pull request');
  if (!isFixture && !isCreatedBy(item, { runIds, workflows, since })) return;

  if (item.state === 'open') await broom.close(item);
  const pull =
    item.kind === 'pull request' && !isFixture ? (await snapshot.item(item))?.pull : undefined;
  // Without gh-aw's random suffix, the branch may be older than the pull request.
  if (
    pull &&
    /-[\da-f]{16}$/.test(pull.head) &&
    sameName(pull.headRepository ?? '', item.repository)
  ) {
    await broom.deleteBranch({ repository: item.repository, name: pull.head, sha: pull.headSha });
  }
}

/** Assets, preserved names, and what was pushed for a pull request that was never opened. */
async function sweepBranches(
  github: GitHub,
  { repository, name, exact, keep }: TestUndo['branches'][number],
): Promise<void> {
  const where = at(repository);
  for (const branch of (await branchesStartingWith(github, repository, name)).keys()) {
    if (keep.includes(branch) || !isBranchOf(branch, { name, exact })) continue;
    const pulls = await github.rest.pulls.list({
      ...where,
      head: `${where.owner}:${branch}`,
      state: 'open',
    });
    if (pulls.data.length === 0) await deleteRef(github, repository, `heads/${branch}`);
  }
}

async function sweepRelease(
  github: GitHub,
  repository: string,
  tag: string,
  undo: TestUndo,
): Promise<void> {
  const where = at(repository);
  const release = (await ifFound(github.rest.repos.getReleaseByTag({ ...where, tag })))?.data;
  // A sample can fix the tag, which then does not tell whose release it is.
  if (!tag.includes(undo.tag) && !release?.name?.includes(undo.tag)) return;
  if (release) await ifFound(github.rest.repos.deleteRelease({ ...where, release_id: release.id }));
  await deleteRef(github, repository, `tags/${tag}`);
}

/** Deleting the analysis removes its alerts. Dismissing them would hide the next run's too. */
async function sweepAnalyses(
  github: GitHub,
  { repository, since, until = Infinity }: TestUndo,
  file: string,
): Promise<void> {
  for (const { id, createdAt } of await analysesSince(github, repository, file, since)) {
    if (createdAt > until) continue;
    await ifFound(
      github.rest.codeScanning.deleteAnalysis({
        ...at(repository),
        analysis_id: id,
        confirm_delete: 'true',
      }),
    );
  }
}
