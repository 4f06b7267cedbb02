import { Untestable, type Trigger } from '../../model/plan.js';
import type { Candidate } from '../../suite/candidates.js';
import type { Requirement } from '../../suite/requirements.js';
import { PUSH_BRANCHES } from '../../suite/scenario/attach.js';
import { isFixturePath, type Given } from '../../suite/scenario/given.js';
import type { PlanBuilder } from '../builder.js';
import { requiredOf, textMeeting } from './event-texts.js';
import { passesBranchFilter, pathPassingFilter, whyFilteredOut } from './paths.js';
import { planWorkflowRun } from './starter.js';

/** Adds to the builder what an event is about, and says how that shows in the trigger. */
type PlanSubject = (
  builder: PlanBuilder,
  candidate: Candidate,
  requirements: Requirement[],
  given: Given,
) => Partial<Trigger>;

/** For each event that is about something other than an issue, a pull request or a discussion. */
export const SUBJECTS: Record<string, PlanSubject> = {
  repository_dispatch(builder, _candidate, _requirements, { payload }) {
    builder.touch(builder.sandbox, 'dispatch');
    return { payload: payload && { client_payload: payload } };
  },

  release(builder, _candidate, requirements) {
    const tag = textMeeting(requiredOf(requirements, 'release\\.tag_name'), builder.tag, '-');
    builder.addRelease(builder.sandbox, tag);
    return { on: 'release' };
  },

  push(builder, { filter }, requirements, { push: given = {} }) {
    const branch = PUSH_BRANCHES.replace('*', builder.tag);
    if (filter?.tagsOnly) {
      throw new Untestable('Only a tag starts it, and tests push none. Add workflow_dispatch.');
    }
    if (filter && !passesBranchFilter(filter, branch)) {
      throw new Untestable(
        `A test pushes only to a branch of its own, which its filter of branches leaves out. Write a scenario with "event: push", whose copy listens to that branch.`,
      );
    }
    const path = (filter && pathPassingFilter(filter, builder.tag)) ?? `${builder.tag}.md`;
    const files = given.files ?? { [path]: `${builder.tag}\n` };
    const paths = Object.keys(files);
    const obstacle = paths.every(isFixturePath)
      ? filter && whyFilteredOut(filter, paths)
      : 'Its "paths" ask for an Actions workflow, which no test pushes. Give "push.files".';
    if (obstacle) throw new Untestable(obstacle);
    const wanted = requiredOf(requirements, 'head_commit\\.message');
    const message =
      given.message ?? textMeeting(wanted, `Pushed for one test (${builder.tag})`, ' ');
    builder.touch(builder.sandbox, 'branch');
    // The commit's message ends with an ownership marker, which is known only when it is made.
    const payload = { ref: `refs/heads/${branch}`, created: true, deleted: false, forced: false };
    return { push: { branch, message }, files, payload };
  },

  workflow_run: planWorkflowRun,

  gollum(builder, _candidate, requirements) {
    const wanted = requiredOf(requirements, 'pages\\.(0|\\*)\\.(page_name|title)');
    const page = textMeeting(wanted, builder.tag, '-');
    if (!page.includes(builder.tag) || !/^\w[\w-]*$/.test(page)) {
      throw new Untestable(
        `Its "if:" asks for the wiki page "${page}", which a test cannot make its own.`,
      );
    }
    builder.touch(builder.sandbox, 'wiki');
    builder.require({ kind: 'wiki', repository: builder.sandbox });
    // A list would make the fields that are left out absent, where they are only unknown.
    return { page, payload: { pages: { 0: { page_name: page, action: 'created' } } } };
  },
};
