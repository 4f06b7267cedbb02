import { messageOf } from '../support/errors.js';
import { checkSize, unpack, unpackNamed } from './archive.js';
import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import type { Run } from './runs.js';

export interface Artifact {
  name: string;
  downloadUrl: string;
  /** Of the archive. */
  bytes: number;
}

export async function listArtifacts(github: GitHub, run: Run): Promise<Artifact[]> {
  const artifacts = await github.paginate(github.rest.actions.listWorkflowRunArtifacts, {
    ...at(run.repository),
    run_id: run.id,
    per_page: 100,
  });
  return artifacts
    .filter(({ expired }) => !expired)
    .map(({ name, archive_download_url: downloadUrl, size_in_bytes: bytes }) => ({
      name,
      downloadUrl,
      bytes,
    }));
}

/** The named files by their names, or the files whose paths pass a test by their paths. */
export async function readArtifact(
  github: GitHub,
  { name, downloadUrl, bytes }: Artifact,
  wanted: string[] | ((path: string) => boolean),
): Promise<Map<string, string>> {
  const explained = <T>(work: () => T): T => {
    try {
      return work();
    } catch (cause) {
      throw new Error(`The artifact "${name}" cannot be read: ${messageOf(cause)}`, { cause });
    }
  };
  explained(() => checkSize(bytes));
  const zip = await github.download(downloadUrl, 'application/vnd.github+json');
  return explained(() => (Array.isArray(wanted) ? unpackNamed(zip, wanted) : unpack(zip, wanted)));
}
