const MARKS = new Map([
  ['efbb', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]);

/** The encoding that a byte order mark names, if the bytes start with one. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return MARKS.get(Buffer.from(bytes.subarray(0, 2)).toString('hex'));
}

/** Accepts what Windows editors save: a byte order mark, UTF-16 and CRLF. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}
