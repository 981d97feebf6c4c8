import type { Card } from "../card/card.ts";
import type { Scheme } from "../card/schemes.ts";
import { chooseByBinding, clashWithLabel, lastIfAddressed, legacyCandidates, type Preferences } from "./choice.ts";
import type { Client, Reading } from "./client.ts";
import { isNullObject, JS_TRANSPORTS, resolve, throwOnMissingBinding } from "./js-resolver.ts";
import {
  findLegacyFault,
  isPlainRequirement,
  isTypedScheme,
  isWrappedRequirement,
  isWrappedScheme,
  keepsRequiredFields,
  stoppedByFault,
  stoppedByScheme,
} from "./parsing.ts";

export const JS_0_3: Client = {
  id: "js-0.3",
  name: "JS 0.3",
  release: "@a2a-js/sdk 0.3.14",
  isTested: true,
  reads: "0.3",
  sendsVersion: false,
  read,
};

const PREFERENCES: Preferences = { ...JS_TRANSPORTS, reads: JS_0_3.reads, pick: lastIfAddressed };

function read(card: Card): Reading {
  const { buildsModel, field, misreadings } = resolve(card);
  const readsScheme = (scheme: Scheme): boolean =>
    (buildsModel ? isWrappedScheme(scheme, field) : isTypedScheme(scheme)) && keepsRequiredFields(scheme, field);
  const hasKnownFlow = ({ flows }: Scheme): boolean =>
    flows.some(({ name, place }) => name !== "deviceCode" && place.key === field(place.parent!, name).key);
  const stopsAt = (scheme: Scheme): boolean =>
    !readsScheme(scheme) || (scheme.form?.kind === "oauth2" && !hasKnownFlow(scheme));

  return {
    buildsModel,
    field,
    misreadings,
    refusal() {
      if (!buildsModel) return undefined;
      return stoppedByFault(findLegacyFault(card, isNullObject)) ?? stoppedByScheme(card.schemes.find(stopsAt));
    },
    choose() {
      // The model has no default transport.
      const candidates = legacyCandidates(card, field, { binding: buildsModel ? undefined : "JSONRPC" });
      const thrown = buildsModel ? undefined : throwOnMissingBinding(candidates);
      return thrown ?? chooseByBinding(card, candidates, PREFERENCES);
    },
    versionClash: () => clashWithLabel(card),
    requirements: field(card.root, "security"),
    readsRequirement: buildsModel ? isWrappedRequirement : isPlainRequirement,
    readsScheme,
    readsForeignField: () => card.traits.listsInterfaces,
  };
}
