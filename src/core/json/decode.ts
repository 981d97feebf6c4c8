const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The text with any byte order mark kept, or undefined when the bytes are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

export const BOM = "\ufeff";

/** A leading byte order mark becomes a space: parsers accept that, and every offset stays where it was. */
export const blankBom = (text: string): string => (text.startsWith(BOM) ? ` ${text.slice(1)}` : text);
