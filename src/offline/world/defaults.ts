import type { Repository } from './model.js';
import type { World } from './world.js';

const LABELS = {
  bug: 'd73a4a',
  documentation: '0075ca',
  duplicate: 'cfd3d7',
  enhancement: 'a2eeef',
  'good first issue': '7057ff',
  'help wanted': '008672',
  invalid: 'e4e669',
  question: 'd876e3',
  wontfix: 'ffffff',
};
const CATEGORIES = ['Announcements', 'General', 'Ideas', 'Polls', 'Q&A', 'Show and tell'];

export function seedLabels({ ids }: World, repo: Repository): void {
  repo.labels = Object.entries(LABELS).map(([name, color]) =>
    ids.create('Label', { repo, name, color, isDefault: true }),
  );
}

/** The default categories come with turning discussions on. */
export function seedCategories({ ids }: World, repo: Repository, more: string[] = []): void {
  for (const name of repo.hasDiscussions ? [...CATEGORIES, ...more] : []) {
    const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
    if (repo.categories.some((category) => category.slug === slug)) continue;
    const fields = { repo, name, slug, isAnswerable: name === 'Q&A' };
    repo.categories.push(ids.create('DiscussionCategory', fields));
  }
}
