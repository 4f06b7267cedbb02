import { MINUTE } from '../util/clock.js';
import { mappingOf } from '../util/values.js';
import { commitEdits } from './world/commits.js';
import { defaultOrigin } from './world/events.js';
import { findItem } from './world/items.js';
import type { Issue } from './world/model.js';
import { createPull } from './world/pulls.js';
import { updateRef } from './world/refs.js';
import type { World } from './world/world.js';

/** Slow enough that the run which assigned it is over, as can happen on GitHub. */
const DELAY = MINUTE;

/** Copilot's coding agent answers each issue that it is assigned with a draft pull request. */
export function startCopilot(world: World): { stop(): void } {
  const stopped = new AbortController();
  world.listeners.push(({ name, payload, repository }) => {
    if (name !== 'issues' || payload.action !== 'assigned') return;
    if (mappingOf(payload.assignee).id !== world.accounts.copilot.id) return;
    const issue = findItem(repository, Number(mappingOf(payload.issue).number), 'Issue');
    world.clock.sleep(DELAY, stopped.signal).then(
      () => issue && openPull(world, issue),
      () => undefined,
    );
  });
  return { stop: () => stopped.abort() };
}

function openPull(world: World, { repo, number, title, body }: Issue): void {
  const by = { token: '', user: world.accounts.copilot, caller: 'workflow' } as const;
  const access = { world, repo, by };
  const words = title.toLowerCase().match(/[a-z\d]+/g) ?? ['task'];
  let head = `copilot/${words.slice(0, 4).join('-')}`;
  while (repo.git.refs.has(`refs/heads/${head}`)) head += '-again';
  const sha = commitEdits(access, defaultOrigin(repo).sha, new Map(), 'Initial plan');
  updateRef(access, `refs/heads/${head}`, sha);
  // It quotes the issue whole, with any markers in it.
  const quoted = body.slice(0, 30_000).replace(/^/gm, '> ');
  createPull(access, {
    title: `[WIP] ${title}`.slice(0, 256),
    body: `${quoted}\n\n<!-- START COPILOT CODING AGENT SUFFIX -->\n\n- Fixes ${repo.fullName}#${number}`,
    head,
    base: repo.defaultBranch,
    draft: true,
  });
}
