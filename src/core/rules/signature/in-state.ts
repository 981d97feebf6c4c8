import type { Card } from "../../card/card.ts";
import { signaturesOf } from "../../card/signature-header.ts";
import type { Verification } from "../../evidence.ts";
import { Place } from "../../json/place.ts";
import type { SignatureResult } from "../../report.ts";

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
