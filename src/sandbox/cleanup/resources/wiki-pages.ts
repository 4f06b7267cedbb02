import { listFixturePages, removeWikiPage } from '../../fixtures/wiki.js';
import type { Resource } from '../resource.js';

/** A test's own page has an entry in the journal, so only those of unrecorded tests are looked for. */
export const wikiPages: Resource<{ what: string; time: number; remove: () => Promise<void> }> = {
  name: 'wiki pages',
  inOrder: true,
  describe: ({ what }) => ({ what }),
  remove: ({ remove }) => remove(),
  repository: {
    async list({ cloneWiki, clock, needed, repository: { name: repository } }) {
      if (!needed.some(({ kind }) => kind === 'wiki')) return [];
      const sandbox = { cloneWiki, clock };
      return (await listFixturePages(sandbox, repository)).map(({ name, time }) => ({
        what: `wiki page ${name} in ${repository}`,
        time,
        remove: () => removeWikiPage({ repository, name }, { sandbox }),
      }));
    },
    isOurs: ({ time }, { covers }) => covers({ time }),
  },
};
