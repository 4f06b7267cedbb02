import type { ItemKind } from '../../github/items.js';
import { UNKNOWN } from '../../model/workflow.js';
import { textOf } from '../../util/values.js';
import {
  CLOSING_OLDER,
  groupMarker,
  hiddenWorkflows,
  saysWhatToHide,
  searchedMarker,
  workflowMarker,
  closesOlder,
  COMMENT_TO_KEEP,
} from '../gh-aw/older.js';
import { mayBeOn, type Request } from '../gh-aw/request.js';
import type { FixturePlanner } from './fixture-planner.js';
import { refuse } from './samples.js';

/** Records the searches by which a run can reach items that are older than itself. */
export function guardOlder(
  kind: ItemKind,
  request: Request,
  fixtures: FixturePlanner,
  category?: string,
): void {
  const { settings } = request;
  const search = (one: ItemKind, setting: string, marker?: string): void => {
    if (!mayBeOn(settings[setting])) return;
    if (!marker && textOf(settings['close-older-key'])?.includes(UNKNOWN)) {
      refuse(
        `Only the run can evaluate its close-older-key, so nobody can tell what ${setting} would change. Use a literal, an input or a variable.`,
      );
    }
    fixtures.maySearch(one, setting, marker ?? searchedMarker(request));
  };
  search(kind, CLOSING_OLDER[kind]);
  // A discussion that GitHub refuses becomes an issue, which closes older issues.
  if (kind === 'discussion') search('issue', CLOSING_OLDER[kind]);
  if (kind === 'issue') {
    search(kind, 'group-by-day');
    search(kind, 'group', groupMarker(fixtures.workflowTitle));
  }
  if (closesOlder(kind, request)) fixtures.olderItem(kind, category);
}

export function arrangeOlderComments(request: Request, fixtures: FixturePlanner): void {
  if (!saysWhatToHide(request)) return;
  const toHide = hiddenWorkflows(request).map(
    (workflow) => `gh-aw-e2e wrote this for the run to hide.\n\n${workflowMarker(workflow)}`,
  );
  const signature = toHide.length > 0 ? '' : `\n\n${workflowMarker(request.workflow)}`;
  const texts = [...toHide, COMMENT_TO_KEEP + signature];
  const comments = fixtures.subject()?.comments;
  comments?.push(...texts.filter((text) => !comments.includes(text)));
}
