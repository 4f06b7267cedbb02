import type { GitHub } from './client.js';
import { createdSince } from './paging.js';
import { at } from './repository-name.js';
import { ifFound } from './status.js';

interface Analysis {
  id: number;
  url: string;
  createdAt: number;
}

/** The code-scanning analyses that a workflow has uploaded since a time, newest first. */
export async function analysesSince(
  github: GitHub,
  repository: string,
  workflowFile: string,
  since: number,
): Promise<Analysis[]> {
  const analyses = await createdSince(since, 50, async (paging) => {
    const request = github.rest.codeScanning.listRecentAnalyses({ ...at(repository), ...paging });
    // A repository without any analysis answers 404.
    return (await ifFound(request))?.data.map((one) => ({
      ...one,
      createdAt: Date.parse(one.created_at),
    }));
  });
  return analyses.filter((one) =>
    [one.analysis_key, one.category].some((key) => key?.startsWith(`${workflowFile}:`)),
  );
}
