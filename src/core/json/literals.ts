// Strings, numbers and comments as JSON, Python and JavaScript write them.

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

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

/** The numbers that a valid JSON text writes in more than one way. Parsing makes 1.10 of 1.1, and rounds long ones. */
export function numbersWrittenDifferently(json: string): Set<number> {
  const firstSpellings = new Map<number, string>();
  const numbers = new Set<number>();
  for (const [, spelling] of json.matchAll(STRING_OR_NUMBER)) {
    if (spelling === undefined) continue;
    const number = Number(spelling);
    if (!firstSpellings.has(number)) firstSpellings.set(number, spelling);
    else if (firstSpellings.get(number) !== spelling) numbers.add(number);
  }
  return numbers;
}

/** The numbers that a valid JSON text writes with a fraction or an exponent, such as 5.0. */
export function numbersWrittenAsFloats(json: string): Set<number> {
  const numbers = new Set<number>();
  for (const [, spelling] of json.matchAll(STRING_OR_NUMBER))
    if (/[.e]/i.test(spelling ?? "")) numbers.add(Number(spelling));
  return numbers;
}
