// The payloads that a signer may have signed, one for each form of canonicalisation, and the digest of the whole card.
import canonicalize from "canonicalize";
import { encode as toBase64Url } from "jose/base64url";
import type { Card } from "../card/card.ts";
import { detectLayout, versionOfLayout } from "../card/layout.ts";
import { numbersWrittenAsFloats } from "../json/literals.ts";
import type { Place } from "../json/place.ts";
import type { Json, JsonObject } from "../json/value.ts";
import type { Field } from "../spec/tables.ts";
import { CURRENT, LEGACY, type SpecVersion } from "../spec/versions.ts";
import { isProtobufDefault, project, type Projected, type Projection } from "./projection.ts";
import { convertAsPython } from "./python-conversion.ts";
import { pythonJson } from "./python-json.ts";
import type { SignatureForm } from "./result.ts";

export interface Payload {
  form: SignatureForm;
  /** Every form that gives this same text. */
  forms: SignatureForm[];
  text: string;
  uncovered: string[];
}

/** Undefined for what RFC 8785 refuses: half a surrogate pair, or a number too large to hold. */
function jcs(value: Json): string | undefined {
  try {
    return canonicalize(value);
  } catch {
    return undefined;
  }
}

/** Pydantic leaves out a field that equals its model's default, and a scheme's type always does. */
const isPydanticDefault = ({ name, default: usual, required, type }: Field, value: Json): boolean =>
  name === "type" || value === usual || (!required && typeof type === "object" && JSON.stringify(value).length === 2);

const SDK: Projection = { version: CURRENT, isDefault: isProtobufDefault, isSdk: true };
const PYDANTIC: Projection = { version: LEGACY, isDefault: isPydanticDefault, isSdk: true };

/** Detected from the layout, ignoring `--spec`, which the signer knew nothing of. */
const versionOf = (root: Place): SpecVersion => versionOfLayout(detectLayout(root.value as JsonObject));

const withoutDefaults = (root: Place): Projected =>
  project(root, { version: versionOf(root), isDefault: isProtobufDefault, keepsUnknown: true });

/** Each distinct text, in the order in which they are tried. */
export function payloadsOf({ root, json }: Pick<Card, "root" | "json">): Payload[] {
  const version = versionOf(root);
  const [sdk, pydantic] = [project(root, SDK), project(root, PYDANTIC)];
  const { converted, dropped } = convertAsPython(root);
  // Python signs its own conversion of the card. The uncovered pointers must still refer to the original.
  const python = {
    value: project(converted, SDK).value,
    uncovered: version === LEGACY ? [...pydantic.uncovered, ...dropped] : sdk.uncovered,
  };
  const { signatures: _signatures, ...written } = root.value as JsonObject;
  const floats = numbersWrittenAsFloats(json);
  const forms: [SignatureForm, Projected, (value: Json) => string | undefined, "no longer checked"?][] = [
    ["spec", withoutDefaults(root), jcs],
    ["spec", project(root, { version, isDefault: isProtobufDefault }), jcs],
    ["as-written", { value: written, uncovered: [] }, jcs],
    ["sdk", sdk, jcs],
    ["python-1", python, jcs],
    ["python-1.1", sdk, (value) => pythonJson(value, () => true)],
    ["python-0.3", pydantic, (value) => pythonJson(value, (number) => floats.has(number))],
    // A formatter may have turned 5.0 into 5, or the other way round, since the card was signed.
    ["python-0.3", pydantic, (value) => pythonJson(value, () => false), "no longer checked"],
    ["python-0.3", pydantic, (value) => pythonJson(value, () => true), "no longer checked"],
  ];
  const byText = new Map<string, Payload>();
  for (const [form, { value, uncovered }, write, isStale] of forms) {
    const text = write(value);
    if (text === undefined) continue;
    if (!byText.has(text)) byText.set(text, { form, forms: [], text, uncovered });
    if (!isStale) byText.get(text)!.forms.push(form);
  }
  return [...byText.values()];
}

/** What the JS SDK signs when it is given its own typed card, whose schemes it does not recognise. */
export function textWithoutSchemes(root: Place): string | undefined {
  const { securitySchemes, ...rest } = project(root, SDK).value as JsonObject;
  return securitySchemes ? jcs(rest) : undefined;
}

/** The `cardDigest` of a protected header. It leaves out default values, which servers add and drop at will. */
export async function digestOf(root: Place): Promise<string | undefined> {
  const text = jcs(withoutDefaults(root).value);
  return text && toBase64Url(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))));
}
