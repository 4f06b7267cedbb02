import { z } from 'zod';
import { Fields, textOf } from '../fields.js';
import type { Handlers, Request } from '../processing/handler.js';

export const SARIF_ARTIFACT = 'code-scanning-sarif';
export const SARIF_FILE = 'code-scanning-alert.sarif';

const conclusion = z.enum([
  'success',
  'failure',
  'neutral',
  'cancelled',
  'skipped',
  'timed_out',
  'action_required',
]);

export const scanningHandlers: Handlers = {
  create_check_run: {
    async apply(request) {
      const { scene, args, settings, api } = request;
      const workflow = scene.job.run.workflow.name;
      const name = settings.text('name') || workflow;
      const { data } = await api.rest.checks.create({
        ...api.at,
        name: name === workflow ? `${name} (Result)` : name,
        head_sha: await checkedCommit(request),
        status: 'completed',
        conclusion: conclusion.parse(args.get('conclusion')),
        output: {
          title: args.text('title'),
          summary: args.text('summary'),
          text: args.text('text') || undefined,
        },
      });
      return { url: data.html_url ?? undefined };
    },
  },

  /** Only adds to a SARIF file, which a later job uploads. */
  create_code_scanning_alert: {
    apply(request) {
      const { settings, processed } = request;
      const earlier = Fields.fromJson(textOf(processed.artifacts[SARIF_ARTIFACT]?.[SARIF_FILE]));
      const results = earlier.children('runs').flatMap((run) => run.children('results'));
      const name = settings.text('driver') || 'GitHub Agentic Workflows Security Scanner';
      const sarif = {
        version: '2.1.0',
        runs: [
          {
            tool: { driver: { name, version: '1.0.0' } },
            results: [...results.map(({ values }) => values), finding(request, results.length + 1)],
          },
        ],
      };
      processed.artifacts[SARIF_ARTIFACT] = { [SARIF_FILE]: JSON.stringify(sarif) };
      processed.outputs.sarif_file = SARIF_FILE;
      return {};
    },
  },

  autofix_code_scanning_alert: {
    async apply({ args, api }) {
      await api.octokit.request(
        'POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/fixes',
        {
          ...api.at,
          alert_number: args.number('alert_number'),
          fix: { description: args.text('fix_description'), code: args.text('fix_code') },
        },
      );
      return {};
    },
  },
};

async function checkedCommit({ scene, args, settings, api }: Request): Promise<string> {
  const { trigger, job } = scene;
  const number =
    args.number('pull_request_number') ??
    settings.number('target') ??
    (trigger?.relayed && trigger.kind === 'pull_request' ? trigger.number : undefined);
  if (number) return (await api.pull(number)).head.sha;
  return new Fields(job.run.event).child('pull_request').child('head').text('sha') || job.run.sha;
}

function finding({ args, settings }: Request, position: number): object {
  const rule = args.text('ruleIdSuffix') || `security-finding-${position}`;
  const region = { startLine: args.number('line'), startColumn: args.number('column') ?? 1 };
  return {
    ruleId: `${settings.text('workflow_filename') || 'workflow'}-${rule}`,
    message: { text: args.text('message') },
    level: args.text('severity').replace('info', 'note'),
    locations: [{ physicalLocation: { artifactLocation: { uri: args.text('file') }, region } }],
  };
}
