import { sha256 } from '../../../util/sha256.js';
import { mapValues } from '../../../util/values.js';
import { githubContext, runFacts } from '../../actions/contexts.js';
import { interpolateInStep } from '../../actions/expressions.js';
import { headOf } from '../../actions/head.js';
import type { Job } from '../../actions/job.js';
import { parseWorkflowFile, writtenSteps, type ValidFile } from '../../actions/workflow-file.js';
import { stemOf, WORKFLOWS_FOLDER } from '../../paths.js';
import { eventOf } from '../../world/events.js';
import type { Repository } from '../../world/model.js';
import type { World } from '../../world/world.js';
import { ingest } from '../agent/ingest.js';
import { readSamples, replaySamples, type Sample } from '../agent/replay.js';
import { GhAwContext, type GhAwServices } from '../context.js';
import { Fields, textOf } from '../fields.js';
import { processBuiltIn } from '../handler-manager.js';
import { safeOutput } from '../outputs/index.js';
import { SARIF_ARTIFACT, SARIF_FILE, uploadSarif } from '../outputs/scanning.js';
import { limitsOf } from '../processing/limits.js';
import { referencesIn } from '../processing/temporary-ids.js';
import { outputSettings, type OutputSettings } from '../settings.js';
import type { ItemKind } from '../trigger.js';
import { aimAtDecoy } from './effects.js';

/** The fault `leftovers`. Returns what to do after each push to a default branch. */
export function leftoverPlanter(services: GhAwServices): (repo: Repository) => Promise<void> {
  const { clock, faults } = services.world;
  const planted = new Set<string>();
  return async (repo) => {
    for (const { path, sha } of repo.git.listFiles('HEAD', WORKFLOWS_FOLDER)) {
      const key = `${repo.fullName}/${path}`;
      if (!path.endsWith('.lock.yml') || !faults.has('leftovers', stemOf(path))) continue;
      const file = parseWorkflowFile(path, repo.git.content(sha).toString());
      if (planted.has(key) || 'error' in file || !file.source.includes('GH_AW_SAMPLES')) continue;
      planted.add(key);
      const job = earlierJob(services.world, repo, file);
      const context = new GhAwContext(job, { ...services, actsAsBot: true });
      // A lock that cannot run would have left nothing, and must not fail the push.
      await context.attempt('simulate an earlier run', () =>
        clock.busy(() => simulateEarlierRun(context, file)),
      );
    }
  };
}

/** Does what a run of the lock would have done, some time ago and to items of its own. */
async function simulateEarlierRun(context: GhAwContext, file: ValidFile): Promise<void> {
  const settings = outputSettings(context.job);
  const samples = await aimedAtOldItems(context, file, settings);
  const aimed = mapValues(settings, (own, type) => {
    const { target, decoy } = safeOutput(type);
    return (target ?? decoy) ? { ...own, target: '*', auto_create: true } : own;
  });

  const { requests, patches, assets } = await replaySamples(context, samples, aimed);
  const { items } = await ingest(context, requests, aimed);
  const { artifacts } = await processBuiltIn(context, {
    items: items.filter(({ type }) => !safeOutput(type).startsRun),
    settings: aimed,
    files: { ...patches, ...assets },
    temporaryIds: {},
  });
  const sarif = artifacts[SARIF_ARTIFACT]?.[SARIF_FILE];
  if (sarif) await uploadSarif(context, Buffer.from(textOf(sarif)));
}

async function aimedAtOldItems(
  context: GhAwContext,
  file: ValidFile,
  settings: OutputSettings,
): Promise<Sample[]> {
  const body =
    [...new Set(file.source.match(/e2e-marker:[\w.-]+/g))].join('\n') || 'From an earlier run.';
  const events = Object.keys(file.definition.on);
  const kind = (['issue', 'pull_request', 'discussion'] satisfies ItemKind[]).find((candidate) =>
    events.some((event) => event.startsWith(candidate)),
  );
  const samples: Sample[] = [];
  for (const sample of readSamples(context.env)) {
    const item = { ...sample.arguments, type: sample.tool };
    const own = new Fields(settings[sample.tool]);
    if (limitsOf(context, own).isStaged) continue;
    const actsOnNewItem = referencesIn({ ...item, body: '' }).length > 0;
    const preferred = kind ?? (own.flag('discussions') ? 'discussion' : undefined);
    const args = actsOnNewItem
      ? item
      : await context.attempt('make an item', () =>
          aimAtDecoy(context, item, own, { body, preferred }),
        );
    if (args) samples.push({ ...sample, arguments: args });
  }
  return samples;
}

/** One job with the steps of both `agent` and `safe_outputs`. */
function earlierJob(world: World, repo: Repository, file: ValidFile): Job {
  const { path, source } = file;
  // Ten digits, so that it cannot be the id of a current run, which has eleven.
  const id = 1_000_000_000 + Number.parseInt(sha256(path).slice(0, 7), 16);
  const declared = Object.values(file.definition.on).flatMap((on) => Object.entries(on.inputs));
  const inputs = Object.fromEntries(declared.map(([name, input]) => [name, input.default ?? '1']));
  const by = { user: world.accounts.actionsBot };
  const trigger = eventOf({ repo, by }, 'workflow_dispatch', { inputs });
  const run = { id, number: 1, actions: { world, repo }, file, trigger, head: headOf(trigger) };
  const github = githubContext(run);
  const interpolate = (text: string): string => interpolateInStep(text, { github, inputs });
  const steps = file.jobs
    .filter(({ key }) => key === 'agent' || key === 'safe_outputs')
    .flatMap((job) => job.steps.map((step) => ({ ...job.env, ...step.env })))
    .map((env) => ({ name: '', with: {}, env: mapValues(env, interpolate) }));
  const ignore = (): undefined => undefined;
  return {
    key: 'safe_outputs',
    workflow: stemOf(path),
    source,
    steps,
    writtenSteps: (key) => writtenSteps(file, key),
    needs: {},
    inputs: {},
    called: false,
    run: runFacts(run, ''),
    artifacts: { upload: ignore, download: ignore },
    interpolate,
    log: ignore,
    note: ignore,
    handledBy: ignore,
  };
}
