import { SEVERITIES, type Severity } from "../common/severity.ts";
import { clientsOfInterest } from "./clients-text.ts";
import type { Report, UncheckedReport } from "./report.ts";

export interface RuleTally {
  rule: string;
  severity: Severity;
  cards: number;
  /** Those listed; a card lists at most 1,000. */
  findings: number;
}

export interface BaselineFinding {
  card: string;
  /** Its fingerprint. */
  finding: string;
}

export interface BaselineOutcome {
  file: string;
  isUpdated: boolean;
  mended: BaselineFinding[];
  /** Cards of one name in a listing share their entry. These are what they have beyond it, together. */
  repeated: BaselineFinding[];
}

/** A summary as plain data, which one thread can hand to another. */
export type Counts = Pick<Summary, "inputs" | "usableBy" | "served" | "rules" | "unmet" | "notWorking" | "hidden">;

/** What is wrong across all the inputs of one run. */
export class Summary {
  readonly inputs = { valid: 0, invalid: 0, protected: 0, unreachable: 0, unreadable: 0 };
  /** How many cards each client is predicted to be able to use. */
  readonly usableBy: Record<string, number> = {};
  /** For the clients that the reports speak of, which an override may change from card to card. */
  readonly served: Record<string, { cards: number; usable: number }> = {};
  /** How many cards fail a required client, or serve none. */
  unmet = 0;
  /** How many agents failed, or could not be tried. */
  notWorking = 0;
  /** How many findings the baseline hid. */
  hidden = 0;
  /** How many entries of listings are declared to be something other than a card. */
  skipped = 0;
  /** The saved listings that seem to be one page of more, each with what suggests it. */
  readonly partial = new Map<string, string>();
  baseline?: BaselineOutcome;
  private readonly tallies = new Map<string, RuleTally>();

  add(result: Report | UncheckedReport): void {
    if (result.status !== "checked") {
      this.inputs[result.status]++;
      return;
    }
    const { valid, conclusion } = result;
    this.inputs[(conclusion?.isCardValid ?? valid) ? "valid" : "invalid"]++;
    this.notWorking += conclusion && conclusion.outcome !== "works" ? 1 : 0;
    this.unmet += result.unmet ? 1 : 0;
    this.hidden += result.hidden ?? 0;
    for (const { client, usable } of result.clients)
      this.usableBy[client] = (this.usableBy[client] ?? 0) + Number(usable);
    for (const { client, usable } of clientsOfInterest(result)) this.addServed(client, 1, Number(usable));
    const met = new Set<RuleTally>();
    for (const { rule, severity } of result.findings) {
      const tally = this.tallyOf(rule, severity);
      tally.findings++;
      met.add(tally);
    }
    for (const tally of met) tally.cards++;
  }

  merge({ inputs, usableBy, served, rules, unmet, notWorking, hidden }: Counts): void {
    this.unmet += unmet;
    this.notWorking += notWorking;
    this.hidden += hidden;
    for (const [state, count] of Object.entries(inputs)) this.inputs[state as keyof typeof inputs] += count;
    for (const [client, count] of Object.entries(usableBy))
      this.usableBy[client] = (this.usableBy[client] ?? 0) + count;
    for (const [client, { cards, usable }] of Object.entries(served)) this.addServed(client, cards, usable);
    for (const { rule, severity, cards, findings } of rules) {
      const tally = this.tallyOf(rule, severity);
      tally.cards += cards;
      tally.findings += findings;
    }
  }

  get counts(): Counts {
    const { inputs, usableBy, served, unmet, notWorking, hidden } = this;
    return { inputs, usableBy, served, unmet, notWorking, hidden, rules: [...this.tallies.values()] };
  }

  get total(): number {
    return Object.values(this.inputs).reduce((sum, count) => sum + count);
  }

  private addServed(client: string, cards: number, usable: number): void {
    const tally = (this.served[client] ??= { cards: 0, usable: 0 });
    tally.cards += cards;
    tally.usable += usable;
  }

  private tallyOf(rule: string, severity: Severity): RuleTally {
    const key = `${severity} ${rule}`;
    if (!this.tallies.has(key)) this.tallies.set(key, { rule, severity, cards: 0, findings: 0 });
    return this.tallies.get(key)!;
  }

  /** The gravest first, and then the most widespread. */
  get rules(): RuleTally[] {
    const rank = ({ severity }: RuleTally): number => SEVERITIES.indexOf(severity);
    return [...this.tallies.values()].sort(
      (a, b) => rank(a) - rank(b) || b.cards - a.cards || a.rule.localeCompare(b.rule),
    );
  }
}
