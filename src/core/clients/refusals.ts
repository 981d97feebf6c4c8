// Why a parser throws. Clients that stop for one cause share its code, so that a report can group them.
import { quote, series } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type FieldType, kindOfType } from "../spec/tables.ts";
import type { PlacedReason } from "./client.ts";

export function stoppedAt(at: Place, what: string, remedy: string, code?: string): PlacedReason {
  return { code, at, message: `Its parser stops at ${at.label}, which ${what}.`, remedy };
}

/** Marks a refusal or a loss as the SDK's fault, because it happens with a correct card. */
export function blamingSdk({ code, at, message, remedy }: PlacedReason, issue?: string): PlacedReason {
  return { code, at, message, remedy, sdkFault: issue ? { issue } : {} };
}

export const missing = (at: Place): PlacedReason => stoppedAt(at, "is missing", "Add the field.", "missing");

export const missingThoughOptional = (at: Place): PlacedReason =>
  blamingSdk(
    stoppedAt(at, "is missing", "Write the field, though the spec lets you leave it out.", "optional-missing"),
  );

const KIND_NAMES: Record<string, string> = {
  string: "a string",
  boolean: "`true` or `false`",
  array: "a list",
  object: "an object",
};

export function mistyped(at: Place, type: FieldType): PlacedReason {
  const kind = kindOfType(type);
  const wanted = KIND_NAMES[kind]!;
  return at.value === null
    ? stoppedAt(at, "is null", `Write ${wanted} there, or leave it out if it is optional.`, `not-${kind}`)
    : stoppedAt(at, `is not ${wanted}`, `Write ${wanted} there.`, `not-${kind}`);
}

export const notAmong = (at: Place, values: string[]): PlacedReason =>
  stoppedAt(at, "has no value that it knows", `Write ${series(values.map(quote), "or")}.`, "unknown-value");

export const unwrappedScheme = (at: Place): PlacedReason =>
  stoppedAt(
    at,
    "is not a scheme in 1.0 shape",
    "Put the scheme's fields under the key of its kind, such as `httpAuthSecurityScheme`.",
    "unwrapped-scheme",
  );

export const noFlow = (at: Place): PlacedReason =>
  stoppedAt(at, "holds no flow that it knows", "Give the scheme one flow, such as `clientCredentials`.", "no-flow");

export const severalOf = (at: Place, what: "kind" | "flow"): PlacedReason =>
  stoppedAt(at, `holds more than one ${what}`, `Define a scheme for each ${what}.`, `several-${what}s`);

export const bareScopes = (at: Place): PlacedReason =>
  stoppedAt(at, "gives its scopes as a bare list", 'Write them as `{"list": […]}`.', "bare-scopes");

export const halfSurrogate = (at: Place): PlacedReason =>
  stoppedAt(at, "holds half of a surrogate pair", "Remove the broken character, or write all of it.", "half-surrogate");

export const repeatedKey = (at: Place): PlacedReason =>
  stoppedAt(at, "is written twice", "Keep one of the two.", "repeated-key");

export const faultyFirstCopy = (at: Place): PlacedReason =>
  stoppedAt(at, "is written twice, first with a faulty value", "Remove the first.", "faulty-first-copy");

export const BYTE_ORDER_MARK: PlacedReason = {
  code: "byte-order-mark",
  message: "Its parser stops at the byte order mark.",
  remedy: "Save the card as UTF-8 with no byte order mark.",
};
