import { strFromU8, unzipSync } from 'fflate';
import { posix } from 'node:path';
import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import type { Run } from './runs.js';

export interface Artifact {
  name: string;
  downloadUrl: string;
}

export async function listArtifacts(github: GitHub, run: Run): Promise<Artifact[]> {
  const artifacts = await github.paginate(github.rest.actions.listWorkflowRunArtifacts, {
    ...at(run.repository),
    run_id: run.id,
    per_page: 100,
  });
  return artifacts
    .filter(({ expired }) => !expired)
    .map(({ name, archive_download_url }) => ({ name, downloadUrl: archive_download_url }));
}

/** Unpacks only the named files, in memory. Of two with one name, the one nearer the root counts. */
export async function readArtifact(
  github: GitHub,
  artifact: Artifact,
  names: string[],
): Promise<Map<string, string>> {
  const zip = await github.download(artifact.downloadUrl, 'application/vnd.github+json');
  const files = unzipSync(zip, { filter: ({ name }) => names.includes(posix.basename(name)) });
  return new Map(
    Object.entries(files)
      .sort(([one], [other]) => other.length - one.length)
      .map(([path, bytes]) => [posix.basename(path), strFromU8(bytes)]),
  );
}
