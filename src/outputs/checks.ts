import { analysesSince } from '../github/analyses.js';
import { listCheckRuns } from '../github/check-runs.js';
import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { listOf, mappingOf, parseJson, textOf } from '../suite/values.js';
import type { Trace } from './evidence.js';
import type { RunRecord } from './record.js';
import type { Scene } from './scene.js';
import { containsText, sameTitle } from './text.js';
import type { Finding, OutputType, Request } from './types.js';

const LEVEL_OF_SEVERITY: Record<string, string> = { info: 'note' };

export const createCheckRun: OutputType = {
  max: 1,
  arrange(request, stage) {
    stage.require({ kind: 'checks', repository: request.repository });
    stage.mayCreateCheckRun(checkNameOf(request, stage.workflowTitle));
    for (const pull of [request.args.pull_request_number, request.settings.target]) {
      if (pull !== undefined && pull !== '*' && pull !== 'triggering') {
        stage.item(pull, ['pull request']);
      }
    }
  },
  expect(request) {
    const { settings, args } = request;
    const conclusion = textOf(args.conclusion) ?? '';
    const title = textOf(args.title) ?? textOf(mappingOf(settings.output).title) ?? '';
    const [summary = '', text = ''] = [textOf(args.summary), textOf(args.text)];
    return [
      {
        description: `A new check run concludes ${conclusion}`,
        expected: [conclusion, title, summary, text].join('\n').trim(),
        async verify(scene) {
          const name = checkNameOf(request, scene.record.workflow.title);
          const runs = await listCheckRuns(
            scene.github,
            request.repository,
            await commitOf(scene),
            name,
          );
          const traces = runs
            .filter(({ id }) => !scene.evidence.setting.baseline.checkRuns.has(id))
            .map((run) => ({
              ...run,
              key: `check run ${run.id}`,
              description: [run.conclusion, run.title, run.summary, run.text].join('\n').trim(),
            }));
          return claimFirst(
            scene,
            traces,
            (run) =>
              run.conclusion === conclusion &&
              sameTitle(run.title, title) &&
              containsText(run.summary, summary) &&
              containsText(run.text, text),
          );
        },
      },
    ];
  },
};

export const createCodeScanningAlert: OutputType = {
  max: Infinity,
  arrange(_, stage) {
    stage.mayUploadAnalysis();
  },
  expect({ args }) {
    const severity = (textOf(args.severity) ?? '').toLowerCase();
    const place = `${LEVEL_OF_SEVERITY[severity] ?? severity} at ${textOf(args.file) ?? ''}:${Number(args.line)}`;
    const message = textOf(args.message) ?? '';
    return [
      {
        description: `A new code-scanning analysis has a ${place}`,
        expected: `${place}: ${message}`,
        async verify(scene) {
          const { evidence, record } = scene;
          const results = await evidence.once(`analyses ${record.workflow.name}`, (github) =>
            newResults(github, record),
          );
          return claimFirst(
            scene,
            results,
            (one) => one.place === place && containsText(one.message, message),
          );
        },
      },
    ];
  },
};

export const autofixCodeScanningAlert: OutputType = {
  max: 10,
  arrange(_, stage) {
    stage.refuse(
      'autofix-code-scanning-alert needs an alert from CodeQL, which no fixture can raise.',
    );
  },
  expect: ({ repository, args }) => [
    {
      description: `Alert ${textOf(args.alert_number) ?? ''} has a new autofix`,
      async verify({ github, record }) {
        const where = { ...at(repository), alert_number: Number(args.alert_number) };
        const fix = (await ifFound(github.rest.codeScanning.getAutofix(where)))?.data;
        if (!fix) return { outcome: 'missing', found: 'no autofix' };
        const isNew = Date.parse(fix.started_at) >= record.run.createdAt;
        return { outcome: isNew ? 'proved' : 'held-before', found: fix.status };
      },
    },
  ],
};

function claimFirst<T extends Trace>(
  scene: Scene,
  traces: T[],
  matches: (trace: T) => boolean,
): Finding {
  const free = scene.evidence.notice(traces);
  const hit = free.find(matches);
  const nearest = hit ?? free[0];
  if (!nearest) return { outcome: 'missing', found: 'none' };
  scene.evidence.claim(nearest.key);
  return { outcome: hit ? 'proved' : 'wrong', found: nearest.description, url: nearest.url };
}

function checkNameOf({ settings }: Request, workflowTitle: string): string {
  const name = textOf(settings.name) ?? workflowTitle;
  // A check run that shares its name with the workflow would be hidden behind it.
  return name === workflowTitle ? `${name} (Result)` : name;
}

async function commitOf(scene: Scene): Promise<string> {
  const { settings, args } = scene.request;
  const named = [args.pull_request_number, settings.target]
    .map(textOf)
    .find((one) => Number(one) > 0);
  const pull = named === undefined ? undefined : await scene.item(named, ['pull request']);
  return pull?.now.pull?.headSha ?? scene.record.run.headSha;
}

async function newResults(
  github: GitHub,
  { run, workflow }: RunRecord,
): Promise<(Trace & { place: string; message: string })[]> {
  const results = [];
  for (const { id, url } of await analysesSince(
    github,
    run.repository,
    workflow.file,
    run.createdAt,
  )) {
    const sarif = parseJson(
      new TextDecoder().decode(await github.download(url, 'application/sarif+json')),
    );
    const found = listOf(mappingOf(sarif).runs).flatMap((one) => listOf(mappingOf(one).results));
    for (const [index, result] of found.map(mappingOf).entries()) {
      const location = mappingOf(mappingOf(listOf(result.locations)[0]).physicalLocation);
      const file = textOf(mappingOf(location.artifactLocation).uri) ?? '';
      const place = `${textOf(result.level) ?? 'warning'} at ${file}:${Number(mappingOf(location.region).startLine)}`;
      const message = textOf(mappingOf(result.message).text) ?? '';
      results.push({
        key: `analysis ${id} ${index}`,
        description: `${place}: ${message}`,
        place,
        message,
      });
    }
  }
  return results;
}
