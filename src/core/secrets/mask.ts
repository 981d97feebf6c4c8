// Puts an ellipsis in place of secrets: the user's credentials in a server's words, and a card's own in what quotes it.
import type { Span } from "../json/edits.ts";
import { isObject } from "../json/value.ts";
import { isPlainWord } from "./credentials.ts";
import { secretsIn, withoutKnownFormats } from "./detect.ts";

/** A shorter credential is masked only where it stands as a word of its own. */
const SHORTEST_ANYWHERE = 6;
const SHORTEST_WORD = 3;
const ELLIPSIS = "…";
const STARTS_VALUE = /(["'`“‘=:]|Bearer|Basic)\s*$/;

export class Mask {
  private readonly secrets: Set<string>;
  /** By a secret's first characters, longest first, so that one pass finds any number of them. */
  private readonly lengths = new Map<string, number[]>();
  private readonly words: RegExp | undefined;
  private readonly isEmpty: boolean;

  /** For a server's words: the user's credentials, and any secret that those words seem to hold. */
  static ofReply(reply: string, credentials: readonly string[] = []): Mask {
    return new Mask(secretsIn(reply), credentials, new Set());
  }

  /** For Cardlens's sentences about a card. A password that is an ordinary word is masked only where it is quoted. */
  static ofCard(text: string, echoes: readonly string[] = []): Mask {
    const detected = secretsIn(text);
    return new Mask(detected, echoes, new Set(detected.filter((secret) => secret.split("-").every(isPlainWord))));
  }

  private constructor(
    detected: string[],
    credentials: readonly string[],
    private readonly maskedOnlyInQuotes: Set<string>,
  ) {
    const secrets = detected.concat(credentials);
    const forms = secrets.flatMap((secret) => [secret, withoutEscapes(secret).text]);
    this.isEmpty = secrets.length === 0;
    this.secrets = new Set(
      forms.filter(({ length }) => length >= SHORTEST_ANYWHERE).sort((a, b) => b.length - a.length),
    );
    for (const secret of this.secrets) {
      const start = secret.slice(0, SHORTEST_ANYWHERE);
      const known = this.lengths.get(start) ?? [];
      if (known.at(-1) !== secret.length) known.push(secret.length);
      this.lengths.set(start, known);
    }
    const short = credentials
      .filter((secret) => secret.length >= SHORTEST_WORD && withoutEscapes(secret).text.length < SHORTEST_ANYWHERE)
      .flatMap((secret) => [secret, encodeURIComponent(secret.toWellFormed())])
      .map((secret) => secret.replace(/\W/g, "\\$&"));
    this.words =
      short.length > 0 ? new RegExp(`(?<![a-zA-Z\\d])(?:${short.join("|")})(?![a-zA-Z\\d])`, "g") : undefined;
  }

  text(text: string): string {
    return this.isEmpty ? text : withoutKnownFormats(this.pieces([text])[0]!);
  }

  /** For texts that are read one after another, such as a stream's, so that a secret may be split among them. */
  pieces(texts: string[]): string[] {
    if (this.isEmpty) return texts;
    const whole = texts.join("");
    const isHidden = new Uint8Array(whole.length);
    for (const { start, end } of this.spansIn(whole)) isHidden.fill(1, start, end);
    const plain = withoutEscapes(whole);
    if (plain.text !== whole)
      for (const { start, end } of this.spansIn(plain.text))
        isHidden.fill(1, plain.offsets[start], plain.offsets[end - 1]! + plain.widths[end - 1]!);
    if (!isHidden.includes(1)) return texts;
    let offset = -1;
    return texts.map((text) =>
      text.replace(/[^]/g, (character, index: number) => {
        if (!isHidden[++offset]) return character;
        return index > 0 && isHidden[offset - 1] ? "" : ELLIPSIS;
      }),
    );
  }

  findsSecretIn(text: string): boolean {
    return this.text(text) !== text;
  }

  /** A copy of plain data with every text in it masked. */
  all<Data>(data: Data): Data {
    if (this.isEmpty) return data;
    if (typeof data === "string") return this.text(data) as Data;
    if (Array.isArray(data)) return data.map((item: unknown) => this.all(item)) as Data;
    if (!isObject(data)) return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, this.all(value)])) as Data;
  }

  private *spansIn(text: string): Generator<Span> {
    let isInQuotes = false;
    for (let start = 0; start + SHORTEST_ANYWHERE <= text.length; start++) {
      if (text[start] === '"' && text[start - 1] !== "\\") isInQuotes = !isInQuotes;
      const end = start + this.secretAt(text, start);
      if (end === start) continue;
      const isQuoted = isInQuotes || STARTS_VALUE.test(text.slice(Math.max(start - 8, 0), start));
      if (!isQuoted && this.maskedOnlyInQuotes.has(text.slice(start, end))) continue;
      yield { start, end };
      start = end - 1;
    }
    for (const { index, 0: word } of this.words ? text.matchAll(this.words) : [])
      yield { start: index, end: index + word.length };
  }

  /** How many characters a secret takes up here. A message may have cut it short with an ellipsis. */
  private secretAt(text: string, start: number): number {
    const lengths = this.lengths.get(text.slice(start, start + SHORTEST_ANYWHERE));
    if (!lengths) return 0;
    const whole = lengths.find(
      (length) => start + length <= text.length && this.secrets.has(text.slice(start, start + length)),
    );
    return whole ?? text.slice(start, start + lengths[0]!).indexOf(ELLIPSIS) + 1;
  }
}

/** For what holds none of Cardlens's own words, such as a server's reply or an address that the user typed. */
export function masked<Data>(data: Data, credentials?: readonly string[]): Data {
  return Mask.ofReply(typeof data === "string" ? data : JSON.stringify(data), credentials).all(data);
}

interface PlainText {
  text: string;
  /** For each of its characters: where the original wrote it, and with how many characters. */
  offsets: number[];
  widths: number[];
}

const ESCAPE_OR_CHARACTER = /\\{1,8}u([\da-f]{4})|%(?:25)?([\da-f]{2})|[^]/gi;
/** A form writes a space as a plus, and a stream's pieces may be joined with line breaks, so none of these counts. */
const IGNORED = /[\s+\\]/;

/** Servers echo a secret with JSON escapes, URL escapes or both. Undoing them makes every echo read the same. */
function withoutEscapes(original: string): PlainText {
  const plain: PlainText = { text: "", offsets: [], widths: [] };
  for (const { 0: written, 1: unit, 2: byte, index } of original.matchAll(ESCAPE_OR_CHARACTER)) {
    const character = (unit ?? byte) ? String.fromCharCode(parseInt(unit ?? byte!, 16)) : written;
    if (IGNORED.test(character)) continue;
    plain.text += character;
    plain.offsets.push(index);
    plain.widths.push(written.length);
  }
  return plain;
}
