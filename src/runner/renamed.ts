import type { Arrangement, Named } from '../plan/plan.js';
import { provideNamed } from '../sandbox/named.js';
import type { Session } from './session.js';

/** A second attempt has a tag of its own, and so have the labels and milestones named after that. */
export async function provideRenamed(
  { github, cleaner, stamp }: Session,
  { labels, milestones }: Arrangement,
  tag: string,
): Promise<void> {
  const isRenamed = ({ name }: Named): boolean => name.includes(tag);
  const renamed = { labels: labels.filter(isRenamed), milestones: milestones.filter(isRenamed) };
  await provideNamed(github, cleaner.journal, [renamed], stamp);
}
