// Compares what two cards mean to their callers. Only order, spacing and the layout itself are no change.
import type { Card } from "../card/card.ts";
import { schemeAs } from "../card/schemes.ts";
import type { ClientModel } from "../clients/client.ts";
import { MAX_FINDINGS } from "../common/limits.ts";
import type { Place } from "../json/place.ts";
import type { Policy } from "../settings/settings.ts";
import { LEGACY, traitsOf } from "../spec/versions.ts";
import { accessChanges } from "./access.ts";
import { extensionChanges, flagChanges } from "./capabilities.ts";
import { type Comparison, type Difference, missingEntryIn, IMPACTS, KINDS } from "./change.ts";
import { clientChanges, type ClientChanges, validityChanges } from "./clients.ts";
import { providerChanges, signatureChanges, versionChanges } from "./identity.ts";
import { interfaceChanges, interfaceKeysOf, type OfferedInterfaces } from "./interfaces.ts";
import { modeChanges } from "./modes.ts";
import { remainingChanges } from "./remaining.ts";
import { schemeChanges } from "./schemes.ts";
import { type CheckedCard, newMisspellings, type Side, withoutMembers } from "./side.ts";
import { pairSkills, skillChanges } from "./skills.ts";

export function compare(old: Side, next: Side, policy: Policy): Comparison<Difference> {
  const withoutMisspellings = (card?: Card): Card | undefined =>
    card && withoutMembers(card, newMisspellings(old.card, card));
  const offered: OfferedInterfaces = [
    interfaceKeysOf(old.card, old.unversioned?.card),
    interfaceKeysOf(withoutMisspellings(next.card), withoutMisspellings(next.unversioned?.card)),
  ];
  const variesByVersion = Boolean(old.unversioned ?? next.unversioned);
  const main = compareCards(old, next, offered, policy, ({ sendsVersion }) => sendsVersion || !variesByVersion);
  const other = variesByVersion
    ? compareCards(
        old.unversioned ?? old,
        next.unversioned ?? next,
        offered,
        policy,
        ({ sendsVersion }) => !sendsVersion,
      )
    : undefined;
  const differences = other
    ? distinct(main.differences.concat(other.differences.map((each) => ({ ...each, isUnversioned: true }))))
    : main.differences;
  const isBreaking = differences.some(({ kind }) => KINDS[kind] === "breaking");
  differences.push(...versionChanges(old.card, next.card, isBreaking));

  const [breaking, risky, safe] = IMPACTS.map((impact) => differences.filter(({ kind }) => KINDS[kind] === impact));
  return {
    changes: breaking!.concat(risky!, safe!).slice(0, MAX_FINDINGS),
    counts: { breaking: breaking!.length, risky: risky!.length, safe: safe!.length },
    clientsLost: main.lost.concat(other?.lost ?? []),
    clientsGained: main.gained.concat(other?.gained ?? []),
  };
}

/** `receives` says whether a client is served these two cards, which depends on whether it sends `A2A-Version`. */
function compareCards(
  oldSide: CheckedCard,
  newSide: CheckedCard,
  offered: OfferedInterfaces,
  { harmlessFields, require: required = [] }: Policy,
  receives: (client: ClientModel) => boolean,
): ClientChanges {
  const old = oldSide.card;
  const misspelt = newMisspellings(old, newSide.card);
  const next = withoutMembers(newSide.card, misspelt);
  const skills = pairSkills(old, next);
  const halves: [Card, Card][] = [[old, next]];
  if (old.isHybrid || next.isHybrid) halves.push([asLegacyClientsSee(old), asLegacyClientsSee(next)]);

  const ofSignIn = distinct(halves.flatMap(([before, after]) => signInChanges(before, after, skills.kept)));
  const understood = [
    interfaceChanges(old, next, offered),
    skillChanges(old, next, skills),
    modeChanges(old, next, skills.kept),
    ofSignIn,
    distinct(halves.flatMap(([before, after]) => flagChanges(before, after))),
    extensionChanges(old, next),
  ].flat();
  const ofIdentity = [...providerChanges(old, next), ...signatureChanges(old, next)];
  const isSignInReported = ofSignIn.some(({ kind }) => KINDS[kind] !== "safe");
  const clients = clientChanges(oldSide, newSide, { required, receives, stillOffered: offered[1], isSignInReported });
  const differences = [
    understood,
    clients.differences,
    validityChanges(oldSide, newSide),
    ofIdentity,
    misspelt.map((after): Difference => {
      const describe = (): string => `${after.label} is misspelt, so clients skip it.`;
      return { kind: "detail-changed", before: missingEntryIn(old.root), after, describe };
    }),
    remainingChanges(halves, understood.concat(ofIdentity), harmlessFields),
  ].flat();
  return { ...clients, differences };
}

function signInChanges(old: Card, next: Card, skills: [Place, Place][]): Difference[] {
  const { differences, redefined } = schemeChanges(old, next);
  return differences.concat(accessChanges(old, next, skills, redefined));
}

/** A hybrid card's 0.3 fields may disagree with its 1.0 fields, so each half is compared separately. */
function asLegacyClientsSee(card: Card): Card {
  if (!card.isHybrid) return card;
  const schemes = card.schemes.map(({ place }) => schemeAs(LEGACY, place));
  const schemesByName = new Map(schemes.map((scheme) => [scheme.name, scheme]));
  return { ...card, version: LEGACY, traits: traitsOf(LEGACY), schemes, schemesByName, derived: new Map() };
}

/** Drops repeats: one change often shows in both halves of a hybrid, in several flows, or in both served cards. */
function distinct(differences: Difference[]): Difference[] {
  const seen = new Set<string>();
  return differences.filter(({ kind, facts, before, after }) => {
    const key = JSON.stringify([kind, facts ?? [before.pointer, before.value, after.pointer, after.value]]);
    return seen.size < seen.add(key).size;
  });
}
