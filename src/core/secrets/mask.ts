// The one place that takes secrets out of what Cardlens shows: reports, notes, transcripts and quoted lines.
import type { Evidence } from "../evidence.ts";
import { isObject } from "../json/value.ts";
import { secretsIn, unescaped, withoutKnownFormats } from "./detect.ts";

/** Anything shorter would match ordinary words. */
const SHORTEST_SECRET = 6;
const ELLIPSIS = "…";

/** Programs compare the values of these keys. They are Cardlens's own words, even when a header has the same one. */
const FIXED_WORDS = new Set(
  "status layout rule severity section field client release basis binding version state form outcome check finds question answer kind fingerprint fingerprints".split(
    " ",
  ),
);

export class Mask {
  private readonly secrets: Set<string>;
  /** By a secret's first characters, longest first, so that one pass finds any number of them. */
  private readonly lengths = new Map<string, number[]>();
  private readonly isEmpty: boolean;

  constructor(secrets: readonly string[]) {
    this.isEmpty = secrets.length === 0;
    this.secrets = new Set(
      secrets.filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length),
    );
    for (const secret of this.secrets) {
      const start = secret.slice(0, SHORTEST_SECRET);
      const known = this.lengths.get(start) ?? [];
      if (known.at(-1) !== secret.length) known.push(secret.length);
      this.lengths.set(start, known);
    }
  }

  /** For the secrets in a text, in what was gathered about it, and among the user's credentials. */
  static of(text: string, evidence: Evidence = {}): Mask {
    const secrets = secretsIn(text).concat(evidence.secrets ?? [], secretsGatheredIn(evidence));
    return secrets.length > 0 ? new Mask(secrets) : NO_MASK;
  }

  text(text: string): string {
    if (this.isEmpty) return text;
    let masked = "";
    let copied = 0;
    for (let start = 0; start + SHORTEST_SECRET <= text.length; start++) {
      const length = this.secretAt(text, start);
      if (length === 0) continue;
      masked += text.slice(copied, start) + ELLIPSIS;
      copied = start + length;
      start = copied - 1;
    }
    return withoutKnownFormats(masked + text.slice(copied));
  }

  /** Whether a piece of JSON text shows a secret, plainly or in escapes. */
  findsSecretIn(text: string): boolean {
    return !this.isEmpty && [text, unescaped(text)].some((form) => this.text(form) !== form);
  }

  /** A copy of plain data with every text in it masked. */
  all<Data>(data: Data): Data {
    if (this.isEmpty) return data;
    if (typeof data === "string") return this.text(data) as Data;
    if (Array.isArray(data)) return data.map((item: unknown) => this.all(item)) as Data;
    if (!isObject(data)) return data;
    const members = Object.entries(data).map(([key, value]) => [key, FIXED_WORDS.has(key) ? value : this.all(value)]);
    return Object.fromEntries(members) as Data;
  }

  /** How many characters a secret takes up here. A message may have cut it short with an ellipsis. */
  private secretAt(text: string, start: number): number {
    const lengths = this.lengths.get(text.slice(start, start + SHORTEST_SECRET));
    if (!lengths) return 0;
    const whole = lengths.find(
      (length) => start + length <= text.length && this.secrets.has(text.slice(start, start + length)),
    );
    return whole ?? text.slice(start, start + lengths[0]!).indexOf(ELLIPSIS) + 1;
  }
}

const NO_MASK = new Mask([]);

function secretsGatheredIn(evidence: Evidence): string[] {
  for (const part in evidence) {
    if (part !== "secrets" && evidence[part as keyof Evidence] !== undefined)
      return secretsIn(JSON.stringify({ ...evidence, secrets: undefined }));
  }
  return [];
}
