export function decode(bytes: Uint8Array | undefined): string {
  return Buffer.from(bytes ?? []).toString();
}

/** GitHub ignores case in logins and in the names of repositories, labels and types. */
export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function jsonLines(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
