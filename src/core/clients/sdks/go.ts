// It parses with encoding/json, and with code of its own for schemes, flows and requirements.
import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { isObject } from "../../json/value.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { appendedToPath } from "../lookups.ts";
import { parseCard, parseHiddenValues, readOneKind } from "../parse-card.ts";
import { type ParseFailure, Parser } from "../parser.ts";
import { BYTE_ORDER_MARK, noFlow, severalOf } from "../refusals.ts";
import { ENVELOPE, everyFlawBut, RESULT, type Tolerance } from "../reply-flaws.ts";
import { NULL_ERROR } from "./reply-parsers.ts";
import { hasWrappedScopes, isWrappedInAnyCase, isWrappedScheme } from "../security.ts";
import { ANY_CASE } from "../spelling.ts";

/** encoding/json checks types, requires nothing, and takes null for any value. The SDK checks its oneofs itself. */
const TOLERATED: Tolerance[] = [
  "unterminated-event",
  "multiline-event",
  "large-event",
  "half-surrogate",
  "message-after-event",
  "content-after-message",
  NULL_ERROR,
  { kinds: ["unknown-field", "missing-field", "unknown-enum"] },
  { kinds: ["null-value"], notAt: [`${ENVELOPE}.result`] },
  // It takes an empty `url` for no content.
  { kinds: ["empty-value"], notAt: ["Part.url"] },
  // It skips a field in snake_case as unknown. It does read a field in another case, whose value Cardlens has not judged.
  { kinds: ["proto-name"], notAt: [RESULT] },
  { kinds: ["duplicate-field"] },
  // Its own ids are strings.
  { kinds: ["wrong-id"], found: ["string", "null"] },
];

export const GO: ClientModel = {
  id: "go",
  name: "Go",
  release: "a2a-go 2.7.0",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  // It takes any path for the card's own.
  cardAddress: (url) => (new URL(url).pathname === "/" ? appendedToPath(url) : url),
  failsOn: { "1.0": everyFlawBut(...TOLERATED) },
  read,
};

const { field } = ANY_CASE;

const PREFERENCES: Preferences = {
  reads: GO.reads,
  bindings: ["JSONRPC", "HTTP+JSON"],
  ignoresCase: false,
  speaks: ({ version = "" }) => /^v?1(\.(0|[1-9]\d*)(\.(0|[1-9]\d*)([-+][\da-zA-Z.+-]+)?)?)?$/.test(version),
  pick: first,
};

const PARSER = new Parser({
  reads: GO.reads,
  spelling: ANY_CASE,
  // A null interface parses, and then makes the factory panic.
  takesNull: ({ name }, isEntry) => !isEntry || (name !== "securitySchemes" && name !== "supportedInterfaces"),
  readers: { SecurityScheme: readOneKind, OAuth2SecurityScheme: readOAuth, StringList: readScopes },
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    parse: () => (card.hasBom ? BYTE_ORDER_MARK : (parseCard(card, PARSER) ?? parseHiddenValues(card, PARSER))),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedInAnyCase,
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
    olderRelease: () =>
      card.requiredSchemes.some(hasWrappedScopes)
        ? "Releases before 2.6.0 refuse every card that requires sign-in as the spec writes it."
        : undefined,
  };
}

function readOAuth(place: Place, parser: Parser): ParseFailure {
  const failure = parser.object(place, "OAuth2SecurityScheme");
  if (failure) return failure;
  const flows = field(place, "flows");
  const count = parser.membersSetIn(flows, "OAuthFlows");
  if (count === 0) return noFlow(flows);
  return count > 1 ? severalOf(flows, "flow") : undefined;
}

function readScopes(place: Place, parser: Parser): ParseFailure {
  return isObject(place.value) ? parser.object(place, "StringList") : parser.scopes(place);
}
