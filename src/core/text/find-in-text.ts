// Finds a card inside any text, by its keys. The card may be JSON, Python or JavaScript, and may have syntax errors.
import { MAX_NESTING } from "../common/limits.ts";
import type { Span } from "../json/edits.ts";
import { ANY_STRING, COMMENT, unescaped } from "../json/literals.ts";
import { tryParse } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";
import { isCard } from "./card-marks.ts";

export interface CardInText extends Span {
  /** The card as written there, or decoded if it stands inside a string. */
  source: string;
  isEscaped: boolean;
  /** How many different keys match `CARD_KEY`. */
  cardKeyCount: number;
}

/** An apostrophe after a word opens no string, unless the word is one of Python's string prefixes. */
const WORD = String.raw`[bfru](?=')|[\w$]+'?`;
const TOKEN = new RegExp(String.raw`${ANY_STRING}|[“„][^"“”\n]*["“”]?|${COMMENT}|${WORD}|\S`, "g");
const CARD_KEY =
  /^(name|skills|capabilities|supportedinterfaces|protocolversion|preferredtransport|default(in|out)putmodes)$/;
/** Every brace starts a new scan. Capping the total at this many passes over the text keeps the search linear. */
const MOST_PASSES = 3;
/** The fixed cost of starting a scan, in characters. */
const SCAN_COST = 50;
const MOST_ESCAPE_LEVELS = 2;

interface Budget {
  characters: number;
}

interface BracketScan {
  /** Just past the closing bracket, or where reading stopped. */
  end: number;
  isClosed: boolean;
  keys: string[];
}

/** Finds the end and the top-level keys of the value at `start`, checking no syntax but the brackets. */
export function scanBrackets(text: string, start: number): BracketScan {
  const closers: string[] = [];
  const keys: string[] = [];
  let previous = "";
  TOKEN.lastIndex = start;
  for (let match; (match = TOKEN.exec(text));) {
    const [token] = match;
    const end = TOKEN.lastIndex;
    if (token === "{" || token === "[") {
      if (closers.push(token === "{" ? "}" : "]") > MAX_NESTING) return { end, isClosed: false, keys };
    } else if (token === "}" || token === "]") {
      const isMatched = closers.pop() === token;
      if (!isMatched || closers.length === 0) return { end, isClosed: isMatched, keys };
    } else if (closers.length === 1) {
      // A semicolon shows that this is a type or a block of code.
      if (token === ";") return { end, isClosed: false, keys: [] };
      if (token === ":") keys.push(previous.replace(/^\W|\W$/g, ""));
    }
    previous = token;
  }
  return { end: text.length, isClosed: false, keys };
}

/** The first value with the most keys of a card. A value that is never closed runs to the end of the text. */
export function findCard(text: string): CardInText | undefined {
  return search(text, MOST_ESCAPE_LEVELS, { characters: MOST_PASSES * text.length + 500_000 });
}

function search(text: string, escapeLevels: number, budget: Budget): CardInText | undefined {
  const opening = /\{(?=\s*["'“„\\/#\w$.])/g;
  let outerEnd = 0;
  let best: CardInText | undefined;

  for (let match; budget.characters > 0 && (match = opening.exec(text));) {
    const start = match.index;
    const inside = escapeLevels > 0 ? restOfString(text, start) : "";
    let found = escapedCard(inside, start, escapeLevels, budget);
    budget.characters -= SCAN_COST + inside.length;
    if (!found) {
      const scan = scanBrackets(text, start);
      found = plainCard(text, start, scan, start < outerEnd);
      budget.characters -= scan.end - start;
      if (scan.isClosed) outerEnd = Math.max(outerEnd, scan.end);
    }
    if (!found) continue;
    if (!best || found.cardKeyCount > best.cardKeyCount) best = found;
    opening.lastIndex = found.end;
  }
  return best;
}

function plainCard(text: string, start: number, scan: BracketScan, isNested: boolean): CardInText | undefined {
  const { keys, isClosed } = scan;
  const end = isClosed ? scan.end : text.length;
  const source = text.slice(start, end);
  const cardKeyCount = new Set(keys.map(fold).filter((key) => CARD_KEY.test(key))).size;
  // A skill or a web page's data can have one card key too, so one key counts only in strict JSON that is not nested.
  const isAlone = cardKeyCount === 1 && isClosed && !isNested && !text.startsWith("<");
  return cardKeyCount > 1 || (isAlone && isCard(tryParse(source)))
    ? { start, end, source, isEscaped: false, cardKeyCount }
    : undefined;
}

const UP_TO_DOUBLE_QUOTE = /[^"\\\n]*(?:\\.[^"\\\n]*)*/y;
const UP_TO_SINGLE_QUOTE = /[^'\\\n]*(?:\\.[^'\\\n]*)*/y;

/** The text from a brace to the end of the string around it. Empty if the brace seems to be in no string. */
function restOfString(text: string, start: number): string {
  const isInSingle = text[start - 1] === "'";
  if (!isInSingle && text[start - 1] !== '"' && !/^\{ *\\/.test(text.slice(start, start + 10))) return "";
  const rest = isInSingle ? UP_TO_SINGLE_QUOTE : UP_TO_DOUBLE_QUOTE;
  rest.lastIndex = start;
  return rest.exec(text)![0];
}

function escapedCard(inside: string, start: number, escapeLevels: number, budget: Budget): CardInText | undefined {
  if (!inside.includes("\\")) return undefined;
  const decoded = unescaped(inside);
  const found = search(decoded, escapeLevels - 1, budget);
  // Text in a shell's single quotes is not escaped, and decoding it would break the card's own escapes.
  const isDecodedCorrectly = found && (tryParse(found.source) !== undefined || !inside.includes('"'));
  if (!isDecodedCorrectly) return undefined;
  const after = decoded.slice(found.end);
  return { ...found, start, end: start + inside.length - (inside.endsWith(after) ? after.length : 0), isEscaped: true };
}
