// The one place that takes secrets out of what Cardlens shows: reports, notes, transcripts and quoted lines.
import type { Span } from "../json/edits.ts";
import { isObject } from "../json/value.ts";
import { secretsIn, withoutKnownFormats } from "./detect.ts";
import { withoutEscapes } from "./escapes.ts";

/** A shorter one is masked only where it stands as a word of its own, and only if the user gave it. */
const SHORTEST_ANYWHERE = 6;
const SHORTEST_WORD = 3;
const ELLIPSIS = "…";

/** Programs compare the values of these keys. They are Cardlens's own words, even when a header has the same one. */
const FIXED_WORDS = new Set(
  "status layout rule severity section client release basis binding version state form outcome check finds question answer kind fingerprint fingerprints".split(
    " ",
  ),
);

export class Mask {
  private readonly secrets: Set<string>;
  /** By a secret's first characters, longest first, so that one pass finds any number of them. */
  private readonly lengths = new Map<string, number[]>();
  private readonly words: RegExp | undefined;
  private readonly isEmpty: boolean;

  /** Masks the secrets that it detects in `source`, and the credentials that the user gave. */
  constructor(source: string, credentials: readonly string[] = []) {
    const secrets = secretsIn(source).concat(credentials);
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
    const members = Object.entries(data).map(([key, value]) => [
      key,
      FIXED_WORDS.has(key) && !isObject(value) ? value : this.all(value),
    ]);
    return Object.fromEntries(members) as Data;
  }

  private *spansIn(text: string): Generator<Span> {
    for (let start = 0; start + SHORTEST_ANYWHERE <= text.length; start++) {
      const end = start + this.secretAt(text, start);
      if (end === start) continue;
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

/** For an output that quotes no card, such as an address or an error. */
export function masked<Data>(data: Data, credentials?: readonly string[]): Data {
  return new Mask(typeof data === "string" ? data : JSON.stringify(data), credentials).all(data);
}
