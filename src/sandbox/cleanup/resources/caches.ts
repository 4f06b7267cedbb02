import type { GitHub } from '../../../github/client.js';
import { at } from '../../../github/repository-name.js';
import { ifFound } from '../../../github/status.js';
import type { Resource } from '../resource.js';
import { ANY_JOB } from '../run-history.js';

interface Cache {
  repository: string;
  id: number;
  key: string;
  createdAt: number;
}

/** The next run restores the newest, so deleting a test's own brings back the memory from before it. */
export const caches: Resource<Cache> = {
  name: 'caches',
  describe: ({ repository, key }) => ({ what: `cache ${key} in ${repository}` }),
  remove: ({ repository, id }, { github }) =>
    ifFound(github.rest.actions.deleteActionsCacheById({ ...at(repository), cache_id: id })),
  test: {
    list: ({ github, undo: { repository, caches: maySave }, runIds }) =>
      maySave && runIds.length > 0 ? listMemories(github, repository) : [],
    isOurs: ({ key }, { runIds }) => runIds.some((id) => key.endsWith(`-${id}`)),
  },
  repository: {
    list: ({ github, repository: { name }, sandbox }) =>
      name === sandbox ? listMemories(github, name) : [],
    isOurs: ({ key, createdAt }, { coversNamedRun }) =>
      coversNamedRun(key.replace(/.*-/, ''), createdAt, ANY_JOB),
  },
};

async function listMemories(github: GitHub, repository: string): Promise<Cache[]> {
  const query = { ...at(repository), key: 'memory-', per_page: 100 };
  const all = await github.paginate(github.rest.actions.getActionsCacheList, query);
  return all.map(({ id = 0, key = '', created_at: time = '' }) => ({
    repository,
    id,
    key,
    createdAt: Date.parse(time),
  }));
}
