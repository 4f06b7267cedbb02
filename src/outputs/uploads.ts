import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { getFile } from '../github/files.js';
import { at } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { headBefore } from '../sandbox/baseline.js';
import { textOf } from '../suite/values.js';
import { branchName } from './branch-names.js';
import { verifyBodyChange } from './expect-state.js';
import type { Scene } from './scene.js';
import type { Finding, OutputType, Request } from './types.js';

export const updateRelease: OutputType = {
  max: 1,
  arrange({ args }, stage) {
    stage.release(args.tag);
  },
  expect({ repository, args }) {
    const operation = textOf(args.operation) ?? 'replace';
    const text = textOf(args.body) ?? '';
    return [
      {
        description: `The release's notes gain the text (${operation})`,
        expected: text,
        async verify(scene) {
          const { releases } = scene.evidence.setting.fixtures;
          const tag = textOf(args.tag) ?? releases[0]?.tag ?? '';
          const before = releases.find((release) => release.tag === tag)?.body;
          const reply = await ifFound(
            scene.github.rest.repos.getReleaseByTag({ ...at(repository), tag }),
          );
          if (!reply) return { outcome: 'missing', found: 'no such release' };
          if (before === undefined) {
            return { outcome: 'held-before', found: 'a release that the test did not make' };
          }
          const change = {
            key: `release ${tag}`,
            url: reply.data.html_url,
            before,
            now: reply.data.body ?? '',
          };
          return verifyBodyChange(scene, change, text, operation);
        },
      },
    ];
  },
};

export const uploadAsset: OutputType = {
  max: 10,
  arrange(request, stage) {
    stage.mayCreateBranch(assetBranchOf(request, stage.workflowTitle), { exact: true });
  },
  expect: ({ args }) => [
    { description: `${textOf(args.path) ?? ''} is on the assets branch`, verify: verifyAsset },
  ],
};

export const uploadArtifact: OutputType = {
  max: 10,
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
          return Promise.resolve({
            outcome: exists ? 'proved' : 'missing',
            found: names.join(', '),
            url: record.run.url,
          });
        },
      },
    ];
  },
};

/** An asset is named after its hash, which only the run knows: its steps may make the file. */
async function verifyAsset({ github, evidence, request, record }: Scene): Promise<Finding> {
  const { repository, args } = request;
  const fileName = posix.basename(textOf(args.path) ?? '');
  const asked = record.agent?.items.find(
    (item) =>
      item.type === request.type && posix.basename(textOf(item.args.path) ?? '') === fileName,
  );
  const hash = textOf(asked?.args.sha);
  if (!hash) return { outcome: 'missing', found: "no hash in the agent's output" };
  const path = `${hash}${posix.extname(fileName)}`.toLowerCase();
  const branch = assetBranchOf(request, record.workflow.title);

  const earlierHead = headBefore(evidence.setting.baseline, repository, branch);
  if (earlierHead && (await getFile(github, repository, path, earlierHead))) {
    const found = `${path} was already on ${branch}. Delete it there, or have the workflow make a new file each time`;
    return { outcome: 'held-before', found };
  }
  const file = await getFile(github, repository, path, branch);
  if (!file) return { outcome: 'missing', found: `no ${path} on ${branch}` };
  if (earlierHead) evidence.setting.undoLater({ kind: 'file', repository, branch, path });
  const blob = await github.rest.git.getBlob({ ...at(repository), file_sha: file.sha });
  const found = createHash('sha256').update(Buffer.from(blob.data.content, 'base64')).digest('hex');
  return {
    outcome: found === hash ? 'proved' : 'wrong',
    found: `${path} with SHA-256 ${found}`,
    url: file.url,
  };
}

function assetBranchOf({ settings }: Request, workflowTitle: string): string {
  return branchName(textOf(settings.branch) ?? `assets/${workflowTitle}`);
}
