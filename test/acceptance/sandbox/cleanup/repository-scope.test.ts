import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../src/util/clock.js';
import { clean, stateOf, test } from '../../../sandbox/cleanup/support.js';
import { startHarness } from '../../../support/harness.js';
import { createIssue, DISPATCH, onIssue } from '../../../support/samples.js';
import { scratchFolder } from '../../../support/scratch.js';

const HOUR = 60 * MINUTE;

describe('clean, with no record of a run', () => {
  it('tells runs apart by their id and by their age, on any page', async () => {
    const harness = await startHarness({
      files: test('one', { ...onIssue('one'), 'safe-outputs': createIssue() }),
    });
    const open = async () => (await stateOf(harness)).openItems.length;
    await harness.run({ keep: true, out: scratchFolder() });
    await harness.clock.sleep(5 * HOUR);
    for (let count = 0; count < 100; count++) {
      await harness.api('POST issues', { title: 'Hello' });
      // GitHub allows 80 a minute.
      if (count === 50) await harness.clock.sleep(2 * MINUTE);
    }
    const { runId } = await harness.run({ keep: true, out: scratchFolder() });
    expect(await open()).toBe(104);

    // Only a fixture names our run. An output names its workflow's.
    const { removed, spared } = await clean(harness, { runId });
    expect(removed).toMatchObject([{ what: expect.stringContaining('#103') }]);
    expect(spared[0]?.reason).toContain('results.json');
    expect((await clean(harness, { olderThan: 4 * HOUR })).removed).toHaveLength(2);
    await clean(harness, { all: true });
    expect(await open()).toBe(100);
  });

  it('deletes an assets branch only if tests made all of its commits', async () => {
    const uploader = (name: string) =>
      test(name, {
        on: DISPATCH,
        'safe-outputs': {
          'upload-asset': { branch: `assets/${name}`, samples: { path: '/tmp/gh-aw/a.png' } },
        },
      });
    const harness = await startHarness({ files: { ...uploader('ours'), ...uploader('shared') } });
    await harness.run({ keep: true, out: scratchFolder() });
    await harness.commit({ 'logo.svg': 'Theirs' }, 'assets/shared');

    const { spared, leftovers } = await clean(harness, { all: true });
    expect((await stateOf(harness)).branches).toEqual(['assets/shared', 'main']);
    expect([spared, leftovers]).toMatchObject([[{ reason: expect.stringMatching(/no test/) }], []]);
  });
});
