type Sanitise = (text: unknown, ...options: unknown[]) => string;

/**
 * gh-aw redacts every link that is not https, as those to the offline GitHub are, and so would
 * lose its own links to runs and commits. Its sanitiser is shown them as GitHub's would be.
 */
export function spareLinks(sanitiser: unknown, serverUrl: string): void {
  const exported = sanitiser as { sanitizeContent?: Sanitise };
  const { sanitizeContent } = exported;
  if (!sanitizeContent) return;
  const secure = serverUrl.replace(/^http:/, 'https:');
  exported.sanitizeContent = (text, ...options) => {
    const shown = typeof text === 'string' ? text.replaceAll(serverUrl, secure) : text;
    return sanitizeContent(shown, ...options).replaceAll(secure, serverUrl);
  };
}
