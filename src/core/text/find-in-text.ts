// Finds the card-shaped value in any text, by its keys. It may be written in JSON, Python or JavaScript, and have faults.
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
  /** How many of a card's telling keys it has. */
  likeness: number;
}

/** An apostrophe after a word opens no string, unless the word is one of Python's string prefixes. */
const WORD = String.raw`[bfru](?=')|[\w$]+'?`;
const TOKEN = new RegExp(String.raw`${ANY_STRING}|[“„][^"“”\n]*["“”]?|${COMMENT}|${WORD}|\S`, "g");
const TELLING_KEY =
  /^(name|skills|capabilities|supportedinterfaces|protocolversion|preferredtransport|default(in|out)putmodes)$/;
/** Prose can look like the start of a value, so each brace gets a fresh reading. This keeps the total linear. */
const MOST_READINGS = 3;
/** What it costs to start a reading, in characters. */
const READING_COST = 50;
const MOST_ESCAPINGS = 2;

interface Allowance {
  characters: number;
}

interface Outline {
  /** Just past the closing bracket, or where reading stopped. */
  end: number;
  isClosed: boolean;
  keys: string[];
}

/** Follows brackets from the one at `start`, and minds no other syntax. */
export function outlineAt(text: string, start: number): Outline {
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
      // Semicolons part the members of a type or a block of code.
      if (token === ";") return { end, isClosed: false, keys: [] };
      if (token === ":") keys.push(previous.replace(/^\W|\W$/g, ""));
    }
    previous = token;
  }
  return { end: text.length, isClosed: false, keys };
}

/** The value that is most like a card; of equals, the first. One that is never closed runs to the end of the text. */
export function findCard(text: string): CardInText | undefined {
  return search(text, MOST_ESCAPINGS, { characters: MOST_READINGS * text.length + 500_000 });
}

function search(text: string, escapings: number, allowance: Allowance): CardInText | undefined {
  const opening = /\{(?=\s*["'“„\\/#\w$.])/g;
  let outerEnd = 0;
  let best: CardInText | undefined;

  for (let match; allowance.characters > 0 && (match = opening.exec(text));) {
    const start = match.index;
    const inside = escapings > 0 ? restOfString(text, start) : "";
    let found = escapedCard(inside, start, escapings, allowance);
    allowance.characters -= READING_COST + inside.length;
    if (!found) {
      const outline = outlineAt(text, start);
      found = plainCard(text, start, outline, start < outerEnd);
      allowance.characters -= outline.end - start;
      if (outline.isClosed) outerEnd = Math.max(outerEnd, outline.end);
    }
    if (!found) continue;
    if (!best || found.likeness > best.likeness) best = found;
    opening.lastIndex = found.end;
  }
  return best;
}

function plainCard(text: string, start: number, outline: Outline, isNested: boolean): CardInText | undefined {
  const { keys, isClosed } = outline;
  const end = isClosed ? outline.end : text.length;
  const source = text.slice(start, end);
  const likeness = new Set(keys.map(fold).filter((key) => TELLING_KEY.test(key))).size;
  // A skill, or a web page's data, can pass for the beginnings of a card. So those count only as JSON on its own.
  const isAlone = likeness === 1 && isClosed && !isNested && !text.startsWith("<");
  return likeness > 1 || (isAlone && isCard(tryParse(source)))
    ? { start, end, source, isEscaped: false, likeness }
    : undefined;
}

const UP_TO_DOUBLE_QUOTE = /[^"\\\n]*(?:\\.[^"\\\n]*)*/y;
const UP_TO_SINGLE_QUOTE = /[^'\\\n]*(?:\\.[^'\\\n]*)*/y;

/** The text from a brace to the end of the string that it seems to stand in. Empty if it seems to stand in none. */
function restOfString(text: string, start: number): string {
  const isInSingle = text[start - 1] === "'";
  if (!isInSingle && text[start - 1] !== '"' && !/^\{ *\\/.test(text.slice(start, start + 10))) return "";
  const rest = isInSingle ? UP_TO_SINGLE_QUOTE : UP_TO_DOUBLE_QUOTE;
  rest.lastIndex = start;
  return rest.exec(text)![0];
}

function escapedCard(inside: string, start: number, escapings: number, allowance: Allowance): CardInText | undefined {
  if (!inside.includes("\\")) return undefined;
  const decoded = unescaped(inside);
  const found = search(decoded, escapings - 1, allowance);
  // A shell's quotes escape nothing: decoding what they hold breaks the card's own escapes.
  const isSound = found && (tryParse(found.source) !== undefined || !inside.includes('"'));
  if (!isSound) return undefined;
  const after = decoded.slice(found.end);
  return { ...found, start, end: start + inside.length - (inside.endsWith(after) ? after.length : 0), isEscaped: true };
}
