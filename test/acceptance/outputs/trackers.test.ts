import { describe, expect, it } from 'vitest';
import { trackerAccessOf } from '../../../src/commands/backend.js';
import { connectTrackers } from '../../../src/outputs/trackers/index.js';
import { startHarness, verdicts, workflow, type Harness } from '../../support/harness.js';
import { BODY, DISPATCH } from '../../support/samples.js';
import { START } from '../../support/world.js';

const OUTPUTS = {
  jira: { env: { JIRA_BASE_URL: 'https://jira.invalid' }, 'jira-create-issue': null },
  linear: { 'linear-create-issue': { 'team-id': 'a-team' } },
};
const CAUSES = {
  sound: 'passed',
  'no-effects': 'output-missing',
  'wrong-effects': 'output-wrong',
  'double-effects': 'output-unexpected',
};

const credentialsOf = ({ github: { apiUrl, token } }: Harness) => ({
  jiraUrl: `${apiUrl}/_jira/`,
  jiraUser: 'e2e@example.invalid',
  jiraToken: token,
  linearUrl: `${apiUrl}/_linear`,
  linearToken: token,
});

const testOf = (name: string, outputs: object) =>
  workflow(`test-copilot-${name}`, { on: DISPATCH, 'safe-outputs': outputs });
const linear = (title: string) => ({ 'linear-create-issue': { samples: [{ title, body: BODY }] } });

describe('an issue in Jira or Linear', () => {
  // gh-aw takes no samples for Jira, so the scripted agent plays an engine.
  it('is read back and removed, and no other is', async () => {
    const cases = Object.entries(OUTPUTS).flatMap(([tracker, outputs]) =>
      Object.entries(CAUSES).map(([fault, cause]) => ({
        name: `${tracker}-${fault}`,
        outputs,
        fault,
        cause,
      })),
    );
    const harness = await startHarness({
      files: Object.assign({}, ...cases.map(({ name, outputs }) => testOf(name, outputs))),
      faults: cases.flatMap(({ name, fault }) =>
        fault === 'sound' ? [] : `${fault}:test-copilot-${name}`,
      ),
    });
    const query =
      'mutation { issueCreate(input: { teamId: "a-team", title: "Of run 1" }) { success } }';
    await harness.request('POST /_linear', { query }, { authorization: harness.github.token });
    const before = await harness.traces();

    const results = await harness.run({ ...credentialsOf(harness), useSamples: false });
    expect(verdicts(results)).toEqual(
      Object.fromEntries(cases.map(({ name, cause }) => [`test-copilot-${name}`, cause])),
    );
    expect(await harness.traces()).toEqual(before);
    const access = trackerAccessOf(harness.optionsWith(credentialsOf(harness)));
    const { Jira, Linear } = connectTrackers(access, harness.clock);
    expect(await Jira?.issuesSince(START)).toEqual([]);
    expect(await Linear?.issuesSince(START)).toMatchObject([{ title: 'Of run 1' }]);
  });

  it('is not created unless it can be found and removed', async () => {
    const files = { ...testOf('a', linear('${{ github.run_id }}')), ...testOf('b', linear('B')) };
    const harness = await startHarness({ files });
    const reasons = async (linearToken?: string) =>
      (await harness.run({ ...credentialsOf(harness), linearToken })).tests.map(
        ({ status, message }) => `${status}: ${message}`,
      );
    expect(await reasons()).toEqual([
      expect.stringMatching(/^skipped: .*LINEAR_API_KEY/),
      expect.stringMatching(/^skipped: .*github\.run_id/),
    ]);
    expect((await reasons('expired'))[0]).toMatch(/^skipped: Linear .*401/);
  });
});
