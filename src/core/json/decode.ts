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

/** What a site generator such as Jekyll takes off a file before it serves the JSON below. */
export const frontMatterOf = (text: string): string =>
  /^\ufeff?---[ \t]*\r?\n(?:[^]*?\n)??---[ \t]*\r?\n/.exec(text)?.[0] ?? "";

/** The text as JSON, with a byte order mark and front matter blanked so that every offset and line stays. */
export function blankPreamble(text: string): string {
  const frontMatter = frontMatterOf(text);
  const json = text.slice(frontMatter.length);
  return frontMatter && /^\s*\{/.test(json) ? frontMatter.replace(/[^\r\n]/g, " ") + json : blankBom(text);
}
