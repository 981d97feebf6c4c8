import type { Card } from "../card/card.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../card/signature-header.ts";
import { CLIENTS } from "../clients/index.ts";
import { predictClients } from "../clients/predict.ts";
import { PlaceSet } from "../json/place-set.ts";
import { isSameJson } from "../json/value.ts";
import type { Report } from "../report.ts";

/** What a repair costs outside the card's text: its signatures, and clients that could use it before. */
export function sideEffectsOf(before: Card, after: Card, { clients }: Report): string[] {
  const voidsSignature = signaturesOf(after).length > 0 && !isSameJson(after.root.value, before.root.value);
  const earlier = predictClients(before, new PlaceSet());
  const lostClients = clients.flatMap(({ usable, interface: picked, reasons }, index) =>
    usable || picked || !earlier[index]!.usable
      ? []
      : `The ${CLIENTS[index]!.name} client could use the old card, and cannot use this one. ${reasons[0]!.message}`,
  );
  return voidsSignature ? [VOIDS_SIGNATURE, ...lostClients] : lostClients;
}
