import { getItem } from '../../github/any-item.js';
import { getFile } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { setWorkflowEnabled } from '../../github/workflows.js';
import type { Undo } from '../../model/undo.js';
import { SECOND, MINUTE } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import { removeWikiPage } from '../fixtures/wiki.js';
import { takeBack } from '../lend-token.js';
import type { Sandbox } from '../sandbox.js';
import type { Scope } from './resource.js';
import { removeBaseBranch } from './resources/branches.js';
import { removeNamed } from './resources/labels.js';
import { cleanUpTest, type Prefetched } from './test-scope.js';

/** The order in which `undoAll` takes them. */
export type Stage = 'secrets' | 'tests' | 'fixtures' | 'milestones' | 'shared' | 'workflows';

type Kind = Undo['kind'];
type UndoScope = Scope & { sandbox: Sandbox; prefetched?: Prefetched };

interface UndoKind<K extends Kind> {
  stage: Stage;
  /** The events that undoing it can raise. */
  raises: string[];
  revert: (undo: Undo & { kind: K }, scope: UndoScope) => Promise<unknown>;
}

export const ITEM_EVENTS = ['issues', 'pull_request', 'pull_request_target', 'discussion'];
const REGISTRATION = { every: 5 * SECOND, atMost: 2 * MINUTE };

/** How to undo each kind of journal entry that model/undo.ts lists. */
export const UNDOS: { [K in Kind]: UndoKind<K> } = {
  secret: { stage: 'secrets', raises: [], revert: takeBack },
  test: {
    stage: 'tests',
    raises: [...ITEM_EVENTS, 'issue_comment', 'push', 'delete', 'release'],
    revert: (undo, scope) => cleanUpTest(scope.sandbox, scope, undo, scope.prefetched),
  },
  item: {
    stage: 'fixtures',
    raises: ITEM_EVENTS,
    async revert(undo, { github, deleter, prefetched }) {
      const ref = { ...undo, kind: undo.itemKind };
      const item = await (prefetched?.snapshot.item(ref) ?? getItem(github, ref));
      if (item) await deleter.close(item);
    },
  },
  file: {
    stage: 'fixtures',
    raises: ['push'],
    async revert({ repository, path, branch }, { github }) {
      const file = await getFile(github, repository, path, branch);
      const message = 'Remove the asset of an end-to-end test';
      const commit = { ...at(repository), branch, message, path };
      if (file) await ifFound(github.rest.repos.deleteFile({ ...commit, sha: file.sha }));
    },
  },
  'wiki page': { stage: 'fixtures', raises: [], revert: removeWikiPage },
  milestone: { stage: 'milestones', raises: [...ITEM_EVENTS, 'milestone'], revert: removeNamed },
  label: { stage: 'shared', raises: [...ITEM_EVENTS, 'label'], revert: removeNamed },
  branch: { stage: 'shared', raises: ['push', 'delete'], revert: removeBaseBranch },
  workflow: {
    stage: 'workflows',
    raises: [],
    async revert({ repository, file, enabled }, { github, clock }) {
      // GitHub does not know a workflow that was just published, and enables it once it does.
      const restore = async (): Promise<boolean> =>
        (await setWorkflowEnabled(github, repository, file, enabled)) ||
        enabled ||
        !(await getFile(github, repository, file));
      if (await pollUntil(restore, Boolean, { clock, ...REGISTRATION })) return;
      throw new Error('GitHub has not registered it yet, and will enable it when it does.');
    },
  },
};

export function revert<K extends Kind>(
  kind: K,
  undo: Undo & { kind: K },
  scope: UndoScope,
): Promise<unknown> {
  return UNDOS[kind].revert(undo, scope);
}
