import { flagOf, textOf, textsOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { sampleText } from '../definition/samples.js';
import type { OutputContext } from '../evidence/context.js';
import type { Expectation, Finding } from '../expect/expectation.js';
import { linksToRun } from '../gh-aw/markers.js';
import type { Request } from '../gh-aw/request.js';
import { containsText } from '../gh-aw/text.js';

const NOOP_ISSUE = '[aw] No-Op Runs';

export const noop: OutputType = {
  max: 1,
  inWords: 'report that it had nothing to do',
  reports: 'nothing to do',
  manifest: 'optional',
  expect: (request) => [...expectReport(request), ...expectInNoopIssue(request)],
  sample: () => ({ message: sampleText('message') }),
};

export const missingTool: OutputType = {
  max: 20,
  aliases: ['report_missing_tool'],
  inWords: 'report missing tools',
  reports: 'something missing',
  expect: expectReport,
};

export const missingData: OutputType = {
  ...missingTool,
  aliases: ['report_missing_data'],
  inWords: 'report missing data',
};

export const reportIncomplete: OutputType = {
  max: 5,
  inWords: 'report that it could not finish',
  reports: 'a failure',
  expect: expectReport,
};

/** A report changes nothing, so the agent's output is all there is to check. */
function expectReport({ type, args }: Request): Expectation[] {
  return [
    {
      description: `The agent's output has the ${type}`,
      expected: textsOf(Object.values(args)).join('\n'),
      wrongWithoutIt: true,
      verify: findInAgentOutput,
    },
  ];
}

/** The default differs between gh-aw's versions, so only a setting that is written is checked. */
function expectInNoopIssue({ type, settings }: Request): Expectation[] {
  const isOn = flagOf(settings['report-as-issue']);
  if (isOn === undefined) return [];
  const verify = async ({ evidence, record: { run, agent } }: OutputContext): Promise<Finding> => {
    const issues = (await evidence.recentItems()).filter(({ title }) => title === NOOP_ISSUE);
    const comments = await evidence.snapshot.recentComments(run.repository, run.createdAt);
    const comment = comments.find(
      ({ itemNumber, body }) =>
        issues.some(({ number }) => number === itemNumber) && linksToRun(body, run.id),
    );
    const isDue = isOn && agent?.items.every((item) => item.type === type);
    if (comment) {
      return { outcome: isDue ? 'proved' : 'wrong', found: 'a comment', url: comment.url };
    }
    return { outcome: isDue ? 'missing' : 'held-before', found: 'no comment' };
  };
  const description = `"${NOOP_ISSUE}" ${isOn ? 'lists the run, if it did nothing else' : 'does not list the run'}`;
  return [{ description, verify }];
}

function findInAgentOutput({ evidence, request, record }: OutputContext): Finding {
  const items = (record.agent?.items ?? [])
    .map((item, index) => ({ ...item, key: `${record.workflow.name} item ${index}` }))
    .filter(({ type, key }) => type === request.type && !evidence.isClaimed(key));
  const hit = items.find(({ args }) => saysTheSame(args, request));
  if (hit) evidence.claim(hit.key);
  const nearest = hit ?? items[0];
  if (!nearest) return { outcome: 'missing', found: 'none' };
  return { outcome: hit ? 'recorded' : 'wrong', found: JSON.stringify(nearest.args) };
}

function saysTheSame(found: Request['args'], { args }: Request): boolean {
  return Object.entries(args).every(([key, value]) =>
    containsText(textOf(found[key]) ?? '', textOf(value) ?? ''),
  );
}
