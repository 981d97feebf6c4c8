// It parses with System.Text.Json, which wants required fields to be present and lets any of them be null.
import type { Card } from "../../card/card.ts";
import { parseUrl } from "../../common/urls.ts";
import { clashWithOlder } from "../call-failures.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { resolvedAsLink } from "../lookups.ts";
import { parseCard, parseHiddenValues } from "../parse-card.ts";
import { isRequiredByTypedModel, Parser } from "../parser.ts";
import { ASSUMED_REPLY_HANDLING } from "../reply-flaws.ts";
import { isWrappedInAnyCase, isWrappedScheme } from "../security.ts";
import { ANY_CASE } from "../spelling.ts";

export const DOTNET: ClientModel = {
  id: "dotnet",
  name: ".NET",
  release: "A2A 1.0.0-preview2",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: resolvedAsLink,
  ...ASSUMED_REPLY_HANDLING,
  read,
};

const { field } = ANY_CASE;

const PREFERENCES: Preferences = {
  reads: DOTNET.reads,
  bindings: ["JSONRPC", "HTTP+JSON"],
  ignoresCase: true,
  pick: first,
};

const PARSER = new Parser({
  reads: DOTNET.reads,
  spelling: ANY_CASE,
  requires: isRequiredByTypedModel,
  // A null interface parses, and then makes the factory throw.
  takesNull: ({ name }, isEntry) => !isEntry || name !== "supportedInterfaces",
  refusesHalfSurrogates: true,
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    parse: () => parseCard(card, PARSER) ?? parseHiddenValues(card, PARSER),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    normalise,
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedInAnyCase,
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
  };
}

/** As `System.Uri` does, which takes a bare path for a file. What may hold a secret stays as written, to be masked. */
function normalise(url: string): string {
  if (!/^[\w:/.~%[\]-]+$/.test(url)) return url;
  return parseUrl(url.startsWith("/") ? `file://${url}` : url)?.href ?? url;
}
