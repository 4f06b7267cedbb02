type Sanitise = (text: unknown, ...options: unknown[]) => string;

const DISGUISE = 'https://offline.github.com';

/**
 * gh-aw's sanitiser keeps only https links, and derives allowed domains from the server's name. So
 * while it runs, which involves no request, the server and its links pass for GitHub's.
 */
export function keepOfflineLinks(sanitiser: unknown, serverUrl: string): void {
  const exported = sanitiser as { sanitizeContent?: Sanitise };
  const { sanitizeContent } = exported;
  if (!sanitizeContent) return;
  exported.sanitizeContent = (text, ...options) => {
    const shown = typeof text === 'string' ? text.replaceAll(serverUrl, DISGUISE) : text;
    process.env.GITHUB_SERVER_URL = 'https://github.com';
    try {
      return sanitizeContent(shown, ...options).replaceAll(DISGUISE, serverUrl);
    } finally {
      process.env.GITHUB_SERVER_URL = serverUrl;
    }
  };
}
