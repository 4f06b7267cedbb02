import { Untestable, type Trigger } from '../../model/plan.js';
import { PUSH_BRANCHES } from '../../suite/scenario/attach.js';
import { isFixturePath } from '../../suite/scenario/given.js';
import { passesBranchFilter, pathPassingFilter, whyFilteredOut } from './paths.js';
import { requiredOf, textMeeting, type Planning } from './planning.js';
import { planWorkflowRun } from './starter.js';

/**
 * Plans each event that is about something other than an issue, a pull request or a discussion: it
 * adds what the event needs to the builder, and returns what the runner and expressions must know.
 */
export const PLANNERS: Record<string, (planning: Planning) => Partial<Trigger>> = {
  repository_dispatch: ({ test: { given } }) => ({
    payload: given.payload && { client_payload: given.payload },
  }),

  release({ builder, requirements }) {
    const tag = textMeeting(requiredOf(requirements, 'release\\.tag_name'), builder.tag, '-');
    builder.addRelease(builder.sandbox, tag);
    return {
      on: 'release',
      payload: { release: { tag_name: tag, prerelease: true, draft: false } },
    };
  },

  push({ builder, requirements, candidate: { filter }, test }) {
    const { push: given = {} } = test.given;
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
    const summary = `of ${paths.join(', ')} to ${branch}`;
    return { push: { branch, message }, files, payload, summary };
  },

  workflow_run: planWorkflowRun,

  gollum({ builder, requirements }) {
    const wanted = requiredOf(requirements, 'pages\\.(0|\\*)\\.(page_name|title)');
    const page = textMeeting(wanted, builder.tag, '-');
    if (!page.includes(builder.tag) || !/^\w[\w-]*$/.test(page)) {
      throw new Untestable(
        `Its "if:" asks for the wiki page "${page}", which a test cannot make its own.`,
      );
    }

    builder.require({ kind: 'wiki', repository: builder.sandbox });
    // A list would make the fields that are left out absent, where they are only unknown.
    const payload = { pages: { 0: { page_name: page, action: 'created' } } };
    return { subject: page, payload, summary: `of the new wiki page ${page}` };
  },
};
