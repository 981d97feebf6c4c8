// Finds the caret's position in the JSON structure. It reads tokens, since a parser stops at a missing comma or quote.
import { createScanner } from "jsonc-parser";
import type { Span } from "../json/edits.ts";
import type { Step } from "../json/value.ts";

export interface Slot {
  /** `key`: the colon and value are already there. `member`: key, colon and value are all missing. */
  kind: "root" | "member" | "key" | "value" | "item";
  /** The path of the value, or of the object that a key goes into. */
  path: Step[];
  /** The text typed so far, which a completion replaces. */
  span: Span;
  /** The offset at which the previous entry lacks its comma. */
  commaAt?: number;
  needsCommaAfter: boolean;
}

interface Token extends Span {
  text: string;
}

interface Container {
  /** The key or index of the latest entry. */
  step: Step;
  expects: "entry" | "colon" | "value" | "comma";
}

const CLOSED_STRING = /^"(?:[^"\\]|\\.)*"$/;
const PAIRED_QUOTES = /(?:[^"\\\r\n]|"(?:[^"\\\r\n]|\\.)*")*(?:[\r\n]|$)/y;

const isPunctuation = ({ text }: Token): boolean => /^[{}[\]:,]/.test(text);
const startsValue = (token: Token | undefined): boolean => token !== undefined && !/^[}\]:,]/.test(token.text);

function* tokensFrom(json: string, offset: number): Generator<Token, undefined> {
  const scanner = createScanner(json, true);
  scanner.setPosition(offset);
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    yield { start, end, text: json.slice(start, end) };
  }
}

/** Undefined where no key or value can go. */
export function slotAt(json: string, offset: number): Slot | undefined {
  const open: Container[] = [];
  let span: Span = { start: offset, end: offset };
  let previousEnd = 0;
  for (const token of tokensFrom(json, 0)) {
    const typed = typedPart(json, token, offset);
    if (typed) span = typed;
    if (typed || token.end > offset) break;
    advance(open, token);
    previousEnd = token.end;
  }
  const gap = json.slice(previousEnd, span.start);
  if (/\/\/.*$|\/\*(?![^]*\*\/)/.test(gap)) return undefined;

  const [next, afterNext] = tokensFrom(json, span.end);
  const container = open.at(-1);
  if (!container)
    return previousEnd === 0 && !next ? { kind: "root", path: [], span, needsCommaAfter: false } : undefined;

  const path = open.slice(0, -1).map(({ step }) => step);
  const { step, expects } = container;
  const place = { span, needsCommaAfter: startsValue(next), commaAt: expects === "comma" ? previousEnd : undefined };
  // Right behind a finished value, the user is about to type a comma or start a line.
  if (expects === "colon" || (expects === "comma" && previousEnd === offset)) return undefined;
  if (typeof step === "number") return { ...place, kind: "item", path: [...path, step + 1] };
  if (expects !== "value") return { ...place, kind: next?.text === ":" ? "key" : "member", path };
  const hasValue = startsValue(next) && afterNext?.text !== ":";
  return hasValue ? undefined : { ...place, kind: "value", path: [...path, step] };
}

/** The part of a token that a completion at the offset replaces, if the caret is in it. */
function typedPart(json: string, token: Token, offset: number): Span | undefined {
  const { start, end, text } = token;
  if (offset < start || offset > end || isPunctuation(token)) return undefined;
  if (!text.startsWith('"')) return { start, end };
  if (offset === start) return undefined;
  PAIRED_QUOTES.lastIndex = end;
  // An unclosed quote runs on to the end of the line or to the next string, neither of which is being typed.
  if (!CLOSED_STRING.test(text) || !PAIRED_QUOTES.test(json)) return { start, end: offset };
  return offset < end ? { start, end } : undefined;
}

function advance(open: Container[], token: Token): void {
  const { text } = token;
  const container = open.at(-1);
  if (text === "}" || text === "]") open.pop();
  else if (container) Object.assign(container, after(container, token));
  if (text === "{" || text === "[") open.push({ step: text === "[" ? -1 : "", expects: "entry" });
}

function after({ step, expects }: Container, { text }: Token): Container {
  if (text === ",") return { step, expects: "entry" };
  if (text === ":") return { step, expects: "value" };
  if (typeof step === "number") return { step: step + 1, expects: "comma" };
  return expects === "value" ? { step, expects: "comma" } : { step: text.slice(1, -1), expects: "colon" };
}
