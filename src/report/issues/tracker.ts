import type { GitHub } from '../../github/client.js';
import { at } from '../../github/repository-name.js';
import { unless } from '../../github/status.js';

const LABEL = 'e2e-report';
const COPILOT = 'copilot-swe-agent[bot]';

export interface Issue {
  number: number;
  url: string;
  title: string;
  body: string;
  isOpen: boolean;
}

type RestIssue = Awaited<ReturnType<GitHub['rest']['issues']['create']>>['data'];

interface Text {
  title: string;
  body: string;
}

/** The repository that receives the issues. */
export class Tracker {
  constructor(
    private readonly github: GitHub,
    private readonly repository: string,
  ) {}

  /**
   * Lists the issues whose markers can be trusted, open ones first. Anyone can paste a marker, but
   * only we and triagers can add the label, which also filters out a sandbox's thousands of closed
   * issues. An open issue that has lost the label is recognised by its author.
   */
  async list(): Promise<Issue[]> {
    const { rest, paginate } = this.github;
    const list = (filter: { state: 'open' | 'all'; labels?: string; creator?: string }) =>
      paginate(rest.issues.listForRepo, { ...at(this.repository), ...filter, per_page: 100 });
    // An installation token, such as the job's, may not ask who it is. It writes as a bot.
    const creator = (await unless([403], rest.users.getAuthenticated()))?.data.login;
    const own = (await list({ state: 'open', ...(creator && { creator }) })).filter(({ user }) =>
      creator ? user?.login === creator : user?.type === 'Bot',
    );
    const all = [...own, ...(await list({ state: 'all', labels: LABEL }))];
    return [...new Map(all.map((issue) => [issue.number, issue])).values()]
      .filter(({ pull_request }) => !pull_request)
      .map(toIssue)
      .sort((one, other) => Number(other.isOpen) - Number(one.isOpen) || one.number - other.number);
  }

  /** Undefined if GitHub does not say. */
  async describe(): Promise<{ default_branch: string; private: boolean } | undefined> {
    return (await this.github.rest.repos.get(at(this.repository)).catch(() => undefined))?.data;
  }

  async open(text: Text): Promise<Issue> {
    const request = { ...at(this.repository), ...text, labels: [LABEL] };
    return toIssue((await this.github.rest.issues.create(request)).data);
  }

  async update({ number }: Issue, text: Partial<Text>, state?: 'open' | 'closed'): Promise<void> {
    await this.github.rest.issues.update({
      ...at(this.repository),
      issue_number: number,
      ...text,
      ...(state && { state, state_reason: state === 'open' ? 'reopened' : 'completed' }),
    });
  }

  async comment({ number }: Issue, body: string): Promise<void> {
    const issue = { ...at(this.repository), issue_number: number };
    await this.github.rest.issues.createComment({ ...issue, body });
  }

  /** Only for an issue that has just been opened, because it replaces the assignees. */
  async assignCopilot({ number }: Issue): Promise<void> {
    const issue = { ...at(this.repository), issue_number: number };
    const { data } = await this.github.rest.issues.update({ ...issue, assignees: [COPILOT] });
    if (!data.assignees?.length) throw new Error('GitHub ignored the assignment');
  }
}

function toIssue(issue: RestIssue): Issue {
  const { number, html_url: url, title, body, state } = issue;
  return { number, url, title, body: body ?? '', isOpen: state === 'open' };
}
