import type { ItemKind } from '../github/items.js';
import { isRepositoryName, sameName } from '../github/repository-name.js';
import { ITEM_KINDS } from '../model/expect.js';
import { Untestable, type PlannedWorkflow, type Reference } from '../model/plan.js';
import type { ItemFixture, Prerequisite } from '../model/resources.js';
import { UNKNOWN } from '../model/workflow.js';
import { OWN_ISSUE_LABEL } from '../outputs/gh-aw/markers.js';
import { isCopilot } from '../outputs/gh-aw/names.js';
import { unique } from '../util/values.js';
import { mergeResources } from './merge.js';

const BRANCH_EVENTS = ['push', 'create', 'delete'];

/** The events that making, changing and removing each kind of thing can raise. */
const EVENTS_OF = {
  issue: ['issues', 'issue_comment'],
  'pull request': [
    ...BRANCH_EVENTS,
    'pull_request',
    'pull_request_target',
    'pull_request_review',
    'pull_request_review_comment',
    'issue_comment',
    'check_suite',
    'check_run',
    'status',
  ],
  discussion: ['discussion', 'discussion_comment'],
  release: ['release', ...BRANCH_EVENTS],
  branch: BRANCH_EVENTS,
  label: ['label'],
  milestone: ['milestone'],
  check: ['check_run', 'check_suite', 'code_scanning_alert'],
  dispatch: ['repository_dispatch'],

  // Any run can make gh-aw open or comment on an issue of its own, which cleanup then undoes.
  run: ['workflow_run', 'issues.closed', 'issue_comment.deleted'],
  nothing: [],
};

/** Collects what one step needs: its fixtures, its prerequisites and the events that it raises. */
export class PlanBuilder {
  readonly resources = mergeResources([]);
  /** The dispatch inputs that refer to fixtures. */
  readonly inputs = new Map<string, string | Reference>();
  /** These need permission like `foreignChanges`, but a change to somebody else's item still fails. */
  readonly risks: string[] = [];
  /** The workflows that we write in order to raise the event. */
  readonly generated: PlannedWorkflow[] = [];
  triggering?: ItemFixture;
  readonly test: string;
  readonly tag: string;
  readonly sandbox: string;

  constructor(test: string, tag: string, sandbox: string) {
    this.test = test;
    this.tag = tag;
    this.sandbox = sandbox;
    this.touch(sandbox, 'run');
    this.addNamed('label', sandbox, OWN_ISSUE_LABEL, { createdByRun: true });
  }

  /** Notes that the test writes such a thing there, and so raises its events. */
  touch(repository: string, thing: keyof typeof EVENTS_OF): void {
    // A dry run does not read the variables. A run does, and checks the name then.
    if (!isRepositoryName(repository) && !repository.includes('‹vars.')) {
      throw new Untestable(
        `It writes to "${repository}", which cannot be checked for being a sandbox. Name the repository in full.`,
      );
    }
    this.raises(repository, EVENTS_OF[thing]);
    if (thing === 'issue') this.require({ kind: 'issues', repository });
    if (thing === 'discussion') this.require({ kind: 'discussions', repository });
  }

  /** For a repository in which an engine chooses what to make or change. It needs nothing there. */
  mayRaiseAnything(repository: string): void {
    for (const kind of ITEM_KINDS) this.raises(repository, EVENTS_OF[kind]);
  }

  require(prerequisite: Prerequisite): void {
    const wording = JSON.stringify(prerequisite);
    mustBeKnown(wording, `Its ${prerequisite.kind}`);
    const { prerequisites } = this.resources;
    if (!prerequisites.some((known) => JSON.stringify(known) === wording)) {
      prerequisites.push(prerequisite);
    }
    // Copilot answers an assignment with a branch and a pull request.
    if (prerequisite.kind === 'assignable' && isCopilot(prerequisite.user)) {
      this.touch(prerequisite.repository, 'pull request');
    }
  }

  addItem(kind: ItemKind, repository: string): ItemFixture {
    const { items } = this.resources;
    const item = this.newItem(kind, repository, String(items.length + 1));
    items.push(item);
    return item;
  }

  /** `id` keeps a pull request's branch apart from the others. */
  newItem(kind: ItemKind, repository: string, id: string): ItemFixture {
    this.touch(repository, kind);
    return {
      kind,
      repository,
      title: `Fixture for ${this.test} (${this.tag})`,
      body: `gh-aw-e2e made this for one test, and closes it afterwards.\n\n${fixtureMarker(this.tag)}`,
      labels: [],
      assignees: [],
      parts: [],
      comments: [],
      closed: false,
      typed: false,
      branch: `${fixtureBranchPrefix(this.tag)}${id}`,
      draft: false,
      stacked: false,
      files: {},
    };
  }

  addNamed(
    kind: 'label' | 'milestone',
    repository: string,
    name: string,
    { createdByRun = false } = {},
  ): void {
    mustBeKnown(name, `The name of a ${kind}`);
    this.touch(repository, kind);
    this.resources[`${kind}s`].push({ repository, name, createdByRun });
  }

  /** One that a run may push. */
  addBranch(repository: string, name: string, exact: boolean): void {
    this.touch(repository, 'branch');
    this.resources.branches.push({ repository, name, exact });
  }

  addBaseBranch(repository: string, name: string): void {
    // What only the run or a step can evaluate names a branch that the event brings along.
    if (!name || /‹|\{\{/.test(name)) return;
    this.touch(repository, 'branch');
    this.resources.baseBranches.push({ repository, name });
  }

  addRelease(
    repository: string,
    tag = `${this.tag}-${this.resources.releases.length + 1}`,
  ): string {
    mustBeKnown(tag, "The release's tag");
    this.touch(repository, 'release');
    this.resources.releases.push({ repository, tag });
    // Cleanup deletes the tag, so it must be ours.
    if (!tag.startsWith(this.tag)) this.require({ kind: 'no-tag', repository, name: tag });
    return tag;
  }

  raises(repository: string, events: string[]): void {
    const { raises } = this.resources;
    const key = Object.keys(raises).find((known) => sameName(known, repository)) ?? repository;
    raises[key] = unique([...(raises[key] ?? []), ...events]);
  }
}

export const FIXTURE_MARK = '<!-- gh-aw-e2e fixture:';

export function fixtureMarker(tag: string): string {
  return `${FIXTURE_MARK} ${tag} -->`;
}

export function fixtureBranchPrefix(tag: string): string {
  return `gh-aw-e2e/${tag}-`;
}

function mustBeKnown(value: string, what: string): void {
  if (!value.includes(UNKNOWN)) return;
  throw new Untestable(
    `${what} comes from an expression that only the run can evaluate, so it cannot be prepared. Use a literal, an input or a variable.`,
  );
}
