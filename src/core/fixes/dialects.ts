// Edits that turn JSON5, Python or JavaScript literals into JSON. Each fixes one kind of difference, outside strings.
import type { TextEdit } from "../json/edits.ts";
import { ANY_STRING, COMMENT, DOUBLE_QUOTED, FOREIGN_STRING, unescaped } from "../json/literals.ts";

function outsideStrings(json: string, pattern: string, replace: (found: string, end: number) => string): TextEdit[] {
  const matches = json.matchAll(new RegExp(`(${pattern})|${ANY_STRING}|${COMMENT}`, "gu"));
  return [...matches]
    .filter((match) => match[1] !== undefined)
    .map(({ 0: found, index: start }) => {
      const end = start + found.length;
      return { start, end, text: replace(found, end) };
    })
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

export function withJsonLiterals(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`${FOREIGN_STRING}|\b(?:True|False|None)\b`, (found) => {
    const inside = /^("""|'{3}|['`])([^]*)\1$/.exec(found)?.[2];
    return inside === undefined ? (PYTHON_CONSTANTS[found] ?? found) : JSON.stringify(unescaped(inside));
  });
}

export function withoutTypeAssertions(json: string): TextEdit[] {
  return outsideStrings(json, String.raw` (?:as|satisfies) [\w.]+(?:\[\])?`, () => "");
}

const PIECE = new RegExp(DOUBLE_QUOTED, "g");
const PIECES = String.raw`${DOUBLE_QUOTED}(?:(?:\s*\+\s*|\s+)${DOUBLE_QUOTED})*`;

/** Joins a string that is written in pieces. Pieces that may be two values with no comma between them stay apart. */
export function withJoinedStrings(json: string): TextEdit[] {
  return outsideStrings(json, String.raw`(?::\s*)?(?:\(\s*)?${PIECES}(?:\s*\)|\s*(?=:))?`, (found, end) => {
    const pieces = found.match(PIECE)!.map((piece) => piece.slice(1, -1));
    const between = found.replace(PIECE, "");
    const isInParentheses = between.includes("(");
    const breaksAtSpaces = pieces.slice(0, -1).every((piece) => /( |\\n)$/.test(piece));
    const isOneString = isInParentheses || (pieces.length > 1 && (breaksAtSpaces || /[:+]/.test(between)));
    if (!isOneString || json[end] === ":" || isInParentheses !== between.includes(")")) return found;
    return `${/^:\s*/.exec(found)?.[0] ?? ""}"${pieces.join("")}"`;
  });
}
