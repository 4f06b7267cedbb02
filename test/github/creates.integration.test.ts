import { describe, expect, it } from 'vitest';
import { addComment } from '../../src/github/comments.js';
import { MUTATIONS } from '../../src/github/creates/mutations.js';
import { REST_CREATES } from '../../src/github/creates/rest.js';
import { REPEATABLE } from '../../src/github/creates/search.js';
import { createDiscussion, discussionCategories } from '../../src/github/discussions.js';
import { mutate } from '../../src/github/graphql.js';
import { at } from '../../src/github/repository-name.js';
import { connect } from '../support/client.js';
import { startFlakyProxy, type Outage } from '../support/proxy.js';
import { plainWorkflow } from '../support/samples.js';
import { SANDBOX, startWorld } from '../support/world.js';

const where = at(SANDBOX);
const REPOSITORY = '/repos/{owner}/{repo}';

async function start() {
  let handled = 0;
  let next: Outage;
  const isWrite = (method = '', text = '') => method !== 'GET' && !text.includes('"query":"query');
  const world = await startWorld({
    onExchange({ caller, method, requestBody }) {
      if (caller === 'user' && isWrite(method, JSON.stringify(requestBody))) handled++;
    },
  });
  await world.commit({
    '.github/workflows/a.yml': plainWorkflow('[workflow_dispatch, repository_dispatch]'),
  });
  const sha = await world.commit({ 'new.txt': 'new\n' }, 'topic');
  await world.clock.sleep(120_000);
  const proxy = await startFlakyProxy(world.github.apiUrl, () => {
    const outage = next;
    next = undefined;
    return outage;
  });
  const { client, guard } = connect(world, proxy);
  guard.allowSandbox(SANDBOX);

  /** Fails the next request, and expects the server to have got it once in the end. */
  async function once<T>(outage: Outage, send: () => Promise<T>, name?: string): Promise<T> {
    [next, handled] = [outage, 0];
    const made = await send();
    expect(handled, name).toBe(1);
    return made;
  }
  return { world, client, guard, sha, once };
}

describe.each([
  ['before it took effect', { status: 502 }],
  ['after it took effect', { status: 502, after: true }],
])('a create that fails %s', (_, outage) => {
  it('is made once, whatever its kind', async () => {
    const { client, guard, sha, once } = await start();
    const { repositoryId, categories } = await discussionCategories(client, SANDBOX);
    const tried: string[] = [];
    const attempt = <T>(name: string, send: () => Promise<T>): Promise<T> => {
      tried.push(name);
      return once(outage, send, name);
    };
    const rest = async (route: string, sent: object): Promise<any> =>
      (
        await attempt(route, () =>
          client.request(route, { ...(route.includes('{repo}') && where), ...sent }),
        )
      ).data;
    const post = (path: string, sent: object) => rest(`POST ${REPOSITORY}/${path}`, sent);
    const text = { title: 'Title', body: 'Body' };

    const issue = await post('issues', text);
    const pull = await post('pulls', { ...text, head: 'topic', base: 'main', draft: true });
    expect([issue.number, pull.number]).toEqual([1, 2]);
    const onPull = { number: pull.number, body: 'Body' };
    await post('issues/{number}/comments', onPull);
    await post('pulls/{number}/comments', { ...onPull, commit_id: sha, path: 'new.txt', line: 1 });
    await post('pulls/{number}/reviews', { ...onPull, event: 'COMMENT' });
    await post('milestones', { title: 'Title' });
    await post('labels', { name: 'with a space' });
    await post('releases', { tag_name: 'v1', name: 'One' });
    await post('git/refs', { ref: 'refs/heads/other', sha });
    await post('dispatches', { event_type: 'go' });
    await post('actions/workflows/{workflow}/dispatches', { workflow: 'a.yml', ref: 'main' });
    await rest(`PUT ${REPOSITORY}/contents/{+path}`, {
      path: 'a/b',
      message: 'Add',
      content: 'YQ==',
    });
    guard.allowOnce('POST', '/user/repos');
    await rest('POST /user/repos', { name: 'mine' });
    guard.allowOnce('POST', '/orgs/acme/repos');
    await rest('POST /orgs/{org}/repos', { org: 'acme', name: 'ours' });

    const discussion = await attempt('createDiscussion', () =>
      createDiscussion(client, SANDBOX, { ...text, repositoryId, categoryId: categories[0]!.id }),
    );
    expect(discussion).toMatchObject({ ...text, number: 3 });
    expect(
      await attempt('addDiscussionComment', () => addComment(client, discussion, 'Body')),
    ).toMatchObject({ body: 'Body' });
    for (const [name, input] of [
      ['closeDiscussion', { discussionId: discussion.nodeId }],
      ['markPullRequestReadyForReview', { pullRequestId: pull.node_id }],
    ] as const) {
      await attempt(name, () => mutate(client, SANDBOX, [name, input]));
    }

    const rows = Object.entries({ ...REST_CREATES, ...MUTATIONS });
    const creates = rows.filter(([, row]) => row !== REPEATABLE).map(([name]) => name);
    expect(tried.sort()).toEqual(creates.sort());
  });

  it('is not taken for an equal one just before it', async () => {
    const { world, client, once } = await start();
    const issue = () => client.rest.issues.create({ ...where, title: 'Twin' });
    const dispatch = () =>
      client.rest.actions.createWorkflowDispatch({ ...where, workflow_id: 'a.yml', ref: 'main' });
    await issue();
    expect((await once(outage, issue)).data.number).toBe(2);
    await dispatch();
    await once(outage, dispatch);
    await world.clock.sleep(60_000);
    expect((await world.api('GET actions/workflows/a.yml/runs')).total_count).toBe(2);
  });
});

it('never sends a create that it could not look for', async () => {
  const { client } = await start();
  await expect(client.rest.repos.createFork(where)).rejects.toThrow('needs a row');
});
