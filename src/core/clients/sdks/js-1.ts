import type { Card } from "../../card/card.ts";
import { clashWithOlder } from "../call-failures.ts";
import { chooseByBinding, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { JS_TRANSPORTS, modelParser, resolve, throwOnMissingBinding } from "../js-resolver.ts";
import { resolvedAsLink } from "../lookups.ts";
import { parseCard } from "../parse-card.ts";
import { ENVELOPE, everyFlawBut, RESULT, type Tolerance } from "../reply-flaws.ts";
import { TS_PROTO } from "./reply-parsers.ts";
import { isWrappedRequirement, isWrappedScheme } from "../security.ts";

/** It checks the whole envelope, refuses a `large-event`, and hands its caller whatever ts-proto made of the result. */
const TOLERATED: Tolerance[] = [
  ...TS_PROTO,
  "multiline-event",
  "half-surrogate",
  "message-after-event",
  "content-after-message",
  {
    kinds: ["missing-field", "unknown-enum", "no-member", "wrong-type"],
    expected: ["enum", "message"],
    notAt: [ENVELOPE, RESULT],
  },
  // Null in a list of objects makes it throw.
  { kinds: ["null-value"], expected: ["enum", "message"], isEntry: false, notAt: [ENVELOPE] },
];

export const JS_1: ClientModel = {
  id: "js-1",
  name: "JS 1.x",
  release: "@a2a-js/sdk 1.3.0",
  basis: "tested",
  reads: "1.0",
  sendsVersion: true,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
  failsOn: { "1.0": everyFlawBut(...TOLERATED) },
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
