/** No real token is shorter, and hiding a dummy such as `x` would garble everything. */
const SHORTEST_TOKEN = 8;

/** A token as it is, and as git and HTTP clients pass it on. */
export function formsOf(token: string): string[] {
  const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/=+$/, '');
  return [base64(`x-access-token:${token}`), base64(token), token];
}

export function redact(text: string, tokens: readonly string[]): string {
  return tokens
    .filter((token) => token.length >= SHORTEST_TOKEN)
    .flatMap(formsOf)
    .sort((one, other) => other.length - one.length)
    .reduce((safe, form) => safe.replaceAll(form, '***'), text);
}
