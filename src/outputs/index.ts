import type { OutputType } from './definition/output-type.js';
import { fallsBackToIssue } from './expect/protected-files.js';
import type { Request } from './gh-aw/request.js';
import * as actions from './records/actions.js';
import { approveWorkflowRun } from './records/approvals.js';
import * as assignees from './records/assignees.js';
import * as checkRuns from './records/check-runs.js';
import * as codeScanning from './records/code-scanning.js';
import * as comments from './records/comments.js';
import * as discussions from './records/discussions.js';
import * as dispatches from './records/dispatches.js';
import * as external from './records/external.js';
import * as issueMetadata from './records/issue-metadata.js';
import * as issues from './records/issues.js';
import * as labels from './records/labels.js';
import * as patches from './records/patches.js';
import * as projects from './records/projects.js';
import * as pulls from './records/pull-requests.js';
import * as releases from './records/releases.js';
import * as reports from './records/reports.js';
import * as reviews from './records/reviews.js';
import * as statusUpdates from './records/status-updates.js';
import * as trackers from './records/trackers.js';
import * as uploads from './records/uploads.js';

/** Every safe output that the harness knows, by its tool's name. */
export const OUTPUT_TYPES: Record<string, OutputType> = {
  create_issue: issues.createIssue,
  update_issue: issues.updateIssue,
  close_issue: issues.closeIssue,
  link_sub_issue: issueMetadata.linkSubIssue,
  set_issue_type: issueMetadata.setIssueType,
  set_issue_field: issueMetadata.setIssueField,
  assign_milestone: issueMetadata.assignMilestone,
  add_comment: comments.addComment,
  hide_comment: comments.hideComment,
  add_labels: labels.addLabels,
  remove_labels: labels.removeLabels,
  replace_label: labels.replaceLabel,
  assign_to_user: assignees.assignToUser,
  unassign_from_user: assignees.unassignFromUser,
  assign_to_agent: assignees.assignToAgent,
  create_discussion: discussions.createDiscussion,
  update_discussion: discussions.updateDiscussion,
  close_discussion: discussions.closeDiscussion,
  create_pull_request: patches.createPullRequest,
  update_pull_request: pulls.updatePullRequest,
  close_pull_request: pulls.closePullRequest,
  merge_pull_request: pulls.mergePullRequest,
  mark_pull_request_as_ready_for_review: pulls.markReadyForReview,
  push_to_pull_request_branch: patches.pushToPullRequestBranch,
  create_pull_request_review_comment: reviews.createReviewComment,
  submit_pull_request_review: reviews.submitReview,
  reply_to_pull_request_review_comment: reviews.replyToReviewComment,
  resolve_pull_request_review_thread: reviews.resolveReviewThread,
  dismiss_pull_request_review: reviews.dismissReview,
  add_reviewer: reviews.addReviewer,
  create_check_run: checkRuns.createCheckRun,
  create_code_scanning_alert: codeScanning.createCodeScanningAlert,
  autofix_code_scanning_alert: codeScanning.autofixCodeScanningAlert,
  update_release: releases.updateRelease,
  create_project: projects.createProject,
  update_project: projects.updateProject,
  create_project_status_update: statusUpdates.createProjectStatusUpdate,
  jira_create_issue: trackers.jiraCreateIssue,
  linear_create_issue: trackers.linearCreateIssue,
  upload_asset: uploads.uploadAsset,
  upload_artifact: uploads.uploadArtifact,
  dispatch_workflow: actions.dispatchWorkflow,
  call_workflow: actions.callWorkflow,
  approve_workflow_run: approveWorkflowRun,
  noop: reports.noop,
  missing_tool: reports.missingTool,
  missing_data: reports.missingData,
  report_incomplete: reports.reportIncomplete,
  dispatch_repository: dispatches.dispatchRepository,
  create_agent_session: external.createAgentSession,
  upload_code_coverage: uploads.uploadCodeCoverage,
};

export function outputType(type: string): OutputType {
  return (
    (Object.hasOwn(OUTPUT_TYPES, type) ? OUTPUT_TYPES[type] : undefined) ?? external.unreadable
  );
}

/** The record for one request, which differs from its type's if gh-aw must open an issue instead. */
export function outputTypeOf(request: Request): OutputType {
  const type = outputType(request.type);
  return type.fallback && fallsBackToIssue(request) ? { ...type, ...type.fallback } : type;
}

/** The names of the types that pass a test, in the table's order. */
export function typesWhere(test: (type: OutputType) => unknown): string[] {
  return Object.keys(OUTPUT_TYPES).filter((name) => test(outputType(name)));
}

/** The types that change nothing, such as `noop`. */
export const REPORT_TYPES = typesWhere((type) => type.reports);

/** The types that the harness itself writes samples of. */
export const NOOP = 'noop';
export const CALL_WORKFLOW = 'call_workflow';

/** What gh-aw gives a workflow that declares no output. */
export const DEFAULT_OUTPUT = 'create_issue';

/** The types whose `body` can carry a text for the sanitiser, the simplest to test first. */
export const TEXT_WRITERS = `
  add_comment create_issue create_discussion create_pull_request update_issue update_pull_request
  update_discussion close_issue close_pull_request close_discussion submit_pull_request_review
  create_pull_request_review_comment reply_to_pull_request_review_comment`
  .trim()
  .split(/\s+/);

export function namesWorker({ type }: { type: string }): boolean {
  return outputType(type).worker !== undefined;
}

/** A called worker runs as jobs of its caller's run, and sees its caller's event. */
export function callsWorker(output?: { type: string }): boolean {
  return output !== undefined && outputType(output.type).worker === 'called';
}

export function reportsFailure({ type }: { type: string }): boolean {
  return outputType(type).reports === 'a failure';
}

/** As a tool is named, such as `create_issue`, whichever of its spellings is given. */
export function toolName(key: string): string {
  const name = key.replaceAll('-', '_');
  return typesWhere(({ aliases }) => aliases?.includes(name))[0] ?? name;
}

/** As a source spells it, such as `create-issue`. */
export function toolKey(name: string): string {
  return name.replaceAll('_', '-');
}
