import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { defectOf } from "../../signatures/defects.ts";
import { protectedHeaderOf, signaturesOf } from "../../signatures/header.ts";
import type { SignatureResult, Verification } from "../../signatures/result.ts";

/** The signatures whose verdict has this state, each with that verdict. */
export function signaturesInState(
  card: Card,
  { verdicts }: Verification,
  wanted: SignatureResult["state"],
): [Place, SignatureResult][] {
  return signaturesOf(card).flatMap((at, index): [Place, SignatureResult][] =>
    verdicts[index]?.state === wanted ? [[at, verdicts[index]]] : [],
  );
}

/** The failed signatures, less those with a malformed header or value, which the signature-header rule reports. */
export function failedWithKey(card: Card, verification: Verification): [Place, SignatureResult][] {
  return signaturesInState(card, verification, "failed").filter(([at]) => !defectOf(at, protectedHeaderOf(at) ?? {}));
}
