import { gzipSync } from 'node:zlib';
import { decode } from '../../text.js';
import type { GhAwContext } from '../context.js';
import { Fields, textOf } from '../fields.js';
import * as arg from '../processing/arguments.js';
import type { Request, SafeOutputs } from '../processing/safe-output.js';

export const SARIF_ARTIFACT = 'code-scanning-sarif';
export const SARIF_FILE = 'code-scanning-alert.sarif';

export const scanning: SafeOutputs = {
  create_code_scanning_alert: {
    writes: ['security-events'],
    required: {
      file: arg.text(512),
      line: arg.id,
      severity: arg.choice('error', 'warning', 'info', 'note'),
      message: arg.text(2048),
    },
    optional: {
      column: arg.id,
      ruleIdSuffix: arg.verbatim(arg.string.regex(/^[\w-]+$/), arg.string),
    },
    fallbackMax: 40,
    /** Adds to a SARIF file, which a later job uploads. */
    handle(request) {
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
    },
    deferredTo: 'upload_code_scanning_sarif',
    corrupt: (item) => ({ ...item, line: Number(item.line) + 1 }),
  },

  autofix_code_scanning_alert: {
    writes: ['security-events'],
    required: {
      alert_number: arg.id,
      fix_description: arg.verbatim(arg.string, arg.longString),
      fix_code: arg.verbatim(arg.string, arg.longString),
    },
    fallbackMax: 10,
    async handle({ args, api }) {
      await api.octokit.request(
        'POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/fixes',
        {
          ...api.at,
          alert_number: args.number('alert_number'),
          fix: { description: args.text('fix_description'), code: args.text('fix_code') },
        },
      );
    },
    misspell: ['fix_code'],
  },
};

function finding({ args, settings }: Request, position: number): object {
  const empty = ['file', 'message'].find((key) => !args.text(key));
  if (empty) throw new Error(`The sanitiser left nothing of its ${empty}.`);
  const rule = args.text('ruleIdSuffix') || `security-finding-${position}`;
  const region = { startLine: args.number('line'), startColumn: args.number('column') ?? 1 };
  return {
    ruleId: `${settings.text('workflow_filename') || 'workflow'}-${rule}`,
    message: { text: args.text('message') },
    level: args.text('severity').replace('info', 'note'),
    locations: [{ physicalLocation: { artifactLocation: { uri: args.text('file') }, region } }],
  };
}

export async function uploadSarif(
  context: GhAwContext,
  sarif = context.download(SARIF_ARTIFACT)[SARIF_FILE],
): Promise<void> {
  if (!sarif) throw new Error(`The artifact ${SARIF_ARTIFACT} has no ${SARIF_FILE}.`);
  const { repository, ref, sha, workflow } = context.job.run;
  const api = context.api(repository, context.step('upload_code_scanning_sarif')?.with.token);
  await api.rest.codeScanning.uploadSarif({
    ...api.at,
    ref,
    commit_sha: sha,
    sarif: gzipSync(withCategory(sarif, `${workflow.path}:${context.job.key}/`)).toString('base64'),
  });
}

/** The upload action names the workflow and the job in the file, whichever token it has. */
function withCategory(sarif: Uint8Array, id: string): string {
  const log = JSON.parse(decode(sarif)) as { runs?: object[] };
  const runs = log.runs?.map((run) => ({ automationDetails: { id }, ...run }));
  return JSON.stringify({ ...log, runs });
}
