import { printedLines } from '../../github/job-log.js';
import { readJobLog } from '../../github/jobs.js';
import { textOf, type Mapping } from '../../util/values.js';
import type { Evidence } from '../evidence/evidence.js';
import { readToolCalls, type RunRecord } from '../evidence/run-record.js';
import { ABOUT_INPUT, asLogged } from '../gh-aw/refusals.js';

/** What a run says of the calls that it got, by the part of gh-aw that says it. */
export interface RunLog {
  /** Of the tool server, and of the check of the agent's output. */
  validation: string[];
  handler: string[];
  /** As the tool server wrote them down, before they were checked and sanitised. */
  toolCalls: Mapping[];
}

export function readRunLog(evidence: Evidence, record: RunRecord): Promise<RunLog> {
  const { run, jobs, agent, handlerErrors, workflow } = record;
  return evidence.once(`log ${run.id} ${workflow.name}`, async (github) => {
    const linesOf = async (name: string, endings: string[]): Promise<string[]> => {
      const job = jobs.find((one) => one.name === name && endings.includes(one.conclusion ?? ''));
      return job ? printedLines(await readJobLog(github, run.repository, job)) : [];
    };
    // A call that the tool server refuses fails the step that replays samples.
    const ofServer = (await linesOf('agent', ['failure'])).filter((line) => /sample/i.test(line));
    const toolCalls = await readToolCalls(github, record);
    const withType = (start: string, line: string): string =>
      `${start}${textOf(toolCalls[Number(line) - 1]?.type) ?? ''} `;
    const errors = agent?.errors.map((error) => error.replace(ABOUT_INPUT, withType)) ?? [];
    return {
      validation: [...ofServer, ...errors],
      handler: [
        ...handlerErrors.map(asLogged),
        ...withCauses(await linesOf('safe_outputs', ['success', 'failure'])),
      ],
      toolCalls,
    };
  });
}

/** A handler that retries its requests gives its reason for refusing on a line of its own. */
function withCauses(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(/\s*\nOriginal error: /g, ': ')
    .split('\n');
}
