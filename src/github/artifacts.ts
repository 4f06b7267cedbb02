import { messageOf } from '../util/errors.js';
import { checkSize, unpack, unpackNamed } from './archive.js';
import type { GitHub } from './client.js';
import { createdSince } from './paging.js';
import { at } from './repository-name.js';
import type { Run } from './runs.js';

export interface Artifact {
  name: string;
  downloadUrl: string;
  /** The size of the zip file. */
  bytes: number;
}

type ListedArtifact = Artifact & { id: number; runId?: number };
type RestArtifact = Awaited<ReturnType<GitHub['rest']['actions']['getArtifact']>>['data'];

const PAGE = 100;

/** A job that was run again leaves a second artifact of the same name. */
export async function listArtifacts(
  github: GitHub,
  run: Pick<Run, 'repository' | 'id'>,
  name?: string,
): Promise<ListedArtifact[]> {
  const query = { ...at(run.repository), run_id: run.id, name, per_page: PAGE };
  const artifacts = await github.paginate(github.rest.actions.listWorkflowRunArtifacts, query);
  return artifacts.filter(({ expired }) => !expired).map(fromRest);
}

/** Lists artifacts back to `since` (on GitHub's clock), reading at most `pages` pages. */
export async function recentArtifacts(
  github: GitHub,
  repository: string,
  { since, pages }: { since: number; pages: number },
): Promise<ListedArtifact[]> {
  const artifacts = await createdSince(since, PAGE, async (paging) => {
    if (paging.page > pages) return [];
    const { data } = await github.rest.actions.listArtifactsForRepo({
      ...at(repository),
      ...paging,
    });
    return data.artifacts.map((one) => ({ ...one, createdAt: Date.parse(one.created_at ?? '') }));
  });
  return artifacts.filter(({ expired }) => !expired).map(fromRest);
}

/** Given names, the result is keyed by file name. Given a predicate, it is keyed by path. */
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

function fromRest(artifact: RestArtifact): ListedArtifact {
  const { id, name, archive_download_url: downloadUrl, size_in_bytes: bytes } = artifact;
  return { id, name, downloadUrl, bytes, runId: artifact.workflow_run?.id };
}
