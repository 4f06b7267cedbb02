import type { GitHub } from './client.js';
import { at } from './repository-name.js';

export interface CheckRun {
  id: number;
  url?: string;
  conclusion: string;
  title: string;
  summary: string;
  text: string;
}

export async function listCheckRuns(
  github: GitHub,
  repository: string,
  commit: string,
  name: string,
): Promise<CheckRun[]> {
  const runs = await github.paginate(github.rest.checks.listForRef, {
    ...at(repository),
    ref: commit,
    check_name: name,
    filter: 'all',
    per_page: 100,
  });
  return runs.map(({ id, html_url, conclusion, output }) => ({
    id,
    url: html_url ?? undefined,
    conclusion: conclusion ?? '',
    title: output.title ?? '',
    summary: output.summary ?? '',
    text: output.text ?? '',
  }));
}
