import type { Span } from "../../json/span.ts";
import { tryParse } from "../../json/value.ts";
import type { Fix } from "../../repair/fixes.ts";
import type { Problem, Rule } from "../rule.ts";

export const textAroundJson: Rule<"text"> = {
  id: "text-around-json",
  needs: "text",
  severity: "error",
  summary: "Something stands before or after the JSON.",
  why: "A Markdown fence, the headers that curl -i prints or a shell prompt often get copied along with a card. A client that met them would fail to parse it.",
  fixes: "safe",
  bad: { text: '```json\n{ "name": "Tide Tables" }\n```' },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "broken") return;
    const { json, fault } = parsed;
    const problem = httpHeaders(json) ?? markdownFence(json) ?? textBefore(json) ?? textAfter(json, fault);
    if (problem) report(problem);
  },
};

function keepOnly(json: string, { start, end }: Span, title: string, isSuggested: boolean): Fix {
  const edits = [
    { start: 0, end: start, text: "" },
    { start: end, end: json.length, text: "" },
  ];
  return { title, edits, isSuggested };
}

function lineFrom(json: string, start: number): Span {
  const length = json.slice(start).search(/[\r\n]|$/);
  return { start, end: start + length };
}

function httpHeaders(json: string): Problem | undefined {
  if (!/^\s*HTTP\/\d/.test(json)) return undefined;
  // Redirects print several blocks of headers, and a header may hold JSON of its own.
  const gap = /\n\r?\n(?=[ \t]*[{[])/.exec(json);
  const body = gap && { start: gap.index + gap[0].length, end: json.length };
  return {
    message: "The text starts with HTTP response headers, as curl -i prints them. Keep only the body.",
    span: lineFrom(json, json.indexOf("HTTP/")),
    fix: () => (body ? keepOnly(json, body, "Remove the HTTP headers", false) : undefined),
  };
}

function markdownFence(json: string): Problem | undefined {
  const opening = /(```|~~~)[\w ]*\r?\n?/.exec(json);
  if (!opening || /^\s*[{[]/.test(json)) return undefined;
  const start = opening.index + opening[0].length;
  const closing = json.lastIndexOf(opening[1]!);
  // A fence that was never closed leaves any later ``` inside one of the card's strings.
  const end = closing >= start && !json.includes("}", closing) ? closing : json.length;
  const hasProse = (json.slice(0, opening.index) + json.slice(end + 3)).replaceAll("`", "").trim() !== "";
  return {
    message: "The card is inside a Markdown code fence, which is not JSON. Keep only what is between the fence lines.",
    span: lineFrom(json, opening.index),
    fix: () => keepOnly(json, { start, end }, hasProse ? "Keep only the fenced text" : "Remove the fence", hasProse),
  };
}

function textBefore(json: string): Problem | undefined {
  const body = { start: json.indexOf("{"), end: json.lastIndexOf("}") + 1 };
  const isProse = /^\s*[\p{L}$>]/u.test(json);
  if (!isProse || body.start < 0 || tryParse(json.slice(body.start, body.end)) === undefined) return undefined;
  return {
    message: "Other text stands before the JSON, so clients cannot parse it. Keep only the card, from { to }.",
    span: lineFrom(json, json.search(/\S/)),
    fix: () => keepOnly(json, body, "Keep only the JSON", true),
  };
}

function textAfter(json: string, fault: Span): Problem | undefined {
  const card = json.slice(0, fault.start);
  const rest = json.slice(fault.start);
  if (/^(\/[/*]|#|[\s\p{Cf}])/u.test(rest) || !/^\s*[{[]/.test(card) || tryParse(card) === undefined) return undefined;
  return {
    message: /^,?\s*\{/.test(rest)
      ? "A second JSON document starts here. Check and serve one card at a time."
      : "The JSON has ended, yet more text follows, so clients cannot parse it. Remove the rest, or look above for a } too many.",
    span: fault,
    fix: () => keepOnly(json, { start: 0, end: fault.start }, "Remove the text after the JSON", true),
  };
}
