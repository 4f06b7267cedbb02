import type { ReadFile } from '../suite/imports.js';
import { isNamedAsTest } from '../suite/select.js';
import { filesIn, sourcesOf, type Suite } from '../suite/suite.js';
import { UsageError } from '../support/errors.js';

const REMEDY = 'Name a separate sandbox as the repository (--repository).';

/** Publishing into the repository that we run from is for tests alone, and for trusted code alone. */
export function checkSelfHosting(workflows: string[], eventName: string | undefined): void {
  if (eventName?.startsWith('pull_request')) {
    throw new UsageError(
      `A ${eventName} job would publish unreviewed workflows to its own repository. ${REMEDY}`,
    );
  }
  const production = workflows.filter((name) => !isNamedAsTest(name));
  if (production.length > 0) {
    throw new UsageError(
      `${production.join(', ')}: not named test-<engine>-<feature>, so taken to be in production. Published here, it would replay its samples on real issues. ${REMEDY}`,
    );
  }
}

/** A changed import would make the lock of a production workflow stale, which stops it. */
export function checkSharedImports(suite: Suite, workflows: string[], readRemote: ReadFile): void {
  const readLocal = filesIn(suite.directory);
  const changed = workflows
    .flatMap((name) => sourcesOf(suite, name))
    .filter((file) => (suite.renamed.get(file) ?? readLocal(file)) !== readRemote(file));
  for (const { name, imports } of suite.workflows.values()) {
    const shared = imports.find((file) => changed.includes(file));
    if (shared && !isNamedAsTest(name)) {
      throw new UsageError(
        `${shared} differs from the default branch, and ${name} imports it too. Merge it first, or: ${REMEDY}`,
      );
    }
  }
}
