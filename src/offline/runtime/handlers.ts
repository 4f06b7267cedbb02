import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../util/errors.js';
import type { RepositoryApi } from '../gh-aw/api.js';
import type { GhAwContext } from '../gh-aw/context.js';
import { Fields, textOf } from '../gh-aw/fields.js';
import { safeOutput } from '../gh-aw/outputs/index.js';
import { SARIF_ARTIFACT, SARIF_FILE } from '../gh-aw/outputs/scanning.js';
import { stagedName } from '../gh-aw/outputs/uploads.js';
import { limitsOf } from '../gh-aw/processing/limits.js';
import { patchFileOf } from '../gh-aw/processing/patches.js';
import {
  nothingProcessed,
  type Batch,
  type Item,
  type ItemProcessor,
  type Processed,
} from '../gh-aw/processing/processor.js';
import { PROJECT_TOKEN } from '../gh-aw/processing/projects.js';
import { repositoryFor } from '../gh-aw/processing/targets.js';
import { asBundle } from './bundles.js';
import { SCRIPTS, type RuntimeFolder } from './folder.js';
import { onMachine, type Machine, type Runtime } from './machine.js';

const manifestLine = z.looseObject({ type: z.string() });
const resolvedId = z.object({ repo: z.string(), number: z.coerce.number() });

/** Processes a batch with gh-aw's own handlers, which must know every type in it. */
export function processWith(runtime: Runtime): ItemProcessor {
  return async (context, batch) => {
    for (const { type } of batch.items) context.job.handledBy(type, 'runtime');
    try {
      return await onMachine(runtime, context, (machine) =>
        batch.items.some(({ type }) => safeOutput(type).job === 'upload_assets')
          ? pushAssets(machine, batch)
          : runHandlers(machine, batch, runtime.folder),
      );
    } catch (error) {
      return { ...nothingProcessed(batch), failures: failuresIn([messageOf(error)], batch) };
    }
  };
}

/** Writes `agent_output.json` as downloading the agent's artifact would, and returns its path. */
export function writeAgentOutput(machine: Machine, items: readonly Item[]): string {
  const local = items.map((item) => {
    const patch = patchFileOf(new Fields(item));
    return patch ? { ...item, patch_path: join(machine.scratch, patch) } : item;
  });
  const json = JSON.stringify({ items: local, errors: [] });
  return machine.write(join(machine.scratch, 'agent_output.json'), json);
}

async function runHandlers(
  machine: Machine,
  batch: Batch,
  folder: RuntimeFolder,
): Promise<Processed> {
  const { context, scratch, workspace } = machine;
  const home = context.job.run.repository;
  writeFiles(machine, scratch, batch);
  // A staged push gets no checkout, and its job may have no right to one.
  const pushes = batch.items.filter(
    ({ type }) =>
      safeOutput(type).pushesCode && !limitsOf(context, new Fields(batch.settings[type])).isStaged,
  );
  const remotes = destinations(context, { ...batch, items: pushes });
  const items = pushes.length > 0 ? await withCheckouts(machine, batch, remotes) : batch.items;

  const elsewhere = [...destinations(context, batch).keys()].find((name) => name !== home);
  const ofProjects = folder.hasProjectClient ? '' : context.env.text(PROJECT_TOKEN.variable);
  const { token } = context.api(elsewhere ?? home, ofProjects);
  const gitToken = context.env.text('GITHUB_TOKEN') || ([...remotes.values()][0]?.token ?? token);
  const { outputs, errors } = await machine.run({
    script: folder.entry,
    step: context.step('process_safe_outputs'),
    token,
    env: {
      GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, items),
      GH_AW_COMMENT_ID: context.job.needs.activation?.outputs.comment_id ?? '',
      GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: JSON.stringify(withOlderNames(batch.settings)),
      ...(pushes.length > 0 && { GITHUB_TOKEN: gitToken }),
    },
  });

  const lines = machine.read(join(scratch, 'safe-output-items.jsonl')).split('\n').filter(Boolean);
  const ids = Object.entries(Fields.fromJson(outputs.temporary_id_map).values).flatMap(
    ([id, value]) => {
      const { data } = resolvedId.safeParse(value);
      return data ? [[id, data] as const] : [];
    },
  );
  const sarif = outputs.sarif_file && machine.read(resolve(workspace, outputs.sarif_file));
  return {
    manifest: lines.map((line) => manifestLine.parse(JSON.parse(line))),
    failures: failuresIn(errors, batch),
    temporaryIds: { ...batch.temporaryIds, ...Object.fromEntries(ids) },
    outputs,
    artifacts: sarif ? { [SARIF_ARTIFACT]: { [SARIF_FILE]: sarif } } : {},
  };
}

/** Older versions read the labels that a push requires from `labels`. */
function withOlderNames(settings: Batch['settings']): Batch['settings'] {
  const { push_to_pull_request_branch: push } = settings;
  if (!push?.required_labels) return settings;
  return { ...settings, push_to_pull_request_branch: { labels: push.required_labels, ...push } };
}

/** Checks out what the patches go to. Returns the items, with bundles where they ask for those. */
async function withCheckouts(
  machine: Machine,
  batch: Batch,
  remotes: Map<string, RepositoryApi>,
): Promise<Item[]> {
  const { context } = machine;
  const home = context.job.run.repository;
  await machine.checkOut(remotes.get(home) ?? context.api(home), '.');
  for (const [name, api] of remotes) {
    if (name !== home) await machine.checkOut(api, name);
  }
  const items: Item[] = [];
  for (const item of batch.items) {
    const [name = ''] = destinations(context, { ...batch, items: [item] }).keys();
    const [settings, folder] = [new Fields(batch.settings[item.type]), name === home ? '.' : name];
    items.push(remotes.has(name) ? await asBundle(machine, item, settings, folder) : item);
  }
  return items;
}

async function pushAssets(machine: Machine, batch: Batch): Promise<Processed> {
  const { context } = machine;
  const folder = join(machine.scratch, 'safeoutputs/assets');
  const api = context.api(context.job.run.repository);
  writeFiles(machine, folder, batch);
  // Older versions look for an asset under its base name.
  for (const path of batch.items.map((item) => textOf(item.path))) {
    const bytes = batch.files[stagedName(path)];
    if (bytes) machine.write(join(folder, basename(path)), bytes);
  }
  await machine.checkOut(api, '.');
  const { outputs, errors } = await machine.run({
    script: SCRIPTS.assets,
    step: context.step('upload_assets'),
    token: api.token,
    env: {
      GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, batch.items),
      GH_AW_ASSETS_DIR: folder,
      GH_AW_ASSETS_BRANCH:
        context.env.text('GH_AW_ASSETS_BRANCH') ||
        new Fields(batch.settings.upload_asset).text('branch'),
    },
  });
  const manifest = batch.items.slice(0, Number(outputs.upload_count)).map(({ type }) => ({ type }));
  return { ...nothingProcessed(batch), manifest, outputs, failures: failuresIn(errors, batch) };
}

function writeFiles(machine: Machine, folder: string, { files }: Batch): void {
  for (const [name, bytes] of Object.entries(files)) {
    machine.write(join(folder, basename(name)), bytes);
  }
}

/** The repositories that the items go to, each with the token that the lock has for it. */
function destinations(
  context: GhAwContext,
  { items, settings }: Batch,
): Map<string, RepositoryApi> {
  const found = new Map<string, RepositoryApi>();
  for (const item of items) {
    const own = new Fields(settings[item.type]);
    try {
      const name = repositoryFor(context, new Fields(item), own);
      found.set(name, context.api(name, own.text('github_token')));
    } catch {
      // The handler reports a repository that is not allowed.
    }
  }
  return found;
}

/** The manager lists failures by type. Any other error counts for every type in the batch. */
function failuresIn(errors: readonly string[], { items }: Batch): Processed['failures'] {
  const types = [...new Set(items.map(({ type }) => type))];
  return errors.flatMap((error) => {
    const listed = error
      .split(/^ {2}- (?=\w+: )/m)
      .map((entry) => entry.trim().split(/: (.*)/s))
      .map(([type = '', reason = '']) => ({ type, error: reason.replace(/\s*\n\s*/g, ' ') }))
      .filter(({ type }) => types.includes(type));
    return listed.length > 0 ? listed : types.map((type) => ({ type, error }));
  });
}
