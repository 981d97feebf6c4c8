import type { Card } from "../card/card.ts";
import type { Scheme } from "../card/schemes.ts";
import { searchFaults } from "../card/structure.ts";
import { chooseByBinding, lastIfAddressed, legacyCandidates, type Preferences } from "./choice.ts";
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
import { stoppedAt } from "./refusals.ts";
import { isPlainRequirement, isTypedScheme, isWrappedRequirement, isWrappedScheme } from "./shapes.ts";
import { clashWithNewer } from "./version-clash.ts";

export const JS_0_3: Client = {
  id: "js-0.3",
  name: "JS 0.3",
  release: "@a2a-js/sdk 0.3.14",
  basis: "tested",
  reads: "0.3",
  sendsVersion: false,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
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
      // To this parser, all of a hybrid is a 0.3 card.
      const fault = card.isHybrid
        ? searchFaults(card.root, JS_0_3.reads, isNullObject)
        : card.faults.find(isNullObject);
      const scheme = card.schemes.find(stopsAt)?.place;
      const remedy = "Give every scheme a `type` and the fields of 0.3.";
      return stoppedByFault(fault) ?? (scheme && stoppedAt(scheme, "has a shape that it cannot convert", remedy));
    },
    choose() {
      // The model has no default transport.
      const candidates = legacyCandidates(card, field, { binding: buildsModel ? undefined : "JSONRPC" });
      const thrown = buildsModel ? undefined : throwOnMissingBinding(candidates);
      return thrown ?? chooseByBinding(card, candidates, PREFERENCES);
    },
    versionClash: (chosen) => clashWithNewer(card, chosen),
    requirementsOf: (owner) => field(owner, "security"),
    readsRequirement: buildsModel ? isWrappedRequirement : isPlainRequirement,
    readsScheme,
    readsForeignField: () => card.traits.listsInterfaces,
  };
}
