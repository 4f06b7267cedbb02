import { describe, expect, it } from 'vitest';
import { isRefused, refusedBy } from '../../../src/sandbox/compiler/refused.js';

const COMPAT = { blockedVersions: ['v0.99.1', '0.99.2', '*', 7], minimumVersion: 'v0.65.3' };

describe('a version that gh-aw refuses', () => {
  it.each([
    ['v0.99.1', COMPAT, true],
    ['v0.9.0', COMPAT, true],
    ['v0.65.3', COMPAT, false],
    ['v0.99.2', COMPAT, false],
    ['v0.9.0-3-gabcdef0', COMPAT, false],
    ['dev', COMPAT, false],
    ['v0.99.1', { blockedVersions: ['v0.99.1'] }, true],
    ['v0.9.0', { blockedVersions: 'v0.9.0', minimumVersion: 'soon' }, false],
    ['v0.9.0', null, false],
  ])('may be %s, given %j: %s', (version, compat, expected) => {
    expect(isRefused(version, refusedBy(compat))).toBe(expected);
  });
});
