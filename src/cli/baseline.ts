// The baseline file holds the findings that a team has accepted for now, sorted and one to a line for code review.
import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isObject, type Json } from "../core/json/value.ts";
import { CardBaseline } from "../core/report/fingerprints.ts";
import type { BaselineFinding, BaselineOutcome } from "../core/report/summary.ts";
import { InputError } from "../inspect/address.ts";
import { inputOf } from "../node/input.ts";
import { readJson, STANDARD_INPUT } from "../node/read.ts";
import { type CardKey, inputIn, type Known } from "./card-key.ts";
import { replaceFile } from "./replace-file.ts";

const FORMAT = 1;
const LARGEST_FILE = 256 * 1024 * 1024;

/** The fingerprints of one checked card's findings. */
export interface CardFingerprints {
  key: CardKey;
  /** Equal when the run checks the same card twice, which then counts once. */
  identity: string;
  fingerprints: string[];
}

export class Baseline {
  readonly folder: string;
  private readonly seen = new Map<CardKey, string[]>();
  private readonly identities = new Set<string>();
  private readonly repeatedKeys = new Set<CardKey>();
  private readonly unchecked = new Set<string>();

  private constructor(
    private readonly file: string,
    readonly known: Known,
  ) {
    this.folder = dirname(resolve(file));
  }

  static async read(file: string, mayBeNew: boolean): Promise<Baseline> {
    if (!existsSync(file) && !mayBeNew)
      throw new InputError(`There is no baseline at ${file}. Add --update-baseline to record one.`);
    const isNew = !existsSync(file) || statSync(file).size === 0;
    const known = isNew ? new Map() : knownIn(await readJson(file, LARGEST_FILE));
    if (!known) throw new InputError(`${file} is not a baseline that this release can read, so it is left as it is.`);
    return new Baseline(file, known);
  }

  note({ key, identity, fingerprints }: CardFingerprints): void {
    if (this.identities.has(identity)) return;
    this.identities.add(identity);
    const earlier = this.seen.get(key);
    if (!earlier) return void this.seen.set(key, fingerprints);
    for (const fingerprint of fingerprints) earlier.push(fingerprint);
    this.repeatedKeys.add(key);
  }

  /** The recorded findings of an unreadable input are kept, and not reported as mended. */
  noteUnchecked(key: CardKey): void {
    this.unchecked.add(inputIn(key));
  }

  finish(isUpdated: boolean): BaselineOutcome {
    const checked = new Set([...this.seen.keys()].map(inputIn));
    const isJudged = (input: string): boolean =>
      !this.unchecked.has(input) && (checked.has(input) || this.isGone(input));
    const judged = [...this.known.keys()].filter((key) => this.seen.has(key) || isJudged(inputIn(key)));
    const mended = judged.flatMap((card) => subtract(card, this.known.get(card)!, this.seen.get(card)));
    const repeated = [...this.repeatedKeys].flatMap((card) => {
      const known = new Set(this.known.get(card));
      return subtract(card, this.seen.get(card)!, this.known.get(card)).filter(({ finding }) => known.has(finding));
    });
    if (isUpdated)
      this.write(new Map([...this.known, ...judged.map((key) => [key, []] as [CardKey, string[]]), ...this.seen]));
    return { file: this.file, isUpdated, mended, repeated: isUpdated ? [] : repeated };
  }

  private isGone(input: string): boolean {
    return input !== STANDARD_INPUT && inputOf(input).kind === "file" && !existsSync(resolve(this.folder, input));
  }

  private write(cards: Known): void {
    const sorted = [...cards].filter(([, { length }]) => length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
    const findings = Object.fromEntries(sorted.map(([key, fingerprints]) => [key, fingerprints.toSorted()]));
    replaceFile(this.file, `${JSON.stringify({ cardlensBaseline: FORMAT, findings }, null, 2)}\n`);
  }
}

function knownIn(json: Json): Known | undefined {
  if (!isObject(json) || json.cardlensBaseline !== FORMAT || !isObject(json.findings)) return undefined;
  const entries = Object.entries(json.findings);
  const isSound = entries.every(([, list]) => Array.isArray(list) && list.every((each) => typeof each === "string"));
  return isSound ? new Map(entries as [CardKey, string[]][]) : undefined;
}

/** `findings` minus `others`. Each of the others removes at most one finding. */
function subtract(card: CardKey, findings: string[], others: string[] = []): BaselineFinding[] {
  const cancelling = new CardBaseline(others);
  return findings.filter((finding) => !cancelling.hides([finding])).map((finding) => ({ card, finding }));
}
