import type { Card } from "../../card/card.ts";
import { clashWithOlder } from "../call-failures.ts";
import { chooseByBinding, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { JS_TRANSPORTS, modelParser, resolve, throwOnMissingBinding } from "../js-resolver.ts";
import { resolvedAsLink } from "../lookups.ts";
import { parseCard } from "../parse-card.ts";
import { UNREADABLE_IN_1_0 } from "../reply-flaws.ts";
import { isWrappedRequirement, isWrappedScheme } from "../security.ts";

export const JS_1: ClientModel = {
  id: "js-1",
  name: "JS 1.x",
  release: "@a2a-js/sdk 1.3.0",
  basis: "tested",
  reads: "1.0",
  sendsVersion: true,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
  failsOn: {
    "1.0": [
      ...UNREADABLE_IN_1_0,
      "json-for-stream",
      "unterminated-event",
      "bare-event",
      "no-jsonrpc-field",
      "wrong-id",
    ],
  },
  reachesOtherVersion:
    "A caller can reach it as it is, by giving `legacyCompat: { enabled: true }` to its transport factory and its card resolver.",
  read,
};

const PREFERENCES: Preferences = {
  ...JS_TRANSPORTS,
  reads: JS_1.reads,
  pick: (sameBinding) => sameBinding.findLast(({ version }) => version === "1.0") ?? sameBinding[0],
};

const PARSER = modelParser(JS_1.reads);

function read(card: Card): Reading {
  const { buildsModel, field, misreadings } = resolve(card);
  const isLegacy = !card.traits.listsInterfaces;
  return {
    buildsModel,
    field,
    misreadings,
    parse: () => (buildsModel ? parseCard(card, PARSER) : undefined),
    choose() {
      const candidates = listedCandidates(card, field);
      const thrown = buildsModel ? undefined : throwOnMissingBinding(candidates);
      return thrown ?? chooseByBinding(card, candidates, PREFERENCES);
    },
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedRequirement,
    takenForSchemes: ({ place }) => (buildsModel ? place.at("schemes").items() : []),
    losesBareScopes: true,
    readsScheme: (scheme) => buildsModel && isWrappedScheme(scheme, field),
    readsForeignField: () => isLegacy,
  };
}
