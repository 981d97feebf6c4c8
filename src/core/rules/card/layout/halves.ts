// Where the two halves of a hybrid tell their clients different things.
import type { Credential } from "../../../security/credentials.ts";
import type { Card } from "../../../card/card.ts";
import { type Interface, legacyKeyOf } from "../../../card/interfaces.ts";
import { isFlowOf, type Scheme, schemeAs, type SchemeKind } from "../../../card/schemes.ts";
import type { Place } from "../../../json/place.ts";
import { Access } from "../../../security/access.ts";
import { credentialsOf } from "../../../security/credentials.ts";
import { signInOf } from "../../../security/sign-in.ts";
import { CURRENT, LEGACY, type SpecVersion, traitsOf } from "../../../spec/versions.ts";

export type Disagreement = {
  /** The 0.3 value, or for a gap the only value that is there. */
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
  const older = addressed.filter(({ isLegacy }) => isLegacy);
  const olderBindings = new Set(older.map(({ bindingName }) => bindingName));
  const listed = [...older, ...addressed.filter(({ bindingName }) => !olderBindings.has(bindingName))];
  const routes = new Set(listed.map(legacyKeyOf));
  return allInterfaces
    .filter((entry) => !entry.isListed && entry.address && entry.bindingName && !routes.has(legacyKeyOf(entry)))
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
  const [current, legacy] = [termsOf(scheme), termsOf(schemeAs(LEGACY, place))];
  const subject = Object.keys(current).find((term) => current[term] !== legacy[term]);
  return subject ? [{ about: "scheme", at: place, isGap: false, scheme, subject }] : [];
}

/** The parts of a scheme that a caller relies on, keyed by how a message names them. */
function termsOf(scheme: Scheme): Record<string, string | undefined> {
  const credentials = credentialsOf(scheme).filter(({ flow }) => !flow || isFlowOf(LEGACY, flow));
  const inAnyOrder = (read: (credential: Credential) => unknown): string =>
    credentials.map(read).map(String).sort().join("\n");
  const { kind } = scheme.form!;
  const scopesOf = ({ flow }: Credential): string[] =>
    flow?.place
      .field("scopes")
      .members()
      .map(({ name }) => `${flow.name} ${name}`)
      .sort() ?? [];
  return {
    kind,
    "key location": credentials[0]?.keyLocation,
    flows: inAnyOrder(({ flow }) => flow?.name),
    [IDENTIFYING_TERMS[kind]]: inAnyOrder(({ id }) => id),
    scopes: inAnyOrder(scopesOf),
  };
}

const IDENTIFYING_TERMS: Record<SchemeKind, string> = {
  apiKey: "key name",
  http: "HTTP scheme",
  oauth2: "OAuth addresses",
  openIdConnect: "discovery address",
  mutualTLS: "certificate",
};

function onRequirements(card: Card): Disagreement[] {
  const signIn = signInOf(card);
  return [card.root, ...card.skills].flatMap((owner): Disagreement[] => {
    const current = owner.field(traitsOf(CURRENT).requirementsField);
    const legacy = owner.field(traitsOf(LEGACY).requirementsField);
    const isGap = current.children().length === 0 || legacy.children().length === 0;
    if (!signIn.listOf(owner)) return [];
    const stated = signIn.statedBy(owner);
    if (stated.equals(isGap ? Access.open(owner) : signIn.inList(legacy))) return [];
    const at = legacy.children().length > 0 ? legacy : current;
    return [{ about: "requirements", at, isGap, [CURRENT]: current, [LEGACY]: legacy }];
  });
}
