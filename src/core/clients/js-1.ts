import type { Card } from "../card/card.ts";
import { chooseByBinding, listedCandidates, type Preferences } from "./choice.ts";
import type { Client, Reading } from "./client.ts";
import { resolvedAsLink } from "./discovery.ts";
import {
  isNullObject,
  JS_TRANSPORTS,
  keepsRequiredFields,
  resolve,
  stoppedByFault,
  throwOnMissingBinding,
} from "./js-resolver.ts";
import { isWrappedRequirement, isWrappedScheme } from "./shapes.ts";
import { clashWithOlder } from "./version-clash.ts";

export const JS_1: Client = {
  id: "js-1",
  name: "JS 1.x",
  release: "@a2a-js/sdk 1.3.0",
  basis: "tested",
  reads: "1.0",
  sendsVersion: true,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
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
      const thrown = buildsModel ? undefined : throwOnMissingBinding(candidates);
      return thrown ?? chooseByBinding(card, candidates, PREFERENCES);
    },
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedRequirement,
    losesBareScopes: true,
    readsScheme: (scheme) => buildsModel && isWrappedScheme(scheme, field) && keepsRequiredFields(scheme, field),
    readsForeignField: () => isLegacy,
  };
}
