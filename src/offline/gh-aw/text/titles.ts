import { escapeRegExp } from '../../text.js';

/** Applies the prefix exactly once, even if the agent already wrote it. */
export function withPrefix(title: string, prefix: string): string {
  const mark = escapeRegExp(prefix.trim());
  if (!mark) return title;
  const bare = title.replace(new RegExp(`^(?:${mark}(?::| -| \\|)|(?:${mark}\\s*)+)`), '').trim();
  return `${prefix}${/[\]-]$/.test(prefix) ? ' ' : ''}${bare}`;
}

export function withoutRepeatedTitle(body: string, title: string): string {
  return body.replace(new RegExp(`^#{1,6}\\s+${escapeRegExp(title)}\\s*`, 'i'), '');
}

export function branchName(wanted: string): string {
  return wanted
    .replace(/[^\w/.]+/g, '-')
    .slice(0, 128)
    .replace(/^-|-$/g, '');
}
