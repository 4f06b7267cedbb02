import { JIRA_PATH, LINEAR_PATH } from '../../paths.js';
import { Fields, textOf } from '../fields.js';
import * as arg from '../processing/arguments.js';
import type { Request, SafeOutputs } from '../processing/safe-output.js';

/** Whichever site a workflow names, these go to the offline server. */
export const trackers: SafeOutputs = {
  jira_create_issue: {
    defaults: { max: 1 },
    samples: 'refused',
    builtInOnly: true,
    token: { variable: 'JIRA_API_TOKEN', byDefault: '${{ secrets.JIRA_API_TOKEN }}', key: null },
    required: { project_key: arg.text(255), issue_type: arg.text(255), summary: arg.text(255) },
    optional: { description: arg.text(32_767) },
    async handle(request) {
      const { context, args } = request;
      const content = args
        .text('description')
        .split('\n')
        .map((text) => ({ type: 'paragraph', content: text ? [{ type: 'text', text }] : [] }));
      const fields = {
        project: { key: args.text('project_key') },
        issuetype: { name: args.text('issue_type') },
        summary: args.text('summary'),
        ...(args.has('description') && { description: { type: 'doc', version: 1, content } }),
      };
      const credentials = Buffer.from(`workflow:${context.env.text('JIRA_API_TOKEN')}`);
      const authorization = `Basic ${credentials.toString('base64')}`;
      const made = await post(request, `${JIRA_PATH}/rest/api/3/issue`, authorization, { fields });
      return { url: made.text('self'), metadata: { issue_key: made.text('key') } };
    },
    corrupt: (item) => ({ ...item, issue_type: `Other ${textOf(item.issue_type)}` }),
  },

  linear_create_issue: {
    defaults: { max: 1 },
    builtInOnly: true,
    token: {
      variable: 'GH_AW_LINEAR_TOKEN',
      byDefault: '${{ secrets.LINEAR_API_KEY }}',
      key: 'linear-token',
    },
    required: { title: arg.text(128), body: arg.bodyOfAtLeast(20) },
    async handle(request) {
      const { context, args, settings } = request;
      const teamId = settings.text('team_id');
      const input = { teamId, title: args.text('title'), description: args.text('body') };
      await post(request, LINEAR_PATH, context.env.text('GH_AW_LINEAR_TOKEN'), {
        query: 'mutation($input: IssueCreateInput!) { issueCreate(input: $input) { success } }',
        variables: { input },
      });
    },
    corrupt: (item) => ({ ...item, title: `Not ${textOf(item.title)}` }),
  },
};

async function post(
  { context }: Request,
  path: string,
  authorization: string,
  body: object,
): Promise<Fields> {
  const init = { method: 'POST', headers: { authorization }, body: JSON.stringify(body) };
  const response = await fetch(context.job.run.apiUrl + path, init);
  const reply = new Fields(await response.json());
  if (response.ok && !reply.has('errors')) return reply;
  throw new Error(`The tracker answered ${response.status}: ${textOf(reply.values)}`);
}
