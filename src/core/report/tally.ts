// Applies the settings and the baseline to what the rules found.
import type { Severity } from "../common/severity.ts";
import type { RuleProblem } from "../rules/rule.ts";
import type { Input } from "../rules/run.ts";
import { levelOf, type Settings } from "../settings/settings.ts";
import { Fingerprints, type CardBaseline, withoutCause } from "./fingerprints.ts";

export interface TalliedProblem {
  problem: RuleProblem;
  /** The severity that the settings give it. */
  severity: Severity;
  fingerprint?: string;
}

export interface Tally {
  /** Hidden ones too, since a baseline does not make a card valid. */
  errors: RuleProblem[];
  /** The problems that are neither switched off nor hidden by the baseline. */
  shown: TalliedProblem[];
  counts: Record<Severity, number>;
}

export function tallyProblems(input: Input, settings: Settings, known?: CardBaseline): Tally {
  const tally: Tally = { errors: [], shown: [], counts: { error: 0, warning: 0, hint: 0 } };
  const namer = (known ?? settings.fingerprints) ? new Fingerprints(input.mask()) : undefined;
  for (const problem of input.problems()) {
    const severity = levelOf(problem, settings);
    if (severity === "off") continue;
    if (severity === "error") tally.errors.push(problem);
    const fingerprints = namer?.of(problem).sort();
    if (known && isRecordable(problem) && isKnown(problem, fingerprints!, known)) continue;
    tally.counts[severity]++;
    tally.shown.push({ problem, severity, fingerprint: fingerprints?.[0] });
  }
  return tally;
}

function isKnown({ failure }: RuleProblem, fingerprints: string[], known: CardBaseline): boolean {
  // The first baselines recorded a failure without its cause. Such a record must not hide an outage.
  if (!failure?.cause || failure.cause === "network") return known.hides(fingerprints);
  return known.hidesAny([fingerprints[0]!, withoutCause(fingerprints[0]!)]);
}

/** A record of a failed signature would let any later forgery pass. */
const isRecordable = ({ rule, severity, alwaysFails }: RuleProblem): boolean =>
  !alwaysFails && (rule.needs !== "signatures" || severity !== "error");
