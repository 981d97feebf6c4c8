// Strings and comments as JSON, Python and JavaScript write them.

// A closing quote is optional, so that an open string is read once and not again from each quote in it.
export const DOUBLE_QUOTED = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SINGLE_QUOTED = String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const TRIPLE_QUOTED = String.raw`"""[^]*?(?:"""|$)|'{3}[^]*?(?:'{3}|$)`;
const TEMPLATE = String.raw`\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;

/** The strings that JSON does not have. */
export const FOREIGN_STRING = `${TRIPLE_QUOTED}|${SINGLE_QUOTED}|${TEMPLATE}`;
export const ANY_STRING = `${FOREIGN_STRING}|${DOUBLE_QUOTED}`;
export const COMMENT = String.raw`(?://|#)[^\r\n]*|/\*[^]*?(?:\*/|$)`;

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|u\{[\da-fA-F]{1,5}\}|\r\n|[^])/g;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", 0: "\0" };

/** What the inside of a string stands for. An unknown escape keeps its backslash, as in Python. */
export function unescaped(inside: string): string {
  return inside.replace(ESCAPE, (escape) => {
    const rest = escape.slice(1);
    if (/^[\r\n]/.test(rest)) return "";
    if (rest.length > 1) return String.fromCodePoint(parseInt(rest.replace(/[xuU{}]/g, ""), 16));
    return /["'`$/\\]/.test(rest) ? rest : (ESCAPED[rest] ?? escape);
  });
}
