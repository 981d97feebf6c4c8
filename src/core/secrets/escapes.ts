// Servers echo a secret in JSON's escapes, in a URL's, or in both. Without them, every echo reads the same.

export interface PlainText {
  text: string;
  /** For each of its characters: where the original wrote it, and with how many characters. */
  offsets: number[];
  widths: number[];
}

const ESCAPE_OR_CHARACTER = /\\{1,8}u([\da-f]{4})|%(?:25)?([\da-f]{2})|[^]/gi;
/** A form writes a space as a plus, and a stream's pieces may be joined with line breaks, so none of these counts. */
const IGNORED = /[\s+\\]/;

export function withoutEscapes(original: string): PlainText {
  const plain: PlainText = { text: "", offsets: [], widths: [] };
  for (const { 0: written, 1: unit, 2: byte, index } of original.matchAll(ESCAPE_OR_CHARACTER)) {
    const character = (unit ?? byte) ? String.fromCharCode(parseInt(unit ?? byte!, 16)) : written;
    if (IGNORED.test(character)) continue;
    plain.text += character;
    plain.offsets.push(index);
    plain.widths.push(written.length);
  }
  return plain;
}
