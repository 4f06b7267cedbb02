import { describe, expect } from 'vitest';
import { workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';
import { DISPATCH } from '../../support/samples.js';

function testOf(name: string, expected: string | object, repository = '${{ github.repository }}') {
  const test = `test-copilot-${name}`;
  const ping = {
    workflow: 'ci.yml',
    event_type: 'ping',
    repository,
    inputs: { word: { type: 'string' } },
  };
  const outputs = { 'github-token': '${{ secrets.PAT }}', 'dispatch-repository': { ping } };
  return {
    files: workflow(test, { on: DISPATCH, 'safe-outputs': outputs }),
    faults: name.endsWith('-effects') ? [`${name}:${test}`] : [],
    expected: { [test]: expected },
  };
}

const passedWith = (status: string, words: string) => ({
  status: 'passed',
  checks: expect.arrayContaining([
    expect.objectContaining({ status, description: expect.stringContaining(words) }),
  ]),
});

// gh-aw takes no samples for it, so the scripted agent plays an engine.
describe('dispatch-repository', () => {
  shareOneRun(
    {
      'is received by the sandbox': testOf('sound', passedWith('passed', 'receives the event')),
      'is missed': testOf('no-effects', 'output-missing'),
      'has its inputs checked': testOf('wrong-effects', 'output-wrong'),
      'must arrive once': testOf('double-effects', 'output-unexpected'),
      'is only recorded elsewhere': testOf(
        'side',
        passedWith('not-read-back', 'as done'),
        'acme/side',
      ),
    },
    { useSamples: false },
  );
});
