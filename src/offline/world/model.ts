import type { GitRepository } from './git/repository.js';
import type { Json } from './json/values.js';

/** Times are milliseconds since the epoch, and each `kind` is the name of a GraphQL type. */
export interface Identity {
  id: number;
  nodeId: string;
}

/** Whatever somebody has written in a repository. */
export interface Authored {
  repo: Repository;
  author: User;
  body: string;
  createdAt: number;
  updatedAt: number;
  reactions: Reaction[];
}

export interface Urls {
  api: string;
  graphql: string;
  /** The base of links, which need not resolve. */
  server: string;
}

interface Account extends Identity {
  login: string;
  urls: Urls;
}

export interface User extends Account {
  kind: 'User' | 'Bot';
}

export interface Organization extends Account {
  kind: 'Organization';
  teams: Team[];
  issueTypes: IssueType[];
  issueFields: IssueField[];
  /** Values by name, open to every repository of the organisation. */
  secrets: Map<string, string>;
  variables: Map<string, string>;
}

/** It may review in every repository of its organisation. */
export interface Team extends Identity {
  slug: string;
}

export type Role = 'read' | 'triage' | 'write' | 'maintain' | 'admin';

export interface Repository extends Identity, RepositoryContents {
  kind: 'Repository';
  owner: Organization;
  name: string;
  /** `owner/name`. */
  fullName: string;
  apiUrl: string;
  htmlUrl: string;
  createdAt: number;
  git: GitRepository;
  /** What it is a fork of. The two share their git objects. */
  parent?: Repository;
}

/** What can change in a repository, as it starts out. */
export class RepositoryContents {
  isPrivate = true;
  defaultBranch = 'main';
  /** Made when it is first used. */
  wiki?: Repository;
  hasIssues = true;
  hasActions = true;
  hasDiscussions = true;
  hasCodeScanning = true;
  /** `can_approve_pull_request_reviews`: GITHUB_TOKEN may create and approve pull requests. */
  actionsMayCreatePullRequests = true;
  collaborators = new Map<User, Role>();
  secrets = new Map<string, string>();
  secretKeys?: Record<'publicKey' | 'privateKey', Uint8Array>;
  /** When each secret that was not seeded was last written. */
  secretTimes = new Map<string, number>();
  variables = new Map<string, string>();
  /** Issues, pull requests and discussions share one sequence of numbers. */
  items = new Map<number, Item>();
  lastNumber = 0;
  deletedIssues = new Set<number>();
  labels: Label[] = [];
  milestones: Milestone[] = [];
  lastMilestoneNumber = 0;
  categories: DiscussionCategory[] = [];
  releases: Release[] = [];
  checkRuns: CheckRun[] = [];
  analyses: Analysis[] = [];
  /** Accepted or refused requests and pushes that tried to change the repository. */
  writes = 0;
}

export interface ItemBase extends Authored {
  number: number;
  title: string;
  closedAt?: number;
  closedBy?: User;
  stateReason?: string;
  lock?: { reason?: string };
  labels: Label[];
}

interface IssueBase extends Identity, ItemBase {
  assignees: User[];
  milestone?: Milestone;
  comments: IssueComment[];
}

export interface Issue extends IssueBase {
  kind: 'Issue';
  type?: IssueType;
  fieldValues: Map<IssueField, FieldValue>;
  parent?: Issue;
  subIssues: Issue[];
  blockedBy: Issue[];
  blocking: Issue[];
}

export interface Branch {
  ref: string;
  sha: string;
  /** It holds the branch, if the pull request's own repository does not. */
  fork?: Repository;
}

export interface PullRequest extends IssueBase {
  kind: 'PullRequest';
  draft: boolean;
  head: Branch;
  base: Branch;
  /** The trial merge while it is open, which a conflict leaves out; afterwards the real one. */
  mergeSha?: string;
  mergedBy?: User;
  requestedReviewers: User[];
  requestedTeams: Team[];
  reviews: Review[];
  threads: ReviewThread[];
}

export interface Discussion extends Identity, ItemBase {
  kind: 'Discussion';
  category: DiscussionCategory;
  /** Replies included. */
  comments: DiscussionComment[];
}

export type Item = Issue | PullRequest | Discussion;
export type IssueLike = Issue | PullRequest;

interface CommentBase extends Identity, Authored {
  minimizedReason?: string;
}

export interface IssueComment extends CommentBase {
  kind: 'IssueComment';
  issue: IssueLike;
}

export interface DiscussionComment extends CommentBase {
  kind: 'DiscussionComment';
  discussion: Discussion;
  replyTo?: DiscussionComment;
}

export interface Review extends CommentBase {
  kind: 'PullRequestReview';
  pull: PullRequest;
  state: 'PENDING' | 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED' | 'DISMISSED';
  commitSha: string;
  submittedAt?: number;
}

export type Side = 'LEFT' | 'RIGHT';

export interface ReviewThread extends Identity {
  kind: 'PullRequestReviewThread';
  repo: Repository;
  pull: PullRequest;
  path: string;
  /** A comment on the whole file has none. */
  line?: number;
  startLine?: number;
  side: Side;
  position: number;
  diffHunk: string;
  comments: ReviewComment[];
  resolvedBy?: User;
}

export interface ReviewComment extends CommentBase {
  kind: 'PullRequestReviewComment';
  thread: ReviewThread;
  review: Review;
}

export type Comment = IssueComment | DiscussionComment | Review | ReviewComment;

export interface Reaction extends Identity {
  kind: 'Reaction';
  user: User;
  /** As REST spells it, such as `+1`. */
  content: string;
  createdAt: number;
}

export interface Label extends Identity {
  kind: 'Label';
  repo: Repository;
  name: string;
  color: string;
  description?: string;
  isDefault: boolean;
}

export interface Milestone extends Identity {
  kind: 'Milestone';
  repo: Repository;
  number: number;
  title: string;
  description?: string;
  dueOn?: string;
  creator: User;
  createdAt: number;
  closedAt?: number;
}

export interface DiscussionCategory extends Identity {
  kind: 'DiscussionCategory';
  repo: Repository;
  name: string;
  slug: string;
  isAnswerable: boolean;
}

export interface IssueType extends Identity {
  kind: 'IssueType';
  name: string;
}

export interface IssueField extends Identity {
  kind: 'IssueField';
  name: string;
  dataType: 'text' | 'number' | 'date' | 'single_select';
  options: FieldOption[];
}

export interface FieldOption extends Identity {
  kind: 'IssueFieldSingleSelectOption';
  name: string;
}

/** For a single select, the option's name. */
export type FieldValue = string | number;

export interface Release extends Identity, Authored {
  kind: 'Release';
  tag: string;
  target: string;
  name?: string;
  prerelease: boolean;
  /** A draft has none. */
  publishedAt?: number;
}

/** No route changes one, so it is kept as REST shows it. */
export interface CheckRun {
  id: number;
  json: Json;
  annotations: Json[];
}

export interface Analysis {
  id: number;
  sarifId: string;
  ref: string;
  commitSha: string;
  key: string;
  category: string;
  tool: { name: string; version?: string };
  /** The uploaded SARIF run. */
  run: { results: { ruleId: string }[] };
  createdAt: number;
}

export interface Project extends Identity {
  kind: 'ProjectV2';
  owner: Organization | User;
  number: number;
  title: string;
  createdAt: number;
  /** Its number is not given out again. */
  isDeleted?: true;
  fields: ProjectField[];
  items: ProjectItem[];
  statusUpdates: ProjectStatusUpdate[];
}

export interface ProjectField extends Identity {
  kind: 'ProjectV2Field' | 'ProjectV2SingleSelectField';
  name: string;
  dataType: string;
  options: { id: string; name: string }[];
}

export interface ProjectItem extends Identity {
  kind: 'ProjectV2Item';
  project: Project;
  content: Issue | PullRequest | DraftIssue;
  createdAt: number;
  /** As GraphQL shows them. */
  values: Map<ProjectField, Json>;
}

export interface DraftIssue extends Identity {
  kind: 'DraftIssue';
  title: string;
  body: string;
}

export interface ProjectStatusUpdate extends Identity {
  kind: 'ProjectV2StatusUpdate';
  project: Project;
  createdAt: number;
  body?: string;
  status?: string;
  startDate?: string;
  targetDate?: string;
}

export type GraphNode =
  | Project
  | ProjectField
  | ProjectItem
  | ProjectStatusUpdate
  | DraftIssue
  | User
  | Organization
  | Repository
  | Item
  | Comment
  | ReviewThread
  | Reaction
  | Label
  | Milestone
  | DiscussionCategory
  | IssueType
  | IssueField
  | FieldOption
  | Release;

export type NodeOf<K extends GraphNode['kind']> = GraphNode & { kind: K };

export interface WebhookEvent {
  /** Such as `issues`. Its activity type is `payload.action`. */
  name: string;
  repository: Repository;
  payload: Json;
  actor: User;
  /** GITHUB_REF and GITHUB_SHA. Workflow files are read at that commit. */
  ref: string;
  sha: string;
  byGitHubToken: boolean;
  /** The fork whose code it runs. It then gets no secrets and a token that can only read. */
  fork?: Repository;
  /** For `paths` filters: what a push or a pull request changes. */
  changedPaths?: string[];
}

export function itemOf(subject: Item | Comment): Item {
  if (subject.kind === 'IssueComment') return subject.issue;
  if (subject.kind === 'DiscussionComment') return subject.discussion;
  if (subject.kind === 'PullRequestReview') return subject.pull;
  return subject.kind === 'PullRequestReviewComment' ? subject.thread.pull : subject;
}
