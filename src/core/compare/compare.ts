// Compares what two cards mean. Order, spacing, spelling and the layout itself are no change.
import { analyzeInput } from "../analyze.ts";
import type { Card } from "../card/card.ts";
import { flowsIn, schemeFormOf } from "../card/schemes.ts";
import type { CardText } from "../json/parse.ts";
import type { Place } from "../json/place.ts";
import { MAX_FINDINGS } from "../limits.ts";
import { readInput } from "../rules/run.ts";
import { LEGACY, traitsOf } from "../spec/versions.ts";
import { accessChanges } from "./access.ts";
import { extensionChanges, flagChanges } from "./capabilities.ts";
import { type Comparison, type Difference, IMPACTS, KINDS } from "./change.ts";
import { type Checked, clientChanges, validityChanges } from "./clients.ts";
import { detailsChanged, ownFieldsOf } from "./details.ts";
import { providerChanges, signingKeyChanges, versionChanges } from "./identity.ts";
import { interfaceChanges } from "./interfaces.ts";
import { modeChanges } from "./modes.ts";
import { schemeChanges } from "./schemes.ts";
import { pairSkills, skillChanges } from "./skills.ts";

export class NotACardError extends Error {
  constructor(
    readonly side: "old" | "new",
    readonly reason: string,
  ) {
    super(`The ${side} text cannot be compared. ${reason}`);
  }
}

/** Each card is judged by its text alone, so that a fetched card and a file stand on equal terms. */
export function checkSide(text: CardText, side: NotACardError["side"]): Checked {
  const input = readInput(text);
  const report = analyzeInput(input, { listed: ["error"], withoutFixes: true });
  if (!input.card) throw new NotACardError(side, report.findings[0]!.message);
  return { card: input.card, report };
}

export function compare(oldSide: Checked, newSide: Checked): Comparison<Difference> {
  const [old, next] = [oldSide.card, newSide.card];
  const skills = pairSkills(old, next);
  const clients = clientChanges(oldSide, newSide);
  const halves: [Card, Card][] = [[old, next]];
  if (old.isHybrid || next.isHybrid) halves.push([asLegacyClientsSee(old), asLegacyClientsSee(next)]);

  const differences = [
    interfaceChanges(old, next),
    skillChanges(old, next, skills),
    modeChanges(old, next, skills.kept),
    distinct(
      halves.flatMap(([before, after]) => signInChanges(before, after, skills.kept).concat(flagChanges(before, after))),
    ),
    extensionChanges(old, next),
    clients.differences,
    validityChanges(oldSide, newSide),
    providerChanges(old, next),
    signingKeyChanges(old, next),
    detailsChanged(old.root, next.root, ["name", "description", "documentationUrl", "iconUrl"]),
    ownFieldsOf(old, next)(old.root, next.root),
  ].flat();
  const isBreaking = differences.some(({ kind }) => KINDS[kind] === "breaking");
  differences.push(...versionChanges(old, next, isBreaking));

  const [breaking, risky, safe] = IMPACTS.map((impact) => differences.filter(({ kind }) => KINDS[kind] === impact));
  return {
    changes: breaking!.concat(risky!, safe!).slice(0, MAX_FINDINGS),
    counts: { breaking: breaking!.length, risky: risky!.length, safe: safe!.length },
    clientsLost: clients.lost,
    clientsGained: clients.gained,
  };
}

function signInChanges(old: Card, next: Card, skills: [Place, Place][]): Difference[] {
  const { differences, redefined } = schemeChanges(old, next);
  return differences.concat(accessChanges(old, next, skills, redefined));
}

/** A hybrid's halves may say different things, and each has its own callers. */
function asLegacyClientsSee(card: Card): Card {
  if (!card.isHybrid) return card;
  const schemes = card.schemes.map((scheme) => {
    const form = schemeFormOf(scheme.place, LEGACY);
    return { ...scheme, form, flows: flowsIn(form) };
  });
  const schemesByName = new Map(schemes.map((scheme) => [scheme.name, scheme]));
  return { ...card, version: LEGACY, traits: traitsOf(LEGACY), schemes, schemesByName };
}

/** Both halves of a hybrid, and every flow of a scheme, tend to tell of the same change. */
function distinct(differences: Difference[]): Difference[] {
  const seen = new Set<string>();
  return differences.filter(({ describe }) => seen.size < seen.add(describe()).size);
}
