import type { Job } from './job.js';
import type { RepoActions } from './model.js';

/* The steps of gh-aw's cache-memory. A cache has no content here, since no step is executed. */

const CACHE_ACTION = /^actions\/cache(?:\/(restore|save))?@/;

/** Takes the exact key, or else the newest with a prefix. The run's own ref comes first. */
export function restoreCaches({ caches, repo }: RepoActions, job: Job): void {
  const refs = [job.run.ref, `refs/heads/${repo.defaultBranch}`];
  for (const { key, prefixes } of cacheSteps(job, 'restore')) {
    const [hit] = refs.flatMap((ref) => {
      const newestFirst = caches.filter((cache) => cache.ref === ref).reverse();
      return [
        ...newestFirst.filter((cache) => cache.key === key),
        ...prefixes.flatMap((prefix) => newestFirst.filter((one) => one.key.startsWith(prefix))),
      ];
    });
    job.log(hit ? `Cache restored from key: ${hit.key}` : `Cache not found for input keys: ${key}`);
  }
}

export function saveCaches({ caches, world }: RepoActions, job: Job): void {
  const { ref } = job.run;
  for (const { key } of cacheSteps(job, 'save')) {
    if (caches.some((cache) => cache.key === key && cache.ref === ref)) continue;
    caches.push({ id: world.ids.next(), key, ref, createdAt: world.clock.now() });
    job.log(`Cache saved with key: ${key}`);
  }
}

function cacheSteps({ steps }: Job, use: 'restore' | 'save') {
  return steps.flatMap(({ uses = '', with: { key = '', 'restore-keys': others = '' } }) => {
    const action = CACHE_ACTION.exec(uses);
    if (!action || (action[1] ?? use) !== use || !key.startsWith('memory-')) return [];
    return [{ key, prefixes: [key, ...(others.match(/\S+/g) ?? [])] }];
  });
}
