import { escapeRegExp } from '../../../util/text.js';
import { plainCharacters } from './characters.js';
import { closeOpenFence, outsideCode } from './code-regions.js';

export interface TextPolicy {
  /** Logins that may be mentioned. */
  mentions: readonly string[];
  /** Hosts that may be linked, with their subdomains. */
  domains: readonly string[];
  /** Slash commands that the text must not start another run with. */
  commands: readonly string[];
  /** How many closing keywords may stay as they are. */
  closingKeywords?: number;
  /** The repositories whose items may be referred to, if not all. `repo` stands for `home`. */
  references?: { allowed: readonly string[]; home: string };
  /** The offline GitHub's own links, which would be https anywhere else. */
  serverUrl?: string;
}

const ALLOWED_TAG =
  /^\/?(abbr|b|blockquote|br|code|del|details|em|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|pre|s|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|ul)(?![a-z\d])/i;
const ACTIVE_ATTRIBUTE = /[\s/]+(?:on\w+|style)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>"'`]*))?/gi;
const MENTION = /(?<![a-z\d`])@([a-z\d](?:[\w-]{0,37}[a-z\d])?(?:\/[\w.-]+)?)/gi;
const INSECURE_URL =
  /(?:http|ftp|file|ssh|git):\/\/([\w.-]*)\S*|(?:data|javascript|vbscript|about|mailto|tel):\S+/gi;
const SECURE_URL =
  /(?:https:|(?<=^|[\s([{"']))\/\/([\w.-]+)(?::\d+)?(?:\/(?:(?!https:\/\/)[^\s,])*)?/gi;
const CLOSING_KEYWORD = /(?<!`)\b(?:fix|fixes|closes?|resolves?)\s+#\w+/gi;
const TITLED_LINK = /\[([^\]]*)\]\((<[^>]*>|[^\s)]+)\s+(?:(["'])(.*?)\3|\(([^)]*)\))\s*\)/g;
const TITLED_DEFINITION = /^(\[[^\]]+\]:\s+\S+)\s+(?:(["']).*\2|\(.*\))[ \t]*$/gm;
const REFERENCE = /(?<![\w`])([a-z\d][a-z\d-]*\/[\w.-]+)?#\w+/gi;
const MAX_CLOSING_KEYWORDS = 10;
const TEMPLATE_OPENERS: Record<string, string> = {
  '{{': '\\{\\{',
  '<%=': '\\<%=',
  '${': '\\$\\{',
  '{#': '\\{\\#',
  '{%': '\\{\\%',
};

/** What gh-aw does to every text that an agent wrote. */
export function sanitise(text: string, limit: number, policy: TextPolicy): string {
  const passes: ((text: string) => string)[] = [
    plainCharacters,
    (input) => quoteCommand(input, policy.commands),
    (input) => outsideCode(input, removeComments),
    (input) => outsideCode(input, revealLinkTitles),
    (input) => quoteMentions(input, policy.mentions),
    (input) => outsideCode(input, neutraliseTags),
    (input) => redactUrls(input, policy),
    (input) => truncate(input, limit),
    (input) => outsideCode(input, (prose) => quoteReferences(prose, policy)),
    (input) => quoteExcessKeywords(input, policy.closingKeywords),
    (input) => outsideCode(input, escapeTemplates),
    closeOpenFence,
  ];
  return passes.reduce((result, pass) => pass(result), text).trim();
}

export function quoteCommand(text: string, commands: readonly string[]): string {
  if (commands.length === 0) return text;
  const names = commands.map(escapeRegExp).join('|');
  return text.replace(new RegExp(`^(\\s*)(/(?:${names}))\\b`, 'i'), '$1`$2`');
}

/** Comments nest here, and one that is never closed takes the rest of the text. */
function removeComments(text: string): string {
  let depth = 0;
  return text
    .split(/(<!--|--!?>)/)
    .filter((part) => {
      if (part === '<!--') depth++;
      else if (depth === 0) return true;
      else if (/^--!?>$/.test(part)) depth--;
      return false;
    })
    .join('');
}

function revealLinkTitles(text: string): string {
  return text.replace(TITLED_LINK, '[$1 ($4$5)]($2)').replace(TITLED_DEFINITION, '$1');
}

export function quoteMentions(text: string, allowed: readonly string[]): string {
  const logins = new Set(allowed.map((login) => login.toLowerCase()));
  return text.replace(MENTION, (mention, login: string) =>
    logins.has(login.toLowerCase()) ? mention : `\`${mention}\``,
  );
}

function neutraliseTags(text: string): string {
  return text
    .replace(/<!\[CDATA\[[^]*?\]\]>/g, (data) => data.replaceAll('<', '(').replaceAll('>', ')'))
    .replace(/<(\/?[a-z!][^>]*)>/gi, (_tag, inside: string) =>
      ALLOWED_TAG.test(inside) ? `<${inside.replace(ACTIVE_ATTRIBUTE, '')}>` : `(${inside})`,
    );
}

function redactUrls(text: string, { domains, serverUrl }: TextPolicy): string {
  const isListed = (host: string): boolean =>
    domains.some((domain) => `.${host}`.endsWith(`.${domain.replace(/^\*\./, '')}`));
  return text
    .replace(/%(?:25)*3a/gi, ':')
    .replace(INSECURE_URL, (url, host?: string) =>
      serverUrl && url.startsWith(`${serverUrl}/`) ? url : redacted(host),
    )
    .replace(SECURE_URL, (url, host: string) =>
      isListed(host.toLowerCase()) ? url : redacted(host),
    );
}

function redacted(host = ''): string {
  const name = host
    .toLowerCase()
    .replace(/[^a-z\d.]/g, '')
    .split('.')
    .filter(Boolean)
    .join('.');
  const shown = name.length > 48 ? `${name.slice(0, 24)}…${name.slice(-24)}` : name;
  return shown ? `(${shown}/redacted)` : '(redacted)';
}

export function truncate(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit)}\n[Content truncated due to length]` : text;
}

function quoteReferences(text: string, { references }: TextPolicy): string {
  if (!references) return text;
  const { allowed, home } = references;
  const patterns = allowed.map((name) => {
    const glob = escapeRegExp(name === 'repo' ? home : name);
    return new RegExp(`^${glob.replaceAll('\\*', '.*')}$`, 'i');
  });
  return text.replace(REFERENCE, (reference, repository: string = home) =>
    patterns.some((pattern) => pattern.test(repository)) ? reference : `\`${reference}\``,
  );
}

function quoteExcessKeywords(text: string, max = MAX_CLOSING_KEYWORDS): string {
  let seen = 0;
  return text.replace(CLOSING_KEYWORD, (phrase) => (++seen > max ? `\`${phrase}\`` : phrase));
}

function escapeTemplates(text: string): string {
  return Object.entries(TEMPLATE_OPENERS).reduce(
    (result, [opener, escaped]) => result.replaceAll(opener, () => escaped),
    text,
  );
}
