const NAMED_ENTITIES: Record<string, string> = { commat: '@', gt: '>', lt: '<', amp: '&' };
const ENTITY = /&(?:amp;)?(commat|gt|lt|amp|#\d+|#x[\da-f]+);/gi;

const INVISIBLE =
  /\u034F|[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu;
// eslint-disable-next-line no-control-regex -- these are the characters to remove
const CONTROL = /\x1b\[[\d;]*[mGKH]|[\x00-\x08\x0B\x0C\x0E-\x1F\x7F]/g;

/** Cyrillic, then Greek, letters above the Latin ones that they resemble. */
const HOMOGLYPHS = 'АВЕКМНОРСТХЅІаеорсхуіѕјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονι';
const LATIN = 'ABEKMHOPCTXSIaeopcxyisjABEZHIKMNOPTYXovi';

/** Decodes entities, removes invisible characters and replaces homoglyphs. */
export function plainCharacters(text: string): string {
  return text
    .normalize('NFC')
    .replace(ENTITY, decodeEntity)
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/[\u0370-\u04FF]/g, (letter) => LATIN[HOMOGLYPHS.indexOf(letter)] ?? letter)
    .replace(CONTROL, '');
}

function decodeEntity(entity: string, name: string): string {
  const named = NAMED_ENTITIES[name.toLowerCase()];
  if (named) return named;
  const codePoint = Number(name.replace('#', '0'));
  return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
}
