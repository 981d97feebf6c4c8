import { quote } from "../../common/words.ts";
import type { TextEdit } from "../../json/edits.ts";
import { ANY_STRING, COMMENT } from "../../json/literals.ts";
import type { SyntaxFault } from "../../json/syntax.ts";
import type { Problem, Rule } from "../rule.ts";
import * as dialects from "../../fixes/dialects.ts";

export const jsonSyntax: Rule<"text"> = {
  id: "json-syntax",
  needs: "text",
  severity: "error",
  summary: "The text is not strict JSON.",
  why: "Editors and config loaders forgive comments, trailing commas and other quotes. No A2A client does: it stops at the first one and never sees the card.",
  fixes: "safe",
  bad: { text: '{\n  "name": "Tide Tables",\n}' },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "broken") return;
    const { json, fault } = parsed;
    const problem = dialectProblem(json, fault) ?? syntaxProblem(json, fault);
    // Converting the dialect cannot repair a truncated text, so report the truncation first.
    report(problem.fix && isCutOff(json) ? cutOff(json) : problem);
  },
};

const STRINGS_AND_COMMENTS = new RegExp(`${ANY_STRING}|${COMMENT}|[“„][^“”"\\n]*[“”"]`, "g");

/** Whether brackets are still open at the end, however strings and comments are written. */
function isCutOff(json: string): boolean {
  const brackets = json.replace(STRINGS_AND_COMMENTS, "").replace(/[^{}[\]]/g, "");
  return brackets.replace(/[{[]/g, "").length * 2 < brackets.length;
}

function cutOff(json: string): Problem {
  const end = json.trimEnd().length;
  return {
    message:
      "The text ends before the JSON does: it was cut off, or a closing bracket is missing. Copy the whole card.",
    span: { start: end - 1, end },
  };
}

/** Recognises syntax that is valid in another language, such as JavaScript or Python. */
function dialectProblem(json: string, fault: SyntaxFault): Problem | undefined {
  const rest = json.slice(fault.start, fault.start + 200);
  const before = json.slice(0, fault.start).trimEnd();
  const problem = (message: string, title: string, edits: TextEdit[], span = fault): Problem => ({
    message,
    span,
    fix: () => (edits.length > 0 ? { title, edits, dropsSafely: true } : undefined),
  });

  if (/^(\/[/*]|#)/.test(rest)) {
    const message = "JSON has no comments, so clients stop reading here. Remove the comment.";
    return problem(message, "Remove all comments", dialects.withoutComments(json));
  }
  if (/^[}\]]/.test(rest) && before.endsWith(",")) {
    const message = `JSON allows no comma before ${rest[0]}, so clients stop reading here. Remove the trailing comma.`;
    const comma = { ...fault, start: before.length - 1, end: before.length };
    return problem(message, "Remove all trailing commas", dialects.withoutTrailingCommas(json), comma);
  }
  if (/^[“”„‘’]/.test(rest) || /^"[^"\n]*[“”]\s*[:,\r\n]/.test(rest)) {
    const message =
      'These are curly quotes, as word processors and chat tools insert them. JSON needs straight ones (").';
    return problem(message, "Use straight quotes", dialects.withStraightQuotes(json));
  }
  if (/^('|(True|False|None)\b)/.test(rest)) {
    const message =
      "This is written like a Python dict or a JavaScript object. JSON has double quotes in place of single quotes, and true, false and null. Print the card with json.dumps() or JSON.stringify().";
    return problem(message, "Convert to JSON", dialects.withJsonLiterals(json));
  }
  if (rest.startsWith("`") || (rest.startsWith('"') && before.endsWith('""'))) {
    const message = "This string is quoted as in JavaScript or Python code. JSON has plain double quotes only.";
    return problem(message, "Convert to JSON", dialects.withJsonLiterals(json));
  }
  if (/^(as|satisfies) /.test(rest) && /["\]}]$/.test(before)) {
    const message = "This is a TypeScript type assertion, which JSON does not have. Remove it.";
    return problem(message, "Remove all type assertions", dialects.withoutTypeAssertions(json));
  }
  if (/^[("+]/.test(rest)) {
    const joins = dialects.withJoinedStrings(json);
    const message =
      "This string is written in pieces or in parentheses, as in program code. JSON needs it in one piece.";
    if (joins.some(({ start, end }) => start <= fault.start && fault.start < end))
      return problem(message, "Join the pieces of all strings", joins);
    // Only pieces in double quotes are joined, so others are converted first.
    if (/^[(+][^]*['`]/.test(rest)) return problem(message, "Convert to JSON", dialects.withJsonLiterals(json));
  }
  if (/^(\.{3}(?![\w$])|…)/.test(rest)) {
    return {
      message: 'The card was shortened here: "..." stands for a part that was left out. Copy the whole card.',
      span: fault,
    };
  }
  if (/^([^\S \t\r\n]|\p{Cf})/u.test(rest)) {
    const codePoint = rest.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    const message = `An invisible character (U+${codePoint}) stands here, as copying from a web page leaves them. JSON allows only plain spaces, tabs and line breaks.`;
    return problem(message, "Use plain spaces", dialects.withPlainSpaces(json));
  }
  if (/^[A-Za-z_$][\w$]*\s*:/.test(rest) && /[{,]$/.test(before)) {
    const message = "This key has no quotes, as in a JavaScript object. JSON needs double quotes around every key.";
    return problem(message, "Quote all keys", dialects.withQuotedKeys(json));
  }
  return undefined;
}

const SYNTAX_MESSAGES: Partial<Record<SyntaxFault["code"], string>> = {
  CommaExpected: 'A comma is missing before this, or a " inside the string before it needs a backslash.',
  ColonExpected: "A colon is missing between this and the key before it.",
  PropertyNameExpected: "A key in double quotes belongs here.",
  EndOfFileExpected: "The value has ended, yet more text follows. Remove the rest, or look above for a } too many.",
  ValueExpected: "A value is missing here.",
  CloseBraceExpected: "A } is missing here.",
  CloseBracketExpected: "A ] is missing here.",
  UnexpectedEndOfString: 'This string runs past the end of its line. Close it with ", and write line breaks as \\n.',
  InvalidEscapeCharacter: "This string has a backslash that starts no JSON escape. Write \\\\ for a backslash.",
  InvalidUnicode: "A \\u in this string is not followed by four hexadecimal digits.",
  InvalidCharacter: "This string holds a raw control character, such as a tab. Write it as an escape, such as \\t.",
};

function syntaxProblem(json: string, fault: SyntaxFault): Problem {
  const end = json.trimEnd().length;
  if (!/^\s*[{[]/.test(json)) {
    return {
      message: `This is not JSON: it starts with ${quote(json.trim())}, and a card starts with {.`,
      span: fault,
    };
  }
  if (fault.start >= end || (fault.end >= end && !/^[}\]]$/.test(json.slice(fault.start, end)))) {
    return cutOff(json);
  }
  const found = quote(json.slice(fault.start, fault.end));
  const cause = SYNTAX_MESSAGES[fault.code] ?? `JSON does not allow ${found} here. Text needs double quotes around it.`;
  return { message: `This is not valid JSON. ${cause}`, span: fault };
}
