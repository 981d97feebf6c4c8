// Edits that turn JSON's near relatives into JSON. Each mends every instance of one habit and leaves strings alone.
import type { TextEdit } from "../json/span.ts";

// A closing quote is optional, so that an open string is read once and not again from each quote in it.
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SINGLE_QUOTED = String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const COMMENT = String.raw`(?://|#)[^\r\n]*|/\*[^]*?(?:\*/|$)`;

function outsideStrings(json: string, pattern: string, replace: (found: string) => string): TextEdit[] {
  const matches = json.matchAll(new RegExp(`(${pattern})|${STRING}|${SINGLE_QUOTED}|${COMMENT}`, "gu"));
  return [...matches]
    .filter((match) => match[1] !== undefined)
    .map((match) => ({ start: match.index, end: match.index + match[0].length, text: replace(match[0]) }))
    .filter(({ start, end, text }) => text !== json.slice(start, end));
}

export function withoutComments(json: string): TextEdit[] {
  return outsideStrings(json, COMMENT, () => "").map((edit) => {
    let { start, end } = edit;
    while (json[start - 1] === " " || json[start - 1] === "\t") start--;
    const hasOwnLine = start === 0 || json[start - 1] === "\n";
    if (hasOwnLine) end += /^\r?\n/.exec(json.slice(end, end + 2))?.[0].length ?? 0;
    return { start, end, text: "" };
  });
}

export function withoutTrailingCommas(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`,(?=\s*[}\]])`, () => "");
}

export function withPlainSpaces(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`[^\S \t\r\n]|\p{Cf}`, (found) => (/\p{Cf}/u.test(found) ? "" : " "));
}

export function withStraightQuotes(json: string): TextEdit[] {
  // A curly quote closes a string only where JSON could go on; any other is part of the text.
  const quoted = String.raw`[“”„](?:[^"\n]*?["“”](?=\s*[:,}\]])|[^"\n]*)`;
  return outsideStrings(json, quoted, (found) => (/.["“”]$/.test(found) ? `"${found.slice(1, -1)}"` : found));
}

export function withQuotedKeys(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`(?<![\w$])[A-Za-z_$][\w$]*(?=\s*:)`, (found) => `"${found}"`);
}

const PYTHON_CONSTANTS: Record<string, string> = { True: "true", False: "false", None: "null" };

export function fromPython(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`${SINGLE_QUOTED}|\b(?:True|False|None)\b`, (found) =>
    /.'$/.test(found)
      ? `"${found.slice(1, -1).replace(/\\.|"/g, fromPythonEscape)}"`
      : (PYTHON_CONSTANTS[found] ?? found),
  );
}

function fromPythonEscape(escape: string): string {
  if (escape === '"') return '\\"';
  if (escape === "\\x") return "\\u00";
  return escape === "\\'" ? "'" : escape;
}
