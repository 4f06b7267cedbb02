import { analysesSince } from '../../github/analyses.js';
import type { GitHub } from '../../github/client.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { listOf, mappingOf, parseJson, textOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { refuse, sampleText } from '../definition/samples.js';
import { unlessStaged } from '../definition/staged.js';
import type { Trace } from '../evidence/evidence.js';
import type { RunRecord } from '../evidence/run-record.js';
import { claimFirst } from '../expect/expectation.js';
import { containsText } from '../gh-aw/text.js';

const LEVEL_OF_SEVERITY: Record<string, string> = { info: 'note' };
const NUMBERED_RULE = /-security-finding-\d+$/;

export const createCodeScanningAlert: OutputType = {
  max: Infinity,
  arrange: (_, fixtures) => fixtures.mayUploadAnalysis(),
  expect({ args }) {
    const severity = (textOf(args.severity) ?? '').toLowerCase();
    const place = `${LEVEL_OF_SEVERITY[severity] ?? severity} at ${textOf(args.file) ?? ''}:${Number(args.line)}:${Number(args.column ?? 1)}`;
    const suffix = textOf(args.ruleIdSuffix)?.trim();
    const message = textOf(args.message) ?? '';
    return [
      {
        description: `A new code-scanning analysis has a ${place}`,
        expected: `${place}${suffix ? ` (…-${suffix})` : ''}: ${message}`,
        async verify(context) {
          const { evidence, record } = context;
          const results = await evidence.once(`analyses ${record.workflow.name}`, (github) =>
            newResults(github, record),
          );
          return claimFirst(
            context,
            results,
            (one) =>
              one.place === place &&
              (suffix ? one.rule.endsWith(`-${suffix}`) : NUMBERED_RULE.test(one.rule)) &&
              containsText(one.message, message),
          );
        },
      },
    ];
  },
  sample: () => ({
    file: 'README.md',
    line: 1,
    severity: 'warning',
    message: sampleText('finding'),
  }),
};

export const autofixCodeScanningAlert: OutputType = unlessStaged({
  max: 10,
  arrange: () =>
    refuse(
      'autofix-code-scanning-alert needs an alert from CodeQL, which no fixture can raise. It can be tested with staged: true.',
    ),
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
});

async function newResults(
  github: GitHub,
  { run, workflow }: RunRecord,
): Promise<(Trace & { place: string; rule: string; message: string })[]> {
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
      const { startLine, startColumn = 1 } = mappingOf(location.region);
      const place = `${textOf(result.level) ?? 'warning'} at ${file}:${Number(startLine)}:${Number(startColumn)}`;
      const rule = textOf(result.ruleId) ?? '';
      const message = textOf(mappingOf(result.message).text) ?? '';
      results.push({
        key: `analysis ${id} ${index}`,
        description: `${place} (${rule}): ${message}`,
        place,
        rule,
        message,
      });
    }
  }
  return results;
}
