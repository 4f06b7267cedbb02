import { expect, it } from 'vitest';
import { repositoryAt } from '../../src/commands/current-repository.js';

it.each([
  ['https://github.com/a/b.git', 'a/b'],
  ['https://user:secret@GitHub.com/a/b/', 'a/b'],
  ['git@github.com:a/b.git', 'a/b'],
  ['GitHub.com:/a/b', 'a/b'],
  ['ssh://git@ssh.github.com:443/a/b.git', 'a/b'],
  ['git@git.corp.invalid:a/b', undefined],
  ['https://github.com.corp.invalid/a/b', undefined],
  ['https://github.com@corp.invalid/a/b', undefined],
  ['https://corp.invalid/github.com/a/b', undefined],
  ['https://github.com:8443/a/b', undefined],
  ['/srv/git/a/b', undefined],
  ['file:///a/b', undefined],
  ['C:\\a\\b', undefined],
])('takes the remote %s for %s', (remote, name) => {
  expect(repositoryAt(remote, 'https://github.com')).toBe(name);
});
