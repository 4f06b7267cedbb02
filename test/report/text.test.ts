import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { block, fit, inline, link } from '../../src/report/markdown.js';
import { describeUsage } from '../../src/report/text.js';
import { json, printable } from '../../src/util/printable.js';
import { clip } from '../../src/util/text.js';

const PIECES = [
  ...[
    '::',
    ':',
    '#',
    '##[',
    '[',
    ']',
    '\n',
    '\r',
    ' ',
    '\t',
    '\u0085',
    '\u00a0',
    '\u200b',
    '\u202e',
  ],
  ...['\u001b', '\u001b[2J', '\u009b', '\u0007', '<', '>', '</pre>', '<!--', '&', '\\', '`', '|'],
  ...['@', 'user', '1', 'gh-aw-workflow-id', ', id', 'https://', 'www.', '😀'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((p) => p.join(''));
const always = (check: (text: string) => void): void =>
  fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 2000 });

describe('printable', () => {
  it('leaves nothing for a terminal or the runner to obey', () => {
    always((text) => {
      expect(printable(text)).not.toMatch(/(?![\n\t])[\p{Cc}\p{Cf}]|^\s*::|##\[/mu);
    });
  });

  it('keeps ordinary text, and shows what was invisible', () => {
    expect(printable('Größe: 日本語 👩‍💻 a::b\r\nnext')).toBe('Größe: 日本語 👩‍💻 a::b\nnext');
    expect(printable('\u001b[31mred\u001b[0m a\u200bb\rc')).toBe('red a\\u{200b}b\\u{d}c');
  });
});

describe('json', () => {
  it('is as harmless, and reads back the same', () => {
    always((text) => {
      expect(json({ text })).not.toMatch(/(?!\n)\p{Cc}|^\s*::|##\[/mu);
      expect(JSON.parse(json({ text }))).toEqual({ text });
    });
  });
});

describe('clip', () => {
  it('does not split a character', () => {
    expect([clip('ab😀cd', 4), clip('abcd', 4)]).toEqual(['ab…', 'abcd']);
  });
});

describe('usage', () => {
  it.each([
    [{ inputTokens: 12_000, costUsd: 0.04 }, '12,000 tokens in, $0.04'],
    [{ outputTokens: 3 }, '3 tokens out, cost unknown'],
    [{ costUsd: 0.001 }, 'under $0.01'],
    [{ costUsd: 0.5, costIsPartial: true }, 'at least $0.50'],
    [{ costUsd: 0.001, costIsPartial: true }, 'cost unknown'],
  ])('shows %j as "%s"', (usage, text) => {
    expect(describeUsage(usage)).toBe(text);
  });
});

describe('Markdown', () => {
  const MARKER = /<!--|gh-aw-workflow-id:|, id:/;

  it('keeps inline text on one line, free of markup, mentions and markers', () => {
    always((text) => {
      const unescaped = inline(text).replace(/\\./g, '');
      expect(unescaped).not.toMatch(/[\n<>`|[\]\\]|@\w|(?<!&)#\d|:\/\/|www\./);
      expect(inline(text)).not.toMatch(MARKER);
    });
  });

  it('lets nothing out of a block', () => {
    always((text) => {
      expect(block(text)).toMatch(/^<pre>\n[^<>]*\n<\/pre>$/);
      expect(block(text)).not.toMatch(MARKER);
    });
  });

  it('links only to the web', () => {
    expect(link('a', 'https://h.example/x)(y z')).toBe('[a](https://h.example/x%29%28y%20z)');
    expect([link('a', 'javascript:alert(1)'), link('a', undefined)]).toEqual(['a', 'a']);
  });

  it('fits whole items into a budget of bytes, and counts the rest', () => {
    const items = Array.from({ length: 10 }, () => 'é'.repeat(20));
    expect(fit(items, '\n', 1000)).toBe(items.join('\n'));
    expect(fit(items, '\n', 130)).toBe(
      `${items[0]}\n${items[1]}\n\n… and 8 more, in \`report.html\`.`,
    );
  });
});
