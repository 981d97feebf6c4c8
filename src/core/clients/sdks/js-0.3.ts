import type { Card } from "../../card/card.ts";
import { type Scheme, WRAPPERS } from "../../card/schemes.ts";
import type { Place } from "../../json/place.ts";
import { clashWithNewer } from "../call-failures.ts";
import { chooseByBinding, lastIfAddressed, legacyCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { JS_TRANSPORTS, modelParser, resolve, throwOnMissingBinding } from "../js-resolver.ts";
import { resolvedAsLink } from "../lookups.ts";
import { parseCard } from "../parse-card.ts";
import type { ParseFailure } from "../parser.ts";
import { mistyped, stoppedAt } from "../refusals.ts";
import { ENVELOPE, everyFlawBut, RESULT, type Tolerance } from "../reply-flaws.ts";
import { TS_PROTO } from "./reply-parsers.ts";
import { isPlainRequirement, isWrappedRequirement, isWrappedScheme } from "../security.ts";
import { CAMEL_OR_SNAKE } from "../spelling.ts";

/** It keeps only the last `data:` line of an event, so a `multiline-event` stops it. */
const IN_ANY_BINDING: Tolerance[] = [
  "large-event",
  "half-surrogate",
  "late-task",
  "message-after-event",
  "content-after-message",
];

/** It checks the envelope's `id` and `error`, and hands its caller the result as it came. */
const OVER_JSON_RPC = everyFlawBut(
  ...IN_ANY_BINDING,
  "wrapped",
  "update-as-reply",
  "zoneless-time",
  "malformed-time",
  "malformed-base64",
  "no-member",
  "several-members",
  "proto-name",
  "duplicate-field",
  "empty-value",
  { kinds: ["missing-field", "wrong-type", "null-value"], notAt: [`${ENVELOPE}.id`, `${ENVELOPE}.error`, RESULT] },
  { kinds: ["untagged", "unknown-enum", "unknown-field", "misspelt-field"] },
  { kinds: ["missing-field"], at: ["Message.parts"], keepsValue: true },
);

/** It converts what ts-proto made to the tagged form, and throws at an absent object, an unknown enum or an empty part. */
const OVER_OTHER_BINDINGS = everyFlawBut(...IN_ANY_BINDING, ...TS_PROTO);

export const JS_0_3: ClientModel = {
  id: "js-0.3",
  name: "JS 0.3",
  release: "@a2a-js/sdk 0.3.14",
  basis: "tested",
  reads: "0.3",
  sendsVersion: false,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
  failsOn: {
    "0.3": (flaw, target) => (target.binding === "JSONRPC" ? OVER_JSON_RPC : OVER_OTHER_BINDINGS)(flaw, target),
  },
  read,
};

const PREFERENCES: Preferences = { ...JS_TRANSPORTS, reads: JS_0_3.reads, pick: lastIfAddressed };

const PARSER = modelParser(JS_0_3.reads, { SecurityScheme: convertScheme });

function read(card: Card): Reading {
  const { buildsModel, field, misreadings } = resolve(card);
  const additional = card.root.at("additionalInterfaces");
  return {
    buildsModel,
    field,
    misreadings,
    parse() {
      if (buildsModel) return parseCard(card, PARSER);
      return additional.isSet && !Array.isArray(additional.value)
        ? mistyped(additional, { list: "object" })
        : undefined;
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
    takenForSchemes: ({ place }) => (buildsModel ? place.at("schemes").items() : place.members()),
    readsScheme: (scheme) => (buildsModel ? isWrappedScheme(scheme, field) : isTypedScheme(scheme)),
    readsForeignField: () => card.traits.listsInterfaces,
  };
}

const isTypedScheme = ({ place, form }: Scheme): boolean =>
  form !== undefined && place.at("type").value === form.kind && (form.kind !== "apiKey" || place.at("in").exists);

const FLOWS = ["authorizationCode", "clientCredentials", "implicit", "password"];

/** From its model back to 0.3, which takes a wrapper, and for OAuth a flow that 0.3 has. */
function convertScheme(place: Place): ParseFailure {
  const { field } = CAMEL_OR_SNAKE;
  const wrapper = Object.values(WRAPPERS).find((name) => field(place, name).isSet);
  const flows = field(place, WRAPPERS.oauth2).at("flows");
  if (wrapper === WRAPPERS.oauth2 ? FLOWS.some((name) => field(flows, name).isSet) : wrapper) return undefined;
  return stoppedAt(place, "has a shape that it cannot convert", "Give every scheme a `type` and the fields of 0.3.");
}
