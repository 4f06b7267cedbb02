import { join } from 'node:path';
import { parseAgentOutput, type Ingester } from '../gh-aw/agent/ingest.js';
import { Fields } from '../gh-aw/fields.js';
import { patchFileOf } from '../gh-aw/processing/patches.js';
import type { Item } from '../gh-aw/processing/processor.js';
import { fileInLock } from '../gh-aw/settings.js';
import { jsonLines } from '../text.js';
import { SCRIPTS } from './folder.js';
import { onMachine, type Runtime } from './machine.js';
import { deriveValidation } from './validation.js';

/** Lets gh-aw's own step "Ingest agent output" validate and sanitise what the agent asked for. */
export function ingestWith(runtime: Runtime): Ingester {
  return (context, requests, settings) =>
    onMachine(runtime, context, async (machine) => {
      const write = (name: string, content: string): string =>
        machine.write(join(machine.temp, 'gh-aw/safeoutputs', name), content);
      const config = fileInLock(context, 'config.json', 'GH_AW_SAFE_OUTPUTS_CONFIG');
      const rules = fileInLock(context, 'validation.json', 'GH_AW_VALIDATION_JSON');
      const derived = { ...deriveValidation(Object.keys(settings)), mentions: settings.mentions };
      const step = context.step('collect_output');
      // It only looks whether there is a patch.
      for (const name of requests.map((one) => patchFileOf(new Fields(one))).filter(Boolean)) {
        machine.write(join(machine.scratch, name), '');
      }
      const { errors, outputs } = await machine.run({
        script: SCRIPTS.ingestion,
        step,
        token: context.home(step).token,
        env: {
          GH_AW_SAFE_OUTPUTS: write('outputs.jsonl', jsonLines(requests)),
          GH_AW_SAFE_OUTPUTS_CONFIG_PATH: write('config.json', config ?? JSON.stringify(settings)),
          GH_AW_VALIDATION_CONFIG_PATH: write('validation.json', rules ?? JSON.stringify(derived)),
        },
      });
      if (errors.length > 0) throw new Error(errors.join(' '));
      const json = machine.read(join(machine.scratch, 'agent_output.json'));
      if (!json) throw new Error(`${SCRIPTS.ingestion} wrote no agent_output.json.`);
      const output = parseAgentOutput(json);
      const items = withPatchPaths(output.items, requests);
      return { ...output, items, hasPatch: outputs.has_patch === 'true' };
    });
}

/** Later versions drop `patch_path`, by which the built-in handlers and the faults find a patch. */
function withPatchPaths(items: readonly Item[], requests: readonly Item[]): Item[] {
  const pending = requests.filter(({ patch_path }) => patch_path !== undefined);
  return items.map((item) => {
    const index = pending.findIndex(
      ({ type, branch }) => type === item.type && branch === item.branch,
    );
    return index < 0 ? item : { ...item, patch_path: pending.splice(index, 1)[0]?.patch_path };
  });
}
