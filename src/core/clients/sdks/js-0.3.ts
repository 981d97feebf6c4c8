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
import { UNREADABLE } from "../reply-flaws.ts";
import { isPlainRequirement, isWrappedRequirement, isWrappedScheme } from "../security.ts";
import { CAMEL_OR_SNAKE } from "../spelling.ts";

export const JS_0_3: ClientModel = {
  id: "js-0.3",
  name: "JS 0.3",
  release: "@a2a-js/sdk 0.3.14",
  basis: "tested",
  reads: "0.3",
  sendsVersion: false,
  leavesSignInToCaller: true,
  cardAddress: resolvedAsLink,
  // It hands its caller any result as it came.
  failsOn: { "0.3": [...UNREADABLE, "json-for-stream", "unterminated-event", "bare-event", "wrong-id"] },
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
