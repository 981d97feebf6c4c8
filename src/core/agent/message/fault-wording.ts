// Words a fault of a reply as a clause that names the field, what was found and what belongs there.
import { code, quote, series } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import { isObject, preview } from "../../json/value.ts";
import { fold } from "../../spec/spelling.ts";
import type { SpecVersion } from "../../spec/versions.ts";
import type { FaultKind, ValueType } from "./flaws.ts";

export interface Fault {
  kind: Exclude<FaultKind, "wrong-id">;
  place: Place;
  expected: ValueType;
  /** The values of an enum, the members of a oneof, or the proper name of a field that is spelt otherwise. */
  names?: string[];
  isInEnvelope: boolean;
}

const EXPECTED: Record<ValueType, string> = {
  string: "a string",
  boolean: "true or false",
  object: "an object",
  any: "a value",
  timestamp: "a time as a string",
  base64: "a string of base64",
  requestId: "the request's id",
  enum: "a name as a string",
  message: "an object",
  list: "a list",
};

export function describeFault(fault: Fault, version: SpecVersion): string {
  const { kind, place, expected, names = [], isInEnvelope } = fault;
  const { value = null } = place;
  const labelOf = ({ parent, label }: Place): string => {
    if (isInEnvelope) return parent ? `the JSON-RPC ${label}` : "the JSON-RPC envelope";
    return parent ? label : "the result";
  };
  const label = labelOf(place);
  const found = (): string =>
    `${label} is ${Array.isArray(value) ? "a list" : isObject(value) ? "an object" : preview(value)}`;
  const owner = (): string => labelOf(place.parent!);
  switch (kind) {
    case "missing-field":
    case "untagged":
      return `${owner()} has no ${code(place.name)}`;
    case "wrong-type":
    case "enum-number":
      return `${found()}, and should be ${EXPECTED[expected]}`;
    case "null-value":
      return `${label} is null`;
    case "empty-value":
      return `${label} is empty`;
    case "unknown-enum": {
      const meant = names.length === 1 ? names[0] : names.find((name) => isSameValue(name, place.text ?? ""));
      if (meant && isInEnvelope) return `${found()}, and should be ${quote(meant)}`;
      return `${found()}, which is no ${place.name} of A2A ${version}${meant ? ` (write ${quote(meant)})` : ""}`;
    }
    case "zoneless-time":
      return `${found()}, which has no time zone`;
    case "malformed-time":
      return `${found()}, which is no RFC 3339 time with a zone`;
    case "malformed-base64":
      return `${label} is not standard base64 with padding`;
    case "no-member":
      return `${label} holds no ${series(names, "or")}`;
    case "several-members":
      return `${label} holds ${series(names.map(code))}, and may hold only one of them`;
    case "unknown-field":
      return `${owner()} has the field ${code(place.name)}, which A2A ${version} does not define there`;
    case "proto-name":
    case "misspelt-field":
      return `${owner()} has ${code(place.name)} in place of ${code(names[0]!)}`;
    case "duplicate-field":
      return `${owner()} has both ${code(names[0]!)} and ${code(place.name)}`;
  }
}

const bare = (name: string): string =>
  fold(name)
    .replace(/^(taskstate|role)/, "")
    .replace("cancelled", "canceled");

/** Whether two names spell one enum value, as "completed" and "TASK_STATE_COMPLETED" do. */
const isSameValue = (a: string, b: string): boolean => bare(a) === bare(b);
