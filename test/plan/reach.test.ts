import { describe, expect, it } from 'vitest';
import { usualCircumstances, type Circumstances } from '../../src/plan/circumstances.js';
import { derivePlan } from '../../src/plan/derive.js';
import { workflow } from '../support/harness.js';
import { createPullRequest, DISPATCH } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const NAME = 'test-copilot-a';
const LIVE = { useSamples: false };
const AT_HOME = { selfHosted: true };
const UNKNOWN = '${{ needs.a.outputs.b }}';

const plan = (outputs: object, circumstances: Partial<Circumstances>, files = {}, test = NAME) =>
  derivePlan(
    suiteOf({ ...workflow(NAME, { on: DISPATCH, 'safe-outputs': outputs }), ...files }),
    test,
    { ...usualCircumstances('one', 'acme/sandbox'), ...circumstances },
  );

describe('an output without samples, with an engine', () => {
  it.each([true, 'squash', UNKNOWN])('is refused for auto-merge: %s', (value) => {
    const settings = { 'auto-merge': value, labels: [UNKNOWN] };
    expect(() => plan({ 'create-pull-request': settings }, LIVE)).toThrow('auto-merge');
    expect(() => plan(createPullRequest({ 'auto-merge': value }), {})).toThrow('auto-merge');
  });

  it.each(['issue', 'discussion', 'pull-request'])(
    'closes an older %s even if its labels cannot be prepared',
    (kind) => {
      const setting = `close-older-${kind}s`;
      const outputs = { [`create-${kind}`]: { labels: [UNKNOWN], [setting]: true } };
      expect(plan(outputs, LIVE).foreignChanges).toContain(setting);
    },
  );

  it.each(['jira-create-issue', 'linear-create-issue', 'something-new'])(
    'needs permission for %s, which excuses no stray comment',
    (key) => {
      const outputs = { 'create-issue': {}, [key]: {} };
      expect(() => plan(outputs, { ...LIVE, ...AT_HOME })).toThrow(`With ${key} it can change`);
      expect(plan(outputs, LIVE).foreignChanges).toEqual([]);
    },
  );

  it('needs permission for a tracker that only the lock shows', () => {
    const files = workflow(NAME, { on: DISPATCH, imports: ['a/b/tracker.md@main'] });
    const withLock = (tool: string) => {
      const settings = { create_issue: {}, mentions: {}, [tool]: {} };
      const lock = { events: {}, gates: [], settings, validatedSecrets: [], roles: [] };
      return plan({}, { ...LIVE, ...AT_HOME, locks: new Map([[NAME, lock]]) }, files);
    };
    expect(() => withLock('jira_create_issue')).toThrow('allow-foreign-changes');
    expect(() => withLock('create_report_incomplete_issue')).not.toThrow();
  });

  it('needs none for a setting of the section, a custom job or what is turned off', () => {
    const outputs = {
      'create-pull-request': { 'auto-merge': false, 'close-older-pull-requests': false },
      'jira-create-issue': false,
      'linear-token': '${{ secrets.LINEAR }}',
      'max-patch-size': 10,
      messages: { footer: 'Bye' },
      jobs: { notify: {} },
    };
    expect(plan(outputs, { ...LIVE, ...AT_HOME }).foreignChanges).toEqual([]);
  });
});
