import { posix } from 'node:path';

export const WORKFLOWS_FOLDER = '.github/workflows';

export function isWorkflowPath(path: string): boolean {
  return posix.dirname(path) === WORKFLOWS_FOLDER && /\.ya?ml$/.test(path);
}

export function stemOf(path: string): string {
  return posix.basename(path).replace(/(\.lock)?\.ya?ml$/, '');
}

/** Where the offline server plays Jira and Linear. */
export const JIRA_PATH = '/_jira';
export const LINEAR_PATH = '/_linear';
