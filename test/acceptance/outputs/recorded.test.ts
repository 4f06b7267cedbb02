import { describe } from 'vitest';
import { workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';
import { DISPATCH } from '../../support/samples.js';

const COVERAGE = { file: 'coverage.xml', language: 'Go', label: 'all' };
const APPROVAL = { run_id: 123 };
const AUTOFIX = { alert_number: 1, fix_description: 'Escape it.', fix_code: 'escape(it)' };

function testOf(name: string, key: string, sample: object, expected: string, settings = {}) {
  const test = `test-copilot-${name}`;
  const outputs = { [key]: { ...settings, samples: [sample] } };
  return {
    files: workflow(test, { on: DISPATCH, 'safe-outputs': outputs }),
    expected: { [test]: expected },
  };
}

describe('an output that cannot be read back', () => {
  const staged = { staged: true };
  shareOneRun({
    'passes once its report is sent': testOf('sent', 'upload-code-coverage', COVERAGE, 'passed'),
    'fails if only the manifest has it': {
      ...testOf('unsent', 'upload-code-coverage', COVERAGE, 'output-missing'),
      faults: ['no-effects:test-copilot-unsent'],
    },
    'approves no run that the test did not start': testOf(
      'approve',
      'approve-workflow-run',
      APPROVAL,
      'skipped',
    ),
    'stages an approval': testOf(
      'staged-approve',
      'approve-workflow-run',
      APPROVAL,
      'passed',
      staged,
    ),
    'stages an autofix': testOf(
      'staged-fix',
      'autofix-code-scanning-alert',
      AUTOFIX,
      'passed',
      staged,
    ),
  });
});
