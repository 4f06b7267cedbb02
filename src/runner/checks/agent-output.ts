import { seeksProof, stopsAgent, type RunChecks } from '../../model/run-checks.js';
import type { RunRecord } from '../../outputs/evidence/run-record.js';
import { isStaged } from '../../outputs/gh-aw/request.js';
import { OUTPUT_TYPES, outputType, REPORT_TYPES, reportsFailure } from '../../outputs/index.js';
import { problemReportsOf } from '../../outputs/live/leniency.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { failed, type CheckResult, type Failure } from '../../outputs/verdict.js';
import { mayBeRefused } from '../../outputs/verify/refusals.js';
import { unique } from '../../util/values.js';
import { differingArgument, itemOf } from './samples.js';

type Problem = Failure & Pick<CheckResult, 'byModel'>;

/** How gh-aw rejects a call beyond `max`. Any other rejection may be gh-aw's own mistake. */
const TOO_MANY = 'Too many items of type';

/** Compares what the agent asked for with what is declared. A green run can drop items silently. */
export function checkAgentOutput(runResult: WorkflowRunResult): CheckResult[] {
  const { workflow, record } = runResult;
  if (!workflow.agentic || neverAsked(workflow.expect, record)) return [];
  const description = `The agent of ${workflow.name} asks for what is declared, and nothing is rejected`;
  return [{ description, url: record.run.url, outcome: 'held', ...firstProblem(runResult) }];
}

/** Whether the agent did not get as far as asking for anything, just as its scenario expects. */
export function neverAsked(expect: RunChecks | undefined, { jobs, agent }: RunRecord): boolean {
  const hasStopped = jobs.some(
    ({ name, conclusion }) => name === 'agent' && conclusion !== 'success',
  );
  return stopsAgent(expect ?? {}) && hasStopped && !agent?.items.length;
}

function firstProblem(runResult: WorkflowRunResult): Problem | undefined {
  const { workflow, record, requests } = runResult;
  const { agent } = record;
  if (!agent) return failed('output-missing', 'none', 'agent_output.json in the artifact "agent"');
  const rejected = failed('output-wrong', agent.errors.join('\n'), 'no rejected item');
  if (agent.errors.some((error) => workflow.replays || !error.includes(TOO_MANY))) return rejected;
  const count = (list: { type: string }[], type: string): number =>
    list.filter((one) => one.type === type).length;
  for (const type of unique([...agent.items, ...requests].map((one) => one.type))) {
    const [asked, declared] = [count(agent.items, type), count(requests, type)];
    const max =
      Number(requests.find((request) => request.type === type)?.settings.max) ||
      outputType(type).max;
    const found = `${asked} ${type}`;
    if (max > 0 && asked > max) return failed('output-unexpected', found, `at most ${max} ${type}`);
    const cause = asked > declared ? 'output-unexpected' : 'output-missing';
    if (asked !== declared) return failed(cause, found, `${declared} ${type}`);
  }
  if (workflow.replays) return alteredSample(runResult) ?? extraInManifest(runResult);
  const choice = agent.errors.length > 0 ? rejected : nothingAsked(runResult);
  return (
    extraInManifest(runResult) ?? breakdown(runResult) ?? (choice && { ...choice, byModel: true })
  );
}

function breakdown(runResult: WorkflowRunResult): Problem | undefined {
  const report = problemReportsOf(runResult).find(reportsFailure);
  return report && failed('output-unexpected', JSON.stringify(report.args), `no ${report.type}`);
}

/** Some arguments leave no trace to read back, such as a worker's inputs. */
function alteredSample({ record, requests }: WorkflowRunResult): Problem | undefined {
  for (const request of requests) {
    const item = itemOf(request, requests, record.agent?.items ?? []);
    const key = item && differingArgument(request, item);
    if (!key) continue;
    const show = (value: unknown): string =>
      `${request.type} with ${key}: ${JSON.stringify(value ?? null)}`;
    return failed('output-wrong', show(item.args[key]), show(request.args[key]));
  }
  return undefined;
}

/** The manifest never proves an output, but it is believed when it reports one too many. */
function extraInManifest({ record, requests }: WorkflowRunResult): Problem | undefined {
  const counted = requests.filter((one) => isStaged(one) || outputType(one.type).creates);
  for (const type of unique(counted.filter((one) => !mayBeRefused(one)).map((one) => one.type))) {
    const due = requests.filter((request) => request.type === type && !isStaged(request)).length;
    // A part of a review is logged when it is queued, even if the review then stays a preview.
    const isQueued = outputType(type).manifest === 'per review';
    const done = record.manifest.filter(
      (line) => line.type === type && (!isQueued || line.url),
    ).length;
    if (done <= due) continue;
    return failed('output-unexpected', `${done} in the manifest`, `${due} ${type} carried out`);
  }
  return undefined;
}

/** An engine may choose its words, but giving up is no pass. */
function nothingAsked(runResult: WorkflowRunResult): Problem | undefined {
  const { workflow, record, requests } = runResult;
  const asked = requests.map(({ type }) => type);
  const found = asked.join(', ') || 'nothing';
  if (record.agent?.unfinished && problemReportsOf(runResult).length === requests.length) {
    return failed(
      'output-missing',
      found,
      'an output or a noop, without which gh-aw fails the run',
    );
  }
  if (workflow.expect?.nothing) return undefined;
  const outputs = workflow.outputs.filter(({ type }) => workflow.expect?.outputs[type] !== 'none');
  const sampled = outputs.filter(({ samples }) => samples.length > 0).map(({ type }) => type);
  const unasked = sampled.find((type) => !asked.includes(type));
  if (unasked) return failed('output-missing', found, unasked);
  if (sampled.length > 0 || seeksProof(workflow.expect ?? {})) return undefined;

  const effective = outputs
    .filter(
      ({ type, settings }) =>
        (type in OUTPUT_TYPES && !outputType(type).reports) || settings.custom,
    )
    .map(({ type }) => type);
  const wanted = effective.length > 0 ? effective : REPORT_TYPES;
  if (wanted.some((type) => asked.includes(type))) return undefined;
  return failed('output-missing', found, wanted.join(' or '));
}
