import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/util/clock.js';
import { startHarness, workflow, type Harness } from '../../support/harness.js';
import { runUntilKilled } from '../../support/kill.js';
import * as samples from '../../support/samples.js';
import { scratchFolder } from '../../support/scratch.js';
import { clean, stateOf, test } from './support.js';

const { ADD_COMMENT, BODY, createIssue, DISPATCH, onIssue, SIMPLE } = samples;

const EVERY_KIND = {
  ...test('issue', SIMPLE),
  ...test('unsigned', { on: DISPATCH, 'safe-outputs': createIssue({ footer: false }) }),
  ...test('side', {
    on: DISPATCH,
    'safe-outputs': createIssue({
      'target-repo': 'acme/side',
      'github-token': '${{ secrets.PAT }}',
    }),
  }),
  ...test('pull', { on: DISPATCH, 'safe-outputs': samples.createPullRequest() }),
  ...test('discussion', {
    on: DISPATCH,
    'safe-outputs': { 'create-discussion': { samples: { title: 'Hello', body: BODY } } },
  }),
  ...test('on-pull', { on: { pull_request: { types: ['opened'] } }, 'safe-outputs': ADD_COMMENT }),
  ...test('on-release', {
    on: { release: { types: ['published'] } },
    'safe-outputs': createIssue(),
  }),
  ...test('named', {
    ...onIssue('named'),
    'safe-outputs': {
      'remove-labels': { samples: { labels: ['stale'] } },
      'assign-milestone': {
        samples: { issue_number: '${{ github.event.issue.number }}', milestone_title: 'Next' },
      },
    },
  }),
  ...test('alert', {
    on: DISPATCH,
    'safe-outputs': {
      'create-code-scanning-alert': {
        samples: { file: 'a', line: 1, severity: 'note', message: 'M' },
      },
    },
  }),
};

/** Somebody copies all that tests made: names, titles, and texts with their markers and stamps. */
async function imitate(harness: Harness) {
  const { api, graphql, commit } = harness;
  const { branches, tags } = await stateOf(harness);
  const items = await api('GET issues?per_page=100');
  for (const { title, body } of items) await api('POST issues', { title, body });

  const { repository } = await graphql(`
    {
      repository(owner: "acme", name: "sandbox") {
        id
        discussions(first: 1) {
          nodes {
            title
            body
            category {
              id
            }
          }
        }
      }
    }
  `);
  const [{ category, ...text }] = repository.discussions.nodes;
  await graphql(
    'mutation ($input: CreateDiscussionInput!) { createDiscussion(input: $input) { clientMutationId } }',
    { input: { ...text, repositoryId: repository.id, categoryId: category.id } },
  );
  for (const [index, { title, body, head }] of (await api('GET pulls')).entries()) {
    const branch = head.ref.replace(/[\da-f]{12}/, `${index}`.repeat(12));
    await commit({ 'theirs.md': 'Theirs' }, branch);
    await api('POST pulls', { title, body, head: branch, base: 'main' });
  }
  const [release] = await api('GET releases');
  await api('POST releases', { tag_name: `${release.tag_name}-copy`, name: release.name });
  const { description } = await api('GET labels/stale');
  await api('POST labels', { name: 'stale-copy', description });
  const [milestone] = await api('GET milestones');
  await api('POST milestones', { title: 'Next copy', description: milestone.description });
  expect([branches.length, tags.length]).toEqual([3, 1]);
}

type Traces = Awaited<ReturnType<Harness['traces']>>;

/** What `before` had, and what was added between `from` and `to`. */
function withAdditions(before: Traces, from: Traces, to: Traces) {
  const lists = ['openItems', 'branches', 'tags', 'releases', 'labels', 'milestones'] as const;
  return before.map((state, index) => ({
    ...state,
    ...Object.fromEntries(
      lists.map((key) => [
        key,
        to[index]?.[key].filter(
          (one) => state[key].includes(one) || !from[index]?.[key].includes(one),
        ),
      ]),
    ),
  }));
}

describe('clean, with no record of a run', () => {
  it("removes all that tests made, and none of a bystander's copies", async () => {
    const harness = await startHarness({ files: EVERY_KIND });
    const listener = samples.plainWorkflow('[issues, pull_request, delete]');
    await harness.commit({ '.github/workflows/theirs.yml': listener });
    const before = await harness.traces();
    const { tests } = await harness.run({ keep: true });
    expect(tests.flatMap(({ message }) => message ?? [])).toEqual([]);
    const afterRun = await harness.traces();
    await imitate(harness);
    const imitated = await harness.traces();
    const elsewhere = { out: scratchFolder() };
    const heard = async () =>
      (await harness.api('GET actions/workflows/theirs.yml/runs')).total_count;
    await harness.clock.sleep(MINUTE);
    const [{ writes }, runs] = [await stateOf(harness), await heard()];

    const preview = await clean(harness, { all: true }, { ...elsewhere, dryRun: true });
    expect((await stateOf(harness)).writes).toBe(writes);

    const cleanup = await clean(harness, { all: true }, elsewhere);
    expect(cleanup).toEqual({ ...preview, dryRun: false, leftovers: [] });
    expect(await harness.traces()).toEqual(withAdditions(before, afterRun, imitated));
    expect(cleanup.spared.length).toBeGreaterThan(8);
    await harness.clock.sleep(MINUTE);
    expect(await heard()).toBe(runs);
  });

  it("removes a test's cache, wiki page, projects and tracker's issue, and no later namesake", async () => {
    const title = 'Of run ${{ github.run_id }}';
    const project = 'https://github.com/orgs/acme/projects/7';
    const draft = { project, content_type: 'draft_issue', draft_title: title };
    const harness = await startHarness({
      files: {
        '.github/e2e/config.yml': `sandbox-projects: [${project}]`,
        ...test('outside', {
          on: 'gollum',
          tools: { 'cache-memory': true },
          'safe-outputs': {
            'create-project': { samples: { title, owner: 'acme' } },
            'update-project': { project, samples: draft },
            'create-project-status-update': { project, samples: { project, body: title } },
            'linear-create-issue': { samples: { title, body: BODY } },
          },
        }),
      },
    });
    const { apiUrl, token } = harness.github;
    const linear = { linearUrl: `${apiUrl}/_linear`, linearToken: token };
    const [before] = await harness.traces();
    const { tests } = await harness.run({ ...linear, keep: true });
    expect(tests.map(({ status, message }) => message ?? status)).toEqual(['passed']);
    await harness.clock.sleep(MINUTE);
    const theirs = `Of run ${tests[0]?.runs[0]?.id}`;
    const query = `mutation { issueCreate(input: { teamId: "a", title: "${theirs}" }) { success } }`;
    await harness.request('POST /_linear', { query }, { authorization: token });

    const elsewhere = { ...linear, out: scratchFolder() };
    const withoutTests = { ...elsewhere, workingDirectory: scratchFolder(), dryRun: true };
    const preview = await clean(harness, { all: true }, withoutTests);
    expect(preview.removed.map(({ what }) => what.split(' ')[0])).toEqual(['cache']);
    const { removed, leftovers } = await clean(harness, { all: true }, elsewhere);
    expect(leftovers).toEqual([]);
    expect(
      removed
        .map(({ what }) => what.split(' ')[0])
        .sort()
        .join(' '),
    ).toBe('cache issue item project status wiki');
    const { caches, wikiPages, projects } = before!;
    expect(await stateOf(harness)).toMatchObject({ caches, wikiPages, projects });
  });

  it('leaves what a production workflow made, though it is signed as a test is', async () => {
    const harness = await startHarness({ files: workflow('triage', SIMPLE) });
    await harness.run({ keep: true, useSamples: false, filters: ['triage'], out: scratchFolder() });
    expect((await clean(harness, { all: true })).removed).toEqual([]);
    expect((await stateOf(harness)).openItems).toHaveLength(1);
  });
});

describe('clean', () => {
  it('lists the pending undos of a killed run, and a dry run leaves them pending', async () => {
    const harness = await startHarness({ files: test('one', SIMPLE) });
    await runUntilKilled(harness, 30);
    const { undone } = await clean(harness, {}, { dryRun: true });
    expect(undone).toContain('what test-copilot-one made');
    expect((await clean(harness, {})).undone).toEqual(undone);
  });

  it.each([
    [{ all: true }, ['no-marker'], 'is not a sandbox'],
    [{ runId: '12345' }, [], 'is not the id of a gh-aw-e2e run'],
    [{ runId: crypto.randomUUID(), all: true }, [], 'contradicts --all'],
  ])('refuses, before any write (%#)', async (sweep, faults, reason) => {
    const harness = await startHarness({ faults });
    await expect(clean(harness, sweep)).rejects.toThrow(reason);
    expect((await stateOf(harness)).writes).toBe(0);
  });
});
