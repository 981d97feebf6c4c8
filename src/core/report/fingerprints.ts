// Names for findings that outlast reformatting and reordering, such as `error empty-value skills[next-tide].tags`.
import { visible } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { canonicalText, isObject } from "../json/value.ts";
import type { RuleProblem } from "../rules/rule.ts";
import type { Mask } from "../secrets/mask.ts";

const LONGEST_STEP = 80;
/** What tells one entry of a list from the others: of a skill, an extension and an interface. */
const NAMING_FIELDS = ["id", "uri", "name", "url"];

export class Fingerprints {
  /** One entry can hold very many faults. */
  private readonly entryNames = new Map<unknown, string>();

  constructor(private readonly mask: Mask) {}

  /** One, or several for a problem that stands for several faults. The severity is the rule's, whatever the settings. */
  of({ severity, rule, at, about, failure }: RuleProblem): string[] {
    const subjects = about?.map((subject) => this.shown(subject)) ?? [at ? this.nameOf(at) : ""];
    const cause = failure?.cause ? ` (${failure.cause}: ${failure.situation})` : "";
    return subjects.map((subject) => `${severity} ${rule.id} ${subject}`.trimEnd() + cause);
  }

  private nameOf(place: Place): string {
    const { parent, key } = place;
    if (!parent) return "";
    if (typeof key === "number") return `${this.nameOf(parent)}[${this.entryNameOf(place)}]`;
    return (parent.parent ? `${this.nameOf(parent)}.` : "") + this.shown(key);
  }

  private entryNameOf(entry: Place): string {
    const { value } = entry;
    if (!this.entryNames.has(value)) {
      const named = isObject(value) ? NAMING_FIELDS.map((name) => entry.field(name).text).find(Boolean) : entry.text;
      this.entryNames.set(value, this.shown(named ?? canonicalText(value)));
    }
    return this.entryNames.get(value)!;
  }

  private shown(text: string): string {
    return visible(this.mask.text(text).slice(0, LONGEST_STEP));
  }
}

export const withoutCause = (fingerprint: string): string => fingerprint.slice(0, fingerprint.lastIndexOf(" ("));

/** Holds one card's findings against those that a baseline knows. Each known one hides one finding. */
export class CardBaseline {
  /** The fingerprints of all the card's findings, hidden or not. */
  readonly seen: string[] = [];
  hidden = 0;
  private readonly left = new Map<string, number>();

  constructor(private readonly known: readonly string[] | "all") {
    if (known !== "all") for (const each of known) this.left.set(each, (this.left.get(each) ?? 0) + 1);
  }

  /** The first fingerprint is the finding's own. The others name worse states, and a record of one of those hides it too. */
  hidesAny([own, ...others]: string[]): boolean {
    const recorded = [own!, ...others].find((each) => this.left.get(each));
    if (recorded && recorded !== own) this.left.set(own!, 1);
    return this.hides([own!]);
  }

  hides(fingerprints: string[]): boolean {
    let isKnown = true;
    for (const each of fingerprints) {
      this.seen.push(each);
      const left = this.left.get(each) ?? 0;
      if (left > 0) this.left.set(each, left - 1);
      else isKnown &&= this.known === "all";
    }
    if (isKnown) this.hidden++;
    return isKnown;
  }
}
