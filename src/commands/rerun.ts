import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { deriveGuardrails } from '../plan/guardrails/derive.js';
import { defaultPlanOptions } from '../plan/options.js';
import { FAILS_FILE, selectFails } from '../report/fails.js';
import { baseOf } from '../suite/guardrails.js';
import { readSuite } from '../suite/read-suite.js';
import { selectTests } from '../suite/select.js';
import type { Suite } from '../suite/suite.js';
import { UsageError } from '../util/errors.js';
import type { Options } from './options/options.js';
import { runCommand } from './run.js';

export async function rerunCommand(options: Options, host: Host): Promise<Results> {
  const listed = [...selectFails(options.failsFile, options.filters).keys()];
  const suite = readSuite(options.workingDirectory);
  const gone = listed.filter((name) => !isTest(suite, name));
  const advice = `${FAILS_FILE} lists tests that the suite no longer has: ${gone.join(', ')}. Remove their lines.`;
  if (gone.length === listed.length) throw new UsageError(advice);
  if (gone.length > 0) host.progress.warn(advice);
  const filters = listed.filter((name) => !gone.includes(name));
  return runCommand({ ...options, filters, guardrails: false }, host);
}

function isTest(suite: Suite, name: string): boolean {
  const base = baseOf(name);
  if (base !== undefined) {
    const planOptions = defaultPlanOptions('rerun');
    const isIt = (one: string): boolean => one === name;
    return isTest(suite, base) && deriveGuardrails(suite, base, planOptions, isIt).length > 0;
  }
  try {
    return selectTests(suite, [name]).includes(name);
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}
