import { deleteRef, hasRef } from '../../../github/files.js';
import { at } from '../../../github/repository-name.js';
import { ifFound } from '../../../github/status.js';
import { TAG } from '../../../plan/tag.js';
import { NO_MARKER } from '../../ownership-marker.js';
import type { Resource } from '../resource.js';

const NO_RELEASE = 'It has no release to show that a test made it.';

interface Tag {
  repository: string;
  tag: string;
  release?: { id: number; name: string | null; html_url: string };
  onDeleted?: () => void;
}

/** A tag holds no ownership marker, so it is known by its release. */
export const releases: Resource<Tag> = {
  name: 'releases',
  describe: ({ repository, tag, release }) => ({
    what: `${release ? 'release and tag' : 'tag'} ${tag} in ${repository}`,
    url: release?.html_url,
  }),
  // The release goes first, because an immutable one protects its tag.
  async remove({ repository, tag, release, onDeleted }, { github }) {
    if (release) {
      await ifFound(github.rest.repos.deleteRelease({ ...at(repository), release_id: release.id }));
    }
    await deleteRef(github, repository, `tags/${tag}`);
    onDeleted?.();
  },
  test: {
    list({ github, undo }) {
      const read = async ({ repository, tag }: Tag): Promise<Tag> => {
        const reply = await ifFound(github.rest.repos.getReleaseByTag({ ...at(repository), tag }));
        return { repository, tag, release: reply?.data };
      };
      return Promise.all(undo.releases.map(read));
    },
    async isOurs(found, { github, undo, releaseTags }) {
      const { repository, tag, release } = found;
      const key = `${undo.tag} ${repository} ${tag}`;
      // A sample can fix the tag's name, which then does not say whose it is.
      if (
        tag.includes(undo.tag) ||
        (release ? release.name?.includes(undo.tag) : releaseTags.has(key))
      ) {
        releaseTags.add(key);
        found.onDeleted = () => releaseTags.delete(key);
        return true;
      }
      return !release && (await hasRef(github, repository, `tags/${tag}`)) && NO_RELEASE;
    },
  },
  repository: {
    async list({ github, repository: { name: repository } }) {
      const where = at(repository);
      const all = await github.paginate(github.rest.repos.listReleases, {
        ...where,
        per_page: 100,
      });
      const refs = await github.paginate(github.rest.git.listMatchingRefs, {
        ...where,
        ref: 'tags/e2e',
      });
      const bare = refs
        .map(({ ref }) => ({ repository, tag: ref.slice('refs/tags/'.length) }))
        .filter(({ tag }) => !all.some((release) => release.tag_name === tag));
      return [...all.map((release) => ({ repository, tag: release.tag_name, release })), ...bare];
    },
    isOurs({ tag, release }, { markerIn, covers }) {
      const marker = release && markerIn(release.name, `release ${tag}`);
      return marker ? covers(marker) : TAG.test(tag) && (release ? NO_MARKER : NO_RELEASE);
    },
  },
};
