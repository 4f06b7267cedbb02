import { join } from 'node:path';
import { Fields } from '../gh-aw/fields.js';
import { safeOutput } from '../gh-aw/outputs/index.js';
import { patchFileOf } from '../gh-aw/processing/patches.js';
import type { Item } from '../gh-aw/processing/processor.js';
import type { Machine } from './machine.js';

/**
 * With `patch-format: bundle`, gh-aw's tool hands over commits. Older versions then get no patch.
 * Newer ones look for both files by the name of the branch.
 */
export async function asBundle(
  machine: Machine,
  item: Item,
  settings: Fields,
  checkout: string,
): Promise<Item> {
  const args = new Fields(item);
  const [file, branch] = [patchFileOf(args), args.text('branch')];
  if (!file || settings.text('patch_format') !== 'bundle') return item;
  const patch = join(machine.scratch, file);
  const bundle = patch.replace(/patch$/, 'bundle');
  const start = safeOutput(item.type).creates ? settings.text('base_branch') : branch;
  const base = `refs/remotes/origin/${start || 'HEAD'}`;
  const commands = [
    ['checkout', '--quiet', '--no-track', '-B', branch, base],
    ['am', '--quiet', patch],
    ['bundle', 'create', bundle, `${base}..refs/heads/${branch}`],
    ['checkout', '--quiet', '-'],
    ['branch', '-D', branch],
  ];
  for (const command of commands) await machine.git(`bundle ${file}`, command, checkout);
  return { ...item, patch_path: undefined, bundle_path: bundle };
}
