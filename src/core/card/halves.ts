// Where the two halves of a hybrid tell their clients different things.
import type { Place } from "../json/place.ts";
import { canonicalText } from "../json/value.ts";
import { CURRENT, LEGACY, type SpecVersion, traitsOf } from "../spec/versions.ts";
import { type Access, AccessReader } from "./access.ts";
import type { Card } from "./card.ts";
import { type Interface, isLegacyInterface, untenantedRouteOf } from "./interfaces.ts";
import { flowsIn, isFlowOf, keyLocationOf, type Scheme, type SchemeForm, schemeFormOf } from "./schemes.ts";

export type Disagreement = {
  /** The 0.3 side, or for a gap the side that speaks. */
  at: Place;
  /** One half only leaves out what the other says, so nobody has to choose between them. */
  isGap: boolean;
} & (
  | { about: "endpoint"; entry: Interface; /** Where the list sends 0.3 clients. */ listed: Interface[] }
  | { about: "scheme"; scheme: Scheme; subject: string }
  | ({ about: "flag" | "requirements" } & Sides)
);

export type Sides = Record<SpecVersion, Place>;

export function disagreementsIn(card: Card): Disagreement[] {
  if (!card.isHybrid) return [];
  return [...onEndpoints(card), ...onFlag(card), ...card.schemes.flatMap(onScheme), ...onRequirements(card)];
}

function onEndpoints({ interfaces, allInterfaces }: Card): Disagreement[] {
  const addressed = interfaces.filter(({ address, bindingName }) => address && bindingName);
  if (addressed.length === 0) return [];
  const older = addressed.filter(isLegacyInterface);
  const olderBindings = new Set(older.map(({ bindingName }) => bindingName));
  const listed = [...older, ...addressed.filter(({ bindingName }) => !olderBindings.has(bindingName))];
  const routes = new Set(listed.map(untenantedRouteOf));
  return allInterfaces
    .filter((entry) => !entry.isListed && entry.address && entry.bindingName && !routes.has(untenantedRouteOf(entry)))
    .map((entry) => ({
      about: "endpoint",
      at: entry.url,
      entry,
      listed,
      isGap: !olderBindings.has(entry.bindingName),
    }));
}

function onFlag({ root }: Card): Disagreement[] {
  const current = root.field("capabilities").field("extendedAgentCard");
  const legacy = root.field("supportsAuthenticatedExtendedCard");
  const isReadable = [current, legacy].every(({ isSet, value }) => !isSet || typeof value === "boolean");
  if (!isReadable || Boolean(current.value) === Boolean(legacy.value)) return [];
  const isGap = !current.isSet || !legacy.isSet;
  return [{ about: "flag", at: legacy.isSet ? legacy : current, isGap, [CURRENT]: current, [LEGACY]: legacy }];
}

function onScheme(scheme: Scheme): Disagreement[] {
  const { form, place } = scheme;
  if (form?.shape !== "both") return [];
  const [current, legacy] = [termsOf(form), termsOf(schemeFormOf(place, LEGACY)!)];
  const subject = Object.keys(current).find((term) => current[term] !== legacy[term]);
  return subject ? [{ about: "scheme", at: place, isGap: false, scheme, subject }] : [];
}

/** What a caller acts on, under the words that a message has for it. */
function termsOf(form: SchemeForm): Record<string, string | undefined> {
  const { kind, body } = form;
  const flows = flowsIn(form).filter((flow) => isFlowOf(LEGACY, flow));
  const byFlow = (read: (flow: Place) => string[]): string =>
    canonicalText(Object.fromEntries(flows.map(({ name, place }) => [name, read(place)])));
  const location = keyLocationOf(form).text;
  const name = body.field("name").text;
  return {
    kind,
    "key location": location,
    "key name": location === "header" ? name?.toLowerCase() : name,
    "HTTP scheme": body.field("scheme").text?.toLowerCase(),
    "discovery address": body.field("openIdConnectUrl").text,
    flows: byFlow(() => []),
    "OAuth addresses": byFlow((flow) => ["authorizationUrl", "tokenUrl"].map((url) => flow.field(url).text ?? "")),
    scopes: byFlow((flow) =>
      flow
        .field("scopes")
        .members()
        .map((scope) => scope.name)
        .sort(),
    ),
  };
}

function onRequirements(card: Card): Disagreement[] {
  const readers = { [CURRENT]: new AccessReader(card, CURRENT), [LEGACY]: new AccessReader(card, LEGACY) };
  // The JS SDK serves all of a hybrid's security in 0.3 shape, which the hybrid-layout rule speaks of.
  const isAllLegacy = card.schemes.every(({ form }) => form?.shape === "typed");
  return [card.root, ...card.skills].flatMap((owner): Disagreement[] => {
    const current = owner.field(traitsOf(CURRENT).requirementsField);
    const legacy = owner.field(traitsOf(LEGACY).requirementsField);
    const isGap = current.children().length === 0 || legacy.children().length === 0;
    // A reader falls back on the other half's list, which a real client does not.
    const [ours, theirs] = [readers[CURRENT].statedBy(owner), readers[LEGACY].statedBy(owner)];
    if (!ours || !theirs || (isAllLegacy && !current.isSet)) return [];
    if (isGap ? isOpen(ours) : isSameAccess(ours, theirs)) return [];
    const at = legacy.children().length > 0 ? legacy : current;
    return [{ about: "requirements", at, isGap, [CURRENT]: current, [LEGACY]: legacy }];
  });
}

const isOpen = (access: Access): boolean => [...access.values()].every((needs) => needs.length === 0);
const isSameAccess = (a: Access, b: Access): boolean => a.size === b.size && [...a.keys()].every((key) => b.has(key));
