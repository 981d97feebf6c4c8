import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { defectOf } from "../../signatures/defects.ts";
import { protectedHeaderOf, signaturesOf } from "../../signatures/header.ts";
import type { SignatureResult, Verification } from "../../signatures/result.ts";

/** The signatures whose verdict has this state, each with that verdict. */
export function inState(
  card: Card,
  { verdicts }: Verification,
  wanted: SignatureResult["state"],
): [Place, SignatureResult][] {
  return signaturesOf(card).flatMap((at, index): [Place, SignatureResult][] =>
    verdicts[index]?.state === wanted ? [[at, verdicts[index]]] : [],
  );
}

/** Those that failed for a cause that only a key brings out. The signature-header rule tells of the others. */
export function mismatchesIn(card: Card, verification: Verification): [Place, SignatureResult][] {
  return inState(card, verification, "failed").filter(([at]) => !defectOf(at, protectedHeaderOf(at) ?? {}));
}
