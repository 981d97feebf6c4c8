import type { Card } from "../card/card.ts";
import { parseVersion } from "../spec/versions.ts";
import { chooseByBinding, listedCandidates, type Preferences } from "./choice.ts";
import type { Candidate, Client, Reading, Remark } from "./client.ts";
import { isNullObject, JS_TRANSPORTS, resolve, throwOnMissingBinding } from "./js-resolver.ts";
import { isWrappedRequirement, isWrappedScheme, keepsRequiredFields, stoppedByFault } from "./parsing.ts";

export const JS_1: Client = {
  id: "js-1",
  name: "JS 1.x",
  release: "@a2a-js/sdk 1.3.0",
  isTested: true,
  reads: "1.0",
  sendsVersion: true,
  read,
};

const PREFERENCES: Preferences = {
  ...JS_TRANSPORTS,
  reads: JS_1.reads,
  pick: (rivals) => rivals.findLast(({ version }) => version === "1.0") ?? rivals[0],
};

function read(card: Card): Reading {
  const { buildsModel, field, misreadings } = resolve(card);
  const isLegacy = !card.traits.listsInterfaces;
  return {
    buildsModel,
    field,
    misreadings,
    refusal: () => (buildsModel ? stoppedByFault(card.faults.find(isNullObject)) : undefined),
    choose() {
      const candidates = listedCandidates(card, field);
      const advice = isLegacy ? "With its `legacyCompat` option on, it converts a 0.3 card." : undefined;
      const thrown = buildsModel ? undefined : throwOnMissingBinding(candidates);
      return thrown ?? chooseByBinding(card, candidates, { ...PREFERENCES, advice });
    },
    versionClash,
    requirements: field(card.root, "securityRequirements"),
    readsRequirement: isWrappedRequirement,
    readsScheme: (scheme) => buildsModel && isWrappedScheme(scheme, field) && keepsRequiredFields(scheme, field),
    readsForeignField: () => isLegacy,
  };
}

function versionClash({ place, version }: Candidate): Remark | undefined {
  if (parseVersion(version)?.major !== 0) return undefined;
  return {
    at: place.field("protocolVersion"),
    message: "It speaks 1.0 to this older interface, unless its `legacyCompat` option is on.",
  };
}
