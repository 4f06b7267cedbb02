import { describe, expect, it } from 'vitest';
import { Fields } from '../../../src/offline/gh-aw/fields.js';
import { unwrapMarkdown } from '../../../src/offline/gh-aw/text/code-regions.js';
import { sanitise } from '../../../src/offline/gh-aw/text/sanitise.js';
import { withoutRepeatedTitle, withPrefix } from '../../../src/offline/gh-aw/text/bodies.js';

const policy = { mentions: ['author'], commands: ['fix'], domains: ['github.com'] };

describe('the sanitiser', () => {
  // The right-hand values are what gh-aw v0.72.0 returns.
  it.each([
    ['  plain text \n', 'plain text'],
    ['ｆｕｌｌ ﬁt', 'full fit'],
    ['&lt;b&gt; &amp;amp; &#65; &#x42; &commat;someone', '<b> & A B `@someone`'],
    ['zero\u200Bwidth\u202E \u001b[31mred\u0007', 'zerowidth red'],
    ['Сору Οk', 'Copy Ok'],
    ['a <!-- hidden <!-- more --> still --> b', 'a  b'],
    ['a <!-- never closed', 'a'],
    [
      '`<!-- kept -->` and\n```\n<x> {{ y }} <!-- z -->\n```\n<x>',
      '`<!-- kept -->` and\n```\n<x> {{ y }} <!-- z -->\n```\n(x)',
    ],
    [
      '<script>alert(1)</script> <details><summary>ok</summary></details>',
      '(script)alert(1)(/script) <details><summary>ok</summary></details>',
    ],
    ['<img src="x" onerror="y" style=z>', '<img src="x">'],
    ['a < b > c', 'a < b > c'],
    [
      '{{ a }} ${b} ${{ c }} {% d %} {# e #} <%= f %>',
      '\\{\\{ a }} \\$\\{b} $\\{\\{ c }} \\{\\% d %} \\{\\# e #} \\<%= f %>',
    ],
    [
      '@author @other @org/team me@mail.test `@quoted`',
      '@author `@other` `@org/team` me@mail.test `@quoted`',
    ],
    ['/fix this', '`/fix` this'],
    ['then /fix this', 'then /fix this'],
    [
      'https://github.com/a/b https://gist.github.com/x https://example.com/p?q=1, next',
      'https://github.com/a/b https://gist.github.com/x (example.com/redacted), next',
    ],
    [
      'http://github.com/a javascript:alert(1) mailto:a@b.test ftp://files.test/x',
      '(github.com/redacted) (redacted) (redacted) (files.test/redacted)',
    ],
    [
      'see //evil.test/x and https://notgithub.com',
      'see (evil.test/redacted) and (notgithub.com/redacted)',
    ],
    ['javascript%3Aalert(1)', '(redacted)'],
    ['[text](https://github.com "hidden")', '[text (hidden)](https://github.com)'],
    ['```js\nconst open = true;', '```js\nconst open = true;\n```'],
    ['~~~~\n~~~\n<x>\n~~~~\n<x>', '~~~~\n~~~\n<x>\n~~~~\n(x)'],
    [
      'fixes #1 fixes #2 fixes #3 fixes #4 fixes #5 fixes #6 fixes #7 fixes #8 fixes #9 fixes #10 fixes #11 fixes #12',
      'fixes #1 fixes #2 fixes #3 fixes #4 fixes #5 fixes #6 fixes #7 fixes #8 fixes #9 fixes #10 `fixes #11` `fixes #12`',
    ],
    ['#aw_abc stays', '#aw_abc stays'],
  ])('turns %j into %j', (text, expected) => {
    expect(sanitise(text, 65_000, policy)).toBe(expected);
  });

  it('says where it cut a text', () => {
    expect(sanitise('abcdef', 3, policy)).toBe('abc\n[Content truncated due to length]');
  });

  it('unwraps Markdown, but no other language', () => {
    expect(unwrapMarkdown('```markdown\n# Title\n```')).toBe('# Title');
    expect(unwrapMarkdown('```js\ncode\n```')).toBe('```js\ncode\n```');
  });
});

describe('titles', () => {
  it.each([
    ['T', '[a] ', '[a] T'],
    ['T', '[a]', '[a] T'],
    ['T', 'a-', 'a- T'],
    ['T', 'a:', 'a:T'],
    ['[a] [a] T', '[a] ', '[a] T'],
    ['[a]: T', '[a] ', '[a] T'],
    ['T', '', 'T'],
  ])('%j with the prefix %j is %j', (title, prefix, expected) => {
    expect(withPrefix(title, prefix)).toBe(expected);
  });

  it('are not repeated as the first heading', () => {
    expect(withoutRepeatedTitle(new Fields({ body: '## a (b)\n\nText', title: 'A (b)' }))).toBe(
      'Text',
    );
    expect(withoutRepeatedTitle(new Fields({ body: '## Other\nText', title: 'A (b)' }))).toBe(
      '## Other\nText',
    );
  });
});
