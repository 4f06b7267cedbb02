import type { Harness } from '../support/harness.js';

/** The paths of a branch's files in the sandbox, sorted. */
export async function filesOn({ api }: Harness, ref = 'main'): Promise<string[]> {
  const { commit } = await api(`GET commits/${ref}`);
  const { tree } = await api(`GET git/trees/${commit.tree.sha}?recursive=1`);
  return tree.flatMap(({ type, path }) => (type === 'blob' ? [path] : [])).sort();
}
