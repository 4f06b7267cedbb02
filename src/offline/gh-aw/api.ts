import { messageOf } from '../../util/errors.js';
import { sendHttp } from '../../util/http.js';
import { Octokit, requestsThrough } from '../../util/octokit.js';
import { capitalised } from '../text.js';
import { Fields } from './fields.js';

type Data<F extends (...args: never[]) => Promise<{ data: unknown }>> = Awaited<
  ReturnType<F>
>['data'];
type Issue = Data<Octokit['rest']['issues']['get']>;
type Pull = Data<Octokit['rest']['pulls']['get']>;

interface ItemChange {
  title?: string;
  body?: string;
  state?: 'open' | 'closed';
}

interface IssueChange extends ItemChange {
  state_reason?: 'completed' | 'not_planned' | 'duplicate';
  labels?: string[];
  assignees?: string[];
  milestone?: number;
  type?: string | null;
}

/** One repository, reached with one token. */
export class RepositoryApi {
  /** The parameters that name the repository in a request. */
  readonly at: { owner: string; repo: string };
  readonly octokit: Octokit;

  constructor(
    apiUrl: string,
    readonly name: string,
    readonly token: string,
  ) {
    const [owner = '', repo = ''] = name.split('/');
    this.at = { owner, repo };
    this.octokit = new Octokit({
      auth: token,
      baseUrl: apiUrl,
      request: requestsThrough(sendHttp),
    });
  }

  get rest(): Octokit['rest'] {
    return this.octokit.rest;
  }

  /** Selects fields of the repository. */
  async query<T>(selection: string): Promise<T> {
    const { repository } = await this.octokit.graphql<{ repository: T }>(
      `query($owner: String!, $repo: String!) {
        repository(owner: $owner, name: $repo) { ${selection} }
      }`,
      this.at,
    );
    return repository;
  }

  /** Selects fields of any object, by its GraphQL id. */
  async node<T>(id: string, selection: string): Promise<T> {
    const query = `query($id: ID!) { node(id: $id) { ${selection} } }`;
    return (await this.octokit.graphql<{ node: T }>(query, { id })).node;
  }

  async mutate<T>(name: string, input: object, selection = 'clientMutationId'): Promise<T> {
    const inputType = `${capitalised(name)}Input`;
    const { result } = await this.octokit.graphql<{ result: T }>(
      `mutation($input: ${inputType}!) { result: ${name}(input: $input) { ${selection} } }`,
      { input },
    );
    return result;
  }

  async issue(number: number): Promise<Issue> {
    return (await this.rest.issues.get({ ...this.at, issue_number: number })).data;
  }

  async openIssue(issue: IssueChange & { title: string }): Promise<Issue> {
    return (await this.rest.issues.create({ ...this.at, ...issue })).data;
  }

  async updateIssue(number: number, change: IssueChange): Promise<Issue> {
    return (await this.rest.issues.update({ ...this.at, issue_number: number, ...change })).data;
  }

  async addLabels(number: number, labels: string[]): Promise<void> {
    if (labels.length === 0) return;
    await this.rest.issues.addLabels({ ...this.at, issue_number: number, labels });
  }

  async assign(number: number, assignees: string[]): Promise<void> {
    await this.rest.issues.addAssignees({ ...this.at, issue_number: number, assignees });
  }

  async unassign(number: number, assignees: string[]): Promise<undefined> {
    await this.rest.issues.removeAssignees({ ...this.at, issue_number: number, assignees });
  }

  async comment(number: number, body: string): Promise<PostedComment> {
    return posted(await this.rest.issues.createComment({ ...this.at, issue_number: number, body }));
  }

  async pull(number: number): Promise<Pull> {
    return (await this.rest.pulls.get({ ...this.at, pull_number: number })).data;
  }

  async updatePull(number: number, change: ItemChange): Promise<Pull> {
    return (await this.rest.pulls.update({ ...this.at, pull_number: number, ...change })).data;
  }

  /** Answers a review comment. */
  async reply(number: number, commentId: number, body: string): Promise<PostedComment> {
    const reply = { ...this.at, pull_number: number, comment_id: commentId, body };
    return posted(await this.rest.pulls.createReplyForReviewComment(reply));
  }

  reviews(number: number): Promise<Data<Octokit['rest']['pulls']['listReviews']>> {
    return this.octokit.paginate(this.rest.pulls.listReviews, { ...this.at, pull_number: number });
  }

  async dismissReview(number: number, id: number, message: string): Promise<void> {
    const review = { ...this.at, pull_number: number, review_id: id };
    await this.rest.pulls.dismissReview({ ...review, message });
  }

  /** Returns the new run's id, unless the server is too old to tell. */
  async dispatch(
    file: string,
    ref: string,
    inputs: Record<string, string>,
  ): Promise<number | undefined> {
    const { createWorkflowDispatch } = this.rest.actions;
    const request = { ...this.at, workflow_id: file, ref, inputs };
    try {
      const { data } = await createWorkflowDispatch({ ...request, return_run_details: true });
      return new Fields(data).number('workflow_run_id');
    } catch (error) {
      if (!messageOf(error).includes('return_run_details')) throw error;
      await createWorkflowDispatch(request);
      return undefined;
    }
  }

  async defaultBranch(): Promise<string> {
    return (await this.rest.repos.get(this.at)).data.default_branch;
  }

  /** The commit that a branch points at, if it exists. */
  async tip(branch: string): Promise<string | undefined> {
    const ref = await unlessMissing(this.rest.git.getRef({ ...this.at, ref: `heads/${branch}` }));
    return ref?.data.object.sha;
  }
}

export interface PostedComment {
  /** The id for editing it: a number for REST, a node id in a discussion. */
  id: string;
  nodeId: string;
  url: string;
}

function posted({ data }: { data: Pick<Issue, 'id' | 'node_id' | 'html_url'> }): PostedComment {
  return { id: String(data.id), nodeId: data.node_id, url: data.html_url };
}

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function isMissing(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ('status' in error) return error.status === 404;
  const problems = new Fields({ errors: 'errors' in error ? error.errors : [] }).children('errors');
  return problems.some((problem) => problem.text('type') === 'NOT_FOUND');
}

export function labelNames(labels: readonly (string | { name?: string })[]): string[] {
  return labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));
}
