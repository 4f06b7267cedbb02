import { z } from 'zod';
import { textOf, type Mapping } from '../../../util/values.js';
import { checked } from '../assumption.js';
import { isFirstPage } from '../observations.js';
import { askedIn, refusal, time, hasSucceeded, jobList } from '../shapes.js';

const analyses = z.array(
  z.object({
    id: z.number(),
    analysis_key: z.string(),
    category: z.string().optional(),
    created_at: time,
  }),
);

const location = z.object({
  physicalLocation: z.object({
    artifactLocation: z.object({ uri: z.string() }),
    region: z.object({ startLine: z.number() }),
  }),
});
const result = z.object({
  level: z.string().default('warning'),
  message: z.object({ text: z.string() }),
  locations: z.tuple([location], z.unknown()),
});
const resultsOrNone = z
  .object({ runs: z.array(z.object({ results: z.array(result) })) })
  .transform(({ runs }) => runs.flatMap(({ results }) => results))
  .catch([]);

export const scanning = {
  'no-analyses-is-404': checked({
    belief: 'A repository without a code-scanning analysis answers their list with 404.',
    ifFalse: 'Only the offline GitHub is wrong: an empty list is understood too.',
    analyses(seen, { confirm, contradict }) {
      if (!isFirstPage(seen.query)) return;
      if (seen.status === 404) confirm(`The analyses of ${seen.owner} answered 404.`);
      else if (seen.read(analyses).length === 0) {
        contradict(`The analyses of ${seen.owner} came as an empty list.`);
      }
    },
  }),

  'analysis-key': checked({
    belief: "An analysis's key or category starts with the path of the workflow that uploaded it.",
    ifFalse: 'Tests of code-scanning alerts fail, and their alerts stay behind.',
    state: { run: { start: Infinity, hasUploaded: false } },
    user: (seen, { run }) => (run.start = seen.time),
    jobs(seen, { run }) {
      run.hasUploaded ||= hasSucceeded(seen.read(jobList), /^upload_code_scanning_sarif$/);
    },
    analyses(seen, { run, decide }) {
      // GitHub's own set-up of CodeQL scans the commits that we publish.
      const recent = seen
        .read(analyses)
        .filter((one) => one.created_at >= run.start && !one.analysis_key.startsWith('dynamic/'));
      const named = recent.find(({ analysis_key, category = '' }) =>
        [analysis_key, category].some((key) => /^\.github\/workflows\/[^:]+:/.test(key)),
      );
      const analysis = named ?? recent[0];
      if (run.hasUploaded && analysis) {
        decide(
          analysis === named,
          `Analysis ${analysis.id} has the key "${analysis.analysis_key}".`,
        );
      }
    },
  }),

  'sarif-reads-back': checked({
    belief: "An analysis's SARIF reads back with each result's level, place and message.",
    ifFalse: 'Tests of code-scanning alerts fail.',
    state: { asked: [] as Mapping[] },
    agentArchive: (seen, { asked }) => asked.push(...askedIn(seen, 'create_code_scanning_alert')),
    sarif(seen, { asked, confirm, contradict }) {
      if (!seen.ok) return;
      const results = seen.read(resultsOrNone);
      if (results.length === 0) {
        contradict(`Analysis ${seen.name} lacks results with a place and a message.`);
      }
      for (const { level, message, locations } of results) {
        const { artifactLocation, region } = locations[0].physicalLocation;
        const found = `${level} at ${artifactLocation.uri}:${region.startLine}`;
        const places = asked.filter((item) => item.message === message.text).map(placeOf);
        if (places.includes(found)) confirm(`Analysis ${seen.name} read back with its ${found}.`);
        else if (places.length > 0) contradict(`The ${places.join(' or ')} read back as ${found}.`);
      }
    },
  }),

  'analysis-is-deletable': checked({
    belief: 'The analysis that a test has just caused can be deleted.',
    ifFalse: 'Its alerts stay, and are reported as left over.',
    deleteAnalysis(seen, { confirm, contradict }) {
      if (seen.ok) confirm(`Analysis ${seen.name} was deleted.`);
      if (seen.status === 400) {
        contradict(`Deleting analysis ${seen.name} was refused: ${seen.read(refusal)}`);
      }
    },
  }),
};

function placeOf({ severity, file, line }: Mapping): string {
  const level = (textOf(severity) ?? '').toLowerCase().replace(/^info$/, 'note');
  return `${level} at ${textOf(file) ?? ''}:${Number(line)}`;
}
