// It parses with pydantic, which insists on the 0.3 schema but for defaults and booleans written as text.
import type { Card } from "../card/card.ts";
import { snakeCase } from "../card/names.ts";
import type { StructureFault } from "../card/structure.ts";
import { chooseByBinding, clashWithLabel, lastIfAddressed, legacyCandidates, type Preferences } from "./choice.ts";
import type { Candidate, Client, Reading } from "./client.ts";
import {
  fieldOrAlias,
  findLegacyFault,
  isPlainRequirement,
  isTypedScheme,
  keepsRequiredFields,
  stoppedByFault,
} from "./parsing.ts";

export const PYTHON_0_3: Client = {
  id: "python-0.3",
  name: "Python 0.3",
  release: "a2a-sdk 0.3.26",
  isTested: false,
  reads: "0.3",
  sendsVersion: false,
  read,
};

const PREFERENCES: Preferences = {
  reads: PYTHON_0_3.reads,
  bindings: ["JSONRPC"],
  ignoresCase: false,
  pick: lastIfAddressed,
};

// `in` is a Python keyword, so the model calls that field `in_`.
const field = fieldOrAlias((name) => (name === "in" ? "in_" : snakeCase(name)));

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    refusal: () => stoppedByFault(findLegacyFault(card, stopsAt)),
    choose: () => chooseByBinding(card, candidatesIn(card), PREFERENCES),
    versionClash: () => clashWithLabel(card),
    requirements: field(card.root, "security"),
    readsRequirement: isPlainRequirement,
    readsScheme: (scheme) =>
      (isTypedScheme(scheme) || scheme.form?.shape === "bare") && keepsRequiredFields(scheme, field),
    readsForeignField: () => card.traits.listsInterfaces,
  };
}

function stopsAt({ kind, place, type, field: { name, default: fallback } }: StructureFault): boolean {
  if (kind === "missing") return fallback === undefined && name !== "type" && !field(place.parent!, name).exists;
  if (kind !== "type") return kind === "value";
  return type !== "boolean" || !/^"?(true|false|yes|no|[01])"?$/i.test(JSON.stringify(place.value));
}

function candidatesIn(card: Card): Candidate[] {
  return card.root.at("url").hasText() ? legacyCandidates(card, field, { binding: "JSONRPC" }) : [];
}
