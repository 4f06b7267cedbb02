import { getOctokit } from '@actions/github';
import { capitalised } from '../text.js';
import { Fields } from './fields.js';

type Octokit = ReturnType<typeof getOctokit>;

/** One repository, reached with one token. */
export class RepositoryApi {
  readonly name: string;
  readonly token: string;
  /** The parameters that name the repository in a request. */
  readonly at: { owner: string; repo: string };
  readonly octokit: Octokit;

  constructor(apiUrl: string, name: string, token: string) {
    const [owner = '', repo = ''] = name.split('/');
    this.name = name;
    this.token = token;
    this.at = { owner, repo };
    // The toolkit's own fetch would send loopback traffic through the user's proxy.
    this.octokit = getOctokit(token, { baseUrl: apiUrl, request: { fetch } });
  }

  get rest(): Octokit['rest'] {
    return this.octokit.rest;
  }

  /** Selects fields of the repository. `declarations` are those of `variables`. */
  async query<T>(selection: string, declarations = '', variables: object = {}): Promise<T> {
    const { repository } = await this.octokit.graphql<{ repository: T }>(
      `query($owner: String!, $repo: String! ${declarations}) {
        repository(owner: $owner, name: $repo) { ${selection} }
      }`,
      { ...this.at, ...variables },
    );
    return repository;
  }

  async mutate<T>(name: string, input: object, selection = 'clientMutationId'): Promise<T> {
    const inputType = `${capitalised(name)}Input`;
    const { result } = await this.octokit.graphql<{ result: T }>(
      `mutation($input: ${inputType}!) { result: ${name}(input: $input) { ${selection} } }`,
      { input },
    );
    return result;
  }

  async issue(
    number: number,
  ): Promise<Awaited<ReturnType<Octokit['rest']['issues']['get']>>['data']> {
    return (await this.rest.issues.get({ ...this.at, issue_number: number })).data;
  }

  async pull(
    number: number,
  ): Promise<Awaited<ReturnType<Octokit['rest']['pulls']['get']>>['data']> {
    return (await this.rest.pulls.get({ ...this.at, pull_number: number })).data;
  }

  async comment(number: number, body: string): Promise<PostedComment> {
    const { data } = await this.rest.issues.createComment({
      ...this.at,
      issue_number: number,
      body,
    });
    return { id: String(data.id), nodeId: data.node_id, url: data.html_url };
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
  /** What edits it: a number for REST, a node id in a discussion. */
  id: string;
  nodeId: string;
  url: string;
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
