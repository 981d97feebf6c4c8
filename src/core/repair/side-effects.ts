import type { Card } from "../card/card.ts";
import { describeReason, groupClients } from "../clients/describe.ts";
import { CLIENTS } from "../clients/index.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { lossBetween, meetsRequirement, obstacleOf } from "../clients/standing.ts";
import { series } from "../common/words.ts";
import { frameworkOf } from "../frameworks/index.ts";
import { isSameJson } from "../json/value.ts";
import type { Report } from "../report/report.ts";
import { predictionsFor } from "../rules/predictions.ts";
import type { Input } from "../rules/run.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../signatures/header.ts";
import { CURRENT } from "../spec/versions.ts";
import { type DraftNote, type Note, todo } from "./notes.ts";

export const SIGNATURE_VOIDED = todo("signature-voided", VOIDS_SIGNATURE);

export const OLDER_INTERFACES = todo(
  "older-interfaces",
  `No interface offers A2A ${CURRENT}, which most clients need.`,
  { kind: "state-versions" },
);

export const voidsSignature = (before: Card, after: Card): boolean =>
  signaturesOf(after).length > 0 && !isSameJson(after.root.value, before.root.value);

/** What a repair costs outside the card's text: its signatures, and clients that it served before. */
export function sideEffectsOf(first: Input, last: Input, { clients }: Report): DraftNote[] {
  const [before, after] = [first.card!, last.card!];
  const earlier = (index: number): ClientPrediction => predictionsFor(first, {}, [CLIENTS[index]!])[0]!;
  const lost = clients.filter((later, index) => !meetsRequirement(later) && lossBetween(earlier(index), later));
  const isUpgraded = before.isHybrid || before.version !== after.version;
  return [
    ...(voidsSignature(before, after) ? [SIGNATURE_VOIDED] : []),
    ...unspokenVersionIn(before, after),
    ...groupClients(lost, (prediction) => obstacleOf(prediction)!.id).map(noteOnLoss),
    ...(isUpgraded && isCurrentInLayoutOnly(after) ? [OLDER_INTERFACES] : []),
  ];
}

/** If the card now offers a version that its framework's server lacks, clients look usable but their calls fail. */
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

function noteOnLoss(group: ClientPrediction[]): Note {
  const loss = group[0]!.usable
    ? "could read the old card's sign-in, and cannot read this one's"
    : "could use the old card, and cannot use this one";
  const message = `${series(group.map(({ name }) => name))} ${loss}. ${describeReason(obstacleOf(group[0]!)!)}`;
  return { id: "client-lost", kind: "todo", message, clients: group.map(({ client }) => client) };
}

/** A card in the current layout looks up to date even when every interface still speaks an older version. */
function isCurrentInLayoutOnly({ traits, isHybrid, interfaces }: Card): boolean {
  const offersCurrent = interfaces.some(({ statedVersion }) => statedVersion === CURRENT);
  return traits.listsInterfaces && !isHybrid && !offersCurrent;
}
