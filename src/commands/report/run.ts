import type { Host } from '../../model/host.js';
import type { Results } from '../../model/results.js';
import { readFails, updateFails } from '../../report/fails.js';
import { writeReports } from '../../report/files.js';
import { changeOf } from '../../report/history/trends.js';
import { mergedOf } from '../../report/merge.js';
import { messageOf } from '../../util/errors.js';
import type { OpenHistory } from '../history/index.js';
import type { Options } from '../options/options.js';
import type { Traffic } from '../traffic.js';
import { reportIssues } from './issues.js';

/** Passes a finished run to every reporter. A reporter that fails does not stop the others. */
export async function reportRun(
  ran: Results,
  options: Options,
  host: Host,
  { traffic, history }: { traffic: Traffic; history: OpenHistory },
): Promise<Results> {
  const isReal = !ran.offline && !ran.dryRun;
  const listed = isReal ? recordFails(ran, options, host) : ran;
  const results = history.add(mergedOf(listed)).sole ?? listed;
  // Write the files before the slower issues, in case the job is killed.
  const written = write(results, options);
  const isJudged = results.tests.some(({ status }) => status === 'passed' || status === 'failed');
  if (!options.reportIssues || !isReal || !isJudged || host.signal.aborted) return written;
  const observe = traffic.count;
  const { merged } = await reportIssues(mergedOf(results), options, host, { observe });
  return write({ ...(merged.sole ?? results), requests: traffic.requests }, options);
}

/** A report that cannot be written aborts the run, because later steps may depend on it. */
function write(results: Results, { out }: Options): Results {
  try {
    writeReports(out, results);
    return results;
  } catch (error) {
    return { ...results, aborted: [results.aborted, messageOf(error)].filter(Boolean).join('\n') };
  }
}

function recordFails(results: Results, { failsFile }: Options, { progress }: Host): Results {
  try {
    const before = readFails(failsFile);
    updateFails(failsFile, results.tests);
    // fails.txt does not record refs, so in a matrix it cannot tell which failures are new.
    if (!before || results.entry) return results;
    const tests = results.tests.map((test) => ({
      ...test,
      history: changeOf(test.status, before.has(test.name)),
    }));
    return { ...results, tests };
  } catch (error) {
    progress.warn(`fails.txt was not updated: ${messageOf(error)}`);
    return results;
  }
}
