import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/util/clock.js';
import { startWorld } from '../../support/world.js';
import { filesOf, ghAw, WORKFLOWS } from './support.js';

const suite = filesOf(fileURLToPath(new URL('../../..', import.meta.url)));

/** An offline GitHub on which these tests of our own suite are published. */
async function publish(...features: string[]) {
  const paths = features.map((feature) => `${WORKFLOWS}/test-copilot-${feature}.md`);
  const files = Object.fromEntries(paths.map((path) => [path, suite[path]!]));
  const world = await startWorld({ files });
  await world.commit({ ...files, ...ghAw(['compile', '--use-samples'], files).write });
  const settle = () => world.clock.sleep(15 * MINUTE);
  const titles = async () => (await world.api('GET issues')).map(({ title }) => title);
  await settle();
  return { ...world, settle, titles };
}

describe("the stand-in's locks, played offline", () => {
  it.each([
    ['dispatch', 'dispatched'],
    ['call', 'called'],
  ])('%s a worker with an input', async (verb, done) => {
    const { api, settle, titles } = await publish(`${verb}-workflow`, `${done}-worker`);
    await api(`POST actions/workflows/test-copilot-${verb}-workflow.lock.yml/dispatches`, {
      ref: 'main',
      inputs: { word: 'heron' },
    });
    await settle();
    expect(await titles()).toEqual([`[e2e] A ${done} worker got heron`]);
  });

  it('route a centralized command', async () => {
    const { api, settle, titles } = await publish('on-centralized-command');
    const { number } = await api('POST issues', { title: 'Host' });
    await api(`POST issues/${number}/comments`, { body: '/e2e-routed' });
    await settle();
    expect(await titles()).toEqual(['[e2e] An issue from a routed command', 'Host']);
  });

  it('answer a label command, and take its label off', async () => {
    const { api, settle } = await publish('on-label-command');
    const { number } = await api('POST issues', { title: 'Host' });
    await api(`POST issues/${number}/labels`, { labels: ['e2e-command'] });
    await settle();
    const comments = await api(`GET issues/${number}/comments`);
    expect(comments.map(({ body }) => body)).toContainEqual(
      expect.stringContaining('The label command was heard.'),
    );
    expect((await api(`GET issues/${number}`)).labels).toEqual([]);
  });

  it('land nothing when staged', async () => {
    const { api, commit, settle, titles } = await publish('staged');
    await api('POST issues', { title: 'An issue' });
    const head = await commit({ 'a.txt': 'A\n' }, 'topic');
    await api('POST pulls', { title: 'A pull request', head: 'topic', base: 'main' });
    await api('POST actions/workflows/test-copilot-staged.lock.yml/dispatches', {
      ref: 'main',
      inputs: { issue_number: '1', pull_request_number: '2' },
    });
    await settle();
    expect((await api('GET actions/runs')).workflow_runs).toMatchObject([
      { conclusion: 'success' },
    ]);
    expect((await titles()).sort()).toEqual(['A pull request', 'An issue']);
    expect((await api('GET pulls/2')).head.sha).toBe(head);
  });
});
