import { posix } from 'node:path';
import { unlessMissing } from '../api.js';
import { Fields } from '../fields.js';
import type { Scene } from '../scene.js';

/** What the contents API says of a file or a folder at the run's commit, if it is there. */
export async function contentOf(scene: Scene, path: string): Promise<unknown> {
  const api = scene.home();
  const where = { ...api.at, path, ref: scene.job.run.sha };
  return (await unlessMissing(api.rest.repos.getContent(where)))?.data;
}

export async function readText(scene: Scene, path: string): Promise<string> {
  return Buffer.from(new Fields(await contentOf(scene, path)).text('content'), 'base64').toString();
}

/** A file that the repository lacks would have come from a custom step, so it is made up. */
export async function workspaceFile(scene: Scene, path: string): Promise<Uint8Array> {
  if (!posix.isAbsolute(path)) {
    const file = new Fields(await contentOf(scene, posix.normalize(path)));
    if (file.has('content')) return Buffer.from(file.text('content'), 'base64');
  }
  scene.job.note(`${path} is not in the repository, so its content was made up.`);
  return Buffer.from(`A stand-in for ${path}\n`);
}
