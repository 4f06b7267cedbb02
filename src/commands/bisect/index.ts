import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BISECTION_FILE, type Bisection } from '../../model/bisection.js';
import type { Host } from '../../model/host.js';
import { secretsOf } from '../../model/settings.js';
import { isAbout } from '../../report/bisection.js';
import { lastRunIn } from '../../report/read.js';
import { readTolerantly } from '../../suite/files.js';
import { readSuite } from '../../suite/read-suite.js';
import type { Suite } from '../../suite/suite.js';
import { filesOfTest } from '../../suite/tests.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { mapTexts } from '../../util/map-texts.js';
import { json } from '../../util/printable.js';
import { redact } from '../../util/redact.js';
import { replaceFile } from '../../util/replace-file.js';
import { sha256 } from '../../util/sha256.js';
import { plural } from '../../util/text.js';
import { unique } from '../../util/values.js';
import type { Options } from '../options/options.js';
import { reportCommand } from '../report/index.js';
import { withTempDirectory } from '../temp-directory.js';
import { answerOf } from './answer.js';
import { Bisector } from './bisector.js';
import { versionsOfCheckout } from './checkout.js';
import { describeLine, versionsOfGhAw, type Versions } from './commits.js';
import { requestOf, type Request } from './request.js';
import { State } from './state.js';

/** The settings that can change the result of a probe. */
const DECISIVE = [
  'filters',
  'guardrails',
  'workflowDispatchOnly',
  'branch',
  'useSamples',
  'lenientModel',
  'timeoutMinutes',
  'offline',
  'runtime',
  'standIn',
  'faults',
  'ghAwBin',
  'compile',
] as const;

/** Finds the commits of gh-aw at which tests began to fail, and writes the answer to `out`. */
export async function bisectCommand(options: Options, host: Host): Promise<Bisection> {
  const { out, offline, useSamples } = options;
  if (!options.runtime && (options.ghAwBin !== undefined || !options.compile)) {
    throw new UsageError(
      'Each version of gh-aw compiles for itself. Choose another compiler only with --offline --runtime.',
    );
  }
  mkdirSync(out, { recursive: true });
  rmSync(join(out, BISECTION_FILE), { force: true });
  const suite = readSuite(options.workingDirectory);
  const request = await requestOf(options, suite, host);
  if (typeof request === 'string') {
    const nothing = { culprits: [], unresolved: [], steppedOver: [], probes: 0, runs: 0 };
    return { version: 1, offline, useSamples, ...nothing, nothingToBisect: request };
  }
  const found = await withTempDirectory(host, (inner) => bisect(request, suite, inner));
  const answer = mapTexts(found, (text) => redact(text, secretsOf(options)));
  replaceFile(join(out, BISECTION_FILE), json(answer));
  if (options.reportIssues && !host.signal.aborted) await updateIssues(answer, options, host);
  return answer;
}

async function bisect(request: Request, suite: Suite, host: Host): Promise<Bisection> {
  const { runtime, good, bad, maxProbes } = request;
  const versions = runtime
    ? await versionsOfCheckout(runtime, { good, bad }, host)
    : await versionsOfGhAw({ good, bad }, request, host);
  const state = new State(request.out, keyOf(request, versions, suite), host.progress);
  const sandboxes = unique(request.sandboxes);
  const bisector = new Bisector({ ...request, sandboxes }, versions, state, host);
  host.progress.phase(`Bisecting ${describeLine(versions)}`);
  let stopped = `The budget of ${plural(maxProbes, 'probe')} is spent.`;
  try {
    await bisector.bisect();
  } catch (error) {
    if (state.runs.length === 0 || (error instanceof UsageError && !host.signal.aborted)) {
      throw error;
    }
    stopped = messageOf(error);
  }
  const answer = answerOf(bisector, stopped);
  if (answer.unresolved.every(({ outcome }) => outcome !== 'unfinished')) state.remove();
  if (versions.isReversed && state.runs[0]?.outcomes.every(({ status }) => status !== 'failed')) {
    throw new UsageError(
      `The bad end, ${bad}, is older than the good one, ${good}, and no test fails there. Swap them.`,
    );
  }
  return answer;
}

/** A saved run counts only while the commits, the tests and the way to run them are the same. */
function keyOf(request: Request, { commits }: Versions, suite: Suite): string {
  const files = [...suite.workflows.keys(), ...suite.scenarios.keys()]
    .flatMap((name) => filesOfTest(suite, name))
    .map((file) => readTolerantly(suite.directory, file));
  const settings = DECISIVE.map((name) => request[name]);
  const shas = commits.map(({ sha }) => sha);
  return sha256(JSON.stringify([shas, settings, suite.config, files]));
}

/** The issues of a matrix are left to `report`, which sees every ref. */
async function updateIssues(answer: Bisection, options: Options, host: Host): Promise<void> {
  const results = lastRunIn(options.out);
  if (!results || !isAbout(answer, results)) {
    host.progress.phase(`Issues are left alone, because ${options.out} has no run of the bad end.`);
  } else if (!results.entry) {
    // The run is in the history already.
    const once = { ...options, history: undefined, historyArtifact: undefined };
    await reportCommand([options.out], once, host);
  }
}
