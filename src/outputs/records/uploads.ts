import { posix } from 'node:path';
import { getFile } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { headBefore } from '../../model/fixtures.js';
import { sha256 } from '../../util/sha256.js';
import { textOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { refuse } from '../definition/samples.js';
import type { OutputContext } from '../evidence/context.js';
import { readToolCalls } from '../evidence/run-record.js';
import type { Finding } from '../expect/expectation.js';
import { findJob } from '../expect/outside.js';
import { branchName } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';

export const uploadAsset: OutputType = {
  max: 10,
  manifest: 'optional',
  arrange(request, fixtures) {
    fixtures.mayCreateBranch(assetBranchOf(request, fixtures.workflowTitle), { exact: true });
  },
  expect: ({ args }) => [
    { description: `${textOf(args.path) ?? ''} is on the assets branch`, verify: verifyAsset },
  ],
  sample: () => refuse('Its sample must name a file that the run has.'),
};

export const uploadArtifact: OutputType = {
  max: 10,
  manifest: 'optional',
  readsArtifacts: true,
  expect({ args }) {
    const asked = textOf(args.name)?.trim() ?? posix.basename(textOf(args.path) ?? '');
    const name = asked.replace(/[^\w.-]/g, '-');
    return [
      {
        description: 'The run has the artifact',
        expected: name || undefined,
        verify({ record }) {
          const names = record.artifacts.map((artifact) => artifact.name);
          const exists = names.some((one) =>
            name ? one === name : one.startsWith('artifact-slot-'),
          );
          return {
            outcome: exists ? 'proved' : 'missing',
            found: names.join(', '),
            url: record.run.url,
          };
        },
      },
    ];
  },
  sample: () => refuse('Its sample must name a file that the run has.'),
};

/** A report can be neither read nor deleted, so the job that sends it has to do. */
export const uploadCodeCoverage: OutputType = {
  max: 1,
  inWords: 'upload code coverage',
  unreadable: true,
  expect: ({ type }) => [
    {
      description: 'The job that uploads the coverage report succeeds',
      verify: ({ record }) => findJob(record, type),
    },
  ],
  sample: () => refuse('Its sample must name a file that the run has.'),
};

/** An asset is named after its hash, which only the run knows: its steps may make the file. */
async function verifyAsset({ github, evidence, request, record }: OutputContext): Promise<Finding> {
  const { repository, args } = request;
  const calls = await evidence.once(`tool calls ${record.run.id} ${record.workflow.name}`, () =>
    readToolCalls(github, record),
  );
  const asked = calls.find(
    (call) => call.type === request.type && textOf(call.path) === textOf(args.path),
  );
  const hash = textOf(asked?.sha);
  if (!hash) {
    return { outcome: 'missing', found: 'no hash in safeoutputs.jsonl of the artifact "agent"' };
  }
  const path = `${hash}${posix.extname(textOf(args.path) ?? '')}`.toLowerCase();
  const branch = assetBranchOf(request, record.workflow.title);

  const earlierHead = headBefore(evidence.scope.baseline, repository, branch);
  if (earlierHead && (await getFile(github, repository, path, earlierHead))) {
    const found = `${path} was already on ${branch}. Delete it there, or have the workflow make a new file each time`;
    return { outcome: 'held-before', found };
  }
  const file = await getFile(github, repository, path, branch);
  if (!file) return { outcome: 'missing', found: `no ${path} on ${branch}` };
  if (earlierHead) evidence.scope.undoLater({ kind: 'file', repository, branch, path });
  const blob = await github.rest.git.getBlob({ ...at(repository), file_sha: file.sha });
  const found = sha256(Buffer.from(blob.data.content, 'base64'));
  return {
    outcome: found === hash ? 'proved' : 'wrong',
    found: `${path} with SHA-256 ${found}`,
    url: file.url,
  };
}

function assetBranchOf({ settings }: Request, workflowTitle: string): string {
  return branchName(textOf(settings.branch) ?? `assets/${workflowTitle}`);
}
