// It parses with encoding/json, and with code of its own for schemes, flows and requirements.
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "./choice.ts";
import type { Client, Reading } from "./client.ts";
import { appendedToPath } from "./discovery.ts";
import { readOneKind } from "./one-of.ts";
import { parseCard, parseHiddenValues } from "./parse-card.ts";
import { Parser, type Refusal } from "./parser.ts";
import { blamingSdk, BYTE_ORDER_MARK, noFlow, severalOf } from "./refusals.ts";
import { isWrappedInAnyCase, isWrappedScheme } from "./shapes.ts";
import { ANY_CASE } from "./spelling.ts";

export const GO: Client = {
  id: "go",
  name: "Go",
  release: "a2a-go 2.3.1",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: appendedToPath,
  read,
};

const { field } = ANY_CASE;

const PREFERENCES: Preferences = {
  reads: GO.reads,
  bindings: ["JSONRPC", "HTTP+JSON"],
  ignoresCase: false,
  speaks: ({ version = "" }) => /^v?1(\.\d+){0,2}([-+].*)?$/.test(version),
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
    refusal: () => (card.hasBom ? BYTE_ORDER_MARK : (parseCard(card, PARSER) ?? parseHiddenValues(card, PARSER))),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedInAnyCase,
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
  };
}

function readOAuth(place: Place, parser: Parser): Refusal {
  const refusal = parser.object(place, "OAuth2SecurityScheme");
  if (refusal) return refusal;
  const flows = field(place, "flows");
  const count = parser.choicesIn(flows, "OAuthFlows");
  if (count === 0) return noFlow(flows);
  return count > 1 ? severalOf(flows, "flow") : undefined;
}

function readScopes(place: Place, parser: Parser): Refusal {
  if (!isObject(place.value)) return parser.scopes(place);
  const remark = {
    at: place,
    message: "It refuses every requirement that names a scheme as the spec writes it, and wants a bare list of scopes.",
    remedy:
      "Keep the card as it is, since .NET and Java refuse a bare list. Go callers can build their client from the interface, without the card.",
  };
  return blamingSdk(remark, "https://github.com/a2aproject/a2a-go/issues/430");
}
