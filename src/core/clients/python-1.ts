// It rewrites 0.3 fields as 1.0 ones, parses the result as protobuf JSON, and speaks 0.3 where an interface says so.
import type { Card } from "../card/card.ts";
import { type Scheme, wrappersOf } from "../card/schemes.ts";
import type { StructureFault } from "../card/structure.ts";
import { parseVersion } from "../spec/versions.ts";
import { chooseByBinding, legacyCandidates, listedCandidates, type Preferences } from "./choice.ts";
import type { Candidate, Client, Reading, Remark } from "./client.ts";
import {
  camelOrSnakeField as field,
  isNullEntry,
  isPlainRequirement,
  isTypedScheme,
  isWrappedRequirement,
  isWrappedScheme,
  keepsRequiredFields,
  stoppedByFault,
  stoppedByScheme,
} from "./parsing.ts";

export const PYTHON_1: Client = {
  id: "python-1",
  name: "Python 1.x",
  release: "a2a-sdk 1.1.0",
  isTested: false,
  reads: "1.0",
  sendsVersion: true,
  read,
};

const PREFERENCES: Preferences = {
  reads: PYTHON_1.reads,
  bindings: ["JSONRPC"],
  ignoresCase: false,
  pick: bestVersion,
};

/** The 0.3 fields that it converts in a 1.0 card too. */
const CONVERTED = ["security", "supportsAuthenticatedExtendedCard"];

function read(card: Card): Reading {
  const requirements = field(card.root, "securityRequirements");
  return {
    buildsModel: true,
    field,
    refusal: () =>
      stoppedByFault(card.faults.find((fault) => stopsAt(fault, card))) ??
      stoppedByScheme(card.schemes.find(breaksOneOf)) ??
      failedConversion(card),
    choose: () => chooseByBinding(card, candidatesIn(card), PREFERENCES),
    requirements: requirements.exists ? requirements : card.root.at("security"),
    readsRequirement: requirements.exists ? isWrappedRequirement : isPlainRequirement,
    readsScheme: (scheme) =>
      (isTypedScheme(scheme) || isWrappedScheme(scheme, field)) && keepsRequiredFields(scheme, field),
    readsForeignField: ({ name }) => !card.traits.listsInterfaces || CONVERTED.includes(name),
  };
}

function stopsAt(fault: StructureFault, { skipped }: Card): boolean {
  const {
    kind,
    place,
    field: { name },
  } = fault;
  if (place.value === null) return isNullEntry(fault) || name === "skills";
  return kind === "type" && name !== "schemes" && !skipped.covers(place);
}

const breaksOneOf = ({ place, flows }: Scheme): boolean => wrappersOf(place).length > 1 || flows.length > 1;

function failedConversion({ root }: Card): Remark | undefined {
  const security = root.at("security");
  if (!security.at(0).at("schemes").isSet || root.at("securityRequirements").exists) return undefined;
  return { at: security, message: "It takes `security` for 0.3's, and stops at its 1.0 shape." };
}

function candidatesIn(card: Card): Candidate[] {
  const { root } = card;
  if (field(root, "supportedInterfaces").exists) return listedCandidates(card, field);
  if (!root.at("url").hasText()) return [];
  return legacyCandidates(card, field, { binding: "JSONRPC", version: root.at("protocolVersion").text ?? "0.3.0" });
}

function bestVersion(rivals: Candidate[]): Candidate | undefined {
  return (
    rivals.find(({ version }) => version === "1.0") ??
    rivals.find(({ version }) => (parseVersion(version)?.major ?? 0) >= 1) ??
    rivals.find(({ version }) => (parseVersion(version)?.minor ?? 0) >= 3) ??
    rivals.find(({ version }) => version === undefined)
  );
}
