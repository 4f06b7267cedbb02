export const PAGE = 'first: Int, last: Int, after: String, before: String';

export const connection = (name: string, node = name): string => `
  type ${name}Connection { nodes: [${node}] edges: [${name}Edge] pageInfo: PageInfo! totalCount: Int! }
  type ${name}Edge { node: ${node} cursor: String! }`;

const ACTOR = 'login: String! url: URI!';
const LABELABLE = `labels(${PAGE}): LabelConnection`;
const ASSIGNABLE = `assignees(${PAGE}): UserConnection! assignedActors(${PAGE}): AssigneeConnection!`;
const CLOSABLE = 'closed: Boolean! closedAt: DateTime';
const MINIMIZABLE = 'isMinimized: Boolean! minimizedReason: String';
const REACTABLE = `id: ID! databaseId: Int reactionGroups: [ReactionGroup!]
  reactions(${PAGE}, content: ReactionContent): ReactionConnection!`;
const POST = `author: Actor authorAssociation: CommentAuthorAssociation! body: String!
  createdAt: DateTime! updatedAt: DateTime! includesCreatedEdit: Boolean!
  viewerDidAuthor: Boolean!`;
const FIELD =
  'name: String! dataType: IssueFieldDataType! description: String fullDatabaseId: BigInt';

const ITEM = `implements Node & Comment & Reactable & Labelable & Closable & Lockable`;
const ITEM_FIELDS = `${POST} ${REACTABLE} ${LABELABLE} ${CLOSABLE} locked: Boolean!
  number: Int! title: String! url: URI! repository: Repository!`;
const ISSUE_FIELDS = `${ITEM_FIELDS} ${ASSIGNABLE} fullDatabaseId: BigInt milestone: Milestone
  comments(${PAGE}): IssueCommentConnection!`;
const COMMENT = 'implements Node & Comment & Reactable & Minimizable';
const COMMENT_FIELDS = `${POST} ${REACTABLE} ${MINIMIZABLE} url: URI!`;

/** A subset of GitHub's schema, with its names and types. */
export const QUERY_SCHEMA = `
  scalar BigInt scalar DateTime scalar URI scalar GitObjectID scalar GitSSHRemote scalar Base64String

  type Query {
    node(id: ID!): Node
    nodes(ids: [ID!]!): [Node]!
    viewer: User!
    user(login: String!): User
    organization(login: String!): Organization
    repository(owner: String!, name: String!): Repository
    search(${PAGE}, query: String!, type: SearchType!): SearchResultItemConnection!
  }

  interface Node { id: ID! }
  interface Actor { ${ACTOR} }
  interface RepositoryOwner { id: ID! ${ACTOR} }
  interface Comment { id: ID! ${POST} }
  interface Labelable { ${LABELABLE} }
  interface Assignable { ${ASSIGNABLE} }
  interface Closable { ${CLOSABLE} }
  interface Lockable { locked: Boolean! }
  interface Minimizable { ${MINIMIZABLE} }
  interface Reactable { ${REACTABLE} }
  interface GitObject { oid: GitObjectID! }
  type PageInfo { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }

  type User implements Node & Actor & RepositoryOwner { id: ID! databaseId: Int name: String ${ACTOR} }
  type Bot implements Node & Actor { id: ID! databaseId: Int ${ACTOR} }
  type Organization implements Node & Actor & RepositoryOwner {
    id: ID! databaseId: Int ${ACTOR}
    issueTypes(${PAGE}): IssueTypeConnection
    issueFields(${PAGE}): IssueFieldsConnection
  }
  union Assignee = User | Bot
  ${connection('User')} ${connection('Actor')} ${connection('Assignee')}

  type Repository implements Node {
    id: ID! databaseId: Int name: String! nameWithOwner: String! owner: RepositoryOwner! url: URI!
    description: String parent: Repository isPrivate: Boolean! viewerPermission: RepositoryPermission
    hasIssuesEnabled: Boolean! hasDiscussionsEnabled: Boolean! hasWikiEnabled: Boolean!
    mergeCommitAllowed: Boolean! rebaseMergeAllowed: Boolean! squashMergeAllowed: Boolean!
    sshUrl: GitSSHRemote! defaultBranchRef: Ref
    ref(qualifiedName: String!): Ref
    issue(number: Int!): Issue
    pullRequest(number: Int!): PullRequest
    issueOrPullRequest(number: Int!): IssueOrPullRequest
    discussion(number: Int!): Discussion
    issues(${PAGE}, states: [IssueState!], labels: [String!], orderBy: IssueOrder, filterBy: IssueFilters): IssueConnection!
    pullRequests(${PAGE}, states: [PullRequestState!], labels: [String!], orderBy: IssueOrder,
      headRefName: String, baseRefName: String): PullRequestConnection!
    discussions(${PAGE}, states: [DiscussionState!], categoryId: ID,
      orderBy: DiscussionOrder = { field: UPDATED_AT, direction: DESC }): DiscussionConnection!
    discussionCategories(${PAGE}): DiscussionCategoryConnection!
    label(name: String!): Label
    labels(${PAGE}, query: String, orderBy: LabelOrder): LabelConnection
    issueTypes(${PAGE}): IssueTypeConnection
    issueFields(${PAGE}): IssueFieldsConnection
    suggestedActors(${PAGE}, capabilities: [RepositorySuggestedActorFilter!]!): ActorConnection!
  }
  type Ref { name: String! prefix: String! target: GitObject }
  type Commit implements GitObject { oid: GitObjectID! message: String! url: URI! }
  type Label implements Node { id: ID! name: String! color: String! description: String }
  type Milestone implements Node { id: ID! number: Int! title: String! description: String dueOn: DateTime }
  type Reaction implements Node { id: ID! content: ReactionContent! user: User }
  type ReactionGroup { content: ReactionContent! users(${PAGE}): ReactingUserConnection! }
  type ReactingUserConnection { nodes: [User] totalCount: Int! }
  union IssueOrPullRequest = Issue | PullRequest
  ${connection('Label')} ${connection('Reaction')}

  type Issue ${ITEM} & Assignable {
    ${ISSUE_FIELDS}
    state: IssueState! stateReason: IssueStateReason issueType: IssueType parent: Issue
    subIssues(${PAGE}): IssueConnection! subIssuesSummary: SubIssuesSummary!
    blockedBy(${PAGE}): IssueConnection! blocking(${PAGE}): IssueConnection!
    issueFieldValues(${PAGE}): IssueFieldValueConnection
  }
  type IssueComment ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! issue: Issue! pullRequest: PullRequest
  }
  type SubIssuesSummary { total: Int! completed: Int! percentCompleted: Int! }
  type IssueType implements Node {
    id: ID! name: String! description: String color: IssueTypeColor! isEnabled: Boolean!
  }
  ${connection('Issue')} ${connection('IssueComment')} ${connection('IssueType')}

  interface IssueFieldCommon { ${FIELD} }
  interface IssueFieldValueCommon { field: IssueFields }
  type IssueFieldText implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldDate implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldNumber implements Node & IssueFieldCommon { id: ID! ${FIELD} }
  type IssueFieldSingleSelect implements Node & IssueFieldCommon {
    id: ID! ${FIELD} options: [IssueFieldSingleSelectOption!]!
  }
  type IssueFieldMultiSelect implements Node & IssueFieldCommon {
    id: ID! ${FIELD} options: [IssueFieldSingleSelectOption!]!
  }
  type IssueFieldSingleSelectOption implements Node { id: ID! name: String! }
  type IssueFieldTextValue implements IssueFieldValueCommon { field: IssueFields value: String! }
  type IssueFieldDateValue implements IssueFieldValueCommon { field: IssueFields value: String! }
  type IssueFieldNumberValue implements IssueFieldValueCommon { field: IssueFields value: Float! }
  type IssueFieldSingleSelectValue implements IssueFieldValueCommon {
    field: IssueFields value: String! name: String! optionId: String
  }
  union IssueFields = IssueFieldText | IssueFieldDate | IssueFieldNumber | IssueFieldSingleSelect | IssueFieldMultiSelect
  union IssueFieldValue = IssueFieldTextValue | IssueFieldDateValue | IssueFieldNumberValue | IssueFieldSingleSelectValue
  ${connection('IssueFields')} ${connection('IssueFieldValue')}

  type PullRequest ${ITEM} & Assignable {
    ${ISSUE_FIELDS}
    state: PullRequestState! isDraft: Boolean! merged: Boolean! mergedAt: DateTime mergeable: MergeableState!
    headRefName: String! headRefOid: GitObjectID! baseRefName: String! baseRefOid: GitObjectID!
    headRepository: Repository headRepositoryOwner: RepositoryOwner isCrossRepository: Boolean!
    reviewDecision: PullRequestReviewDecision
    reviews(${PAGE}): PullRequestReviewConnection reviewRequests(${PAGE}): ReviewRequestConnection
    reviewThreads(${PAGE}): PullRequestReviewThreadConnection!
  }
  type ReviewRequestConnection { totalCount: Int! }
  type PullRequestReview ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! pullRequest: PullRequest!
    state: PullRequestReviewState! submittedAt: DateTime
    comments(${PAGE}): PullRequestReviewCommentConnection!
  }
  type PullRequestReviewThread implements Node {
    id: ID! repository: Repository! pullRequest: PullRequest! path: String! line: Int startLine: Int
    isResolved: Boolean! resolvedBy: User
    comments(${PAGE}): PullRequestReviewCommentConnection!
  }
  type PullRequestReviewComment ${COMMENT} {
    ${COMMENT_FIELDS} fullDatabaseId: BigInt repository: Repository! pullRequest: PullRequest!
    pullRequestReview: PullRequestReview replyTo: PullRequestReviewComment path: String! line: Int
  }
  ${connection('PullRequest')} ${connection('PullRequestReview')}
  ${connection('PullRequestReviewThread')} ${connection('PullRequestReviewComment')}

  type Discussion ${ITEM} {
    ${ITEM_FIELDS} stateReason: DiscussionStateReason category: DiscussionCategory!
    comments(${PAGE}): DiscussionCommentConnection!
  }
  type DiscussionComment ${COMMENT} {
    ${COMMENT_FIELDS} discussion: Discussion replyTo: DiscussionComment
    replies(${PAGE}): DiscussionCommentConnection!
  }
  type DiscussionCategory implements Node {
    id: ID! name: String! slug: String! description: String isAnswerable: Boolean!
  }
  ${connection('Discussion')} ${connection('DiscussionComment')} ${connection('DiscussionCategory')}

  union SearchResultItem = Issue | PullRequest | Discussion
  type SearchResultItemEdge { node: SearchResultItem cursor: String! }
  type SearchResultItemConnection {
    nodes: [SearchResultItem] edges: [SearchResultItemEdge] pageInfo: PageInfo!
    issueCount: Int! discussionCount: Int!
  }

  input IssueOrder { field: IssueOrderField! direction: OrderDirection! }
  input DiscussionOrder { field: DiscussionOrderField! direction: OrderDirection! }
  input IssueFilters { assignee: String createdBy: String mentioned: String since: DateTime }
  input LabelOrder { field: LabelOrderField! direction: OrderDirection! }
  enum LabelOrderField { NAME CREATED_AT }
  enum OrderDirection { ASC DESC }
  enum IssueOrderField { CREATED_AT UPDATED_AT COMMENTS }
  enum DiscussionOrderField { CREATED_AT UPDATED_AT }
  enum SearchType { ISSUE ISSUE_ADVANCED DISCUSSION }
  enum IssueState { OPEN CLOSED }
  enum IssueStateReason { REOPENED NOT_PLANNED COMPLETED DUPLICATE }
  enum IssueTypeColor { BLUE GRAY GREEN ORANGE PINK PURPLE RED YELLOW }
  enum IssueFieldDataType { TEXT SINGLE_SELECT DATE NUMBER }
  enum PullRequestState { OPEN CLOSED MERGED }
  enum MergeableState { MERGEABLE CONFLICTING UNKNOWN }
  enum PullRequestReviewState { PENDING COMMENTED APPROVED CHANGES_REQUESTED DISMISSED }
  enum PullRequestReviewDecision { CHANGES_REQUESTED APPROVED REVIEW_REQUIRED }
  enum DiscussionState { OPEN CLOSED }
  enum DiscussionStateReason { RESOLVED OUTDATED DUPLICATE REOPENED }
  enum ReactionContent { THUMBS_UP THUMBS_DOWN LAUGH HOORAY CONFUSED HEART ROCKET EYES }
  enum CommentAuthorAssociation { MEMBER OWNER COLLABORATOR NONE }
  enum RepositoryPermission { ADMIN MAINTAIN WRITE TRIAGE READ }
  enum RepositorySuggestedActorFilter { CAN_BE_ASSIGNED CAN_BE_AUTHOR }
`;
