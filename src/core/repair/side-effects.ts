import type { Card } from "../card/card.ts";
import { describeReason, groupClients } from "../clients/describe.ts";
import { predictClients } from "../clients/predict.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { meetsRequirement } from "../clients/standing.ts";
import { once } from "../common/once.ts";
import { series } from "../common/words.ts";
import { frameworkOf } from "../frameworks/index.ts";
import { PlaceSet } from "../json/place-set.ts";
import { isSameJson } from "../json/value.ts";
import type { Report } from "../report/report.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../signatures/header.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import { type Note, todo } from "./notes.ts";

const WAYS_TO_CURRENT =
  `No interface offers A2A ${CURRENT}, which most clients need. If the server speaks it, upgrade with ` +
  `\`--protocol ${CURRENT}\` (in the page, tick the box). If it also speaks ${LEGACY}, use \`convert --to both\`.`;

/** What a repair costs outside the card's text: its signatures, and clients that it served before. */
export function sideEffectsOf(before: Card, after: Card, { clients }: Report): Note[] {
  const voidsSignature = signaturesOf(after).length > 0 && !isSameJson(after.root.value, before.root.value);
  const lost = lostClients(before, after, clients);
  const isUpgraded = before.isHybrid || before.version !== after.version;
  return [
    ...(voidsSignature ? [todo("signature-voided", VOIDS_SIGNATURE)] : []),
    ...unspokenVersionIn(before, after),
    ...groupClients(lost, describeLoss).map((group) =>
      todo("client-lost", `${series(group.map(({ name }) => name))} ${describeLoss(group[0])}`),
    ),
    ...(isUpgraded && isCurrentInLayoutOnly(after) ? [todo("older-interfaces", WAYS_TO_CURRENT)] : []),
  ];
}

/** A card that offers a version which its framework's server lacks turns clients green whose calls then fail. */
function unspokenVersionIn(before: Card, after: Card): Note[] {
  const framework = frameworkOf(before);
  const other = framework?.otherVersion;
  const offers = ({ allInterfaces }: Card, version: string): boolean =>
    allInterfaces.some(({ spokenVersion }) => spokenVersion === version);
  return (other?.versions ?? [])
    .filter((version) => !framework!.speaks.includes(version) && !offers(before, version) && offers(after, version))
    .map((version) =>
      todo("version-unspoken", `The card now offers ${version}, and is served by ${framework!.name}. ${other!.remedy}`),
    );
}

/** Both cards are compared as if every address answered, so that a bad address is not blamed on the repair. */
function lostClients(before: Card, after: Card, clients: ClientPrediction[]): ClientPrediction[] {
  const earlier = once(() => predictClients(before, new PlaceSet()));
  const later = once(() => predictClients(after, new PlaceSet()));
  return clients.filter((prediction, index) => {
    if (prediction.usable) return !meetsRequirement(prediction) && meetsRequirement(earlier()[index]!);
    return earlier()[index]!.usable && (!prediction.interface || !later()[index]!.usable);
  });
}

function describeLoss({ usable, reasons, drops }: ClientPrediction): string {
  return usable
    ? `could read the old card's sign-in, and cannot read this one's. ${describeReason(drops.find(({ losesSecurity }) => losesSecurity)!)}`
    : `could use the old card, and cannot use this one. ${describeReason(reasons[0]!)}`;
}

/** A card in the current layout looks up to date even when every interface still speaks an older version. */
function isCurrentInLayoutOnly({ traits, isHybrid, interfaces }: Card): boolean {
  const offersCurrent = interfaces.some(({ statedVersion }) => statedVersion === CURRENT);
  return traits.listsInterfaces && !isHybrid && !offersCurrent;
}
