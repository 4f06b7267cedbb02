import { expect, it } from 'vitest';
import { refusalOf } from '../../../src/outputs/gh-aw/refusals.js';

it.each([
  ['✗ Message 2 (add_labels) failed: The label is blocked', true],
  ['⏭ Message 2 (add_labels) skipped — #3 lacks the required labels', true],
  ['  - sample[1] (tool=add_labels): o/r is not in the allowed-repos list', true],
  ['✗ Message 2 (add_comment) failed: The target is not allowed', false],
  ['✗ Message 2 (add_labels) failed: API rate limit exceeded', false],
  ['✗ Message 2 (add_labels) failed: Issue 7 was not found', false],
  ['✗ Message 2 (add_labels) failed: Target is "*" but the call has no number', false],
  ["Line 1: add_labels 'labels' is required", false],
])('tells whether "%s" refuses an add_labels for a limit', (line, isRefusal) => {
  expect(refusalOf('add_labels').test(line)).toBe(isRefusal);
});
