import { createGitHub } from '../../github/create-client.js';
import type { Host } from '../../model/host.js';
import type { Layout } from '../../model/matrix.js';
import type { Options } from '../options/options.js';
import { layOut } from './layout.js';
import { pinRefs } from './refs.js';

/** It only reads github/gh-aw, so it needs no token for a sandbox. */
export async function matrixCommand(
  options: Options,
  { github: server, clock, signal, progress }: Host,
): Promise<Layout> {
  const warn = progress.warn;
  const github = createGitHub({ ...server, token: options.githubToken, clock, signal, warn });
  return layOut(await pinRefs(options, github, warn), options);
}
