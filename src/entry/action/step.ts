import * as core from '@actions/core';
import { cacheFile, find } from '@actions/tool-cache';
import { z } from 'zod';
import type { Options } from '../../commands/options/options.js';
import { tokensOf, type Given, type Source } from '../../commands/options/read.js';
import { INPUTS } from '../../commands/options/table.js';
import type { Host } from '../../model/host.js';
import type { Leftover } from '../../model/results.js';
import { formsOf, redact } from '../../util/redact.js';
import { createHost } from '../host.js';
import { logged } from '../run-log.js';
import { createDisplay } from './display.js';

/** What main and post both start from. */
export interface Step {
  launcher: string;
  source: Source;
  /** The folder that annotations' paths are relative to. */
  workspace: string;
  hide: (text: string) => string;
}

const STATE = 'cleanup';

const saved = z.object({
  out: z.string(),
  'working-directory': z.string(),
  repository: z.string().optional(),
});

/** Reads the inputs, and masks the tokens before anything can print one. */
export function beginStep(launcher: string): Step {
  const given = Object.fromEntries(INPUTS.map((name) => [name, core.getInput(name)]));
  const source: Source = { shell: 'action', given, env: process.env, cwd: process.cwd() };
  const tokens = tokensOf(source);
  for (const form of tokens.flatMap(formsOf)) core.setSecret(form);
  const workspace = source.env.GITHUB_WORKSPACE ?? source.cwd;
  return { launcher, source, workspace, hide: (text) => redact(text, tokens) };
}

export function hostFor(
  { launcher, workspace, hide }: Step,
  options: Options,
  signal: AbortSignal,
): Host {
  const display = createDisplay(options, workspace);
  return createHost(process, {
    launcher,
    signal,
    redact: hide,
    progress: logged(display, options, hide),
    toolCache: {
      find: (tool, version) => find(tool, version) || undefined,
      add: (tool, version, file, name) => cacheFile(file, name, tool, version),
    },
  });
}

export function warnOfLeftovers({ progress }: Host, leftovers: readonly Leftover[]): void {
  if (leftovers.length === 0) return;
  const lines = leftovers.map(({ what, reason }) => `${what}: ${reason}`);
  progress.warn(['Left behind in the sandbox:', ...lines].join('\n'));
}

/** Saves what post needs, except tokens. The runner re-evaluates inputs, which may have changed. */
export function saveCleanup({ out, workingDirectory, repository }: Options): void {
  const state: z.infer<typeof saved> = { out, 'working-directory': workingDirectory, repository };
  core.saveState(STATE, state);
}

export function savedCleanup(): Given | undefined {
  const state = core.getState(STATE);
  return state === '' ? undefined : saved.parse(JSON.parse(state));
}
