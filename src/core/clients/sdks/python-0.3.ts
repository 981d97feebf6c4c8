// It parses with pydantic, which insists on the 0.3 schema but for defaults and booleans written as text.
import type { Card } from "../../card/card.ts";
import { type Scheme, schemeTable } from "../../card/schemes.ts";
import type { Place } from "../../json/place.ts";
import { snakeCase } from "../../spec/spelling.ts";
import { type Field, tableFor } from "../../spec/tables.ts";
import { clashWithNewer } from "../call-failures.ts";
import { chooseByBinding, lastIfAddressed, legacyCandidates, type Preferences } from "../choice.ts";
import type { Candidate, ClientModel, Reading } from "../client.ts";
import { appendedToPath } from "../lookups.ts";
import { parseCard } from "../parse-card.ts";
import { type ParseFailure, Parser } from "../parser.ts";
import { ENVELOPE, everyFlawBut } from "../reply-flaws.ts";
import { NULL_ERROR, PYDANTIC_0_3 } from "./reply-parsers.ts";
import { isPlainRequirement } from "../security.ts";
import { withAlias } from "../spelling.ts";

export const PYTHON_0_3: ClientModel = {
  id: "python-0.3",
  name: "Python 0.3",
  release: "a2a-sdk 0.3.26",
  basis: "recorded",
  reads: "0.3",
  sendsVersion: false,
  cardAddress: appendedToPath,
  ignoresRedirects: true,
  ignoresSignInOfSkills: true,
  streamsWhenOffered: true,
  failsOn: {
    "0.3": everyFlawBut(
      ...PYDANTIC_0_3,
      NULL_ERROR,
      "multiline-event",
      "large-event",
      "half-surrogate",
      // It keeps times and bytes as text.
      { form: "0.3", kinds: ["zoneless-time", "malformed-time", "malformed-base64"], keepsValue: true },
      { kinds: ["wrong-id", "missing-field"], at: [`${ENVELOPE}.id`, `${ENVELOPE}.jsonrpc`] },
    ),
  },
  readTimeout: {
    seconds: 5,
    remedy: "Its callers can pass `ClientConfig(httpx_client=httpx.AsyncClient(timeout=60))`.",
  },
  read,
};

const PREFERENCES: Preferences = {
  reads: PYTHON_0_3.reads,
  bindings: ["JSONRPC"],
  ignoresCase: false,
  pick: lastIfAddressed,
};

// `in` is a Python keyword, so the model calls that field `in_`.
const SPELLING = withAlias((name) => (name === "in" ? "in_" : snakeCase(name)));
const { field } = SPELLING;

const isRequired = ({ required, default: fallback }: Field): boolean => required === true && fallback === undefined;

const PARSER = new Parser({
  reads: PYTHON_0_3.reads,
  spelling: SPELLING,
  requires: (each) => isRequired(each) && each.name !== "type",
  takesNull: (each, isEntry) => !isEntry && !isRequired(each),
  coerces: (value, type) =>
    type === "boolean" && typeof value !== "object" && /^(true|false|yes|no|on|off|[tfyn01])$/i.test(String(value)),
  checksValues: true,
  readers: { SecurityScheme: readScheme },
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    parse: () => parseCard(card, PARSER),
    choose: () => chooseByBinding(card, candidatesIn(card), PREFERENCES),
    versionClash: (chosen) => clashWithNewer(card, chosen),
    requirementsOf: (owner) => field(owner, "security"),
    readsRequirement: isPlainRequirement,
    readsScheme: (scheme) => scheme.place.at("type").exists || isGuessedRight(scheme),
    readsForeignField: () => card.traits.listsInterfaces,
  };
}

/** With no `type`, any object passes for mutual TLS. */
function readScheme(place: Place, parser: Parser): ParseFailure {
  const table = tableFor(PYTHON_0_3.reads, "SecurityScheme", place.value);
  return parser.object(place, place.at("type").exists ? table.name : "MutualTLSSecurityScheme");
}

/** It takes the kind whose fields fit, and else mutual TLS. Of an empty scheme, only the name says if that was meant. */
function isGuessedRight({ name, place, form }: Scheme): boolean {
  if (!form) return /cert|tls/i.test(name);
  return form.kind === "mutualTLS" || !PARSER.object(place, schemeTable(PYTHON_0_3.reads, form.kind).name);
}

function candidatesIn(card: Card): Candidate[] {
  if (!card.root.at("url").hasText()) return [];
  const candidates = legacyCandidates(card, field, {});
  candidates[0]!.bindingName ??= "JSONRPC";
  return candidates;
}
