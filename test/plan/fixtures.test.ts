import { expect, it } from 'vitest';
import { defaultPlanOptions } from '../../src/plan/options.js';
import { planTest } from '../../src/plan/plan-test.js';
import { workflow } from '../support/harness.js';
import { suiteOf } from '../support/suite.js';

const PATCH = `diff --git a/docs/a.md b/docs/a.md
new file mode 100644
--- /dev/null
+++ b/docs/a.md
@@ -0,0 +1 @@
+A
`;

it.each([
  [{}, []],
  [{ 'allowed-files': ['docs/**'] }, ['docs/e2e-fixture']],
  [{ 'allowed-files': ['.github/workflows/*', 'docs/*.md'] }, ['docs/e2e-fixture.md']],
  [{ 'allowed-files': ['docs/a.md'], 'excluded-files': ['*.log'] }, ['e2e-fixture.log']],
])('the pull request for a push with %j changes %j', (settings, files) => {
  const samples = [{ message: 'A commit', patch: PATCH }];
  const suite = suiteOf(
    workflow('test-copilot-a', {
      on: { pull_request: { types: ['opened'] } },
      'safe-outputs': { 'push-to-pull-request-branch': { ...settings, samples } },
    }),
  );
  const plan = planTest(suite, 'test-copilot-a', defaultPlanOptions('one'));
  expect('items' in plan && plan.items.map((item) => Object.keys(item.files))).toEqual([files]);
});
