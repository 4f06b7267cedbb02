import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseWorkflowFile } from '../../../../src/offline/actions/workflow-file.js';
import { emit } from '../../../../src/offline/world/events.js';
import { FOLDER, startActions } from '../../../offline/actions/support.js';
import { corpusCopy } from '../../../support/corpus.js';

const corpus = process.env.GH_AW_E2E_CORPUS;

function workflowsOf(suite: string): Record<string, string> {
  const folder = join(corpusCopy(suite), FOLDER);
  const names = readdirSync(folder).filter((name) => name.endsWith('.yml'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

describe.skipIf(!corpus)('real locks', () => {
  it.each(['gh-aw-test', 'testfx'])('of %s are valid', (suite) => {
    const files = Object.entries(workflowsOf(suite)).map(([name, text]) =>
      parseWorkflowFile(name, text),
    );
    expect(files.length).toBeGreaterThan(30);
    expect(files.filter((file) => 'error' in file)).toEqual([]);
  });

  it('are all triggered by an issue, and only the one that it marks goes on', async () => {
    const { user, wait, runs } = await startActions(workflowsOf('gh-aw-test'), {
      script: () => ({ outputs: { activated: 'true' } }),
    });
    const issue = { number: 1, title: 'Fixture', body: 'e2e-marker:test-copilot-add-comment' };
    emit(user, 'issues', { action: 'opened', issue });
    await wait(210);
    const started = await runs();
    expect(started.length).toBeGreaterThan(10);
    expect(started.filter(({ conclusion }) => conclusion !== 'skipped')).toMatchObject([
      { path: `${FOLDER}/test-copilot-add-comment.lock.yml`, conclusion: 'success' },
    ]);
  });
});
