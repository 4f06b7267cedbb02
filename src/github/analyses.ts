import type { GitHub } from './client.js';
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
  const analyses: Analysis[] = [];
  for (let page = 1; ; page++) {
    // A repository without any analysis answers 404.
    const reply = await ifFound(
      github.rest.codeScanning.listRecentAnalyses({ ...at(repository), per_page: 50, page }),
    );
    const recent = (reply?.data ?? []).filter(({ created_at }) => Date.parse(created_at) >= since);
    analyses.push(
      ...recent
        .filter((one) =>
          [one.analysis_key, one.category].some((key) => key?.startsWith(`${workflowFile}:`)),
        )
        .map(({ id, url, created_at }) => ({ id, url, createdAt: Date.parse(created_at) })),
    );
    if (recent.length < 50) return analyses;
  }
}
